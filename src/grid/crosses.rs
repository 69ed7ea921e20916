//! Crosses around cells, from a table that the compiler fills.
//!
//! ```text
//! . . x . .
//! . . x . .      A value of 3 reaches two cells each way. Whatever
//! x x 3 x x      the value, that is one look-up.
//! . . x . .
//! ```

use super::{Board, Cells};

impl<const H: usize, const WORDS: usize> Board<H, WORDS> {
    /// Indexed by a cell's word, its bit in that word, and its value.
    const CROSSES: &'static [[[Cells<H, WORDS>; 16]; 64]; WORDS] = &Self::all_crosses();

    /// The cells in the row or the column of one of `centres`, and nearer to it than its value.
    #[inline(always)]
    pub(crate) fn crosses(&self, centres: Cells<H, WORDS>) -> Cells<H, WORDS> {
        let mut crosses = Cells::EMPTY;
        for word in 0..WORDS {
            let mut bits = centres.0[word];
            while bits != 0 {
                let bit = bits.trailing_zeros() as usize;
                let digit = |plane: usize| (self.0[plane].0[word] >> bit) as usize & 1;
                let value = digit(0) + 2 * digit(1) + 4 * digit(2) + 8 * digit(3);
                crosses |= Self::CROSSES[word][bit][value];
                bits &= bits - 1;
            }
        }
        crosses
    }

    /// Each cross is the one before it and four more cells.
    const fn all_crosses() -> [[[Cells<H, WORDS>; 16]; 64]; WORDS] {
        let mut all = [[[Cells::EMPTY; 16]; 64]; WORDS];
        let mut cell = 0;
        while cell < Cells::<H, WORDS>::WIDTH * H {
            let x = cell / H;
            let y = cell % H;
            let word = x % WORDS;
            let bit = x / WORDS * Cells::<H, WORDS>::PITCH + y;
            let mut cross = Cells::EMPTY;
            let mut reach = 0;
            while reach < 15 {
                cross = cross.with(x + reach, y).with(x.wrapping_sub(reach), y);
                cross = cross.with(x, y + reach).with(x, y.wrapping_sub(reach));
                all[word][bit][reach + 1] = cross;
                reach += 1;
            }
            cell += 1;
        }
        all
    }
}

impl<const H: usize, const WORDS: usize> Cells<H, WORDS> {
    /// With one more cell, unless that is outside the grid.
    const fn with(mut self, column: usize, level: usize) -> Self {
        if column < Self::WIDTH && level < H {
            self.0[column % WORDS] |= 1 << (column / WORDS * Self::PITCH + level);
        }
        self
    }
}
