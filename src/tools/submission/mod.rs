//! Joins the source files that the binary runs into one file for a judge.
//! Each goes inside `mod name { ... }`, so no path needs rewriting.

use super::lf;
use crate::{boj21609, swea5656};

pub trait Submit {
    fn fast_submission() -> String;
    fn plain_submission() -> String;
}

/// These files of a folder in `src/`, each as a module.
macro_rules! modules {
    ($folder:literal: $($name:ident),*) => {
        [$(module(
            stringify!($name),
            include_str!(concat!("../../", $folder, "/", stringify!($name), ".rs")),
        )),*]
        .concat()
    };
}

impl Submit for boj21609::Case {
    fn fast_submission() -> String {
        let puzzle = modules!("boj21609": format, rules);
        let grid = modules!("grid": cells, board, cpu, find, pieces, rotation);
        fast(include_str!("templates/boj21609-fast.rs"), &puzzle, &grid)
    }

    fn plain_submission() -> String {
        plain(include_str!("templates/boj21609-plain.rs"), include_str!("../../boj21609/plain.rs"))
    }
}

impl Submit for swea5656::Case {
    fn fast_submission() -> String {
        let puzzle = modules!("swea5656": format, rules, search, fences, seen);
        let grid = modules!("grid": cells, board, cpu, crosses);
        fast(include_str!("templates/swea5656-fast.rs"), &puzzle, &grid)
    }

    fn plain_submission() -> String {
        plain(include_str!("templates/swea5656-plain.rs"), include_str!("../../swea5656/plain.rs"))
    }
}

/// All of the grid's documented API, for another puzzle.
pub fn grid() -> String {
    const USES: &str = "pub use self::{board::*, cells::*, iter::*, square::*};\n";
    let files = modules!("grid": cells, board, draw, find, iter, pieces, rotation, rows, square);
    let opening = "\
// A grid with flood-fill, gravity and rotation. Paste it beside your own main.
// Compile with: rustc -O Main.rs
//
// Board<7, 1> holds 8 x 7 cells (width x height), Board<15, 4> holds 16 x 15,
// Board<20, 8> 24 x 20, Board<31, 16> 32 x 31, and Board<64, 64> 64 x 64.
#[allow(dead_code, unused_imports)]";
    lf(opening) + &module("grid", &[USES, &files].concat())
}

/// For SWEA, which takes no Rust.
pub fn swea5656_in_cpp() -> String {
    lf(include_str!("templates/swea5656.cpp"))
}

fn fast(main: &str, puzzle: &str, grid: &str) -> String {
    const SHARED: &str = "
// Another puzzle and the tools share this module, so not all of it is used here.
#[allow(dead_code)]";
    const GRID: &str = "pub use self::{board::*, cells::*, cpu::*};\n";
    const JUDGE: &str = "pub use self::{fields::*, table::*};\n";
    let grid = module("grid", &[GRID, grid].concat());
    let judge = module("judge", &[JUDGE, &modules!("judge": fields, table)].concat());
    let scanner = modules!("tools/submission/templates": scanner);
    [&lf(main), puzzle, SHARED, &grid, SHARED, &judge, &scanner].concat()
}

/// The puzzle's `plain.rs`, between the opening comment and the `main` of a template.
fn plain(template: &str, solver: &str) -> String {
    let template = lf(template);
    let (comment, main) = template.split_once("\n\n").unwrap_or_default();
    format!("{comment}\n{}\n{main}", lf(solver))
}

fn module(name: &str, source: &str) -> String {
    let indent = |line: &str| format!("    {line}").trim_end().to_owned() + "\n";
    format!(
        "\nmod {name} {{\n{}}}\n",
        without_doc_tests(source).lines().map(indent).collect::<String>()
    )
}

/// They name our crate, so they would fail in any other.
fn without_doc_tests(source: &str) -> String {
    let outside_tests = source.split("/// ```").step_by(2);
    // An empty line of the comment stands before each test.
    outside_tests.map(|text| text.trim_end().trim_end_matches("///").trim_end()).collect()
}
