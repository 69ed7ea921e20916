//! The tools. Each has a small trait, which both puzzles implement. No solver knows of them.

pub mod generate;
pub mod language;
pub mod stress;
pub mod submission;
mod ties;
pub mod trace;
pub mod validate;

/// A file of this project as the same text from a checkout with either line end.
fn lf(source: &str) -> String {
    source.replace("\r\n", "\n")
}
