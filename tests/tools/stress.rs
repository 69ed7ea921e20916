//! `stress`, against solutions that are right, wrong and hostile.

use crate::common::*;
use std::fs;

const CLOCKWISE: [&str; 2] =
    ["old[column][old.len() - 1 - row]", "old[old.len() - 1 - column][row]"];

fn stress_rogue(binary: Binary, options: &[&str], how: &[&str]) -> Outcome {
    binary.run(&[&["stress"], options, &["--", rogue()], how].concat(), "")
}

#[test]
fn never_fails_a_correct_solution() {
    for binary in BOTH {
        let outcome = binary.run(&["stress", "--runs", "300", "--", binary.path], "");
        outcome.passes("300 inputs passed");
    }
}

#[test]
fn every_input_is_one_that_the_judge_could_give() {
    let log = scratch("log").join("inputs");
    for binary in BOTH {
        let _ = fs::remove_file(&log);
        let options = ["--runs", "100", "--timeout", "600"];
        stress_rogue(binary, &options, &["spy", binary.path, log.to_str().unwrap()])
            .passes("100 inputs passed; the slowest");
        let inputs = fs::read_to_string(&log).unwrap();
        for input in inputs.split_terminator('|') {
            assert_eq!(binary.run(&["validate"], input).status, Some(0), "{input}");
        }
        assert!(inputs.contains(if binary == BOJ { "|20 " } else { "|1\n4 12 15\n9 9" }));
    }
}

#[test]
#[ignore = "slow"]
fn forgives_only_what_the_judges_forgive() {
    let printing = |format| {
        BOJ.run(&["stress", "--runs", "3", &BOJ.learner("spacing", &[["\"{}\"", format]])], "")
    };
    printing(r#""{}  \r\n\r\n""#).passes("3 inputs passed");
    for format in [r#"" {}""#, r#""\n{}""#, r#""{}\t""#] {
        printing(format).fails("wrong answer");
    }
}

#[test]
#[cfg(unix)]
fn the_printed_command_shows_the_failing_input() {
    let folder = scratch("printed");
    let name = "it's $HOME 상어\u{2005}중학교 e\u{301}.in";
    let call = ["stress", "-o", name, "--", rogue(), "print", "0"];
    let report = run(BOJ.command(&call).current_dir(&folder), "").stderr;
    let (_, trace) = report.trim_end().split_once("To see each board, type: ").unwrap();
    assert!(trace.contains('\u{2005}') && !report.contains("repeat with"), "{report}");
    let shown = run(std::process::Command::new("sh").args(["-c", trace]).current_dir(&folder), "");
    assert_eq!(shown.quiet(), BOJ.run(&["trace"], fs::read(folder.join(name)).unwrap()).quiet());
}

#[test]
fn the_printed_command_has_no_control_characters() {
    let folder = scratch("control");
    let name = if cfg!(unix) { "\x1b[2J a,b" } else { "[2J a,b" };
    let call = ["stress", "-o", name, "--", rogue(), "print", "0"];
    let report = run(BOJ.command(&call).current_dir(&folder), "").stderr;
    let (_, command) = report.trim_end().split_once(", type: ").unwrap();
    assert!(command.contains("[2J") && !command.contains(char::is_control), "{command}");
    assert!(!command.ends_with(" a,b"), "PowerShell would make a list of it");
}

#[test]
#[ignore = "slow"]
fn judges_and_shrinks_a_given_input() {
    for (binary, mistake) in [(BOJ, CLOCKWISE), (SWEA, ["in 1..value", "in 1..value.min(2)"])] {
        let path = binary.sample("largest-at-the-judge").path;
        let call = ["stress", "--input", path.to_str().unwrap()];
        binary.run(&[&call[..], &["--", binary.path]].concat(), "").passes("1 input passed");
        let outcome =
            binary.run(&[&call[..], &[&binary.learner("given", &[mistake])]].concat(), "");
        outcome.fails("wrong answer");
        binary.run(&["validate"], &outcome.stdout).quiet();
        assert!(outcome.stdout.split_whitespace().count() <= 40, "{outcome:#?}");
    }
}

#[test]
fn judges_every_given_file_and_names_the_one_that_fails() {
    let folder = scratch("files");
    let stress = |options: &[&str]| {
        run(
            BOJ.command(&[&["stress"], options, &["--", rogue(), "print", "0"]].concat())
                .current_dir(&folder),
            "",
        )
    };
    stress(&["--input", "."]).says(2, &["no .in files"]);
    for (name, sample) in
        [("a.in", "one-cell"), ("b.in", "board-turns-counter-clockwise"), ("c.in", "all-black")]
    {
        fs::write(folder.join(name), BOJ.sample(sample).input).unwrap();
    }
    fs::write(folder.join("a.out"), "not an input").unwrap();
    stress(&["--input", "a.in", "--input=c.in"]).passes("2 inputs passed");
    stress(&["--input", "b.in", "--input", "c.in"]).fails("wrong answer on input 1, from b.in;");
    stress(&["--input", "."])
        .fails(&format!("wrong answer on input 2, from .{}b.in;", std::path::MAIN_SEPARATOR));
}

#[test]
fn stacked_inputs_are_judged_one_by_one() {
    for binary in BOTH {
        let stacked = binary.sample("largest-at-the-judge").text().repeat(3);
        binary
            .run(&["stress", "--input", "-", "--", binary.path], stacked)
            .passes("3 inputs passed");
    }
}

#[test]
fn a_number_of_runs_is_ignored_for_given_inputs() {
    let call = ["stress", "--runs", "1", "--input", "-", "--", BOJ.path];
    BOJ.run(&call, "1 1\n1\n1 1\n0\n").mentions(&["--runs is ignored", "2 inputs passed"]);
}

#[test]
fn a_given_input_must_be_one_that_the_judge_could_give() {
    for (input, cause) in [
        ("1 2 2\n1 1\n1 1\n".repeat(51), "too many"),
        ("1\n1 2 2\n1 0\n0 0\n".into(), "above a gap"),
        (SWEA.beyond("largest-board").text(), "at the judge"),
    ] {
        let outcome = SWEA.run(&["stress", "--input", "-", "--", SWEA.path], input);
        assert!(outcome.status == Some(1) && outcome.stderr.contains(cause), "{outcome:#?}");
    }
}

#[test]
fn a_counterexample_is_kept_until_there_is_another() {
    let file = scratch("kept").join("fail.in");
    let path = file.to_str().unwrap();
    let outcome = stress_rogue(BOJ, &["-o", path], &["print", "0"]);
    outcome.fails("wrong answer");
    let saved = fs::read_to_string(&file).unwrap();
    assert!(outcome.stdout.is_empty() && saved == stress_rogue(BOJ, &[], &["print", "0"]).stdout);
    BOJ.run(&["stress", "--input", path, "-o", path, "--", BOJ.path], "").passes("1 input passed");
    stress_rogue(BOJ, &["-o", path], &["crash"]).fails("runtime error");
    assert_eq!(fs::read_to_string(&file).unwrap(), saved);
}

#[test]
fn a_board_that_cannot_be_saved_is_shown() {
    let unsaved = stress_rogue(BOJ, &["-o", "no-such-folder/f.in"], &["print", "0"]);
    let shown = stress_rogue(BOJ, &[], &["print", "0"]);
    assert!(unsaved.status == Some(2) && unsaved.stdout == shown.stdout, "{unsaved:#?}");
    let error = unsaved.stderr.strip_prefix(&shown.stderr).unwrap();
    assert!(error.starts_with("error: cannot write no-such-folder/f.in: "), "{error}");
}

#[test]
fn its_own_input_is_kept_before_it_gets_other_bytes() {
    let typed = "2 // my note\n1 2 2\n1 1\n1 1\n1 2 2\n0 0\n1 1\n";
    for (name, input) in [("two.in", "two.in"), ("two.txt", "./two.txt"), ("two.in", "-")] {
        let folder = scratch("own-input");
        let read = |ending| fs::read_to_string(folder.join(format!("{name}{ending}"))).unwrap();
        fs::write(folder.join(name), typed).unwrap();
        let call = ["stress", "--input", input, "-o", name, "--", rogue(), "crash"];
        let stress = || run(SWEA.command(&call).current_dir(&folder), read(""));
        let first = stress();
        first.fails("runtime error");
        first.mentions(&[&format!("kept as {name}.bak\n")]);
        assert!(read(".bak") == typed && read("") == "1\n1 2 2\n1 1 \n1 1\n");
        stress().fails("runtime error");
        assert_eq!(files_in(&folder).len(), 2);
    }
}

#[test]
#[ignore = "slow"]
fn a_time_out_is_not_shrunk() {
    let sample = SWEA.sample("largest-at-the-judge");
    let options = ["--timeout", "0.2", "--input", sample.path.to_str().unwrap()];
    for how in ["hang", "flood-stderr"] {
        let outcome = stress_rogue(SWEA, &options, &[how]);
        outcome.fails("time limit");
        assert_eq!(outcome.stdout.replace(" \n", "\n"), sample.text());
        assert!(outcome.stderr.len() < 5000);
    }
}

#[test]
fn no_board_is_shown_for_what_happens_on_every_input() {
    let failures = [
        ("never-read", "wrong answer", "actual:\n  77\n"),
        ("flood-stdout", "wrong answer (over 1 MiB", ""),
        ("crash", "runtime error", "its stderr:\n  first words\n"),
        ("crash", "runtime error", r"last \u{1b}[31mwords"),
    ];
    for binary in BOTH {
        for (how, verdict, words) in failures {
            let outcome = stress_rogue(binary, &[], &[how]);
            outcome.fails(verdict);
            let Outcome { stdout, stderr, .. } = &outcome;
            assert!(stdout.is_empty() && stderr.len() < 8000, "{outcome:#?}");
            assert!(
                stderr.contains("inputs tried, so no single board is shown")
                    && stderr.contains(words),
                "{outcome:#?}"
            );
        }
    }
    stress_rogue(BOJ, &[], &["never-read"]).mentions(&["reads stdin"]);
    stress_rogue(SWEA, &[], &["never-read"]).mentions(&["1 answer for 16 cases"]);
}

#[test]
#[ignore = "slow"]
fn a_crash_on_some_boards_is_shrunk() {
    let unchecked = [
        "if let Some(brick) = top(wall, column)",
        "if let Some(brick) = Some(top(wall, column).unwrap())",
    ];
    let outcome = SWEA.run(&["stress", &SWEA.learner("crash", &[unchecked])], "");
    outcome.fails("runtime error");
    assert!(
        outcome.stdout.starts_with("1\n1 2 2\n") && outcome.stdout.contains(" 1"),
        "{outcome:#?}"
    );
}

#[test]
fn a_pass_shows_the_time_beside_the_limit_of_the_judge() {
    let stress = |binary: Binary, command: &[&str]| {
        binary.run(&[&["stress", "--runs", "1", "--"], command].concat(), "")
    };
    stress(BOJ, &[BOJ.path]).mentions(&["the slowest took", "the judge allows 1 s"]);
    stress(SWEA, &[SWEA.path]).mentions(&[
        "12 x 15 wall of 9s",
        "wall of 1s and 2s",
        "the judge allows 3 s",
    ]);
    let log = scratch("python").join("log.py");
    stress(SWEA, &[rogue(), "spy", SWEA.path, log.to_str().unwrap()]).mentions(&["allows 15 s"]);
}

#[test]
#[cfg(unix)]
fn only_an_interpreter_gets_the_time_of_python() {
    let folder = scratch("names").join("my python port");
    fs::create_dir(&folder).unwrap();
    let names =
        [("python_port", 3), ("pypy-like", 3), ("a.out", 3), ("python3.11", 15), ("pypy3", 15)];
    for (name, seconds) in names {
        let program = folder.join(name);
        std::os::unix::fs::symlink(SWEA.path, &program).unwrap();
        let outcome = SWEA.run(&["stress", "--runs", "1", "--", program.to_str().unwrap()], "");
        outcome.mentions(&[&format!("the judge allows {seconds} s")]);
    }
}

#[test]
fn a_wrong_answer_with_no_name_leads_on() {
    let stress = |binary: Binary, input: &str, answer| {
        binary.run(&["stress", "--input", "-", "--", rogue(), "print", answer], input)
    };
    stress(SWEA, "1\n2 2 2\n1 1\n1 1\n", "#1 0").mentions(&["Things to check", " trace fail.in\n"]);
    stress(BOJ, "2 1\n1 1\n1 1\n", "0").mentions(&["Things to check", " trace fail.in\n"]);
}

#[test]
fn the_users_own_file_is_named_if_its_board_is_unchanged() {
    let file = scratch("unchanged").join("mine.in");
    let input = BOJ.sample("anchor-is-one-of-the-blocks").text();
    fs::write(&file, format!("1 1\n1\n{input}")).unwrap();
    let stress = |path| {
        let call = ["stress", "--input", path, "--", rogue(), "wrong-on", BOJ.path, &input];
        run(BOJ.command(&call).current_dir(file.parent().unwrap()), &input)
    };
    stress("mine.in").mentions(&["board, type: ", " trace mine.in --case 2\n", "\"anchor ties\""]);
    stress("-").mentions(&["save it with -o fail.in", " trace fail.in\n"]);
}

#[test]
#[cfg(unix)]
#[ignore = "slow"]
fn time_without_work_gives_no_warning() {
    let outcome = stress_rogue(BOJ, &["--runs", "1"], &["sleep"]);
    outcome.passes("1 input passed");
    assert!(
        !outcome.stderr.contains("warning") && !outcome.stderr.contains("note"),
        "{outcome:#?}"
    );
}

#[test]
fn debug_prints_get_a_line_of_their_own() {
    let outcome = stress_rogue(BOJ, &[], &["print", "[1, 2]\nscore: 9"]);
    outcome.fails("wrong answer on input 1;");
    outcome.mentions(&["takes 9 as your answer", "\nalso: Your program prints extra lines"]);
}

#[test]
fn our_options_after_the_dashes_are_pointed_out() {
    let outcome = stress_rogue(BOJ, &[], &["print", "0", "-o", "fail.in"]);
    outcome.mentions(&["-o went to your command", "before --"]);
    stress_rogue(BOJ, &[], &["print", "0", "--input=tests/a.in"]).mentions(&["--input went to"]);
}

#[test]
#[ignore = "slow"]
fn a_held_first_launch_is_no_time_out() {
    let mark = scratch("held").join("launched");
    let how = ["hold", mark.to_str().unwrap()];
    let outcome = stress_rogue(BOJ, &["--runs", "1", "--timeout", "2"], &how);
    outcome.passes("1 input passed");
}

#[test]
fn an_endless_input_is_refused() {
    for (input, limit) in [("1 1\n1\n", "at most 100000 cases"), ("2 1 1 1 1 1\n", "100000 lines")]
    {
        let mut judge = spawn(&mut BOJ.command(&["stress", "--input", "-", "--", BOJ.path]));
        let mut stdin = judge.stdin.take().unwrap();
        while std::io::Write::write_all(&mut stdin, input.repeat(999).as_bytes()).is_ok() {}
        finish(judge).says(1, &[limit]);
    }
}

#[test]
fn a_space_at_the_end_of_a_row_fails_a_program_that_splits_at_each_space() {
    let file = scratch("spaces").join("fail.in");
    let how = ["split-at-spaces", SWEA.path];
    let outcome = stress_rogue(SWEA, &["-o", file.to_str().unwrap()], &how);
    outcome.fails("runtime error");
    outcome.mentions(&["ends in a space"]);
    stress_rogue(SWEA, &["--input", file.to_str().unwrap()], &how).mentions(&["ends in a space"]);
    let saved = fs::read(file).unwrap();
    assert_ne!(run(std::process::Command::new(rogue()).args(how), saved).status, Some(0));
    stress_rogue(BOJ, &["--runs", "9"], &["split-at-spaces", BOJ.path]).passes("9 inputs passed");
}

#[test]
#[ignore = "slow"]
fn a_short_peak_of_memory_is_held_to_the_judges_limit() {
    let stress = |binary: Binary| {
        stress_rogue(binary, &["--runs", "1", "--timeout", "60"], &["peak", binary.path])
    };
    stress(SWEA).fails("memory limit exceeded (256 MB)");
    stress(BOJ).passes("1 input passed");
}

/// Linux cuts this name within a character.
#[test]
#[cfg(target_os = "linux")]
#[ignore = "slow"]
fn the_memory_limit_sees_a_program_with_a_long_korean_name() {
    let program = scratch("long-name").join("5656_벽돌깨기");
    std::os::unix::fs::symlink(rogue(), &program).unwrap();
    let call = ["stress", "--timeout", "60", "--", program.to_str().unwrap(), "eat-memory"];
    BOJ.run(&call, "").fails("memory limit");
}

#[test]
#[cfg(any(target_os = "linux", windows))]
#[ignore = "slow"]
fn a_solution_and_its_children_are_stopped_at_2_gigabytes() {
    stress_rogue(BOJ, &["--timeout", "300"], &["eat-memory-in-child"]).fails("memory limit");
}

#[cfg(target_os = "linux")]
mod nothing_is_left_running {
    use super::*;
    use std::os::unix::process::{CommandExt, ExitStatusExt};
    use std::process::Command;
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

    /// Starts `stress` with no signal ignored, however the tests were started.
    fn start(command: &mut Command) -> std::process::Child {
        extern "C" {
            fn signal(number: i32, handler: usize) -> usize;
        }
        // SAFETY: `signal` may be called between fork and exec, and 0 is the default action.
        spawn(unsafe {
            command.pre_exec(|| {
                SIGNALS.iter().for_each(|&number| _ = signal(number, 0));
                Ok(())
            })
        })
    }

    /// SIGHUP, SIGINT, SIGQUIT and SIGTERM.
    const SIGNALS: [i32; 4] = [1, 2, 3, 15];

    fn interrupt(mut judge: std::process::Child, signal: i32) {
        run(Command::new("sh").args(["-c", &format!("kill -{signal} {}", judge.id())]), "").quiet();
        assert_eq!(judge.wait().unwrap().signal(), Some(signal));
    }

    fn check(name: &str, how: &str, timeout: &str, signal: Option<i32>) {
        let folder = scratch(name);
        let call = ["stress", "--timeout", timeout, "--", rogue(), how, "child"];
        let judge = start(BOJ.command(&call).current_dir(&folder));
        let read_note =
            || fs::read_to_string(folder.join("child")).ok().filter(|id| id.ends_with('\n'));
        let child = eventually("the child starts", read_note);
        match signal {
            Some(signal) => interrupt(judge, signal),
            None => assert_eq!(finish(judge).status, Some(1)),
        }
        let status = format!("/proc/{}/stat", child.trim());
        let is_alive = || fs::read_to_string(&status).is_ok_and(|line| !line.contains(") Z "));
        eventually("the child ends", || (!is_alive()).then_some(()));
    }

    #[test]
    fn after_the_solution_ends() {
        check("ended", "leave-child", "600", None);
    }

    #[test]
    #[ignore = "slow"]
    fn after_a_time_out() {
        check("timed-out", "hang-with-child", "2", None);
    }

    #[test]
    fn after_a_signal() {
        for signal in SIGNALS {
            check("signalled", "hang-with-child", "600", Some(signal));
        }
    }

    #[test]
    fn and_no_folder_after_ctrl_c() {
        let hang = "std::fs::write(\"running\", \"\")?; std::thread::park(); let mut text";
        let (source, temporary) =
            (BOJ.learner("ctrl-c", &[["let mut text", hang]]), scratch("temporary"));
        let judge =
            start(BOJ.command(&["stress", "--timeout", "600", &source]).env("TMPDIR", &temporary));
        let folders = || fs::read_dir(&temporary).unwrap().map(|entry| entry.unwrap().path());
        eventually("it runs", || folders().find(|folder| folder.join("running").exists()));
        interrupt(judge, 2);
        assert_eq!(folders().count(), 0);
    }
}
