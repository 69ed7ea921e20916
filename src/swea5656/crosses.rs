//! Crosses around cells, from a table that the compiler fills.
//!
//! ```text
//! . . x . .
//! . . x . .      A value of 3 reaches two cells each way. Whatever
//! x x 3 x x      the value, that is one look-up.
//! . . x . .
//! ```

use super::format::CELL;
use crate::grid::{Bit, Board, Cells};

/// The cells in the row or the column of one of `centres`, and nearer to it than its value.
#[inline(always)]
pub fn crosses<const H: usize, const WORDS: usize>(
    board: &Board<H, WORDS>,
    centres: Cells<H, WORDS>,
) -> Cells<H, WORDS> {
    let mut crosses = Cells::EMPTY;
    for word in 0..WORDS {
        let mut bits = centres.words[word];
        while bits != 0 {
            let index = bits.trailing_zeros() as usize;
            let digit = |plane: usize| (board.planes[plane].words[word] >> index) as usize & 1;
            let value = digit(0) + 2 * digit(1) + 4 * digit(2) + 8 * digit(3);
            crosses |= Cells::CROSSES[word][index][value];
            bits &= bits - 1;
        }
    }
    crosses
}

impl<const H: usize, const WORDS: usize> Cells<H, WORDS> {
    /// Indexed by a cell's word, its bit in that word, and its value.
    const CROSSES: &'static [[[Self; 16]; 64]; WORDS] = &Self::all_crosses();

    /// Each cross is the one before it and four more cells.
    const fn all_crosses() -> [[[Self; 16]; 64]; WORDS] {
        let mut all = [[[Self::EMPTY; 16]; 64]; WORDS];
        let mut cell = 0;
        while cell < H * Self::COLUMNS {
            let row = cell % H;
            let column = cell / H;
            let Bit { word, index } = Self::bit((row, column));
            let whole_column = ((1 << H) - 1) << Self::bit((H - 1, column)).index;
            let mut cross = Self::EMPTY.with(row, column);
            let mut upright = 1 << index;
            let mut value = 1;
            while value <= CELL.max as usize {
                all[word][index][value] = cross;
                upright |= ((upright << 1) | (upright >> 1)) & whole_column;
                cross.words[word] |= upright;
                cross = cross.with(row, column + value).with(row, column.wrapping_sub(value));
                value += 1;
            }
            cell += 1;
        }
        all
    }

    /// With one more cell, if there is room for it.
    const fn with(mut self, row: usize, column: usize) -> Self {
        if column < Self::COLUMNS {
            let bit = Self::bit((row, column));
            self.words[bit.word] |= 1 << bit.index;
        }
        self
    }
}
