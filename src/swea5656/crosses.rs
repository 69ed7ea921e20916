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
            crosses |= Crosses::TABLE[word][index][value];
            bits &= bits - 1;
        }
    }
    crosses
}

/// Holds the table for one size of grid.
struct Crosses<const H: usize, const WORDS: usize>;

impl<const H: usize, const WORDS: usize> Crosses<H, WORDS> {
    /// Indexed by a cell's word, its bit in that word, and its value.
    const TABLE: &'static [[[Cells<H, WORDS>; 16]; 64]; WORDS] = &Self::table();
    const COLUMNS: usize = Cells::<H, WORDS>::COLUMNS;

    /// Each cross is the one before it and four more cells.
    const fn table() -> [[[Cells<H, WORDS>; 16]; 64]; WORDS] {
        let mut all = [[[Cells::EMPTY; 16]; 64]; WORDS];
        let mut cell = 0;
        while cell < H * Self::COLUMNS {
            let row = cell % H;
            let column = cell / H;
            let Bit { word, index } = Cells::<H, WORDS>::bit((row, column));
            let whole_column = ((1 << H) - 1) << Cells::<H, WORDS>::bit((H - 1, column)).index;
            let mut cross = Self::with(Cells::EMPTY, row, column);
            let mut upright = 1 << index;
            let mut value = 1;
            while value <= CELL.max as usize {
                all[word][index][value] = cross;
                upright |= ((upright << 1) | (upright >> 1)) & whole_column;
                cross.words[word] |= upright;
                cross = Self::with(cross, row, column + value);
                cross = Self::with(cross, row, column.wrapping_sub(value));
                value += 1;
            }
            cell += 1;
        }
        all
    }

    /// `cells` with one more, if there is room for it.
    const fn with(mut cells: Cells<H, WORDS>, row: usize, column: usize) -> Cells<H, WORDS> {
        if column < Self::COLUMNS {
            let bit = Cells::<H, WORDS>::bit((row, column));
            cells.words[bit.word] |= 1 << bit.index;
        }
        cells
    }
}
