//! Input as people save and type it: the forms in `docs/input.md`.

mod common;

use common::inputs::{boj_input, swea_case, wrapped, Dice};
use common::*;
use gravity_grid::Error;
use std::io::{self, Read};

fn clean(binary: Binary) -> (String, String) {
    let sample = binary.three_wide();
    (sample.text(), sample.output)
}

fn utf16(text: &str, unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(unit).collect()
}

fn quiet_forms(text: &str) -> Vec<Vec<u8>> {
    let changes = [
        (
            "\n",
            &[
                "\r\n",
                "\r",
                "\r\r\n",
                "\u{2028}",
                "\n\n",
                " \t\n  ",
                "\u{3000}\n\u{200b}\n",
                " // 3 by 3, 끝\n",
                "//😀\n",
                "   # 9\n",
                ",\n",
                " ",
            ][..],
        ),
        (
            " ",
            &[
                "\t", "   ", "\u{a0}", "\u{3000}", "\u{200b}", "\u{202f}", ",", "; ", "，",
                "\",\"", "\n",
            ],
        ),
        ("-", &["\u{2212}", "\u{2013}", "－"]),
        ("2", &["２", "+2"]),
    ];
    let changed =
        changes.iter().flat_map(|(from, all)| all.iter().map(move |to| text.replace(from, to)));
    let whole =
        [format!("\u{feff}{text}"), text.trim_end().into(), format!("// note\n\n{text}\x1a")];
    let texts: Vec<_> = changed.chain(whole).collect();
    let mut forms: Vec<_> = texts.iter().map(|text| text.clone().into_bytes()).collect();
    forms.extend(
        texts
            .iter()
            .flat_map(|text| [utf16(text, u16::to_le_bytes), utf16(text, u16::to_be_bytes)]),
    );
    forms.push(
        text.lines().flat_map(|line| [line.as_bytes(), b" // \xb3\xa1 1\n"].concat()).collect(),
    );
    forms
}

/// Gives one byte a read, so that every split between reads occurs.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(&mut buffer[..1])
    }
}

#[test]
fn harmless_forms_give_the_same_answer_in_silence() {
    for binary in BOTH {
        let (text, output) = clean(binary);
        for form in quiet_forms(&text) {
            let shown = form.escape_ascii();
            for (answer, result) in [binary.solve(&form[..]), binary.solve(Trickle(&form))] {
                assert!(
                    answer == output && result.as_ref().is_ok_and(Vec::is_empty),
                    "{shown}: {answer} {result:?}"
                );
            }
        }
    }
}

#[test]
fn stacked_inputs_are_each_answered_as_if_alone() {
    for binary in BOTH {
        let samples = [
            binary.sample("largest-at-the-judge"),
            binary.beyond("largest-board"),
            binary.sample("largest-at-the-judge"),
        ];
        let output: String = samples.iter().map(|sample| sample.output.as_str()).collect();
        let text: String =
            samples.iter().map(|sample| format!("\u{feff}{}\n", sample.text())).collect();
        for form in [text.replace('\n', " "), text.replace(' ', "\n"), text] {
            assert_eq!(binary.run(&[], form).quiet(), output);
        }
    }
}

#[test]
fn wrapped_numbers_are_one_input_with_a_warning() {
    let mut dice = Dice(1);
    let case = |_| {
        let (width, height) = (dice.between(2, 12), dice.between(2, 15));
        swea_case(dice.between(1, 4), &dice.settled_bricks(width, height))
    };
    let text = format!("20\n{}", (0..20).map(case).collect::<String>());
    let output = SWEA.run(&[], &text).quiet();
    // Three numbers on the first line mean that T is missing.
    for width in (2..=40).filter(|&width| width != 3) {
        let form = wrapped(&text, width);
        assert_eq!(SWEA.run(&[], &form).says(0, &["stdin:1:", "add up"]), output, "{width}");
        assert_eq!(SWEA.run(&[], form.repeat(2)).status, Some(1), "{width} a line");
    }
    let wrapped_at_n = "3 1 1\n1 1 1\n1 1 1\n1 1\n";
    assert_eq!(BOJ.run(&[], wrapped_at_n).says(0, &["add up"]), "81\n");
    let last_cell_like_an_answer = "2 1 1 1 1\n0\n";
    assert_eq!(BOJ.run(&[], last_cell_like_an_answer).says(0, &["add up"]), "16\n");
}

#[test]
fn a_board_is_answered_at_any_wrapping_however_it_arrives() {
    let mut dice = Dice(1);
    for side in 2..=20 {
        let text = boj_input(5, &dice.blocks(side, 5));
        let output = BOJ.solve(text.as_bytes()).0;
        for width in 3..=21 {
            let form = format!("\n{}", wrapped(&text, width));
            for (answer, result) in
                [BOJ.solve(form.as_bytes()), BOJ.solve(Trickle(form.as_bytes()))]
            {
                assert!(answer == output && result.is_ok(), "{result:?} on{form}");
            }
        }
    }
}

#[test]
fn a_pasted_report_of_stress_is_text() {
    let report = "2 1\n1 0\n-1 1\nexpected:\n  9\nactual:\n  8\n";
    assert_eq!(BOJ.run(&[], report).says(0, &["stdin:4: ignored", "line 5, 6, 7"]), "9\n");
}

#[test]
fn a_skipped_row_behind_a_hash_is_told_of_notes() {
    BOJ.run(&[], "2 1\n1 1\n1 1\n# 1 0\n").says(0, &["stdin:4: ignored", "start it with //"]);
}

#[test]
fn only_the_judges_layout_has_no_limit() {
    let solve = |input: &str, times| BOJ.solve(input.repeat(times).as_bytes());
    let padded = format!("1 1 1{}\n", " ".repeat((1 << 19) - 6));
    for (input, most) in [("1 1 1\n", 100_000), (&padded, 8)] {
        assert_eq!(solve(input, most).0, "0\n".repeat(most));
        let (output, result) = solve(input, most + 1);
        let error = result.unwrap_err().to_string();
        assert!(output.is_empty() && error.contains("over 100000 lines or 4 MiB"), "{error}");
    }
    assert_eq!(solve("1 1\n1\n", 100_001).0, "0\n".repeat(100_001));
}

#[test]
fn text_around_an_input_gives_one_warning() {
    for binary in BOTH {
        let (text, output) = clean(binary);
        for title in [
            "예제 입력 1",
            "Example 1",
            "21609 상어 중학교",
            "5656 벽돌 깨기",
            "-----",
            "#1",
            "a\nb",
        ] {
            let titled = format!("{title}\n{text}");
            assert_eq!(
                binary.run(&[], titled.repeat(3)).says(0, &["stdin:1:", "ignored"]),
                output.repeat(3)
            );
            let one_line = format!("{title}\n{}", text.replace('\n', " "));
            assert_eq!(binary.run(&[], one_line).says(0, &["stdin:1:"]), output);
        }
        let others = ["ans: 9\n", "16 점\n", "4\n"].map(String::from);
        for answer in [output.clone(), format!("output:\n{output}")].into_iter().chain(others) {
            let answered = format!("{text}\n{answer}").repeat(3);
            assert_eq!(
                binary.run(&[], answered).says(0, &["stdin:6:", "ignored"]),
                output.repeat(3)
            );
        }
    }
}

#[test]
fn a_warning_accounts_for_every_skipped_line() {
    let titled = "ex 1\n1 1\n1\n0\nex 2: 1 1\n\nex 3\n1 1\n1\n";
    BOJ.run(&[], titled).says(0, &["stdin:1: ignored \"ex 1\"; also line 4, 5, 7\n"]);
    BOJ.run(&[], "title\n1 1\n1\n".repeat(100)).says(0, &[", 88, 91 and 69 more\n"]);
    let hidden_board = BOJ.run(&[], "ex 1\n2 1\n1 1\n1 1\nex 2: 2 1 1 0 -1 1\nex 3\n1 1\n1\n");
    assert_eq!(hidden_board.status, Some(1));
    hidden_board.mentions(&["error: stdin:5:"]);
}

#[test]
fn odd_swea_inputs_give_one_warning() {
    let case = "1 2 2\n1 1\n1 1\n";
    assert_eq!(
        SWEA.run(&[], case.repeat(2)).says(0, &["stdin:1:", "T is missing"]),
        "#1 3\n#2 3\n"
    );
    let lowered = format!("1\n{}", case.repeat(3));
    assert_eq!(
        SWEA.run(&[], lowered.repeat(2)).says(0, &["stdin:5:", "T is 1", "8, 15, 18"]),
        "#1 3\n#1 3\n"
    );
    // Settled first, the 2 would set off the 3 and leave nothing.
    let floating = format!("2\n{}", "1 2 3\n0 2\n0 0\n1 3\n".repeat(2));
    assert_eq!(SWEA.run(&[], floating).says(0, &["stdin:3:", "above a gap"]), "#1 2\n#2 2\n");
}

#[test]
fn errors_name_the_line_of_the_mistake_and_answer_only_what_came_before() {
    // `|` ends a line.
    let broken = [
        (BOJ, "", 1, "empty", ""),
        (BOJ, "3", 1, "ends in the header, before M", ""),
        (BOJ, "0 1", 1, "N must be from 1 to 64, but is \"0\"", ""),
        (BOJ, "65 1", 1, "N must be from 1 to 64, but is \"65\"", ""),
        (BOJ, "1 10|1", 1, "M must be from 1 to 9, but is \"10\"", ""),
        (BOJ, "2 1|1 1|1 2", 3, "from -1 to 1, but is \"2\"", ""),
        (BOJ, "2 1|1 1|1 1.0", 3, "\"1.0\"", ""),
        (BOJ, "2 1|1 1|1 one 1", 3, "\"one\"", ""),
        (BOJ, "2 1|1 1", 2, "ends in row 2 of 2", ""),
        (BOJ, "3 1|1 1|1 1 1|1 1 1", 2, "row 1 should have 3 cells, but has 2", ""),
        (BOJ, "3 1|1 1 1 1|1 1 1|1 1 1", 2, "row 1 should have 3 cells, but has 4", ""),
        (BOJ, "3 1|1 1 1|1 1|1 1 1 1", 3, "row 2 should have 3 cells, but has 2", ""),
        (BOJ, "3 1|1 1|1 1|3 1|1 1 1|1 1 1|1 1 1", 2, "row 1 should have 3 cells", ""),
        (BOJ, "3 1|1 1 1|1 1 1|1 1 1|1 1 1", 5, "extra row", "81\n"),
        (BOJ, "3 1 1|1 1 1|1 1 1|1 1 1", 1, "expected the header N M, not \"3 1 1\"\n", ""),
        (BOJ, "2 1 1 1 1 1 1", 1, "1 more than", ""),
        (BOJ, "2 1|1 1|1 1|2 1|1 1|1", 6, "row 2 should have 2 cells", "16\n"),
        (BOJ, "2 1|1 1|1 1|\0", 4, "binary", "16\n"),
        (BOJ, "1|3 2|1 2 1|2 2 2|2 0 1", 1, "expected the header N M", ""),
        (BOJ, "3|2 2 1|2 2 2|2 0 1|4", 1, "expected the header N M", ""),
        (BOJ, "1 3|0|1", 3, "expected the header N M", "0\n"),
        (BOJ, "1|0", 2, "M must be from 1 to 9", ""),
        (BOJ, "1 2 1|2 2 2|2 0 1|", 1, "the header N M is missing", ""),
        (BOJ, "1 1 1|1 1 1|1 1 1", 1, "the header N M is missing", ""),
        (BOJ, "1 3 2|2 2 1|1 0 0|1 2 0", 1, "expected the header N M", ""),
        (BOJ, "1 3 2|2 1 2 1|3 2 2 2|4 2 0 1", 1, "expected the header N M", ""),
        (BOJ, "|// 1 1|// 1", 1, "only notes", ""),
        (BOJ, "2 1|1 1|1 1|1 1", 4, "is line 4 an extra row?", "16\n"),
        (BOJ, "2 1|1 1|1 1|2 1 1 1 1 1", 4, "expected the header N M", "16\n"),
        (BOJ, "2 1 1 1 1 1|2 1|1 1|1 1", 2, "expected whole inputs", ""),
        (BOJ, "1|1|1|2 1|1 1|1 1", 4, "expected one number", ""),
        (BOJ, "2 1 1 1 1 1|2 1 1 1 1 7", 2, "from -1 to 1, but is \"7\"", ""),
        (BOJ, "2 1 1 1 1 7|16", 1, "from -1 to 1, but is \"7\"", ""),
        (BOJ, "2|1|1|l|1|1|4", 4, "\"l\"", ""),
        (BOJ, "2 1|# 1 0|1 1|1 1", 2, "start it with //", ""),
        (BOJ, "2 1|1 1|#1 0|1 1", 3, "start it with //", ""),
        (BOJ, "1 1|1|# 1 1 0 1", 3, "start it with //", "0\n"),
        (SWEA, "1|# 1 2 2|1 2 1|1 1", 2, "start it with //", ""),
        (BOJ, "2 1|1 1|1 12 1|1 1|1 1", 3, "is a line break missing?", ""),
        (SWEA, "1|1 2 2|0 0|1 01|1 2 2|0 0|1 1", 4, "is a line break missing?", ""),
        (SWEA, "1|1 2 3|2 0 2|1 1 1", 2, "are W and H swapped?", ""),
        (SWEA, "1|2 3|1 1|1 1|1 1", 2, "expected the header N W H", ""),
        (SWEA, "1 1|2 1 2 2|3 1 1|4 1 1", 1, "expected the header N W H", ""),
        (SWEA, "1|1 3 1|1 1 1|1 1 1", 4, "is line 4 an extra row?", "#1 2\n"),
        (BOJ, "2 1 1 1 1 1|1 1 \0|1 1 1", 2, "binary", ""),
        (SWEA, "1|1 2 1|2 \0|1 1", 3, "binary", ""),
        (SWEA, "0", 1, "T must be from 1 up, but", ""),
        (SWEA, "1|7 2 2", 2, "N must be from 1 to 6, but is \"7\"", ""),
        (SWEA, "1|1 17 2", 2, "W must be from 1 to 16, but is \"17\"", ""),
        (SWEA, "1|1 2 -1", 2, "H must be from 1 to 16, but is \"-1\"", ""),
        (SWEA, "1|x 2 1|1 1", 2, "N must be from 1 to 6, but is \"x\"", ""),
        (SWEA, "1|1 x 1|1 1", 2, "W must be from 1 to 16, but is \"x\"", ""),
        (SWEA, "1|1 2 1|1 10", 3, "from 0 to 9, but is \"10\"", ""),
        (SWEA, "2|1 2 1|1 1", 1, "T is 2, but the input ends", "#1 1\n"),
        (SWEA, "2|1|2|1|1|1", 1, "T is 2, but the input ends", ""),
        (SWEA, "2|1 2 1|1 1|#1 1", 4, "expected the header N W H, not \"#1 1\"", "#1 1\n"),
        (SWEA, "2|1 5 2|1 1|1 1 1 1 1|1 2 1|1 1", 3, "row 1 should have 5 cells", ""),
        (SWEA, "2|1 2 2|1 1|1 2 1|1 1", 4, "row 2 should have 2 cells", ""),
        (SWEA, "2|1 2 1|1 1|1 1|1 2 1|1 1", 4, "extra row", "#1 1\n"),
        (SWEA, "2|1 2 2 1|1 1|1 1|1 2 1|1 1", 2, "expected the header N W H", ""),
    ];
    for (binary, text, line, cause, before) in broken {
        for end in ["\n", "\r\n", "\r"] {
            let outcome = binary.run(&[], text.replace('|', end));
            assert_eq!(outcome.says(1, &[&format!("stdin:{line}:"), cause]), before, "{text}");
        }
    }
}

#[test]
fn whole_inputs_one_a_line_are_no_board_without_a_header() {
    assert_eq!(BOJ.run(&[], "1 1 1\n".repeat(4)).quiet(), "0\n".repeat(4));
    assert_eq!(BOJ.run(&[], "1 1 1\n2 1 1 1 1 1\n3 1 0 0 0 0 0 0 0 0 1\n").quiet(), "0\n16\n81\n");
}

#[test]
fn every_example_in_the_manual_is_true() {
    let manual = include_str!("../docs/input.md");
    let sections: Vec<_> = manual.split("\n## ").skip(1).take(3).collect();
    for (section, kind) in sections.iter().zip(["silence", "warning", "error"]) {
        let rows: Vec<_> = section.lines().filter(|row| row.ends_with("` |")).collect();
        assert!(rows.len() >= 5, "{section}");
        for row in rows {
            let cells: Vec<_> = row.split('|').map(|cell| cell.trim().trim_matches('`')).collect();
            let binary = if cells[2] == BOJ.name { BOJ } else { SWEA };
            let outcome = binary.run(&[], cells[3].replace(" / ", "\n"));
            let output = cells[4].replace(" / ", "\n") + "\n";
            match kind {
                "silence" => assert_eq!(outcome.quiet(), output, "{row}"),
                "warning" => assert_eq!(outcome.says(0, &["warning"]), output, "{row}"),
                _ => drop(outcome.says(1, &[cells[4]])),
            }
        }
    }
}

#[test]
fn quoted_input_is_short_and_escaped() {
    for word in ["9".repeat(1000), "0".repeat(1000), "\u{202e}".repeat(1000), "\u{9b}31m".into()] {
        let stderr = BOJ.run(&[], format!("1 1\n{word}\n")).stderr;
        assert!(stderr.contains("stdin:2:") && stderr.is_ascii() && stderr.len() < 400, "{stderr}");
    }
}

#[test]
fn endless_streams_are_refused() {
    for binary in BOTH {
        for (byte, cause) in [(0, "1 MiB"), (b'1', "1 MiB"), (b' ', "1 MiB"), (b'\n', "4 MiB")] {
            let error = binary.solve(io::repeat(byte)).1.unwrap_err();
            assert!(error.to_string().contains(cause), "{error}");
        }
    }
}

#[test]
#[ignore = "slow"]
fn the_limit_on_text_is_met_on_the_same_line_however_it_arrives() {
    let text = format!("1 1\n1\n{}", "\n\r\n".repeat(3 << 20));
    let error = |result: Result<_, Error>| result.unwrap_err().to_string();
    assert_eq!(error(BOJ.solve(text.as_bytes()).1), error(BOJ.solve(Trickle(text.as_bytes())).1));
}

#[test]
fn the_limit_on_text_without_a_board_starts_afresh_with_each_board() {
    let padded = format!("// {}\n1 1\n1\n", "-".repeat(900_000));
    assert_eq!(BOJ.run(&[], padded.repeat(6)).quiet(), "0\n".repeat(6));
}

#[test]
fn a_line_may_be_exactly_one_mebibyte() {
    let padded = |length: usize| format!("1 1 1{}\r\n", " ".repeat(length - 5));
    assert_eq!(BOJ.run(&[], padded(1 << 20)).quiet(), "0\n");
    BOJ.run(&[], padded((1 << 20) + 1)).says(1, &["stdin:1:", "1 MiB"]);
}

#[test]
fn mutated_inputs_give_an_answer_or_an_error() {
    let mut dice = Dice(1);
    for binary in BOTH {
        let (text, output) = clean(binary);
        let forms = quiet_forms(&format!("title\n{text}{output}{text}"));
        for _ in 0..30_000 {
            let mut input = forms[dice.between(0, forms.len() - 1)].clone();
            for _ in 0..dice.between(1, 4) {
                let (at, any) = (dice.between(0, input.len() - 1), dice.between(0, 255) as u8);
                let byte = dice.choose(&[any, any % 10 + b'0', b' ', b'\n', b'-', b'/']);
                match dice.between(0, 2) {
                    0 => input[at] = byte,
                    1 => input.insert(at, byte),
                    _ => drop(input.remove(at)),
                }
            }
            let is_sound = match std::panic::catch_unwind(|| binary.solve(&input[..])) {
                Ok((answers, Ok(_))) => !answers.is_empty(),
                Ok((_, Err(Error::Input(note)))) => {
                    note.line >= 1 && !note.message.contains(char::is_control)
                }
                _ => false,
            };
            assert!(is_sound, "{}", input.escape_ascii());
        }
    }
}
