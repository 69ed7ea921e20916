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
    pub fast: fn() -> String,
    pub plain: Option<fn() -> String>,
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
fn fast(main: &str, puzzle: &[Module], grid_extras: &[Module]) -> String {
    let join = |modules: &[Module]| -> String {
        modules.iter().map(|module| wrap(module.name, module.source)).collect()
    };
    let exports = "pub use self::{board::Board, cells::{Cell, Cells}, cpu::fastest};\n";
    let grid = wrap("grid", &[exports, &join(&GRID), &join(grid_extras)].concat());
    let library =
        [join(&[JUDGE]), grid].map(|module| format!("\n#[allow(dead_code)]{module}")).concat();
    let (puzzle, scanner) = (join(puzzle), without_comments(&join(&[SCANNER])));
    let note =
        "\n// The rest is shared with another puzzle and with tools, so not all of it is used.";
    with_tabs(&[main, &puzzle, &scanner, note, &without_comments(&library)].concat())
}

/// The puzzle's `plain.rs`, between the opening comment and the `main` of a template.
fn plain(template: &str, solver: &str) -> String {
    let template = lf(template);
    let (comment, main) = template.split_once("\n\n").unwrap_or_default();
    format!("{comment}\n{}\n{main}", lf(solver))
}

fn wrap(name: &str, source: &str) -> String {
    let indent = |line: &str| format!("{}{line}\n", if line.is_empty() { "" } else { "    " });
    format!("\nmod {name} {{\n{}}}\n", source.lines().map(indent).collect::<String>())
}

/// Leaves out the comments, for the file has to stay within 24 KiB.
fn without_comments(source: &str) -> String {
    let is_comment = |line: &str| line.trim_start().starts_with("//") && !line.contains("SAFETY");
    let code: String = source.split_inclusive('\n').filter(|line| !is_comment(line)).collect();
    code.replace("{\n\n", "{\n")
}

/// Indents by tabs, for the same reason.
fn with_tabs(source: &str) -> String {
    let indent = |line: &str| "\t".repeat((line.len() - line.trim_start().len()) / 4);
    source.lines().map(|line| indent(line) + line.trim_start() + "\n").collect()
}
