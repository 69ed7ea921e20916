//! A value in every cell, and gravity.
//!
//! A board is four sets of cells, one for each bit of a value. Gravity is an
//! addition: add 1 at the foot of every stack that rests on the floor or on a
//! fixed cell. The carry runs up the stack, clears it, and stops in the first
//! gap. The blocks that remain are those with a gap somewhere below them.
//!
//! ```text
//!                 floor ->
//! blocks          1 1 0 1 1 0
//! + feet          1 0 0 0 0 0
//! = sum           0 0 1 1 1 0
//! sum & blocks    0 0 0 1 1 0    these move down a level, in all columns at once
//! ```

use super::{Cell, Cells};

/// A value from 0 (empty) to 15 in each cell, kept as one [`Cells`] per bit.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[must_use]
pub struct Board<const H: usize, const WORDS: usize>(pub(super) [Cells<H, WORDS>; 4]);

impl<const H: usize, const WORDS: usize> Board<H, WORDS> {
    /// A board of the given values. `value` is called for each cell.
    /// Panics if the size does not fit the grid.
    ///
    /// **Only the low four bits of a value are kept:** 16 becomes 0 (empty), and
    /// 26 becomes 10. [`Self::from_rows`] refuses such a value. For letters, or values up to 225,
    /// use two boards that each hold a part from 1 to 15. They have the same gaps, so they fall alike.
    ///
    /// ```
    /// # use gravity_grid::grid::{Board, Cell, Cells};
    /// let high = |value: u8| if value == 0 { 0 } else { (value - 1) / 15 + 1 };
    /// let low = |value: u8| if value == 0 { 0 } else { (value - 1) % 15 + 1 };
    /// let column = [0, 16, 0, 100];
    /// let mut highs = Board::<7, 1>::from_fn(1, 4, |cell| high(column[cell.level]));
    /// let mut lows = Board::<7, 1>::from_fn(1, 4, |cell| low(column[cell.level]));
    ///
    /// highs.fall(Cells::EMPTY);
    /// lows.fall(Cells::EMPTY);
    /// let hundreds = highs.holding(high(100)) & lows.holding(low(100));
    /// assert_eq!(hundreds, Cells::only(Cell { column: 0, level: 1 }));
    /// ```
    pub fn from_fn(width: usize, height: usize, value: impl Fn(Cell) -> u8) -> Self {
        Self(Cells::planes(width, height, value))
    }

    /// The value in `cell`; 0 outside the grid.
    #[must_use]
    pub fn get(&self, cell: Cell) -> u8 {
        (0..4).map(|bit| u8::from(self.0[bit].contains(cell)) << bit).sum()
    }

    /// Puts `value` in `cell`. Panics if `cell` lies outside the grid.
    ///
    /// **Only the low four bits of `value` are kept:** 16 becomes 0 (empty), and 26 becomes 10.
    pub fn set(&mut self, cell: Cell, value: u8) {
        Cells::<H, WORDS>::check_cell(cell);
        for (bit, plane) in self.0.iter_mut().enumerate() {
            plane.remove_column(cell.column, 1 << cell.level);
            plane.add_column(cell.column, u64::from((value >> bit) & 1) << cell.level);
        }
    }

    /// The cells that hold more than `value`; none from 15 up.
    #[inline(always)]
    pub fn over(&self, value: u8) -> Cells<H, WORDS> {
        // Compare from the lowest bit up. Where `value` has a 1, a cell needs
        // one to stay ahead; where it has a 0, a 1 puts a cell ahead.
        let value = value.min(15);
        let mut greater = Cells::EMPTY;
        for (bit, &plane) in self.0.iter().enumerate() {
            greater = if (value >> bit) & 1 == 1 { greater & plane } else { greater | plane };
        }
        greater
    }

    /// A quick hash of each value's two low bits. Its own high bits are the best mixed.
    #[inline(always)]
    pub(crate) fn quick_hash(&self) -> u64 {
        const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
        let word = |i: usize| self.0[0].0[i] ^ self.0[1].0[i].rotate_left(8);
        (0..WORDS)
            .fold(0, |hash: u64, i| (hash.rotate_left(29) ^ word(i)).wrapping_mul(GOLDEN_RATIO))
    }

    /// Empties `cells`.
    #[inline(always)]
    pub fn remove(&mut self, cells: Cells<H, WORDS>) {
        for plane in &mut self.0 {
            *plane -= cells;
        }
    }

    /// Lets every block fall until it rests on a block, a `fixed` cell or the
    /// floor, in one step per level of the longest fall.
    /// A block in a `fixed` cell stays there, and bears what is above it.
    ///
    /// ```
    /// # use gravity_grid::grid::Board;
    /// let mut board = Board::<7, 1>::from_rows(&[[1], [0], [9], [0]]);
    /// board.fall(board.holding(9));
    /// assert_eq!(board.to_rows(1, 4), [[0], [1], [9], [0]]);
    /// ```
    #[inline(always)]
    pub fn fall(&mut self, fixed: Cells<H, WORDS>) {
        let supported = |i: usize| (fixed.0[i] << 1) | Cells::<H, WORDS>::FLOOR;
        let mut loose = self.over(0) - fixed;
        loop {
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
