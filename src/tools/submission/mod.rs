//! Joins the source files that the binary runs into one file for a judge.
//! Each goes inside `mod name { ... }`, so no path needs rewriting.

use super::lf;
use crate::{boj21609, swea5656};

pub trait Submit {
    fn fast_submission() -> String;
    fn plain_submission() -> String;

    /// For a judge that takes no Rust.
    fn cpp_submission() -> Option<String> {
        None
    }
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
        let grid = modules!("grid": cells, board, cpu, gravity, iter, pieces, turn);
        fast(include_str!("templates/boj21609-fast.rs"), &puzzle, &grid)
    }

    fn plain_submission() -> String {
        plain(include_str!("templates/boj21609-plain.rs"), include_str!("../../boj21609/plain.rs"))
    }
}

impl Submit for swea5656::Case {
    fn fast_submission() -> String {
        let puzzle = modules!("swea5656": format, rules, crosses, search, moves, fences, seen);
        let grid = modules!("grid": cells, board, cpu, gravity, iter, turn);
        fast(include_str!("templates/swea5656-fast.rs"), &puzzle, &grid)
    }

    fn plain_submission() -> String {
        plain(include_str!("templates/swea5656-plain.rs"), include_str!("../../swea5656/plain.rs"))
    }

    fn cpp_submission() -> Option<String> {
        Some(lf(include_str!("templates/swea5656.cpp")))
    }
}

/// All of the grid's documented API, for another puzzle.
pub fn grid() -> String {
    const USES: &str = "pub use self::{board::Board, cells::Cells, iter::Iter, turn::Turn};\n";
    let files = modules!("grid": cells, board, gravity, iter, pieces, turn);
    let opening = "\
// A grid with flood-fill, gravity and rotation. Paste it beside your own main.
// Compile with: rustc -O Main.rs
//
// board!(20, 30, 9) is the type for up to 20 rows, 30 columns, and values up to 9.
// A place is (row, column), from 0 at the top left.
#[allow(dead_code, unused_imports)]";
    lf(opening) + &grid_module(USES, &files)
}

/// `size` is public, because `board!` calls it from the user's own code.
fn grid_module(uses: &str, files: &str) -> String {
    let size = modules!("grid": size);
    module("grid", &format!("{uses}\npub {}{files}", size.trim_start()))
}

fn fast(main: &str, puzzle: &str, grid: &str) -> String {
    const SHARED: &str = "
// Another puzzle and the tools share this module, so not all of it is used here.
#[allow(dead_code)]";
    const GRID: &str = "pub use self::{board::*, cells::*, cpu::*, turn::*};\n";
    const JUDGE: &str = "pub use self::{fields::*, table::*};\n";
    let grid = grid_module(GRID, grid);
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
