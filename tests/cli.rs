//! The command line of solving, with or without the tools.

mod common;

use common::*;
use std::fs;
use std::io::{BufRead, BufReader, Write};

#[test]
fn reads_a_file_or_stdin() {
    for binary in BOTH {
        let Sample { path, input, output } = binary.sample("largest-at-the-judge");
        let path = path.to_str().unwrap();
        assert_eq!(binary.run(&[path], "").quiet(), output);
        assert_eq!(binary.run(&["--", path], "").quiet(), output);
        assert_eq!(binary.run(&["-"], input).quiet(), output);
    }
}

#[test]
fn answers_are_saved_only_if_every_case_has_one() {
    let file = scratch("answers").join("1.out");
    let solve = |input| SWEA.run(&["-o", file.to_str().unwrap()], input);
    assert_eq!(solve("1\n1 2 1\n1 1\n").quiet(), "");
    assert_eq!(solve("2\n1 2 1\n2 1\n1 2 1\nx 1\n").says(1, &["stdin:5:"]), "");
    assert_eq!(fs::read_to_string(&file).unwrap(), "#1 1\n");
}

#[test]
fn an_error_names_the_file() {
    let file = scratch("named").join("mine.in");
    fs::write(&file, "1 1\n7\n").unwrap();
    BOJ.run(&[file.to_str().unwrap()], "").says(1, &["mine.in:2:"]);
}

#[test]
fn the_example_in_the_help_is_true() {
    for binary in BOTH {
        let help = binary.run(&["--help"], "").quiet();
        assert_eq!(binary.run(&["a.in", "-h"], "").quiet(), help);
        let (input, rest) = help.split_once("$ echo ").unwrap().1.split_once('|').unwrap();
        assert_eq!(binary.run(&[], input).quiet().trim(), rest.lines().nth(1).unwrap().trim());
    }
}

#[test]
fn prints_its_version() {
    for flag in ["-V", "--version"] {
        assert_eq!(
            SWEA.run(&[flag], "").quiet(),
            format!("swea5656 {}\n", env!("CARGO_PKG_VERSION"))
        );
    }
}

#[test]
fn an_answer_does_not_wait_for_the_next_case() {
    let mut child = spawn(&mut SWEA.command(&[]));
    let mut stdin = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    stdin.write_all(b"2\r1 2 1\r1 1\r2 2").unwrap();
    assert_eq!(answers.next().unwrap().unwrap(), "#1 1");
    stdin.write_all(b" 1\n1 1\n").unwrap();
    assert_eq!(answers.next().unwrap().unwrap(), "#2 0");
    drop(stdin);
    finish(child).quiet();
}

#[test]
fn answers_destroy_no_input_and_no_source() {
    let folder = scratch("guards");
    fs::write(folder.join("1.in"), "1 1\n1\n").unwrap();
    fs::write(folder.join("sol.py"), "mine").unwrap();
    let save_to = |name| run(BOJ.command(&["1.in", "-o", name]).current_dir(&folder), "");
    save_to("./1.in").says(2, &["would overwrite your input"]);
    save_to("sol.py").says(0, &["kept as sol.py.bak"]);
    let read = |name| fs::read_to_string(folder.join(name)).unwrap();
    assert_eq!(["1.in", "sol.py", "sol.py.bak"].map(read), ["1 1\n1\n", "0\n", "mine"]);
}

#[test]
fn a_tool_is_there_only_with_the_feature() {
    for binary in BOTH {
        let help = binary.run(&["--help"], "").quiet();
        for tool in ["trace", "validate", "generate", "stress", "submission"] {
            let has_tools = cfg!(feature = "tools");
            assert_eq!(help.contains(tool), has_tools, "{help}");
            let cause = if has_tools { "unknown option" } else { "the feature \"tools\"" };
            binary.run(&[tool, "--fast"], "").says(2, &[cause]);
        }
    }
}
