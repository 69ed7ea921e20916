//! The input: `N M`, then N rows of N blocks.

use crate::judge::{Field, Numbers, Table};

pub const SIDE: Field = Field::new("N", 1, 64).at_judge(1, 20);
pub const COLOURS: Field = Field::new("M", 1, 9).at_judge(1, 5);

pub const BLACK: i8 = -1;
pub const RAINBOW: i8 = 0;

/// One board.
#[derive(Clone, PartialEq)]
pub struct Case {
    pub(crate) colours: usize,
    pub(crate) blocks: Table,
}

pub fn read<N: Numbers>(numbers: &mut N) -> Result<Case, N::Error> {
    let [side, colours] = numbers.header([SIDE, COLOURS])?;
    let block = Field::new("a block", BLACK.into(), colours as isize);
    let blocks = numbers.table(side, side, block)?;
    Ok(Case { colours, blocks })
}
