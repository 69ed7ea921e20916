//! BOJ 21609, "Shark Middle School": remove the largest group, drop, turn, drop.

mod boards;
mod format;
mod rules;
mod steps;
mod toolkit;

#[doc(hidden)]
pub use format::Case;

use crate::judge::{Field, Numbers};
use crate::puzzle::Puzzle;
use crate::{Error, Note};
use std::io::{Read, Write};

/// Reads the judge's input and writes its output, as the `boj21609` binary does.
/// Takes N from 1 to 64 and M from 1 to 9, and returns the warnings.
///
/// ```
/// let mut output = Vec::new();
/// gravity_grid::boj21609::solve("2 1\n1 0\n-1 1\n".as_bytes(), &mut output)?;
/// assert_eq!(output, b"9\n");
/// # Ok::<(), gravity_grid::Error>(())
/// ```
///
/// # Errors
///
/// Stops at the first broken board, after answering those before it.
pub fn solve(input: impl Read, output: impl Write) -> Result<Vec<Note>, Error> {
    crate::solve::collect::<Case>(input, output)
}

impl Puzzle for Case {
    const COUNT: Option<Field> = None;
    const HEADER: &'static [Field] = &[format::SIDE, format::COLOURS];

    fn read<N: Numbers>(numbers: &mut N) -> Result<Self, N::Error> {
        format::read(numbers)
    }

    fn answer_line(&self, _number: usize) -> String {
        rules::score(self).to_string()
    }
}
