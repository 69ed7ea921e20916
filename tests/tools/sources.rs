//! `stress SOURCE`, on files with the habits of real learners.

use crate::common::*;
use std::fs;
use std::path::Path;

const STDIN: &str = "&mut std::io::stdin()";
/// What `g++` calls a program.
const BUILT: &str = if cfg!(windows) { "./a.exe" } else { "./a.out" };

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

/// Checks that the way out is offered only if the file `needed` lies beside the source.
#[track_caller]
fn assert_offers_command(name: &str, source: &str, needed: &str, command: &str) {
    let folder = scratch(&format!("needs-{name}"));
    fs::write(folder.join(name), source).unwrap();
    let stress = || run(BOJ.command(&["stress", name]).current_dir(&folder), "");
    let alone = stress();
    assert!(alone.status == Some(1) && !alone.stderr.contains("copies only"), "{alone:#?}");
    fs::create_dir_all(folder.join(needed).parent().unwrap()).unwrap();
    fs::write(folder.join(needed), "").unwrap();
    let beside = stress();
    assert!(beside.stderr.ends_with(&format!(" stress -- {command}\n")), "{beside:#?}");
}

#[track_caller]
fn assert_passes(outcome: &Outcome, opens: Option<&str>) {
    let warnings: Vec<_> =
        outcome.stderr.lines().filter(|line| line.contains("Your program opens")).collect();
    let warns =
        |name| warnings.len() == 1 && warnings[0].contains(name) && warnings[0].contains("stdin");
    assert!(outcome.status == Some(0) && opens.map_or(warnings.is_empty(), warns), "{outcome:#?}");
}

/// The answers are right, and the report ends with one item for each of `items`.
#[track_caller]
fn assert_changes(outcome: &Outcome, items: &[&str]) {
    outcome.passes("The answers are right");
    let (_, list) = outcome.stderr.split_once("\nBefore you submit").unwrap();
    let lines: Vec<_> = list.lines().skip(1).collect();
    let has_each = lines.iter().zip(items).all(|(line, item)| line.contains(item));
    assert!(
        has_each && lines.len() == items.len() && !outcome.stderr.contains("passed"),
        "{outcome:#?}"
    );
}

#[test]
fn what_the_judge_would_refuse_is_listed() {
    let remarks = ["fn main()", "// system --> exit(0) <set> filesystem\nfn main()"];
    let listed =
        |binary: Binary| stress(binary, binary.learner("refused", &[remarks]).as_ref(), &[]);
    assert_changes(&listed(BOJ), &["\"-->\" (line "]);
    assert_changes(&listed(SWEA), &["takes no Rust", "\"system\" (line "]);
}

/// The report on a `source` that prints the right answer to one small input.
fn stress_once(binary: Binary, name: &str, source: impl AsRef<[u8]>) -> Outcome {
    let file = scratch(&format!("once-{name}")).join(name);
    fs::write(&file, source).unwrap();
    let input = if binary == BOJ { "2 1 1 1 1 1" } else { "1 1 2 2 1 1 1 1" };
    binary.run(&["stress", "--input", "-", file.to_str().unwrap()], input)
}

#[test]
#[ignore = "needs Python 3.8 or later"]
fn python_that_the_judge_would_refuse() {
    let at_swea = |head: &str| stress_once(SWEA, "a.py", format!("{head}\nprint('#1 3')\n"));
    let at_boj = |head: &str| stress_once(BOJ, "a.py", format!("{head}\nprint(16)\n"));
    for taken in [
        "'''\nimport sys\nsys.stdin = open('input.txt')\n'''",
        "def stop(): exit()",
        "import collections.abc, heapq\nfrom itertools import product",
        "try: import numpy\nexcept ImportError: pass",
        "if False:\n  from matplotlib import pyplot",
    ] {
        at_swea(taken).passes("1 input passed");
    }
    assert_changes(&at_swea("mark = '#'; import sys"), &["\"import sys\" (line 1)"]);
    assert_changes(&at_swea("# system"), &["\"system\" (line 1)"]);
    let turn = "def turn(a):\n  import math, numpy.linalg as np\n  from numpy import rot90";
    for outcome in [at_swea(turn), at_boj(turn)] {
        assert_changes(&outcome, &["Do not import numpy (line 2)"]);
    }
    let walrus = "\nif (n := 1): pass";
    assert_changes(&at_swea(walrus), &["only Python 3.7, as SWEA does. Line 2: "]);
    at_boj(walrus).passes("1 input passed");
    let cp949 = stress_once(BOJ, "a.py", b"# \xc0\xd4\ndef f(): import scipy\nprint(16)");
    assert_changes(&cp949, &["scipy (line 2)"]);
}

#[test]
#[ignore = "needs Python 3"]
fn cpython_over_the_limit_is_a_change_and_no_failure() {
    let slow = "import time\nwhile time.process_time() < 2.1: pass\nprint(16)";
    let outcome = stress_once(BOJ, "slow.py", slow);
    assert_changes(&outcome, &["Submit as PyPy"]);
    outcome.mentions(&[" -- pypy3 "]);
}

#[test]
#[ignore = "needs g++"]
fn refused_words_count_in_the_code_of_cpp() {
    let stress = |binary, head: &str, answer| {
        let main = format!("int main() {{ puts(\"{answer}\"); }}");
        stress_once(binary, "a.cpp", format!("#include <bits/stdc++.h>\n{head}\n{main}"))
    };
    stress(SWEA, "/*\nfreopen(\"a\", \"r\", stdin);\n*/", "#1 3").passes("1 input passed");
    let stop = "void stop() { puts(\"//\"); exit(0); }";
    assert_changes(&stress(SWEA, stop, "#1 3"), &["\"exit(\" (line 2)"]);
    let sets = "std::vector<std::set<int>> groups;";
    assert_changes(&stress(BOJ, sets, "16"), &["\"<std::set<\" (line 2)"]);
}

#[test]
#[ignore = "needs a JDK of version 16 or later"]
fn java_that_is_later_than_bojs() {
    let main = "class Main { public static void main(String[] a) { System.out.println(16); } }";
    let outcome = stress_once(BOJ, "Main.java", format!("{main}\nrecord Cell(int row) {{}}"));
    assert_changes(&outcome, &["only Java 15, the latest on BOJ's last known menu. Line 2"]);

    #[cfg(unix)]
    {
        let older =
            "case \"$*\" in *--release*) echo 'error: release version 15 not supported' >&2; \
            exit 2;; esac\nPATH=${PATH#*:} exec javac \"$@\"";
        let source = format!(
            "class Main {{ public static void main(String[] a) {{ \
             int side = new java.util.Scanner(System.in).nextInt(); System.out.println({ANSWER}); }} }}"
        );
        assert_passes_with_tool(&fake_tool("javac", older), "Main.java", &source);
    }
}

#[test]
fn an_answer_in_a_file_is_judged_and_the_file_is_named() {
    let source = "fn main() { std::fs::write(\"output.txt\", \"16\").unwrap() }";
    let file = scratch("writes").join("a.rs");
    fs::write(&file, source).unwrap();
    let stress = |runs| BOJ.run(&["stress", "--runs", runs, file.to_str().unwrap()], "");
    assert_changes(&stress("1"), &["writes to \"output.txt\" (line 1)"]);
    stress("2").mentions(&["actual:\n  16\n", "writes to \"output.txt\""]);
}

#[test]
#[ignore = "needs a JDK of version 10 or later"]
fn java_that_is_later_than_sweas() {
    let file = scratch("release").join("Solution.java");
    let source = "class Solution { public static void main(String[] a) {\nvar answer = \"#1 3\";\n\
        System.out.println(answer); } }";
    let stress = |source: &str| {
        fs::write(&file, source).unwrap();
        SWEA.run(&["stress", "--input", "-", file.to_str().unwrap()], "1 1 2 2 1 1 1 1")
    };
    assert_changes(&stress(source), &["only Java 8, as SWEA does. Line 2"]);
    stress(&source.replace("var", "String")).passes("1 input passed");
}

#[test]
#[cfg(unix)]
fn a_compile_error_ends_the_search_for_a_tool() {
    let folder = fake_tool("python3", "[ \"$1\" = --version ] || { echo TabError >&2; exit 1; }");
    std::os::unix::fs::symlink("/usr/bin/true", folder.join("python")).unwrap();
    fs::write(folder.join("a.py"), "").unwrap();
    let outcome =
        run(BOJ.command(&["stress", "a.py"]).current_dir(&folder).env("PATH", &folder), "");
    outcome.fails("compile error");
    outcome.mentions(&["TabError"]);
}

#[test]
fn a_wrong_name_in_a_pasted_module_is_only_a_compile_error() {
    let folder = scratch("pasted");
    fs::write(folder.join("grid.rs"), "").unwrap();
    fs::write(folder.join("a.rs"), "mod grid {} fn main() { grid::fal() }").unwrap();
    let outcome = run(BOJ.command(&["stress", "a.rs"]).current_dir(&folder), "");
    outcome.fails("compile error");
    assert!(!outcome.stderr.contains("copies only"), "{outcome:#?}");
}

#[test]
fn a_file_that_it_opens_gets_each_input() {
    let comment = ["fn main()", "// File::open(\"old.txt\")\n/* open(\"older.txt\") */ fn main()"];
    let file =
        SWEA.learner("opens", &[[STDIN, "&mut std::fs::File::open(\"input/5656.txt\")?"], comment]);
    assert_passes(&stress(SWEA, file.as_ref(), &[]), Some("\"input/5656.txt\""));
}

#[track_caller]
fn assert_not_written(folder: &str, name: &str) {
    let file = scratch(folder).join("내 풀이.rs");
    fs::write(&file, format!("fn main() {{\nstd::fs::File::open({name:?}).unwrap();\n}}")).unwrap();
    let outcome = stress(BOJ, &file, &[]);
    outcome.fails("runtime error");
    outcome.mentions(&["does not write there", "(line 2)"]);
    assert!(outcome.stdout.is_empty(), "{outcome:#?}");
}

#[test]
fn other_strings_are_not_taken_for_files() {
    let outcome = stress_text("strings.rs", "fn main() { panic!(\"to do: read\") }");
    outcome.fails("runtime error");
}

#[test]
fn nor_is_a_name_in_a_comment() {
    let source = "/* File::open(\"../input.txt\") */\nfn main() { panic!() }";
    stress_text("comment.rs", source).fails("runtime error");
}

#[test]
fn a_file_above_the_folder_is_never_written() {
    assert_not_written("above", r"..\x");
}

#[test]
#[ignore = "slow"]
fn nor_any_other_file_outside_it() {
    let outside = scratch("outside").join("input.txt");
    for name in [outside.to_str().unwrap(), "../input.txt", "a/../../input.txt", "C:/input.txt"] {
        assert_not_written("leaves", name);
    }
    assert!(!outside.exists());
}

#[test]
#[cfg(unix)]
fn nor_through_a_link_that_the_program_makes() {
    let outside = scratch("linked");
    let source = format!(
        "fn main() {{ let _ = std::os::unix::fs::symlink({outside:?}, \"data\");\n\
         std::fs::File::open(\"data/input.txt\").unwrap(); }}"
    );
    assert_eq!(stress_text("link.rs", source).status, Some(1));
    assert!(files_in(&outside).is_empty());
}

#[test]
fn a_file_that_was_not_copied_ends_with_the_command_to_type() {
    assert_offers_command("two.rs", "mod helper; fn main() {}", "helper.rs", BUILT);
}

/// A folder for `PATH`, with a shell script of this `name` in it.
#[cfg(unix)]
fn fake_tool(name: &str, script: &str) -> std::path::PathBuf {
    let test = std::thread::current().name().unwrap_or_default().replace("::", "-");
    let folder = scratch(&format!("{test}-{name}"));
    // Another thread's child could still hold a file that we wrote, and then it cannot be run.
    let write = format!("cat > {name} && chmod +x {name}");
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", &write]).current_dir(&folder);
    run(&mut shell, format!("#!/bin/sh\n{script}\n")).quiet();
    folder
}

/// The tool in `folder` comes first on `PATH`.
#[cfg(unix)]
#[track_caller]
fn assert_passes_with_tool(folder: &Path, name: &str, source: &str) {
    fs::write(folder.join(name), source).unwrap();
    let path = format!("{}:{}", folder.display(), std::env::var("PATH").unwrap());
    let mut command = BOJ.command(&["stress", "--runs", "3", name]);
    assert_passes(&run(command.current_dir(folder).env("PATH", path), ""), None);
}

#[test]
#[cfg(unix)]
fn a_stub_is_a_missing_tool_and_no_compile_error() {
    let stubs = [
        ("a.java", "javac", "echo Unable to locate a Java Runtime. >&2; exit 1", "-- java a\n"),
        ("a.py", "py", "echo No installed Python found! >&2; exit 103", "-- pypy3 a.py\n"),
        ("a.c", "gcc", "echo xcode-select: no developer tools >&2; exit 1", "-- ./a.out\n"),
    ];
    for (source, tool, script, command) in stubs {
        let folder = fake_tool(tool, script);
        fs::write(folder.join(source), "").unwrap();
        run(BOJ.command(&["stress", source]).current_dir(&folder).env("PATH", &folder), "")
            .says(2, &["no working", tool, command]);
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
    for typed in ["sol.py", "a.out", "python3 sol.py"] {
        run(BOJ.command(&["stress", "--", typed]).current_dir(&folder), "")
            .says(2, &[typed, "stress sol.py, stress -- python3 sol.py, stress -- ./a.out"]);
    }
}

// The first three inputs of boj21609 have the answers 16, 0 and 9. The programs below
// are right on these alone, and could not be without reading them.
const ANSWER: &str = "side == 2 ? 16 : side == 1 ? 0 : 9";

#[test]
#[ignore = "needs Python 3"]
fn python() {
    let body = "numbers = sys.stdin.read().split()\nprint({'2': 16, '1': 0, '3': 9}[numbers[0]])\n";
    let habits: [(&[u8], _); 16] = [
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
        (b"import os, sys\nif os.path.exists('input.txt'):\n sys.stdin = open('input.txt')\n sys.stdout = open('output.txt', 'w')\n", None),
        (b"import sys\ntry: sys.stdin = open('input.txt')\nexcept OSError: pass\n", None),
        (b"import sys, pathlib\nhere = pathlib.Path('.')\n", None),
        (b"import os, sys\nif 'ONLINE_JUDGE' not in os.environ: sys.stdin = open('a.txt')\n", None),
        (b"# coding: latin-1\nimport sys # caf\xe9\n", None),
        (b"import os, sys\nsys.stdin = open(os.path.join('data', 'input.txt'))\n", Some("data/input.txt")),
        (b"import sys, pathlib\nsys.stdin = (pathlib.Path('data') / 'input.txt').open()\n", Some("data/input.txt")),
        (b"import sys\nn = 2\nsys.stdin = open(f'input{n}.txt')\n", Some("input2.txt")),
        (b"import sys\nsys.stdin = open('input.txt', encoding='windows-1252')\n", Some("input.txt")),
        (b"import sys\nsys.stdin = open('.\\\\input.txt')\n", Some(".\\input.txt")),
    ];
    for (head, opens) in habits {
        assert_passes(&stress_text("21609 상어.py", [head, body.as_bytes()].concat()), opens);
    }
    stress_text("comment.py", "# open('../input.txt')\nprint(nothing)").fails("runtime error");
    stress_text("syntax.py", "print(").fails("compile error");
    stress_text("up.py", r"open('..\\x')").mentions(&[r"..\x", "does not write there"]);
    assert_offers_command("a.py", "import helper", "helper.py", "python3 a.py");
    assert_offers_command("a.py", "import helper.grid", "helper/grid.py", "python3 a.py");
    assert_offers_command("a.py", "from queue import dequeue", "queue.py", "python3 a.py");

    let file = scratch("korean").join("a.py");
    fs::write(&file, "raise Exception('범위')").unwrap();
    let mut command = BOJ.command(&["stress", file.to_str().unwrap()]);
    run(command.env("PYTHONIOENCODING", "cp949"), "").mentions(&["Exception: 범위"]);
}

#[test]
#[ignore = "needs a JDK"]
fn java() {
    let program = |name: &str, first_step: &str| {
        format!(
            "package week1.{name};\nimport java.io.*;\nclass Helper {{ static int answer(int side) {{ return {ANSWER}; }} }}\n\
             public final class {name} {{ public static void main(String[] words) throws Exception {{\n{first_step}\n\
             java.util.Scanner in = new java.util.Scanner(System.in);\n\
             System.out.println(Helper.answer(in.nextInt())); }} }}\n"
        )
    };
    let opens = "System.setIn(new FileInputStream(\"res/input.txt\"));";
    assert_passes(
        &stress_text("1 풀이.java", format!("\u{feff}{}", program("상어_중학교", opens))),
        Some("res/input.txt"),
    );
    let cp949 = [b"// \xc0\xd4\xb7\xc2\n", program("Solution", "").as_bytes()].concat();
    assert_passes(&stress_text("cp949.java", cp949), None);

    let guarded = "if (System.getProperty(\"ONLINE_JUDGE\") == null) {\
        System.setIn(new FileInputStream(\"input.txt\")); System.setOut(new PrintStream(\"output.txt\")); }";
    assert_passes(&stress_text("guarded.java", program("Main", guarded)), None);
    let two_mains = program("Main", "").replace("public final ", "")
        + "class Debug { public static void main(String[] words) {} }";
    assert_passes(&stress_text("two.java", two_mains), None);
    let for_boj = "if (System.getProperty(\"BOJ\") == null) return;";
    assert_passes(&stress_text("boj.java", program("Main", for_boj)), None);
    // Java 25 runs this. An older one names the method that it wants.
    const USUAL: &str = "public static void main(String[] words)";
    for main in
        ["static void main()", "static void main(String[] a)", "public void main(String[] a)"]
    {
        let short = program("Main", "").replace(USUAL, &format!("// {USUAL}\n{main}"));
        stress_text("short.java", short).mentions(&["public static void main(String[] args)"]);
    }
    let ready = program("Main", "").replace("package week1.Main;", "");
    let deep = "class Deep { int go(int n) { return n == 0 ? 0 : go(n - 1) + 1; } } new Deep().go(1000000);";
    for source in [
        ready.replace(USUAL, "static public\nvoid main (String... a)"),
        ready.replace("public final class", "interface").replace("public static", "static"),
        ready.replace("final class", "strictfp class").replace("Main {", "Main{"),
        ready.replace("java.util.Scanner in", &format!("{deep} var in")),
    ] {
        stress_text("ready.java", source).passes("3 inputs passed");
    }
    assert_changes(
        &stress_text("habits.java", program("상어", "")),
        &["package week1.상어;", "상어 to Main"],
    );
    assert_offers_command("a.java", &program("Main", "new Sibling();"), "Sibling.java", "java a");
    assert_offers_command("a.java", "import helper.grid.Cell;", "helper/grid/Cell.java", "java a");
    let korean = program("Main", "if (true) throw new Exception(\"범위\");");
    stress_text("korean.java", korean).mentions(&["Exception: 범위"]);

    #[cfg(unix)]
    {
        let folder = fake_tool("java", "echo UnsupportedClassVersionError >&2; exit 1");
        assert_passes_with_tool(&folder, "a.java", &program("Main", ""));
    }

    let garbage = "for (int i = 0; i < 4000; i++) words = new String[1 << 18];";
    assert_passes(&stress_text("garbage.java", program("Main", garbage)), None);
    let overflow = stress_text("overflow.java", program("Main", "main(words);"));
    assert!(overflow.stderr.contains("java.lang.StackOverflowError"), "{overflow:#?}");
}

#[test]
#[ignore = "needs gcc and g++"]
fn c_and_cpp() {
    let main = |first_step: &str| {
        format!("int main() {{\n{first_step}\nint side; scanf(\"%d\", &side); printf(\"%d\\n\", {ANSWER}); }}\n")
    };
    let c = format!(
        "#include <math.h>\n#include <stdio.h>\nvolatile double x;\n{}",
        main("x = sqrt(x);")
    );
    assert_passes(&stress_text("math.c", c), None);
    let before_c23 =
        "#include <stdio.h>\ntypedef int bool;\n".to_owned() + &main("bool x = abs(0);");
    assert_passes(&stress_text("bool.c", before_c23), None);
    // `visit` is ambiguous from C++17 on.
    let head = "#include <bits/stdc++.h>\nusing namespace std;\nint visit[9];\n";
    let cpp = head.to_owned() + &main("freopen(\"input.txt\", \"r\", stdin); freopen(\"log.txt\", \"w\", stderr); visit[0] = 1;");
    assert_passes(&stress_text("old.cpp", cpp), Some("input.txt"));

    stress_text(
        "new.cpp",
        "#include <bits/stdc++.h>\n".to_owned() + &main("std::to_underlying(std::byte{});"),
    )
    .passes("3 inputs");
    let files = "freopen(\"input.txt\", \"r\", stdin); freopen(\"output.txt\", \"w\", stdout);";
    assert_changes(
        &stress_text("files.cpp", head.to_owned() + &main(files)),
        &["input.txt", "output.txt"],
    );

    let guarded = "#ifndef ONLINE_JUDGE\n\
        freopen(\"input.txt\", \"r\", stdin); freopen(\"output.txt\", \"w\", stdout);\n#endif";
    assert_passes(&stress_text("guarded.cpp", head.to_owned() + &main(guarded)), None);
    let for_boj = head.to_owned() + &main("#ifndef BOJ\nreturn 1;\n#endif");
    assert_passes(&stress_text("boj.cpp", for_boj), None);
    let template =
        "/*\nfreopen(\"input.txt\", \"r\", stdin);\n*/\nfreopen(\"input.txt\", \"r\", stdin);";
    stress_text("template.cpp", head.to_owned() + &main(template)).mentions(&["(line 8)"]);

    assert_offers_command("own.cpp", "#include \"board.h\"", "board.h", BUILT);
    for (name, header) in [("pch.cpp", "\"pch.h\""), ("cpp.c", "<vector>")] {
        let outcome = stress_text(name, format!("#include {header}\n"));
        outcome.fails("compile error");
        assert!(!outcome.stderr.contains("copies only"), "{outcome:#?}");
    }
    let no_status = "#include <stdio.h>\n".to_owned() + &main("").replace("int main", "void main");
    stress_text("void.c", no_status).mentions(&["exit status must be 0", "int main"]);

    let typo = scratch("typo").join("typo.cpp");
    fs::write(&typo, head.to_owned() + &main("visit[0] = 1; visit[1] = tpyo;")).unwrap();
    let errors = stress(SWEA, &typo, &[]).stderr;
    assert!(errors.matches("error:").count() == 1 && errors.contains("tpyo"), "{errors}");

    let crashes = [
        (
            "null.c",
            "#include <stdio.h>\n",
            "volatile int* volatile cell = 0; *cell = 1;",
            "line 3: store to null",
        ),
        ("past.cpp", head, "vector<int> v(2); v[2] = 1; abort();", "line 5: heap-buffer-overflow"),
        ("at.cpp", head, "vector<int>().at(1);", "line 5: ABRT"),
    ];
    for (name, head, fault, words) in crashes {
        stress_text(name, head.to_owned() + &main(fault)).mentions(&[words, fault]);
    }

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

#[test]
#[ignore = "needs g++"]
fn a_later_cpp_runs_and_swea5656_lists_it() {
    let submission = SWEA.run(&["submission", "--lang", "cpp"], "").quiet();
    for (member, warns) in [("count", false), ("contains", true)] {
        let file = scratch("standard").join("a.cpp");
        let using = format!("#include <set>\nbool has = std::set<int>().{member}(1);\n");
        fs::write(&file, using + &submission).unwrap();
        let outcome = stress(SWEA, &file, &[]);
        assert_passes(&outcome, None);
        assert_eq!(outcome.stderr.contains("Make it build as C++14"), warns, "{outcome:#?}");
    }
}

/// As on macOS, where `g++` is clang with libc++.
#[test]
#[cfg(unix)]
#[ignore = "needs clang and libc++"]
fn cpp_without_the_header_of_gcc() {
    let folder = fake_tool("g++", "exec clang++ -stdlib=libc++ \"$@\"");
    let source = format!(
        "#include <bits/stdc++.h>\n#ifndef _LIBCPP_VERSION\n#error\n#endif\nusing namespace std;\n\
         int main() {{ int side; cin >> side; cout << ({ANSWER}); }}"
    );
    assert_passes_with_tool(&folder, "a.cpp", &source);
}

/// As on macOS, where `gcc` is clang. `-Werror` stands for a new clang, which refuses these by default.
#[test]
#[cfg(unix)]
#[ignore = "needs clang"]
fn old_c_on_clang() {
    let errors = "-Werror=implicit-int -Werror=int-conversion -Werror=incompatible-pointer-types";
    let folder = fake_tool("gcc", &format!("for word; do shift; [ \"$word\" = -w ] || set -- \"$@\" \"$word\"; done\nexec clang {errors} \"$@\""));
    let source = format!(
        "#include <stdio.h>\nside;\nint row[2][2], *cells = row;\nint skip() {{ int* none = side; return; }}\n\
         main() {{ scanf(\"%d\", &side); skip(); printf(\"%d\\n\", {ANSWER}); return 0; }}"
    );
    assert_passes_with_tool(&folder, "a.c", &source);
}

#[test]
#[ignore = "needs Python 3"]
fn a_slow_program_on_cpython_is_told_of_pypy() {
    // It works for 8 s of CPU time on the second timed wall, and lets the binary answer.
    let source = format!(
        "import sys, subprocess, time\ntext = open('input.txt').read()\n\
         while text.startswith('1\\n4 12 15') and '9' not in text and time.process_time() < 8: pass\n\
         subprocess.run([{:?}], input=text, text=True)",
        SWEA.path
    );
    let file = scratch("pypy").join("a.py");
    fs::write(&file, source).unwrap();
    stress(SWEA, &file, &["--timeout", "600"]).mentions(&[
        "warning: Your program took",
        "Read from stdin",
        "\"import sys\" (line 1)",
        " --timeout 600 -- pypy3 a.py\n",
    ]);
}
