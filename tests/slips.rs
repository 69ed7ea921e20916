//! The slips of a person who copies an input, made at random on random boards.

mod common;

use common::inputs::{boj_input, swea_case, Dice};
use common::*;
use gravity_grid::Error;
use std::io::{self, Read};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Slip {
    HeaderLacksANumber,
    HeaderHasOneMore,
    SidesSwapped,
    StrayCount,
    NoHeader,
    LineNumbers,
    CellMissing,
    CellTooMany,
    RowMissing,
    RowTwice,
    Letter,
}

use Slip::*;

const BOTH_PUZZLES: [Slip; 8] = [
    HeaderLacksANumber,
    HeaderHasOneMore,
    LineNumbers,
    CellMissing,
    CellTooMany,
    RowMissing,
    RowTwice,
    Letter,
];

struct Copied {
    slip: Slip,
    text: String,
    header_line: u64,
    /// What the input would have given without the slip.
    answer: String,
}

fn copy_with_a_slip(binary: Binary, dice: &mut Dice) -> Copied {
    let (side, other) = (dice.between(2, 8), dice.between(2, 8));
    let (clean, header, own): (_, _, &[Slip]) = if binary == BOJ {
        let colours = dice.between(1, 5);
        (boj_input(colours, &dice.blocks(side, colours)), 0, &[StrayCount, NoHeader])
    } else {
        let case = swea_case(dice.between(1, 4), &dice.settled_bricks(side, other));
        (format!("1\n{case}"), 1, if side == other { &[] } else { &[SidesSwapped] })
    };
    let mut lines: Vec<Vec<_>> =
        clean.lines().map(|line| line.split(' ').map(String::from).collect()).collect();
    let (row, cell) = (dice.between(header + 1, lines.len() - 1), dice.between(0, side - 1));
    let (field, number) = (dice.between(0, header + 1), dice.between(1, 5).to_string());
    let slip = dice.choose(&[&BOTH_PUZZLES, own].concat());
    match slip {
        HeaderLacksANumber => drop(lines[header].remove(field)),
        HeaderHasOneMore => lines[header].insert(field, number),
        SidesSwapped => lines[header].swap(1, 2),
        StrayCount => lines.insert(0, vec![number]),
        NoHeader => drop(lines.remove(header)),
        LineNumbers => (1..).zip(&mut lines).for_each(|(at, line)| line.insert(0, format!("{at}"))),
        CellMissing => drop(lines[row].remove(cell)),
        CellTooMany => lines[row].insert(cell, "1".into()),
        RowMissing => drop(lines.remove(row)),
        RowTwice => lines.insert(row, lines[row].clone()),
        Letter => lines[row][cell] = "l".into(),
    }
    let text = lines.iter().map(|line| line.join(" ") + "\n").collect();
    Copied { slip, text, header_line: header as u64 + 1, answer: binary.solve(clean.as_bytes()).0 }
}

#[test]
fn no_slip_gives_a_wrong_answer_in_silence() {
    let mut dice = Dice(1);
    for binary in BOTH {
        for _ in 0..20_000 {
            let Copied { slip, text, header_line, answer } = copy_with_a_slip(binary, &mut dice);
            let (output, result) = binary.solve(text.as_bytes());
            let is_input = |line: &str| binary.solve(line.as_bytes()).1.is_ok();
            let holds = match (slip, &result) {
                (HeaderLacksANumber | SidesSwapped | StrayCount, result) => {
                    output.is_empty()
                        && matches!(result, Err(Error::Input(note)) if note.line == header_line)
                }
                // With rows as wide as this header, the text is an evenly wrapped stream.
                (HeaderHasOneMore, Ok(_))
                    if text.lines().all(|line| line.split(' ').count() == 3) =>
                {
                    true
                }
                // Lines that are each a whole input are rightly read as such.
                (_, Ok(warnings)) => {
                    !warnings.is_empty() || output == answer || text.lines().all(is_input)
                }
                (_, Err(_)) => true,
            };
            assert!(holds, "{slip:?} gave {output:?} and {result:?} on\n{text}");
        }
    }
}

#[test]
fn each_rule_holds_at_its_edge() {
    let table = include_str!("fixtures/edges.txt").lines();
    for row in table.filter(|row| !row.is_empty() && !row.starts_with('#')) {
        let [puzzle, input, answers, remark] = row.split(" ; ").collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let binary = if puzzle == "boj" { BOJ } else { SWEA };
        let (output, result) = binary.solve(input.replace('|', "\n").as_bytes());
        let actual = match result {
            Ok(notes) if notes.is_empty() => "ok".into(),
            Ok(notes) => format!(
                "ok {}",
                notes.iter().map(ToString::to_string).collect::<Vec<_>>().join(" / ")
            ),
            Err(error) => format!("error {error}"),
        };
        let is_as_told = if remark == "ok" { actual == remark } else { actual.starts_with(remark) };
        assert!(output.replace('\n', "|") == answers && is_as_told, "{row}\n{output}{actual}");
    }
}

/// A line or a run of lines that is longer than any board is a stream.
#[test]
fn long_streams_are_no_slip() {
    let numbers = "1 1 1 ".repeat(22) + "\n";
    assert_eq!(BOJ.run(&[], numbers.repeat(66)).quiet(), "0\n".repeat(22 * 66));
    let after_answer = format!("1 1\n1\n0\n{numbers}");
    assert_eq!(BOJ.run(&[], after_answer).says(0, &["below"]), "0\n".repeat(23));
    let many = format!("99\n{}", "1 2 1\n1 1\n".repeat(99));
    let one_a_line = format!("1\n1\n8\n9\n{}", "1\n".repeat(72));
    assert!(SWEA.run(&[], many + &one_a_line).quiet().ends_with("#99 1\n#1 71\n"));
}

/// Gives a few bytes a read, as a slow pipe does.
struct Pieces<'a>(&'a [u8], &'a mut Dice);

impl Read for Pieces<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(&mut buffer[..self.1.between(1, 20)])
    }
}

#[test]
fn the_verdict_does_not_depend_on_how_the_bytes_arrive() {
    let mut dice = Dice(2);
    for binary in BOTH {
        let clean = binary.three_wide().text();
        for _ in 0..10_000 {
            let slipped = copy_with_a_slip(binary, &mut dice).text;
            let parts = [&*clean, &slipped, &slipped, "4\n", "title\n", "\n", ""];
            let text: String = (0..3).map(|_| dice.choose(&parts)).collect();
            let text = text.replace('\n', dice.choose(&["\n", "\r\n", "\r"]));
            let (output, at_once) = binary.solve(text.as_bytes());
            let (slow_output, in_pieces) = binary.solve(Pieces(text.as_bytes(), &mut dice));
            assert_eq!(format!("{at_once:?}"), format!("{in_pieces:?}"), "on\n{text}");
            // An error that has already arrived may keep an answer back.
            assert!(
                slow_output == output || (at_once.is_err() && slow_output.starts_with(&output)),
                "on\n{text}"
            );
        }
    }
}
