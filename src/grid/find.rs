//! Finding cells by value or by place, with no loop over them.
//!
//! ```text
//! 1 2 2      . x x      . x .
//! 2 1 3  ->  x . .  ->  . . .
//!            holding 2  the first
//! ```

use super::cells::overlaid;
use super::{Board, Cell, Cells};

impl<const H: usize, const WORDS: usize> Board<H, WORDS> {
    /// The cells that hold `value`; none for 0, and none from 16 up.
    /// [`Cells::flood`] shows how to get the empty cells.
    #[inline(always)]
    pub fn holding(&self, value: u8) -> Cells<H, WORDS> {
        if value > 15 {
            return Cells::EMPTY;
        }
        // Keep the cells that agree with `value` in every bit.
        let mut cells = self.over(0);
        for (bit, &plane) in self.0.iter().enumerate() {
            let invert = if (value >> bit) & 1 == 1 { 0 } else { u64::MAX };
            cells &= Cells::from_words(|i| plane.0[i] ^ invert);
        }
        cells
    }
}

impl<const H: usize, const WORDS: usize> Cells<H, WORDS> {
    /// The first cell in reading order: the highest, then the leftmost.
    #[must_use]
    #[inline(always)]
    pub fn first(&self) -> Option<Cell> {
        // Lay the words over each other, then the columns of that one word.
        let overlaid = overlaid(&self.0);
        let levels = (0..64).step_by(Self::PITCH).fold(0, |any, at| any | overlaid >> at);
        let level = 63u32.checked_sub((levels & Self::COLUMN).leading_zeros())? as usize;
        // Leftmost is the lowest place in a word, then the earliest word.
        let foot = ((overlaid >> level) & Self::FLOOR).trailing_zeros() as usize;
        let word = self.0.iter().position(|word| (word >> (foot + level)) & 1 == 1)?;
        Some(Cell { column: foot / Self::PITCH * WORDS + word, level })
    }
}
