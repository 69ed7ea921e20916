//! `stress SOURCE`, on files with the habits of real learners.

mod common;

use common::*;
use std::fs;
use std::path::Path;

const STDIN: &str = "&mut std::io::stdin()";

/// Runs `stress` on a file, and checks that neither its folder nor the temporary one keeps anything.
fn stress(binary: Binary, file: &Path, options: &[&str]) -> Outcome {
    let (folder, temporary) = (file.parent().unwrap(), file.with_file_name("temporary"));
    fs::create_dir_all(&temporary).unwrap();
    let mut command = binary.command(&[&["stress", "--runs", "3"], options].concat());
    command.arg(file.file_name().unwrap()).current_dir(folder).env("LC_ALL", "C");
    let outcome = run(command.env("TMPDIR", &temporary).env("TMP", &temporary), "");
    fs::remove_dir(temporary).expect("the scratch folder is left");
    assert_eq!(fs::read_dir(folder).unwrap().count(), 1, "{outcome:#?}");
    outcome
}

fn stress_text(name: &str, source: impl AsRef<[u8]>) -> Outcome {
    let file = scratch(name).join(name);
    fs::write(&file, source).unwrap();
    stress(BOJ, &file, &[])
}

#[track_caller]
fn assert_passes(outcome: &Outcome, opens: Option<&str>) {
    let warnings: Vec<_> =
        outcome.stderr.lines().filter(|line| line.starts_with("warning")).collect();
    let warns =
        |name| warnings.len() == 1 && warnings[0].contains(name) && warnings[0].contains("stdin");
    assert!(outcome.status == Some(0) && opens.map_or(warnings.is_empty(), warns), "{outcome:#?}");
}

#[test]
fn a_file_that_it_opens_gets_each_input() {
    let comment = ["fn main()", "// File::open(\"old.txt\")\n/* open(\"older.txt\") */ fn main()"];
    let file =
        SWEA.learner("opens", &[[STDIN, "&mut std::fs::File::open(\"input/5656.txt\")?"], comment]);
    assert_passes(&stress(SWEA, file.as_ref(), &[]), Some("\"input/5656.txt\""));
}

#[test]
fn a_file_outside_the_folder_is_never_written() {
    let outside = scratch("outside").join("input.txt");
    for name in [outside.to_str().unwrap(), "../input.txt", "a/../../input.txt", "C:/input.txt"] {
        let file =
            BOJ.learner("leaves", &[[STDIN, &format!("&mut std::fs::File::open({name:?})?")]]);
        let line = fs::read_to_string(&file)
            .unwrap()
            .lines()
            .position(|line| line.contains("File::"))
            .unwrap()
            + 1;
        let outcome = stress(BOJ, file.as_ref(), &[]);
        outcome.fails(&format!("warning: 내 풀이.rs:{line}: "));
        assert!(
            outcome.stderr.contains("remove this line")
                && outcome.stdout.is_empty()
                && !outside.exists(),
            "{outcome:#?}"
        );
    }
}

#[test]
fn a_compile_error_shows_the_message() {
    let outcome = stress_text("broken.rs", "fn main() { nothing(); }");
    outcome.fails("compile error");
    assert!(outcome.stderr.contains("cannot find function `nothing`") && outcome.stdout.is_empty());
}

#[test]
fn a_missing_tool_is_named() {
    for (name, tool) in [
        ("a.py", "python3"),
        ("a.java", "javac"),
        ("a.c", "gcc"),
        ("a.CC", "g++"),
        ("a.rs", "rustc"),
    ] {
        let folder = scratch("missing");
        fs::write(folder.join(name), "").unwrap();
        run(BOJ.command(&["stress", name]).current_dir(&folder).env("PATH", &folder), "")
            .says(2, &[tool]);
    }
}

#[test]
fn a_command_that_does_not_start_is_told_what_to_type() {
    let folder = scratch("type");
    let calls = [
        ("sol.py", "stress sol.py"),
        ("a.out", "stress -- ./a.out"),
        ("python3 sol.py", "stress -- python3 sol.py"),
    ];
    for (typed, advice) in calls {
        fs::write(folder.join(typed.rsplit(' ').next().unwrap()), "").unwrap();
        run(BOJ.command(&["stress", "--", typed]).current_dir(&folder), "")
            .says(2, &[&format!("type: boj21609 {advice}\n")]);
    }
}

// The first three inputs of boj21609 have the answers 9, 8 and 4. The programs below
// are right on these alone, and could not be without reading them.
const ANSWER: &str = "side == 2 ? 9 : third == 0 ? 8 : 4";

#[test]
#[ignore = "needs Python 3"]
fn python() {
    let body = "numbers = sys.stdin.read().split()\nprint(9 if numbers[0] == '2' else 8 if numbers[4] == '0' else 4)\n";
    let habits: [(&[u8], _); 6] = [
        (b"import sys # open('old.txt')\n'''\nopen('older.txt')\n'''\n", None),
        (
            b"\xef\xbb\xbfimport sys\r\nsys.stdin = open(r'sample_input (1).txt', 'r')\r\n",
            Some("sample_input (1).txt"),
        ),
        (
            b"import sys # \xc0\xd4\xb7\xc2\nname = \"in/21609.txt\"\nsys.stdin = open(name)\n",
            Some("in/21609.txt"),
        ),
        (b"import os, sys\nsys.stdin = open(os.path.dirname(os.path.abspath(__file__)) + '/a.txt')\n", Some("a.txt")),
        (b"import sys\nunused = lambda: open(0).read().split('x')\n", None),
        (b"import sys\nlog = open('log.txt', 'w')\nsys.stdin = open('/dev/stdin')\n", None),
    ];
    for (head, opens) in habits {
        assert_passes(&stress_text("21609 상어.py", [head, body.as_bytes()].concat()), opens);
    }
    stress_text("syntax.py", "print(").fails("compile error");
}

#[test]
#[ignore = "needs a JDK"]
fn java() {
    let program = |name: &str, first_step: &str| {
        format!(
            "package week1.{name};\nimport java.io.*;\nclass Helper {{ static int answer(int side, int third) {{ return {ANSWER}; }} }}\n\
             public final class {name} {{ public static void main(String[] words) throws Exception {{\n{first_step}\n\
             java.util.Scanner in = new java.util.Scanner(System.in);\n\
             int side = in.nextInt(); for (int i = 0; i < 3; i++) in.nextInt();\n\
             System.out.println(Helper.answer(side, in.nextInt())); }} }}\n"
        )
    };
    let opens = "System.setIn(new FileInputStream(\"res/input.txt\"));";
    assert_passes(
        &stress_text("1 풀이.java", format!("\u{feff}{}", program("상어_중학교", opens))),
        Some("res/input.txt"),
    );
    let cp949 = [b"// \xc0\xd4\xb7\xc2\n", program("Solution", "").as_bytes()].concat();
    assert_passes(&stress_text("cp949.java", cp949), None);

    let garbage = "for (int i = 0; i < 4000; i++) words = new String[1 << 18];";
    assert_passes(&stress_text("garbage.java", program("Main", garbage)), None);
    let overflow = stress_text("overflow.java", program("Main", "main(words);"));
    assert!(overflow.stderr.contains("java.lang.StackOverflowError"), "{overflow:#?}");
}

#[test]
#[ignore = "needs gcc and g++"]
fn c_and_cpp() {
    let main = |first_step: &str| {
        format!("int main() {{\n{first_step}\nint side, third; scanf(\"%d %*d %*d %*d %d\", &side, &third); printf(\"%d\\n\", {ANSWER}); }}\n")
    };
    let c = format!(
        "#include <math.h>\n#include <stdio.h>\nvolatile double x;\n{}",
        main("x = sqrt(x);")
    );
    assert_passes(&stress_text("math.c", c), None);
    // `visit` is ambiguous from C++17 on.
    let head = "#include <bits/stdc++.h>\nusing namespace std;\nint visit[9];\n";
    let cpp = head.to_owned() + &main("freopen(\"input.txt\", \"r\", stdin); freopen(\"log.txt\", \"w\", stderr); visit[0] = 1;");
    assert_passes(&stress_text("old.cpp", cpp), Some("input.txt"));

    let folder = scratch("sanitized");
    let sanitized = |first_step| {
        fs::write(folder.join("main.cc"), format!("#include <cstdio>\n{}", main(first_step)))
            .unwrap();
        let program = compile("g++", &["-w", "-fsanitize=address"], "main.cc".as_ref(), &folder);
        BOJ.run(&["stress", "--runs", "3", "--", program.to_str().unwrap()], "")
    };
    assert_passes(&sanitized("for (volatile int i = 0; i < 100000000; i = i + 1);"), None);
    let crash = sanitized("int* cells = new int[2]; cells[2] = 1;");
    assert!(crash.stderr.contains("ERROR: AddressSanitizer: heap-buffer-overflow"), "{crash:#?}");
}
