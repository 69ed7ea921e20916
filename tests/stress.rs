//! `stress`, against solutions that are right, wrong and hostile.

mod common;

use common::*;
use std::process::Command;

fn stress(binary: Binary, options: &[&str], learner_arguments: &[&str]) -> Outcome {
    binary.run(&[&["stress"], options, &["--", learner()], learner_arguments].concat(), "")
}

#[track_caller]
fn assert_fails(outcome: &Outcome, verdict: &str) {
    assert!(outcome.status == Some(1) && outcome.stderr.starts_with(verdict), "{outcome:#?}");
}

#[test]
fn catches_every_known_mistake_and_leaves_a_small_valid_input() {
    for (binary, mistake, _) in MISTAKES {
        let outcome = stress(binary, &[], &[binary.name, mistake]);
        let crashes = mistake == "empty-column-crashes";
        assert_fails(&outcome, if crashes { "runtime error" } else { "wrong answer" });
        let input = &outcome.stdout;
        binary.run(&["validate"], input).quiet();
        let (header, most_cells) = if binary == BOJ { (2, 25) } else { (4, 36) };
        assert!(input.split_whitespace().count() <= header + most_cells, "{mistake}:\n{input}");

        let expected = binary.run(&[], input).quiet();
        let actual = run(Command::new(learner()).args([binary.name, mistake]), input).stdout;
        assert_ne!(actual, expected, "{mistake}:\n{input}");
        for line in expected.lines().chain(actual.lines()) {
            assert!(outcome.stderr.contains(&format!("\n  {line}\n")), "{outcome:#?}");
        }
    }
}

#[test]
fn never_fails_a_correct_solution() {
    for binary in BOTH {
        let outcome = stress(binary, &[], &[binary.name, "none"]);
        assert!(outcome.status == Some(0) && outcome.stdout.is_empty(), "{outcome:#?}");
        assert!(outcome.stderr.contains("inputs passed"), "{outcome:#?}");
    }
}

#[test]
fn every_input_is_one_that_the_judge_could_give() {
    let log = scratch("log").join("inputs");
    for binary in BOTH {
        let _ = std::fs::remove_file(&log);
        let options = ["--runs", "100", "--timeout", "600"];
        stress(binary, &options, &["spy", binary.path, log.to_str().unwrap()])
            .says(0, &["100 inputs passed", "slowest"]);
        let inputs = std::fs::read_to_string(&log).unwrap();
        for input in inputs.split_terminator('|') {
            assert_eq!(binary.run(&["validate"], input).status, Some(0), "{input}");
            assert!(binary == BOJ || !input.starts_with("1\n"), "a single case:\n{input}");
        }
        assert!(inputs.contains(if binary == BOJ { "|20 " } else { "|50\n4 12 15\n" }));
    }
}

#[test]
fn forgives_only_what_the_judges_forgive() {
    stress(BOJ, &["--runs", "3"], &["boj21609", "forgivable-spacing"])
        .says(0, &["3 inputs passed"]);
    for mistake in ["leading-space", "leading-blank-line", "trailing-tab"] {
        assert_fails(&stress(BOJ, &[], &["boj21609", mistake]), "wrong answer");
    }
}

#[test]
fn the_printed_command_repeats_the_run() {
    let first = stress(BOJ, &[], &["boj21609", "row-tie-reversed"]);
    let repeat = first.stderr.lines().last().unwrap();
    assert!(
        repeat.contains(" stress --seed 1 -- ") && repeat.ends_with(" boj21609 row-tie-reversed"),
        "{repeat}"
    );
    assert_eq!(stress(BOJ, &["--seed", "1"], &["boj21609", "row-tie-reversed"]), first);
}

#[test]
fn judges_and_shrinks_a_given_input() {
    for (binary, mistake) in [(BOJ, "turns-clockwise"), (SWEA, "chain-stops-early")] {
        let path = binary.sample("largest-at-the-judge").path;
        let options = ["--input", path.to_str().unwrap()];
        stress(binary, &options, &[binary.name, "none"]).says(0, &["1 input passed"]);
        let outcome = stress(binary, &options, &[binary.name, mistake]);
        assert_fails(&outcome, "wrong answer");
        binary.run(&["validate"], &outcome.stdout).quiet();
        assert!(outcome.stdout.split_whitespace().count() <= 40, "{outcome:#?}");

        let too_large = binary.beyond("largest-board").path;
        stress(binary, &["--input", too_large.to_str().unwrap()], &[binary.name, "none"])
            .says(1, &["at the judge"]);
    }
}

#[test]
fn stacked_inputs_are_judged_one_by_one() {
    for binary in BOTH {
        let stacked = binary.sample("largest-at-the-judge").text().repeat(3);
        binary
            .run(&["stress", "--input", "-", "--", binary.path], stacked)
            .says(0, &["3 inputs passed"]);
    }
}

#[test]
fn a_given_input_must_be_one_that_the_judge_could_give() {
    for (input, cause) in [
        ("1 2 2\n1 1\n1 1\n".repeat(51), "too many"),
        ("1\n1 2 2\n1 0\n0 0\n".into(), "above a gap"),
    ] {
        let outcome = SWEA.run(&["stress", "--input", "-", "--", SWEA.path], input);
        assert!(outcome.status == Some(1) && outcome.stderr.contains(cause), "{outcome:#?}");
    }
}

#[test]
fn a_time_out_is_not_shrunk() {
    let sample = SWEA.sample("largest-at-the-judge");
    let options = ["--timeout", "0.2", "--input", sample.path.to_str().unwrap()];
    for how in ["hang", "flood-stderr"] {
        let outcome = stress(SWEA, &options, &["misbehave", how]);
        assert_fails(&outcome, "time limit");
        assert_eq!(outcome.stdout, sample.text());
        assert!(outcome.stderr.len() < 4000);
    }
}

#[test]
fn survives_programs_that_misbehave() {
    assert_fails(&stress(SWEA, &[], &["misbehave", "never-read"]), "wrong answer");
    let flood = stress(BOJ, &[], &["misbehave", "flood-stdout"]);
    assert_fails(&flood, "wrong answer (over 1 MiB");
    assert!(flood.stderr.len() < 8000);
    let crash = stress(BOJ, &[], &["misbehave", "crash"]);
    assert_fails(&crash, "runtime error");
    assert!(
        crash.stderr.contains(r"last \u{1b}[31mwords") && crash.stderr.len() < 4000,
        "{crash:#?}"
    );
}

#[cfg(target_os = "linux")]
mod nothing_is_left_running {
    use super::*;
    use std::time::Duration;

    /// Polls, because a signal takes a moment to arrive.
    fn eventually<T>(what: &str, mut probe: impl FnMut() -> Option<T>) -> T {
        let wait = |_| {
            probe().or_else(|| {
                std::thread::sleep(Duration::from_millis(10));
                None
            })
        };
        (0..3000).find_map(wait).unwrap_or_else(|| panic!("waited in vain until {what}"))
    }

    fn check(name: &str, how: &str, timeout: &str, signal: Option<&str>) {
        let note = scratch(name).join("child");
        let call = [
            "stress",
            "--timeout",
            timeout,
            "--",
            learner(),
            "misbehave",
            how,
            note.to_str().unwrap(),
        ];
        let judge = spawn(&mut BOJ.command(&call));
        let read_note = || std::fs::read_to_string(&note).ok().filter(|id| id.ends_with('\n'));
        eventually("the child starts", read_note);
        if let Some(signal) = signal {
            run(Command::new("sh").args(["-c", &format!("kill -{signal} {}", judge.id())]), "")
                .quiet();
        }
        assert_eq!(finish(judge).status, if signal.is_some() { None } else { Some(1) });
        let status = format!("/proc/{}/stat", read_note().unwrap().trim());
        let is_alive = || std::fs::read_to_string(&status).is_ok_and(|line| !line.contains(") Z "));
        eventually("the child ends", || (!is_alive()).then_some(()));
    }

    #[test]
    fn after_the_solution_ends() {
        check("ended", "leave-child", "600", None);
    }

    #[test]
    fn after_a_time_out() {
        check("timed-out", "hang-with-child", "2", None);
    }

    #[test]
    fn after_a_signal() {
        for signal in ["HUP", "INT", "QUIT", "TERM"] {
            check(signal, "hang-with-child", "600", Some(signal));
        }
    }
}
