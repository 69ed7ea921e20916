//! A value in every cell, and gravity.

use super::{Cell, Cells};

/// A value from 0 (empty) to 15 in each cell, kept as one [`Cells`] per bit.
/// Only the low four bits of a value count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board<const H: usize, const WORDS: usize>(pub(super) [Cells<H, WORDS>; 4]);

impl<const H: usize, const WORDS: usize> Board<H, WORDS> {
    /// A board of the given values. Panics if the size does not fit the grid.
    pub fn from_fn(width: usize, height: usize, value: impl Fn(Cell) -> u8) -> Self {
        Self(Cells::planes(width, height, value))
    }

    /// The value in `cell`; 0 outside the grid.
    pub fn get(&self, cell: Cell) -> u8 {
        (0..4).map(|bit| u8::from(self.0[bit].contains(cell)) << bit).sum()
    }

    /// The cells that hold `value`; none for 0.
    #[inline(always)]
    pub fn holding(&self, value: u8) -> Cells<H, WORDS> {
        let mut cells = self.over(0);
        for (bit, plane) in self.0.iter().enumerate() {
            let flip = u64::from((value >> bit) & 1).wrapping_sub(1);
            cells = cells & Cells::from_words(|i| plane.0[i] ^ flip);
        }
        cells
    }

    /// The cells that hold more than `value`.
    #[inline(always)]
    pub fn over(&self, value: u8) -> Cells<H, WORDS> {
        let mut cells = Cells::EMPTY;
        for (bit, &plane) in self.0.iter().enumerate() {
            cells = if (value >> bit) & 1 == 1 { cells & plane } else { cells | plane };
        }
        cells
    }

    /// Empties `cells`.
    #[inline(always)]
    pub fn remove(&mut self, cells: Cells<H, WORDS>) {
        for plane in &mut self.0 {
            *plane = *plane - cells;
        }
    }

    /// Lets every block fall until it rests on a block, a `fixed` cell or the
    /// floor, in one step per level of the longest fall. `fixed` cells must be empty.
    #[inline(always)]
    pub fn fall(&mut self, fixed: Cells<H, WORDS>) {
        let supported = |i: usize| (fixed.0[i] << 1) | Cells::<H, WORDS>::FLOOR;
        let mut loose = self.over(0);
        loop {
            // Adding 1 at the foot of a resting stack carries the whole stack away.
            let carried = |i: usize| loose.0[i].wrapping_add(loose.0[i] & supported(i));
            let falling = loose & Cells::from_words(carried);
            if falling.is_empty() {
                return;
            }
            // A bit that moves down a level loses half its value.
            let lower = |cells: Cells<H, WORDS>| {
                Cells::from_words(|i| cells.0[i] - ((cells.0[i] & falling.0[i]) >> 1))
            };
            loose = lower(loose);
            for plane in &mut self.0 {
                *plane = lower(*plane);
            }
        }
    }
}
