//! Compiles each submission as a judge would, and compares it with the binary.

use crate::common::inputs::{boj_input, swea_case, Dice};
use crate::common::*;
use gravity_grid::judge::Limits;
use std::path::{Path, PathBuf};
use std::process::Command;

const CPP_FLAGS: &[&str] = &["-std=c++14", "-O2", "-Wall", "-Wextra", "-pedantic"];

fn source(binary: Binary, language: &str) -> String {
    binary.run(&["submission", "--lang", language], "").quiet()
}

fn grid() -> String {
    BOJ.run(&["submission", "--grid"], "").quiet()
}

/// Compiles `source`, alone in an empty folder.
fn build(name: &str, file: &str, source: &str, compiler: &str, flags: &[&str]) -> PathBuf {
    let folder = scratch(name);
    std::fs::write(folder.join(file), source).unwrap();
    compile(compiler, flags, Path::new(file), &folder)
}

fn random_input(binary: Binary, dice: &mut Dice) -> String {
    if binary == BOJ {
        let (side, colours) = (dice.between(1, 20), dice.between(1, 5));
        return boj_input(colours, &dice.blocks(side, colours));
    }
    let cases = dice.between(1, 50);
    let case = |_| {
        let (marbles, width, height) =
            (dice.between(1, 4), dice.between(2, 12), dice.between(2, 15));
        let floats = dice.between(1, 10) == 1;
        let rows = if floats {
            dice.loose_bricks(width, height)
        } else {
            dice.settled_bricks(width, height)
        };
        swea_case(marbles, &rows)
    };
    format!("{cases}\n{}", (0..cases).map(case).collect::<String>())
}

fn check(binary: Binary, command: &mut Command) {
    for sample in binary.samples() {
        let file = sample.path.display();
        let inputs = sample.inputs(binary, Limits::Ours);
        let inputs = inputs.unwrap_or_else(|cause| panic!("{file}: {cause}"));
        let outcomes: Vec<_> = inputs.iter().map(|input| run(command, input)).collect();
        let output: String = outcomes.iter().map(|outcome| outcome.stdout.as_str()).collect();
        let succeeded = outcomes.iter().all(|outcome| outcome.status == Some(0));
        assert!(succeeded && output == sample.output, "{file}: {outcomes:#?}");
    }
    let mut dice = Dice(1);
    for _ in 0..60 {
        let text = random_input(binary, &mut dice)
            .replace('\n', dice.choose(&["\n", "\r\n", " \n", " \r\n"]));
        let input = dice.choose(&[text.as_str(), text.trim_end()]);
        let input = &format!("{input}{}", dice.choose(&["", "", "\x1a"]));
        assert_eq!(run(command, input).quiet(), binary.run(&[], input).stdout, "on\n{input}");
    }
}

/// The fast file and the plain one.
fn rust_sources(binary: Binary) -> [String; 2] {
    [source(binary, "rust"), binary.run(&["submission", "--plain"], "").quiet()]
}

/// Runs each file as a rustc with no edition builds it, which is 2015, and compiles it on later ones.
fn check_rust(binary: Binary, age: &str, compiler: &str) {
    let name = format!("{}-{age}", binary.name);
    for source in rust_sources(binary) {
        check(binary, &mut Command::new(build(&name, "Main.rs", &source, compiler, &["-O"])));
        for edition in ["2018", "2021"] {
            build(&name, "Main.rs", &source, compiler, &["--edition", edition, "--emit=metadata"]);
        }
    }
}

/// These are the Rust files that a judge takes.
#[test]
fn both_files_for_boj_compile_alone_and_solve_every_sample() {
    for source in rust_sources(BOJ) {
        check(BOJ, &mut Command::new(build("quick", "Main.rs", &source, "rustc", RUSTC_FLAGS)));
    }
}

#[test]
#[ignore = "slow"]
fn boj21609_in_rust() {
    check_rust(BOJ, "new", "rustc");
}

#[test]
#[ignore = "slow"]
fn swea5656_in_rust() {
    check_rust(SWEA, "new", "rustc");
}

#[test]
#[ignore = "needs Rust 1.85 or later"]
fn both_on_edition_2024() {
    for source in BOTH.into_iter().flat_map(rust_sources) {
        build("2024", "Main.rs", &source, "rustc", &["--edition", "2024"]);
    }
    check_grid("grid-2024", "rustc", &["--edition", "2024"]);
}

/// The submission has the binary's own `grid/cpu.rs`, so it can be told that there is no AVX2.
#[test]
#[ignore = "slow"]
fn both_without_avx2() {
    for binary in BOTH {
        let source = source(binary, "rust");
        let narrow = source.replace(r#"is_x86_feature_detected!("avx2")"#, "false");
        assert_ne!(narrow, source);
        let name = format!("{}-narrow", binary.name);
        check(binary, &mut Command::new(build(&name, "Main.rs", &narrow, "rustc", RUSTC_FLAGS)));
    }
}

#[test]
#[ignore = "needs Rust 1.63, named by OLD_RUSTC"]
fn both_in_rust_1_63() {
    let compiler = std::env::var("OLD_RUSTC").expect("OLD_RUSTC must name rustc 1.63");
    assert!(run(Command::new(&compiler).arg("-V"), "").quiet().starts_with("rustc 1.63."));
    BOTH.into_iter().for_each(|binary| check_rust(binary, "old", &compiler));
    for edition in ["2015", "2018", "2021"] {
        check_grid("grid-old", &compiler, &["-O", "--edition", edition]);
    }
}

#[test]
#[ignore = "needs g++ and a Unix shell"]
fn swea5656_in_cpp_with_one_megabyte_of_stack() {
    let program = build("cpp", "main.cpp", &source(SWEA, "cpp"), "g++", CPP_FLAGS);
    check(SWEA, Command::new("sh").args(["-c", "ulimit -s 1024 && exec \"$0\""]).arg(program));
}

#[test]
#[ignore = "needs g++ with its sanitizers"]
fn swea5656_in_cpp_under_sanitizers() {
    let flags =
        [CPP_FLAGS, &["-fsanitize=address,undefined", "-fno-sanitize-recover=all"]].concat();
    let mut command =
        Command::new(build("sanitized", "main.cpp", &source(SWEA, "cpp"), "g++", &flags));
    check(SWEA, &mut command);

    let too_wide = format!("1 1 40 40 {}", "1 ".repeat(1600));
    let broken = [
        ("", ""),
        ("\u{feff}1 1 2 1 1 1", ""),
        ("2 1 2 1 1 1 1 2 1 1", "#1 1\n"),
        ("1 1 2 1 1 1x", ""),
        ("1 1 2 1 1 -1", ""),
        ("1 1 2 1 1 10", ""),
        ("1 7 2 1 1 1", ""),
        ("99999999999999999999 1 2 1 1 1", ""),
        (&too_wide, ""),
    ];
    for (input, answers) in broken {
        let expected = Outcome { status: Some(1), stdout: answers.into(), stderr: String::new() };
        assert_eq!(run(&mut command, input), expected, "on {input}");
    }
}

#[test]
fn what_a_judge_takes_fits_in_64_kibibytes() {
    for source in rust_sources(BOJ).into_iter().chain([source(SWEA, "cpp"), grid()]) {
        assert!(source.len() <= 64 << 10, "{} bytes: {source:.80}", source.len());
    }
}

#[test]
fn every_submission_is_plain_text_that_says_what_it_is() {
    for source in BOTH.into_iter().flat_map(rust_sources).chain([source(SWEA, "cpp"), grid()]) {
        assert!(
            source.is_ascii() && !source.contains(['\r', '\t']) && !source.contains("cfg(test)")
        );
        let opening: String = source.lines().take(2).collect();
        assert!(opening.starts_with("//") && opening.contains("Compile with"), "{opening}");
    }
    assert_eq!(SWEA.run(&["submission"], "").quiet(), source(SWEA, "rust"));
}

#[test]
fn the_fast_file_starts_with_its_puzzle_and_points_to_a_short_plain_one() {
    for binary in BOTH {
        let [fast, plain] = rust_sources(binary);
        assert!(plain.lines().count() <= 130, "{} lines", plain.lines().count());
        assert!(fast.lines().nth(1).unwrap().ends_with("submission --plain"));
        let (puzzle, grid) = fast.split_once("\nmod grid {\n").unwrap();
        assert!(puzzle.contains("\nmod rules {\n    //! "));
        assert!(grid.contains("\n        //! Sets of cells as bits."));
    }
}

#[test]
fn the_cpp_submission_keeps_to_what_swea_allows() {
    let source = source(SWEA, "cpp");
    assert_eq!(source.matches("#include").count(), 1);
    for word in ["system", "freopen", "fopen", "fflush", "exit"] {
        assert!(!source.to_lowercase().contains(word), "{word}");
    }
}

/// The program in `docs/grid.md`, pasted above the grid.
fn check_grid(name: &str, compiler: &str, flags: &[&str]) {
    let page = std::fs::read_to_string(root().join("docs/grid.md")).unwrap().replace('\r', "");
    let blocks: Vec<_> = page
        .split("```")
        .filter_map(|text| text.strip_prefix("text\n").or(text.strip_prefix("rust\n")))
        .collect();
    let [main, input, output] = blocks[..] else { panic!("{blocks:#?}") };
    let program = build(name, "Main.rs", &(main.to_owned() + &grid()), compiler, flags);
    assert_eq!(run(&mut Command::new(&program), input).quiet(), output);
    // A wall turns with its square, and the gem that it bore falls.
    let input = "3 3 2\n1 0 0\n9 0 0\n0 0 2\n0 0 2\n0 0 3\n";
    assert_eq!(run(&mut Command::new(&program), input).quiet(), "0\n0 0 9\n1 0 0\n2 0 0\n");
}

#[test]
fn the_grid_serves_the_program_in_the_docs() {
    check_grid("grid", "rustc", &[]);
}

#[test]
fn the_grid_has_each_file_with_a_documented_item_and_needs_no_use() {
    let grid = grid();
    assert_eq!(SWEA.run(&["submission", "--grid"], "").quiet(), grid);
    for file in files_in(&root().join("src/grid")) {
        let name = file.file_stem().unwrap().to_str().unwrap();
        let is_private = ["mod", "cpu"].contains(&name);
        assert_eq!(grid.contains(&format!(" mod {name} {{\n")), !is_private, "{name}");
    }
    let names = "type All = (board!(7, 7, 9), cells!(7, 7), grid::Iter<7, 1>, grid::Turn);";
    for main in ["fn main() {}".into(), format!("fn main() {{ {names} let _: Option<All>; }}")] {
        build("unused", "Main.rs", &(main + "\n" + &grid), "rustc", &["--emit=metadata"]);
    }
}

#[test]
fn no_rust_file_has_a_doc_test() {
    for source in BOTH.into_iter().flat_map(rust_sources).chain([grid()]) {
        assert!(!source.contains("gravity_grid") && !source.contains("/// ```\n"), "{source:.80}");
    }
    assert!(grid().contains("/// Flood-fill: these cells and all that they lead to"));
}

#[test]
fn a_grid_that_is_too_high_says_so_first() {
    let folder = scratch("too-high");
    let main = "fn main() { <board!(100, 10, 1)>::from_rows(&[[1]]).rows(); }\n";
    std::fs::write(folder.join("Main.rs"), main.to_owned() + &grid()).unwrap();
    let errors = run(Command::new("rustc").arg("Main.rs").current_dir(folder), "").stderr;
    let first = errors.split("\n\n").next().unwrap();
    assert!(first.contains("1 to 64 rows") && first.contains("u128"), "{errors}");
    assert!(!errors.contains("shift"), "{errors}");
}

#[test]
#[ignore = "slow"]
fn with_words_of_128_bits_the_grid_has_the_same_properties() {
    let edit = |text: String, old: &str, new: &str| {
        assert_eq!(text.matches(old).count(), 1, "{old}");
        text.replace(old, new)
    };
    let grid = edit(grid(), "type Word = u64;", "type Word = u128;");
    let tests = std::fs::read_to_string(root().join("tests/grid.rs")).unwrap();
    let tests = edit(tests, "WORD_BITS: usize = 64;", "WORD_BITS: usize = 128;");
    let tests = edit(tests, "use gravity_grid::{board, cells};", "");
    let tests = edit(tests, "use gravity_grid::grid", "use grid");
    let inputs = format!("{:?}", root().join("tests/common/inputs.rs"));
    let tests = edit(tests, "\"common/inputs.rs\"", &inputs);
    let flags = [RUSTC_FLAGS, &["--test", "-Coverflow-checks"]].concat();
    let program = build("u128", "Main.rs", &(tests + &grid), "rustc", &flags);
    let outcome = run(&mut Command::new(program), "");
    assert!(outcome.status == Some(0) && outcome.stdout.contains("large_types"), "{outcome:?}");
}

/// BOJ's firewall is reported to refuse these, in any letter case and with any spaces.
#[test]
fn the_files_for_boj_have_nothing_that_looks_like_html() {
    const TAGS: &str = "animate applet audio base bindings body embed form frame iframe image img \
        link marquee meta object param script set style svg video";
    for source in rust_sources(BOJ).into_iter().chain([grid()]) {
        let text = source.to_lowercase();
        assert!(!text.contains("-->") && !text.contains("<!--"));
        for rest in text.split('<').skip(1) {
            let name = rest.trim_start_matches(|letter: char| !letter.is_alphanumeric());
            assert!(!TAGS.split(' ').any(|tag| name.starts_with(tag)), "<{rest}");
        }
    }
}
