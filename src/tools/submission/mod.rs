//! Joins the source files that the binary runs into one file for a judge.
//! Each goes in whole, inside `mod name { ... }`, so no path needs rewriting.

mod boj21609;
mod swea5656;

use super::lf;

pub trait Submit {
    /// The first is the default.
    const SUBMISSIONS: &'static [Submission];
}

pub struct Submission {
    pub language: &'static str,
    pub source: fn() -> String,
}

struct Module {
    name: &'static str,
    source: &'static str,
}

const SCANNER: Module = Module { name: "scanner", source: include_str!("templates/scanner.rs") };
const JUDGE: Module = Module { name: "judge", source: include_str!("../../judge/fields.rs") };
const GRID: [Module; 3] = [
    Module { name: "cells", source: include_str!("../../grid/cells.rs") },
    Module { name: "board", source: include_str!("../../grid/board.rs") },
    Module { name: "cpu", source: include_str!("../../grid/cpu.rs") },
];

/// `main`, the `puzzle`, the scanner, and the grid with `grid_extras`.
fn rust(main: &str, puzzle: &[Module], grid_extras: &[Module]) -> String {
    // The grid's manual is left out, to stay within 24 KiB.
    let is_code = |line: &&str| {
        !line.trim_start().starts_with("//!") && !line.trim_start().starts_with("///")
    };
    let wrap = |module: &Module| format!("\nmod {} {{\n{}}}\n", module.name, module.source);
    let join = |modules: &[Module]| modules.iter().map(wrap).collect::<String>();
    let unused = "\n// Shared with another puzzle and with tools, so not all of it is used.\n#[allow(dead_code)]";
    let grid = join(&GRID) + &join(grid_extras);
    let grid: String = grid.split_inclusive('\n').filter(is_code).collect();
    let exports = "pub use {board::Board, cells::{Cell, Cells}, cpu::fastest};";
    let (puzzle, scanner, judge) = (join(puzzle), wrap(&SCANNER), wrap(&JUDGE));
    lf(&format!(
        "{main}{puzzle}{scanner}{unused}{judge}{unused}\nmod grid {{\n{exports}\n{grid}}}\n"
    ))
}
