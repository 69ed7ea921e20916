//! BOJ 21609, "Shark Middle School": remove the largest group, drop, turn, drop.

pub(crate) mod format;
#[allow(dead_code)] // The tests and `submission --plain` use the rest.
pub(crate) mod plain;
pub(crate) mod rules;

#[doc(hidden)]
pub use format::Case;

use crate::judge::{answers, Error, Field, Note, Numbers, Puzzle, Table};
use std::fmt::Display;
use std::io::{Read, Write};

/// Reads the judge's input and writes its output, as the `boj21609` binary does.
/// It has that binary's limits, and returns the warnings.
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
    answers::collect::<Case>(input, output)
}

impl Puzzle for Case {
    const NAME: &'static str = "boj21609";
    const TITLE: &'static str = "BOJ 21609, Shark Middle School";
    const COUNT: Option<Field> = None;
    const HEADER: &'static [Field] = &[format::SIDE, format::COLOURS];
    const SIDES: [usize; 2] = [0, 0];

    fn read<N: Numbers>(numbers: &mut N) -> Result<Self, N::Error> {
        format::read(numbers)
    }

    fn header(&self) -> Vec<usize> {
        vec![self.blocks.width, self.colours]
    }

    fn table(&self) -> &Table {
        &self.blocks
    }

    fn answer(&self) -> usize {
        rules::score(self)
    }

    /// The smallest group scores 4.
    fn may_be_answer(numbers: &[i8]) -> bool {
        matches!(numbers, [0 | 4..=i8::MAX])
    }

    fn answer_line(_number: usize, answer: impl Display) -> String {
        answer.to_string()
    }
}
