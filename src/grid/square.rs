//! Turns a square anywhere, either way, while the rest stays.
//!
//! ```text
//! 9 1 2      9 3 1
//! 9 3 4  ->  9 4 2     the square of side 2 at the top right, clockwise
//! 9 9 9      9 9 9
//! ```
//!
//! Take the square's columns out as lines, transpose them, and put them back. For
//! clockwise, take them out from the right. For counter-clockwise, put them back from the right.
//! A small square leaves room in its lines, so several planes of a board turn at once:
//!
//! ```text
//! line x   | plane 3 | plane 2 | plane 1 | plane 0 |   column x of each, in 16 bits
//! ```

use super::rotation::transpose;
use super::{Board, Cell, Cells};

/// Which way a quarter turn goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Turn {
    /// The top row becomes the right column.
    Clockwise,
    /// The top row becomes the left column.
    CounterClockwise,
}

impl<const H: usize, const WORDS: usize> Board<H, WORDS> {
    /// Turns a square as [`Cells::rotated_square`] does.
    ///
    /// ```
    /// # use gravity_grid::grid::{Board, Cell, Turn};
    /// let mut board = Board::<7, 1>::from_rows(&[[9, 1, 2], [9, 3, 4], [9, 9, 9]]);
    /// board.rotate_square(Cell { column: 1, level: 2 }, 2, Turn::Clockwise);
    /// assert_eq!(board.to_rows(3, 3), [[9, 3, 1], [9, 4, 2], [9, 9, 9]]);
    /// ```
    pub fn rotate_square(&mut self, top_left: Cell, side: usize, turn: Turn) {
        let square = Cells::<H, WORDS>::square(top_left, side);
        Cells::turn_planes(&mut self.0, square, turn);
    }
}

impl<const H: usize, const WORDS: usize> Cells<H, WORDS> {
    /// With the square of this corner and `side` turned a quarter, in O(side log side).
    /// All other cells stay. Panics if the square is empty or does not fit the grid.
    ///
    /// ```
    /// # use gravity_grid::grid::{Cell, Cells, Turn};
    /// let corner = Cell { column: 4, level: 5 };
    /// let turned = Cells::<7, 1>::only(corner).rotated_square(corner, 3, Turn::Clockwise);
    /// assert_eq!(turned, Cells::only(Cell { column: 6, level: 5 }));
    /// ```
    pub fn rotated_square(self, top_left: Cell, side: usize, turn: Turn) -> Self {
        let mut planes = [self];
        Self::turn_planes(&mut planes, Self::square(top_left, side), turn);
        planes[0]
    }

    /// Panics if the square is empty or does not fit the grid.
    fn square(top_left: Cell, side: usize) -> Square {
        let Cell { column: left, level: top } = top_left;
        if top >= H || side == 0 || side > top + 1 || side > Self::WIDTH.saturating_sub(left) {
            Self::outside(format_args!("a square of side {} from {:?}", side, top_left));
        }
        Square { left, bottom: top + 1 - side, side }
    }

    #[inline(always)]
    fn turn_planes(planes: &mut [Self], square: Square, turn: Turn) {
        match square.side {
            1 | 2 => Self::turn_as_lines::<2>(planes, square, turn),
            3 | 4 => Self::turn_as_lines::<4>(planes, square, turn),
            5..=8 => Self::turn_as_lines::<8>(planes, square, turn),
            9..=16 => Self::turn_as_lines::<16>(planes, square, turn),
            17..=32 => Self::turn_as_lines::<32>(planes, square, turn),
            _ => Self::turn_as_lines::<64>(planes, square, turn),
        }
    }

    /// Each plane gets `SIZE` bits of each of `SIZE` lines.
    #[inline(always)]
    fn turn_as_lines<const SIZE: usize>(planes: &mut [Self], square: Square, turn: Turn) {
        let Square { left, bottom, side } = square;
        let levels = u64::MAX >> (64 - side);
        let column = |x: usize, is_reversed| left + if is_reversed { side - 1 - x } else { x };
        for planes in planes.chunks_mut(64 / SIZE) {
            let mut lines = [0; SIZE];
            for (x, line) in lines.iter_mut().enumerate().take(side) {
                let from = column(x, turn == Turn::Clockwise);
                for (i, plane) in planes.iter().enumerate() {
                    *line |= ((plane.column(from) >> bottom) & levels) << (i * SIZE);
                }
            }
            transpose(&mut lines);
            for (x, line) in lines.iter().enumerate().take(side) {
                let to = column(x, turn == Turn::CounterClockwise);
                for (i, plane) in planes.iter_mut().enumerate() {
                    plane.remove_column(to, levels << bottom);
                    plane.add_column(to, ((line >> (i * SIZE)) & levels) << bottom);
                }
            }
        }
    }
}

/// It lies inside the grid.
#[derive(Clone, Copy)]
struct Square {
    left: usize,
    bottom: usize,
    side: usize,
}
