//! The slips of a person who copies an input, made at random on random boards.

mod common;

use common::inputs::{boj_input, swea_case, wrapped, Dice};
use common::*;
use gravity_grid::judge::answers::stream;
use gravity_grid::{boj21609, swea5656, Error};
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
    HeaderOffByOne,
    SpaceMissing,
    LineBreakMissing,
    LineBreakInRow,
    /// `cat` of a file with no last line break.
    JoinedToNext,
}

use Slip::*;

const BOTH_PUZZLES: [Slip; 13] = [
    HeaderLacksANumber,
    HeaderHasOneMore,
    LineNumbers,
    CellMissing,
    CellTooMany,
    RowMissing,
    RowTwice,
    Letter,
    HeaderOffByOne,
    SpaceMissing,
    LineBreakMissing,
    LineBreakInRow,
    JoinedToNext,
];

/// One input, as it should be and as it was copied.
struct Copied {
    slip: Slip,
    clean: String,
    text: String,
    header_line: u64,
}

/// A slip most often looks like another input on a small board.
const SMALL: usize = 8;
const JUDGES_LARGEST: usize = 20;

fn copy_with_a_slip(binary: Binary, longest_side: usize, dice: &mut Dice) -> Copied {
    let longest_side = if binary == BOJ { longest_side } else { longest_side.min(16) };
    let (side, other) = (dice.between(2, longest_side), dice.between(2, longest_side));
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
        // Another N or M may be just another clean file, so this changes a side.
        HeaderOffByOne => {
            let length = &mut lines[header][dice.between(header, 2 * header)];
            *length = (length.parse::<i8>().unwrap() + dice.choose(&[-1, 1])).to_string();
        }
        SpaceMissing => {
            let second = lines[row].remove(1);
            lines[row][0] += &second;
        }
        LineBreakMissing => {
            let second = lines.remove(row);
            lines[row - 1].extend(second);
        }
        LineBreakInRow => lines[row][0] += "\n",
        JoinedToNext => {}
    }
    let mut text: String = lines.iter().map(|line| line.join(" ") + "\n").collect();
    if slip == JoinedToNext {
        text.pop();
    }
    Copied { slip, clean, text, header_line: header as u64 + 1 }
}

#[test]
fn a_slip_in_the_first_header_is_an_error_there() {
    let mut dice = Dice(1);
    for binary in BOTH {
        for _ in 0..10_000 {
            let Copied { slip, text, header_line, .. } = copy_with_a_slip(binary, SMALL, &mut dice);
            if matches!(slip, HeaderHasOneMore | SidesSwapped | StrayCount) {
                let (output, result) = binary.solve(text.as_bytes());
                let is_there = matches!(&result, Err(Error::Input(at)) if at.line == header_line);
                let adds_up = result.as_ref().is_ok_and(|notes| !notes.is_empty());
                let holds = (is_there && output.is_empty()) || adds_up || is_clean(binary, &text);
                assert!(holds, "{slip:?} gave {output:?} and {result:?} on\n{text}");
            }
        }
    }
}

/// Another clean file: each line is a whole input of `boj21609` with one block.
fn is_clean(binary: Binary, text: &str) -> bool {
    let is_input = |line: &str| match line.split(' ').collect::<Vec<_>>()[..] {
        ["1", colours, block] => colours >= "1" && block <= colours,
        _ => false,
    };
    binary == BOJ && text.lines().all(is_input)
}

#[test]
fn a_slip_is_never_wrong_in_silence_and_seldom_with_a_warning() {
    const FILES: usize = 20_000;
    let mut dice = Dice(1);
    for binary in BOTH {
        let mut warned = Vec::new();
        for _ in 0..FILES {
            let inputs = dice.between(1, 3);
            let slipped = dice.between(0, inputs - 1);
            let (mut clean, mut text) = (String::new(), String::new());
            for at in 0..inputs {
                let copied = copy_with_a_slip(binary, SMALL, &mut dice);
                clean += &copied.clean;
                text += if at == slipped { &copied.text } else { &copied.clean };
            }
            let (output, Ok(warnings)) = binary.solve(text.as_bytes()) else { continue };
            if output != binary.solve(clean.as_bytes()).0 && !is_clean(binary, &text) {
                assert!(!warnings.is_empty(), "{output:?} in silence on\n{text}");
                warned.push(text);
            }
        }
        assert!(warned.len() * 500 <= FILES, "{} wrong, such as\n{}", warned.len(), warned[0]);
    }
}

/// Gives a few bytes a read, as a slow pipe does.
struct Pieces<'a>(&'a [u8], &'a mut Dice);

impl Read for Pieces<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let most = self.1.choose(&[3, 20, 200]);
        self.0.read(&mut buffer[..self.1.between(1, most)])
    }
}

#[test]
fn the_outcome_does_not_depend_on_how_the_bytes_arrive() {
    let mut dice = Dice(2);
    for binary in BOTH {
        let small = binary.three_wide().text();
        for _ in 0..10_000 {
            let longest_side = dice.choose(&[SMALL, SMALL, JUDGES_LARGEST]);
            let Copied { clean, text: slipped, .. } =
                copy_with_a_slip(binary, longest_side, &mut dice);
            let side = clean.lines().last().unwrap().split(' ').count();
            let width = dice.choose(&[1, 10, 20, side, side, usize::MAX]);
            let rewrapped = wrapped(&clean, width);
            let parts =
                [&*small, &slipped, &slipped, &rewrapped, "4\n", "16\n", "title\n", "\n", ""];
            let text: String = (0..3).map(|_| dice.choose(&parts)).collect();
            let text = text.replace('\n', dice.choose(&["\n", "\n", "\r\n", "\r"]));
            let at_once = binary.solve(text.as_bytes());
            let in_pieces = binary.solve(Pieces(text.as_bytes(), &mut dice));
            assert_eq!(format!("{at_once:?}"), format!("{in_pieces:?}"), "on\n{text}");
        }
    }
}

/// Gives one line a read, and never an end of file. Where a terminal would wait, this fails.
struct Keyboard<'a>(std::str::SplitInclusive<'a, char>);

impl Read for Keyboard<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.next().ok_or(io::ErrorKind::WouldBlock)?.as_bytes().read(buffer)
    }
}

fn type_in(binary: Binary, text: &str) -> (String, Result<(), Error>) {
    let (keyboard, mut output) = (Keyboard(text.split_inclusive('\n')), Vec::new());
    let result = if binary == BOJ {
        stream::<boj21609::Case>(keyboard, &mut output, true, drop)
    } else {
        stream::<swea5656::Case>(keyboard, &mut output, true, drop)
    };
    (String::from_utf8(output).unwrap(), result)
}

#[test]
fn a_typed_input_is_answered_without_an_end_of_file() {
    let mut dice = Dice(3);
    for binary in BOTH {
        for _ in 0..300 {
            let clean = copy_with_a_slip(binary, JUDGES_LARGEST, &mut dice).clean;
            let right = binary.solve(clean.as_bytes()).0;
            for text in [wrapped(&clean, usize::MAX), clean] {
                let (output, result) = type_in(binary, &text);
                assert!(output == right && result.is_ok(), "{output:?} and {result:?} on\n{text}");
            }
        }
    }
}

#[test]
fn a_typed_input_with_a_slip_in_its_first_header_is_never_answered() {
    const IN_THE_HEADER: [Slip; 5] =
        [HeaderLacksANumber, HeaderHasOneMore, SidesSwapped, StrayCount, LineNumbers];
    let mut dice = Dice(4);
    for binary in BOTH {
        for _ in 0..10_000 {
            let longest_side = dice.choose(&[SMALL, JUDGES_LARGEST]);
            let Copied { slip, text, .. } = copy_with_a_slip(binary, longest_side, &mut dice);
            if IN_THE_HEADER.contains(&slip) {
                let (output, result) = type_in(binary, &text);
                let is_refused = output.is_empty() && matches!(result, Err(Error::Input(_)));
                assert!(is_refused, "{slip:?} gave {output:?} and {result:?} on\n{text}");
            }
        }
    }
}

#[test]
fn a_terminal_takes_no_other_layout() {
    let refused = [
        (BOJ, "1\n3 2\n1 1 2\n0 -1 2\n1 2 2\n", 1),
        (BOJ, "1 3 2\n", 1),
        (BOJ, "1 1 1 1 1 1\n", 1),
        (BOJ, "2 1 1 1\n1 1\n", 1),
        (SWEA, "1\n3 2\n1 2 1\n1 1 1\n", 2),
        (SWEA, "1\n1 2 1 1 1\n", 2),
    ];
    for (binary, text, line) in refused {
        let (output, result) = type_in(binary, text);
        let is_there = matches!(&result, Err(Error::Input(at)) if at.line == line);
        assert!(output.is_empty() && is_there, "{output:?} and {result:?} on\n{text}");
    }
}
