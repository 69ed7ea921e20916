//! The cells of a set in reading order: from the top, and in each row from the left.

use super::cells::{overlaid, Bit};
use super::Cells;
use std::fmt::{self, Debug, Formatter};

impl<const H: usize, const WORDS: usize> Cells<H, WORDS> {
    /// The first place in reading order. Costs a step for each row above it.
    #[must_use]
    #[inline(always)]
    pub fn first(&self) -> Option<(usize, usize)> {
        self.iter().peek().map(Self::place)
    }

    /// The places in reading order. `for (row, column) in cells` gives the same.
    #[inline(always)]
    pub fn iter(&self) -> Iter<H, WORDS> {
        Iter { rest: *self, row: 0 }
    }
}

/// What [`Cells::iter`] returns.
#[derive(Clone, Debug)]
#[must_use]
pub struct Iter<const H: usize, const WORDS: usize> {
    pub(super) rest: Cells<H, WORDS>,
    /// No cell is left above this row.
    row: usize,
}

impl<const H: usize, const WORDS: usize> Iter<H, WORDS> {
    /// Lays the words over each other. In a row, the leftmost cell has the lowest
    /// bit, and is in the earliest word that has this bit.
    #[inline(always)]
    pub(super) fn peek(&mut self) -> Option<Bit> {
        let overlaid = overlaid(&self.rest.words);
        if overlaid == 0 {
            return None;
        }
        let in_row = |row: usize| overlaid & (Cells::<H, WORDS>::FEET << (H - 1 - row));
        while in_row(self.row) == 0 {
            self.row += 1;
        }
        let index = in_row(self.row).trailing_zeros() as usize;
        let word = self.rest.words.iter().position(|word| (word >> index) & 1 == 1)?;
        Some(Bit { word, index })
    }
}

impl<const H: usize, const WORDS: usize> Iterator for Iter<H, WORDS> {
    type Item = (usize, usize);

    fn next(&mut self) -> Option<(usize, usize)> {
        let bit = self.peek()?;
        self.rest.words[bit.word] ^= 1 << bit.index;
        Some(Cells::<H, WORDS>::place(bit))
    }
}

impl<const H: usize, const WORDS: usize> IntoIterator for Cells<H, WORDS> {
    type Item = (usize, usize);
    type IntoIter = Iter<H, WORDS>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

/// Draws the set from `(0, 0)` to its last row and column.
impl<const H: usize, const WORDS: usize> Debug for Cells<H, WORDS> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let last_row = self.iter().map(|(row, _)| row).max().unwrap_or(0);
        let last_column = self.iter().map(|(_, column)| column).max().unwrap_or(0);
        let mut rows = vec![vec!["."; last_column + 1]; last_row + 1];
        for (row, column) in *self {
            rows[row][column] = "x";
        }
        rows.iter().try_for_each(|row| write!(f, "\n{}", row.join(" ")))
    }
}
