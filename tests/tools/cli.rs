//! The tools' arguments, exit statuses, pipes and terminals.

use crate::common::*;
use std::fs;
use std::io::Write;

#[test]
fn an_output_file_gets_what_stdout_would_and_only_a_result() {
    let file = scratch("output").join("결과");
    let input = SWEA.sample("top-row-falls").input;
    let path = file.to_str().unwrap();
    for call in [&[][..], &["trace"], &["trace", "--html"], &["generate", "1"], &["submission"]] {
        for option in ["-o", "--output"] {
            fs::write(&file, "old ".repeat(10_000)).unwrap();
            assert_eq!(SWEA.run(&[call, &[option, path]].concat(), &input).says(0, &["kept"]), "");
            assert_eq!(fs::read_to_string(&file).unwrap(), SWEA.run(call, &input).quiet());
        }
    }
}

#[test]
fn a_result_that_is_not_whole_changes_nothing() {
    let folder = scratch("fragment");
    let long_then_broken = BOJ.sample("largest-at-the-judge").text() + "1 1\n7\n";
    fs::write(folder.join("old"), "mine").unwrap();
    for name in ["old", "new"] {
        for call in [&["-o", name][..], &["trace", "-o", name]] {
            run(BOJ.command(call).current_dir(&folder), &long_then_broken).says(1, &["stdin:23:"]);
        }
    }
    if cfg!(unix) {
        let full = format!("trap '' XFSZ; ulimit -f 1; exec '{}' submission -o old", BOJ.path);
        let mut shell = std::process::Command::new("sh");
        run(shell.args(["-c", &full]).current_dir(&folder), "").says(1, &["cannot write old"]);
    }
    assert_eq!(fs::read_to_string(folder.join("old")).unwrap(), "mine");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs gcc"]
fn an_output_file_is_safe_on_a_drive_that_refuses_some_calls() {
    let save = |fault: &str, name: &str| {
        let source = root().join("tests/fixtures/odd_drive.c");
        let drive = compile("gcc", &["-shared", "-fPIC", "-D", fault], &source, &scratch("drive"));
        let folder = scratch("on-the-drive");
        fs::write(folder.join("1.in"), "1 1\n1\n").unwrap();
        fs::write(folder.join("1.out"), "old").unwrap();
        let mut command = BOJ.command(&["1.in", "-o", name]);
        let outcome = run(command.current_dir(&folder).env("LD_PRELOAD", drive), "");
        assert!(!folder.join(".unfinished").exists(), "{fault}");
        let texts = files_in(&folder).into_iter().map(|file| fs::read_to_string(file).unwrap());
        (outcome, texts.collect::<Vec<_>>())
    };
    for fault in ["NO_REALPATH", "NO_CHMOD"] {
        let (outcome, texts) = save(fault, "1.out");
        outcome.says(0, &["kept as 1.out.bak"]);
        assert_eq!(texts, ["1 1\n1\n", "0\n", "old"], "{fault}");
    }
    for (fault, name, cause) in
        [("NO_REALPATH", "./1.in", "would overwrite"), ("NO_RENAME", "1.out", "cannot write 1.out")]
    {
        let (outcome, texts) = save(fault, name);
        outcome.says(2, &[cause]);
        assert_eq!(texts, ["1 1\n1\n", "old"], "{fault}");
    }
}

#[test]
#[cfg(unix)]
fn a_private_file_and_its_copy_stay_private() {
    use std::os::unix::fs::PermissionsExt;
    let folder = scratch("private");
    fs::write(folder.join("a"), "old").unwrap();
    fs::set_permissions(folder.join("a"), fs::Permissions::from_mode(0o600)).unwrap();
    run(BOJ.command(&["-o", "a"]).current_dir(&folder), "1 1 1").says(0, &["kept"]);
    let mode = |name| fs::metadata(folder.join(name)).unwrap().permissions().mode() & 0o777;
    assert_eq!(["a", "a.bak"].map(mode), [0o600; 2]);
}

#[test]
#[cfg(unix)]
fn links_and_devices_are_written_through() {
    let folder = scratch("links");
    let save =
        |seed, name| run(BOJ.command(&["generate", seed, "-o", name]).current_dir(&folder), "");
    let board = |seed| BOJ.run(&["generate", seed], "").quiet();
    std::os::unix::fs::symlink("real", folder.join("link")).unwrap();
    save("1", "link").quiet();
    save("2", "link").says(0, &["kept as link.bak"]);
    let read = |name| fs::read_to_string(folder.join(name)).unwrap();
    assert_eq!(["real", "link.bak"].map(read), ["2", "1"].map(board));
    assert!(folder.join("link").is_symlink());
    assert_eq!(save("1", "/dev/null").quiet(), "");
    assert_eq!(save("1", "/dev/stdout").quiet(), board("1"));
}

#[test]
fn a_trace_named_html_is_a_page() {
    let page = BOJ.run(&["trace", "--html"], "1 1 1").quiet();
    for name in ["play.HTML", "play.htm"] {
        let file = scratch("page").join(name);
        BOJ.run(&["trace", "-o", file.to_str().unwrap()], "1 1 1").quiet();
        assert_eq!(fs::read_to_string(file).unwrap(), page);
    }
}

#[test]
fn a_dash_as_the_output_is_stdout() {
    let folder = scratch("dash");
    let outcome = run(BOJ.command(&["generate", "1", "-o", "-"]).current_dir(&folder), "");
    assert_eq!(outcome.quiet(), BOJ.run(&["generate", "1"], "").quiet());
    assert!(files_in(&folder).is_empty());
}

#[test]
fn an_output_never_replaces_a_source_an_input_or_a_file_of_the_command() {
    let folder = scratch("overwrite");
    let files = [("mine.c", "int main() {}"), ("one.in", "1 1\n1\n")];
    for (name, text) in files {
        fs::write(folder.join(name), text).unwrap();
    }
    let mut calls = vec![
        "stress mine.c -o mine.c",
        "stress mine.c --output=../overwrite/mine.c",
        "stress -o mine.c -- tcc -run mine.c",
        "trace one.in -o one.in",
        "trace --html one.in -o ./one.in",
        "one.in -o one.in",
    ];
    if cfg!(unix) {
        run(
            std::process::Command::new("ln").args(["-s", "mine.c", "soft"]).current_dir(&folder),
            "",
        )
        .quiet();
        calls.push("stress mine.c -o soft");
    }
    for call in calls {
        let mut command = BOJ.command(&call.split(' ').collect::<Vec<_>>());
        run(command.current_dir(&folder), "").says(2, &["would overwrite"]);
        for (name, text) in files {
            assert_eq!(fs::read_to_string(folder.join(name)).unwrap(), text, "{call}");
        }
    }
}

#[test]
#[cfg(unix)]
fn an_output_file_gets_no_colour_at_a_terminal() {
    use std::os::fd::FromRawFd;
    extern "C" {
        fn posix_openpt(flags: i32) -> i32;
        fn grantpt(terminal: i32) -> i32;
        fn unlockpt(terminal: i32) -> i32;
        fn ptsname(terminal: i32) -> *const std::ffi::c_char;
    }
    const READ_AND_WRITE: i32 = 2;
    // SAFETY: the descriptor is ours, and no other test calls `ptsname`.
    let (_keyboard, name) = unsafe {
        let terminal = posix_openpt(READ_AND_WRITE);
        assert!(terminal >= 0 && grantpt(terminal) == 0 && unlockpt(terminal) == 0);
        (fs::File::from_raw_fd(terminal), std::ffi::CStr::from_ptr(ptsname(terminal)))
    };
    let screen = fs::File::options().write(true).open(name.to_str().unwrap()).unwrap();
    assert!(std::io::IsTerminal::is_terminal(&screen));
    let sample = BOJ.sample("rainbow-joins-every-colour");
    let file = scratch("colour").join("trace.txt");
    let mut command = BOJ.command(&["trace", "-o"]);
    command.args([&file, &sample.path]).env("TERM", "xterm").env_remove("NO_COLOR");
    assert!(command.stdout(screen).status().unwrap().success());
    assert_eq!(fs::read_to_string(file).unwrap(), BOJ.run(&["trace"], sample.input).quiet());
}

#[test]
fn any_file_is_kept_before_it_is_replaced() {
    let (wall, long) = ("1\n1 2 2\n1 1\n1 1\n", "mine\n".repeat(99_999));
    let calls = [
        ("main.cpp", &["submission", "--lang", "cpp"][..]),
        ("mine.in", &["generate", "1"]),
        ("Solution.java", &["trace"]),
        ("notes", &["trace", "--html"]),
        ("input.txt", &[]),
        ("sol.c", &["stress", "--input", "-", "--", rogue(), "print", "#1 0"]),
    ];
    for (name, call) in calls {
        let folder = scratch("backup");
        let read = |ending| fs::read_to_string(folder.join(format!("{name}{ending}"))).unwrap();
        let (command, options) = call.split_at(call.len().min(1));
        let call = [command, &["-o", name], options].concat();
        let save = || run(SWEA.command(&call).current_dir(&folder), wall).stderr;

        fs::write(folder.join(name), "").unwrap();
        assert!(!save().contains(".bak") && !save().contains(".bak"), "{name}");
        let result = read("");
        for (old, ending) in [("mine", ".bak"), (&long, ".bak2"), (&format!("{result}x"), ".bak3")]
        {
            fs::write(folder.join(name), old).unwrap();
            assert!(save().contains(&format!("the old {name} is kept as {name}{ending}\n")));
            assert!(read(ending) == old && read("") == result, "{name}{ending}");
        }
        assert!(read(".bak") == "mine" && files_in(&folder).len() == 4, "{name}");
    }
}

#[test]
fn stress_may_replace_its_own_input() {
    let folder = scratch("own-input");
    let five = format!("// mine\n{}", SWEA.run(&["generate", "1"], "").quiet());
    fs::write(folder.join("a.in"), &five).unwrap();
    let call = ["stress", "--input", "a.in", "-o", "a.in", "--", rogue(), "print", "#1 999"];
    run(SWEA.command(&call).current_dir(&folder), "").mentions(&["kept as a.in.bak"]);
    assert_eq!(fs::read_to_string(folder.join("a.in.bak")).unwrap(), five);
}

#[test]
fn a_source_that_cannot_be_kept_is_not_replaced() {
    // With `.bak`, this name is too long for a file.
    let file = scratch("unkept").join("a".repeat(250) + ".py");
    fs::write(&file, "mine").unwrap();
    BOJ.run(&["generate", "-o", file.to_str().unwrap()], "").says(2, &["could not be kept"]);
    assert_eq!(fs::read_to_string(&file).unwrap(), "mine");
}

#[test]
fn a_submission_under_another_ending_gets_a_warning() {
    let folder = scratch("endings");
    let save = |binary: Binary, language, name| {
        let mut command = binary.command(&["submission", "--lang", language, "-o", name]);
        run(command.current_dir(&folder), "")
    };
    save(SWEA, "rust", "a.cpp").says(0, &["warning: a.cpp now holds Rust", "--lang cpp"]);
    save(SWEA, "cpp", "b.rs").says(0, &["warning: b.rs now holds C++"]);
    save(BOJ, "rust", "c.CPP").says(0, &["holds Rust, so its name should end in .rs.\n"]);
    for (language, name) in [("rust", "d.rs"), ("cpp", "e.cc"), ("cpp", "f.txt")] {
        save(SWEA, language, name).quiet();
    }
}

#[test]
fn wrong_usage_is_status_2() {
    let calls = [
        (BOJ, "--fast", "unknown option"),
        (BOJ, "a.in b.in", "unexpected argument"),
        (BOJ, "sress x.py", "\"sress\" is not a file or a command; the commands are trace, "),
        (SWEA, "genrate --cases 2", "\"genrate\""),
        (BOJ, "no-such-file.in", "no-such-file.in"),
        (BOJ, ".", "cannot read"),
        (BOJ, "trace --case", "needs a value"),
        (BOJ, "trace --case 0", "--case must be from 1"),
        (BOJ, "generate seven", "SEED"),
        (BOJ, "generate --size 65", "from 1 to 64"),
        (BOJ, "generate --size 3x3", "--size takes N"),
        (BOJ, "generate --marbles 2", "unknown option"),
        (BOJ, "submission --lang cpp", "takes rust"),
        (BOJ, "stress", "after --"),
        (BOJ, "stress --timeout NaN -- a", "--timeout"),
        (BOJ, "stress --runs 0 -- a", "--runs"),
        (BOJ, "stress -- ./no-such-program", "no-such-program"),
        (SWEA, "generate --size 5", "--size takes WxH"),
        (SWEA, "generate --size=5x17", "from 1 to 16"),
        (SWEA, "generate --marbles 7", "from 1 to 6"),
        (SWEA, "generate --cases 0", "from 1 up, but"),
        (SWEA, "submission --plain --lang cpp", "Rust only"),
        (SWEA, "submission --grid --lang cpp", "Rust only"),
        (BOJ, "submission --grid --plain", "choose one"),
        (SWEA, "trace --columns 1,x", "each of --columns"),
        (BOJ, "trace --columns 1", "unknown option"),
        (BOJ, "stress a.out", "-- ./a.out"),
        (BOJ, "stress no-such.py", "cannot read no-such.py"),
        (BOJ, "generate -o no-such-folder/a.in", "cannot write no-such-folder"),
        (SWEA, "submission --lang java", "rust or cpp"),
    ];
    for (binary, call, cause) in calls {
        assert_eq!(binary.run(&call.split(' ').collect::<Vec<_>>(), "").says(2, &[cause]), "");
    }
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    for call in [&[][..], &["trace"], &["trace", "--html"], &["generate", "--cases", "2000000000"]]
    {
        let mut child = spawn(&mut SWEA.command(call));
        drop(child.stdout.take());
        let _ = child.stdin.take().unwrap().write_all(b"1\n1 1 1\n1\n");
        finish(child).quiet();
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    let path = BOJ.sample("one-cell").path;
    let path = path.to_str().unwrap();
    for call in
        [&[path][..], &["trace", path], &["trace", "--html", path], &["generate"], &["submission"]]
    {
        let full = fs::File::options().write(true).open("/dev/full").unwrap();
        let child = BOJ.command(call).stdout(full).stderr(std::process::Stdio::piped()).spawn();
        finish(child.unwrap()).says(1, &["cannot write"]);
        BOJ.run(&[call, &["-o", "/dev/full"]].concat(), "").says(1, &["cannot write /dev/full: "]);
    }
}

/// What `call` shows on a terminal where `typed` is entered, and no Ctrl-D.
fn at_a_terminal(call: &str, typed: &str) -> String {
    let mut script = std::process::Command::new("script");
    script.args(["-qec", call, "/dev/null"]).env("TERM", "xterm").env_remove("NO_COLOR");
    let mut child = spawn(&mut script);
    let mut keyboard = child.stdin.take().unwrap();
    keyboard.write_all(typed.as_bytes()).unwrap();
    finish(child).quiet()
}

#[test]
#[ignore = "needs util-linux's script, for a terminal"]
fn a_terminal_gets_a_hint_an_answer_and_colour() {
    for (binary, typed, answer) in
        [(BOJ, "2 1\n1 1\n1 1\n", "16\r\n"), (SWEA, "1\n1 2 1\n1 1\n", "#1 1\r\n")]
    {
        let path = format!("'{}'", binary.path);
        let screen = at_a_terminal(&path, typed);
        assert!(screen.contains("Type or paste") && screen.ends_with(answer), "{screen}");
        assert!(at_a_terminal(&format!("{path} trace"), typed).contains('\x1b'));
        let plain = at_a_terminal(&format!("NO_COLOR=1 {path} trace"), typed);
        let rulers = "      0   1\r\n   +--------\r\n 0 |  1   1\r\n";
        assert!(!plain.contains('\x1b') && plain.contains(rulers), "{plain}");
        let stress = format!("{path} stress --runs 2 -- {path}");
        assert!(at_a_terminal(&stress, "").contains("\rrunning input 2"));
    }
}
