//! The input: `T`, then for each case `N W H` and H rows of W cells.

use crate::judge::{Field, Numbers, Table};
use std::fmt::Display;

pub const CASES: Field = Field::new("T", 1, isize::MAX).at_judge(1, 50);
pub const MARBLES: Field = Field::new("N", 1, 6).at_judge(1, 4);
pub const WIDTH: Field = Field::new("W", 1, 16).at_judge(2, 12);
pub const HEIGHT: Field = Field::new("H", 1, 16).at_judge(2, 15);
pub const CELL: Field = Field::new("a cell", 0, 9);

/// One wall, and its marbles.
#[derive(Clone, PartialEq)]
pub struct Case {
    pub(crate) marbles: usize,
    pub(crate) bricks: Table,
}

pub fn read<N: Numbers>(numbers: &mut N) -> Result<Case, N::Error> {
    let [marbles, width, height] = numbers.header([MARBLES, WIDTH, HEIGHT])?;
    let bricks = numbers.table(width, height, CELL)?;
    Ok(Case { marbles, bricks })
}

pub fn answer_line(number: usize, answer: impl Display) -> String {
    format!("#{number} {answer}")
}
