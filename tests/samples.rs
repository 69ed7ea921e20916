//! Pipes every `samples/PROBLEM/NAME.in` through the real binary, and expects `NAME.out`.

mod common;

use common::*;
use gravity_grid::judge::Limits;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

fn check_output(binary: Binary, sample: &Sample) -> Result<(), String> {
    let Outcome { status, stdout, stderr } = binary.run(&[], &sample.input);
    if status == Some(0) && stdout == sample.output {
        return Ok(());
    }
    let file = sample.path.display();
    Err(format!("{file}\nexpected:\n{}actual:\n{stdout}{stderr}", sample.output))
}

/// A broken file is left to `check_output`.
fn check_limits(binary: Binary, sample: &Sample) -> Result<(), String> {
    match sample.inputs(binary, Limits::Judge) {
        Err(cause) if sample.inputs(binary, Limits::Ours).is_ok() => {
            let file = sample.path.display();
            Err(format!("{file}: {cause}. Move this pair to tests/beyond/{}/.", binary.name))
        }
        _ => Ok(()),
    }
}

#[track_caller]
fn assert_no_errors(results: impl Iterator<Item = Result<(), String>>) {
    let errors: Vec<_> = results.filter_map(Result::err).collect();
    assert!(errors.is_empty(), "\n{}", errors.join("\n"));
}

#[test]
fn every_sample_gives_its_output() {
    let mut results = Vec::new();
    let mut names = String::new();
    for binary in BOTH {
        for sample in binary.samples() {
            let result = check_output(binary, &sample);
            let name = sample.path.strip_prefix(root()).unwrap_or(&sample.path).display();
            names +=
                &format!("sample {name} ... {}\n", if result.is_ok() { "ok" } else { "FAILED" });
            results.push(result);
        }
    }
    // The test runner hides what `eprint!` prints, but not this.
    std::io::stderr().write_all(names.as_bytes()).unwrap();
    assert_no_errors(results.into_iter());
}

#[test]
fn the_judge_could_give_every_sample() {
    for binary in BOTH {
        let samples = samples_in(&root().join("samples").join(binary.name));
        assert_no_errors(samples.iter().map(|sample| check_limits(binary, sample)));
    }
}

#[test]
fn every_file_is_in_the_folder_of_a_puzzle() {
    for folder in ["samples", "tests/beyond"] {
        for file in sample_files_in(&root().join(folder)) {
            assert!(
                BOTH.iter().any(|binary| file.ends_with(binary.name)),
                "{} is not run. Save a pair as NAME.in and NAME.out, in {folder}/boj21609/ or \
                 {folder}/swea5656/.",
                file.display()
            );
        }
    }
}

/// An example has the input on the left, and the output below the word "output".
#[test]
fn the_readme_shows_a_sample_of_each_puzzle_with_its_output() {
    const HEADING: &str = "input    output\n";
    let readme = fs::read_to_string(root().join("README.md")).unwrap().replace('\r', "");
    let examples: Vec<_> =
        readme.split("```").filter_map(|block| block.split_once(HEADING)).collect();
    assert_eq!(examples.len(), BOTH.len());

    for (binary, (_, example)) in BOTH.into_iter().zip(examples) {
        let (mut input, mut output) = (String::new(), String::new());
        for line in example.lines() {
            let (left, right) = line.split_at(HEADING.find("output").unwrap().min(line.len()));
            input += &format!("{}\n", left.trim_end());
            output += &format!("{right}\n");
        }
        assert_eq!(binary.run(&[], &input).quiet().trim_end(), output.trim_end());

        let (_, path) = readme.split_once(&format!(" samples/{}/", binary.name)).unwrap();
        let (name, _) = path.split_once(".in").unwrap();
        assert_eq!(binary.sample(name).text(), input);
    }
}

/// What happens to the files that a user may add.
mod adding {
    use super::*;

    fn folder_with(name: &str, files: &[(&str, &[u8])]) -> PathBuf {
        let folder = scratch(name);
        for (name, bytes) in files {
            fs::write(folder.join(name), bytes).unwrap();
        }
        folder
    }

    fn only_sample(folder: &Path) -> Sample {
        samples_in(folder).remove(0)
    }

    #[test]
    #[should_panic(expected = "lonely.out")]
    fn an_input_without_its_output_fails() {
        samples_in(&folder_with("lonely", &[("lonely.in", b"1 1\n1\n")]));
    }

    #[test]
    #[should_panic(expected = "sample_input.txt is not run. Call an input NAME.in")]
    fn another_name_fails() {
        samples_in(&folder_with("names", &[("sample_input.txt", b""), ("sample_output.txt", b"")]));
    }

    #[test]
    #[should_panic(expected = "no samples")]
    fn a_folder_with_only_hidden_files_fails() {
        samples_in(&folder_with("empty", &[(".DS_Store", b"")]));
    }

    #[test]
    fn what_saving_an_answer_leaves_behind_is_passed_over() {
        let folder = folder_with("saved", &[("a.in", b"2 1 1 1 1 1"), (".unfinished2", b"1")]);
        for input in ["1 1 1", "2 1 1 0 -1 1", "2 1 1 1 1 1"] {
            run(BOJ.command(&["-o", "a.out"]).current_dir(&folder), input);
        }
        assert!(folder.join("a.out.bak").exists() && folder.join("a.out.bak2").exists());
        assert_eq!(check_output(BOJ, &only_sample(&folder)), Ok(()));
    }

    #[test]
    fn any_form_that_the_reader_forgives_passes() {
        let input = "\u{feff}예제 1\r2,1\r1,1\r1,1\r1 1\r1".as_bytes();
        let output = b"\xff\xfe1\x006\x00\r\x00\n\x000\x00";
        let sample = only_sample(&folder_with("forms", &[("a.in", input), ("a.out", output)]));
        assert_eq!(check_output(BOJ, &sample).and(check_limits(BOJ, &sample)), Ok(()));
        let inputs = sample.inputs(BOJ, Limits::Ours).unwrap();
        assert_eq!(inputs, [&b"2 1\n1 1\n1 1\n"[..], b"1 1\n1\n"]);
    }

    #[test]
    fn a_board_past_the_limits_is_told_where_to_go() {
        let board = inputs::boj_input(1, &vec![vec![1; 25]; 25]);
        let folder = folder_with("large", &[("big.in", board.as_bytes()), ("big.out", b"0")]);
        let message = check_limits(BOJ, &only_sample(&folder)).unwrap_err();
        for words in ["big.in", "from 1 to 20 at the judge", "tests/beyond/boj21609/"] {
            assert!(message.contains(words), "{message}");
        }
    }
}
