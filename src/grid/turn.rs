//! Rotation: take a square's columns out as lines, transpose them, and put them back.
//! For clockwise, take them out from the right. For counter-clockwise, put them back from the right.
//!
//! To transpose, swap the two off-diagonal quarters, then those of each quarter, and
//! so on: six passes for 64 x 64. A small square leaves room in its lines, so there
//! several planes of a board turn at once.
//!
//! ```text
//! A B  ->  A C       line x   | plane 3 | plane 2 | plane 1 | plane 0 |
//! C D      B D                  column x of each, in 16 bits
//! ```

use super::cells::Bit;
use super::size::{low_bits, Word, WORD_BITS};
use super::Cells;

/// Which way a quarter turn goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Turn {
    /// The top row becomes the right column.
    Clockwise,
    /// The top row becomes the left column.
    CounterClockwise,
}

/// Turns a board of this size. Here the compiler knows the place of each column,
/// which makes it much faster than a square that may lie anywhere.
#[inline(always)]
pub(super) fn turn_board<const H: usize, const WORDS: usize, const BITS: usize>(
    planes: &mut [Cells<H, WORDS>; BITS],
    [rows, columns]: [u32; 2],
    turn: Turn,
) {
    let side = H.min(Cells::<H, WORDS>::COLUMNS);
    let size = side.next_power_of_two();
    // The board is at the top left of the square. A shift keeps it there after the turn.
    let (shift_before, shift_after) = match turn {
        Turn::Clockwise => (side as u32 - rows, 0),
        Turn::CounterClockwise => (0, side as u32 - columns),
    };
    for plane in planes {
        let lines = &mut [0; WORD_BITS][..size];
        for x in 0..side {
            let to = if turn == Turn::Clockwise { side - 1 - x } else { x };
            lines[to] = (plane.column(x) >> (H - side)).wrapping_shr(shift_before);
        }
        transpose(lines);
        *plane = Cells::EMPTY;
        for x in 0..side {
            let from = if turn == Turn::Clockwise { x } else { side - 1 - x };
            plane.toggle(x, (lines[from].wrapping_shl(shift_after) & low_bits(side)) << (H - side));
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Square {
    pub top: usize,
    pub left: usize,
    pub side: usize,
}

impl Square {
    /// Each size of line has its own copy of the code, whose loops have a known length.
    #[inline(always)]
    pub fn turn<const H: usize, const WORDS: usize>(
        self,
        planes: &mut [Cells<H, WORDS>],
        turn: Turn,
    ) {
        match self.side {
            1 => {}
            2 => self.turn_as_lines::<2, H, WORDS>(planes, turn),
            3 | 4 => self.turn_as_lines::<4, H, WORDS>(planes, turn),
            5..=8 => self.turn_as_lines::<8, H, WORDS>(planes, turn),
            9..=16 => self.turn_as_lines::<16, H, WORDS>(planes, turn),
            17..=32 => self.turn_as_lines::<32, H, WORDS>(planes, turn),
            _ => self.turn_as_lines::<WORD_BITS, H, WORDS>(planes, turn),
        }
    }

    /// Each plane gets `SIZE` bits of each of `SIZE` lines.
    #[inline(always)]
    fn turn_as_lines<const SIZE: usize, const H: usize, const WORDS: usize>(
        self,
        planes: &mut [Cells<H, WORDS>],
        turn: Turn,
    ) {
        let Self { top, left, side } = self;
        let rows = Word::MAX >> (WORD_BITS - side);
        let foot = |x: usize, is_reversed| {
            let column = left + if is_reversed { side - 1 - x } else { x };
            Cells::<H, WORDS>::bit((top + side - 1, column))
        };
        for planes in planes.chunks_mut(WORD_BITS / SIZE) {
            let mut lines = [0; SIZE];
            for (x, line) in lines.iter_mut().enumerate().take(side) {
                let Bit { word, index } = foot(x, turn == Turn::Clockwise);
                for (i, plane) in planes.iter().enumerate() {
                    *line |= ((plane.words[word] >> index) & rows) << (i * SIZE);
                }
            }
            transpose(&mut lines);
            for (x, line) in lines.iter().enumerate().take(side) {
                let Bit { word, index } = foot(x, turn == Turn::CounterClockwise);
                for (i, plane) in planes.iter_mut().enumerate() {
                    plane.words[word] &= !(rows << index);
                    plane.words[word] |= ((line >> (i * SIZE)) & rows) << index;
                }
            }
        }
    }
}

/// Bit `y` of line `x` becomes bit `x` of line `y`, in each of the squares that lie side by side.
/// The number of lines is a power of two. A pass for squares larger than that does nothing.
#[inline(always)]
fn transpose(lines: &mut [Word]) {
    swap_quarters(lines, 64);
    swap_quarters(lines, 32);
    swap_quarters(lines, 16);
    swap_quarters(lines, 8);
    swap_quarters(lines, 4);
    swap_quarters(lines, 2);
    swap_quarters(lines, 1);
}

/// Swaps the two off-diagonal quarters of every square of side `2 * half`.
#[inline(always)]
fn swap_quarters(lines: &mut [Word], half: usize) {
    for square in lines.chunks_exact_mut(2 * half) {
        let low_halves = Word::MAX / ((1 << half) + 1);
        for i in 0..half {
            let differing = ((square[i] >> half) ^ square[i + half]) & low_halves;
            square[i] ^= differing << half;
            square[i + half] ^= differing;
        }
    }
}
