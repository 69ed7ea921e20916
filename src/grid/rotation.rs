//! Rotation: transpose the bit matrix, then read its columns backwards.
//!
//! To transpose, swap the two off-diagonal quarters, then those of each
//! quarter, and so on: six passes for 64 x 64.
//!
//! ```text
//! A B  ->  A C
//! C D      B D
//! ```

use super::{Board, Cells};

impl<const H: usize, const WORDS: usize> Board<H, WORDS> {
    /// Turns the board as [`Cells::rotated`] does.
    ///
    /// **Every cell outside that square is emptied.** [`Self::rotate_square`] keeps them.
    #[inline(always)]
    pub fn rotate(&mut self, side: usize) {
        for plane in &mut self.0 {
            *plane = plane.rotated(side);
        }
    }
}

impl<const H: usize, const WORDS: usize> Cells<H, WORDS> {
    /// The bottom left square of this `side`, turned a quarter counter-clockwise,
    /// in O(H log H). Panics if the square is empty or does not fit the grid.
    ///
    /// **Every cell outside that square is dropped.** [`Self::rotated_square`] keeps them.
    // Here the compiler knows the place of each column. That makes it faster than `rotated_square`.
    #[inline(always)]
    pub fn rotated(self, side: usize) -> Self {
        let size = H.next_power_of_two();
        let width = H.min(Self::WIDTH);
        if !(1..=width).contains(&side) {
            Self::square_is_outside(side);
        }
        let lines = &mut [0; 64][..size];
        for (x, line) in lines[..width].iter_mut().enumerate() {
            *line = self.column(x) << (size - side);
        }
        transpose(lines);
        let mut turned = Self::EMPTY;
        let levels = !0 >> (64 - side);
        for (x, &line) in lines.iter().rev().take(width).enumerate() {
            turned.add_column(x, line & levels);
        }
        turned
    }

    /// Apart from `rotated`, because formatting `side` there makes it slower.
    #[cold]
    #[inline(never)]
    fn square_is_outside(side: usize) -> ! {
        Self::outside(format_args!("a square of side {}", side))
    }
}

/// Bit `y` of line `x` becomes bit `x` of line `y`. The number of lines is a power of two.
/// If it is under 64, several such squares may lie side by side in the lines.
#[inline(always)]
pub(super) fn transpose(lines: &mut [u64]) {
    swap_quarters::<32>(lines);
    swap_quarters::<16>(lines);
    swap_quarters::<8>(lines);
    swap_quarters::<4>(lines);
    swap_quarters::<2>(lines);
    swap_quarters::<1>(lines);
}

/// Swaps the two off-diagonal quarters of every square of side `2 * HALF`.
#[inline(always)]
fn swap_quarters<const HALF: usize>(lines: &mut [u64]) {
    let low_halves = u64::MAX / ((1 << HALF) + 1);
    for square in lines.chunks_exact_mut(2 * HALF) {
        for i in 0..HALF {
            let differing = ((square[i] >> HALF) ^ square[i + HALF]) & low_halves;
            square[i] ^= differing << HALF;
            square[i + HALF] ^= differing;
        }
    }
}
