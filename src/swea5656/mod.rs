//! SWEA 5656, "Brick Breaking": drop marbles to leave the fewest bricks.

mod crosses;
pub(crate) mod fences;
pub(crate) mod format;
mod moves;
#[allow(dead_code)] // The tests and `submission --plain` use the rest.
pub(crate) mod plain;
pub(crate) mod rules;
pub(crate) mod search;
pub(crate) mod seen;

#[doc(hidden)]
pub use format::Case;

use crate::judge::{answers, Error, Field, Note, Numbers, Oddity, Puzzle, Table};
use std::fmt::Display;
use std::io::{Read, Write};

/// Reads the judge's input and writes its output, as the `swea5656` binary does.
/// It has that binary's limits, and returns the warnings.
///
/// ```
/// let mut output = Vec::new();
/// gravity_grid::swea5656::solve("1\n1 3 2\n0 2 0\n1 1 1\n".as_bytes(), &mut output)?;
/// assert_eq!(output, b"#1 2\n");
/// # Ok::<(), gravity_grid::Error>(())
/// ```
///
/// # Errors
///
/// Stops at the first broken case, after answering those before it.
pub fn solve(input: impl Read, output: impl Write) -> Result<Vec<Note>, Error> {
    answers::collect::<Case>(input, output)
}

impl Puzzle for Case {
    const NAME: &'static str = "swea5656";
    const TITLE: &'static str = "SWEA 5656, Brick Breaking";
    const COUNT: Option<Field> = Some(format::CASES);
    const HEADER: &'static [Field] = &[format::MARBLES, format::WIDTH, format::HEIGHT];
    const SIDES: [usize; 2] = [1, 2];

    fn read<N: Numbers>(numbers: &mut N) -> Result<Self, N::Error> {
        format::read(numbers)
    }

    fn header(&self) -> Vec<usize> {
        vec![self.marbles, self.bricks.width, self.bricks.height]
    }

    fn table(&self) -> &Table {
        &self.bricks
    }

    fn answer(&self) -> usize {
        search::answer(self)
    }

    fn answer_line(number: usize, answer: impl Display) -> String {
        format::answer_line(number, answer)
    }

    fn oddity(&self) -> Option<Oddity> {
        let cells = &self.bricks.cells;
        let width = self.bricks.width;
        let at = cells
            .iter()
            .zip(&cells[width..])
            .position(|(&brick, &below)| below == 0 && brick > 0)?;
        Some(Oddity {
            row: at / width,
            what: format!("brick {} of this row starts above a gap", at % width + 1),
            reading: "nothing falls until the first marble hits",
        })
    }
}
