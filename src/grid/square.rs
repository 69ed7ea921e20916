//! Turns a square anywhere, either way, while the rest stays.
//!
//! ```text
//! 9 1 2      9 3 1
//! 9 3 4  ->  9 4 2     the square of side 2 at the top right, clockwise
//! 9 9 9      9 9 9
//! ```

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
        for plane in &mut self.0 {
            *plane = plane.rotated_square(top_left, side, turn);
        }
    }
}

impl<const H: usize, const WORDS: usize> Cells<H, WORDS> {
    /// With the square of this corner and `side` turned a quarter, in O(H log H).
    /// All other cells stay. Panics if the square is empty or does not fit the grid.
    ///
    /// ```
    /// # use gravity_grid::grid::{Cell, Cells, Turn};
    /// let corner = Cell { column: 4, level: 5 };
    /// let turned = Cells::<7, 1>::only(corner).rotated_square(corner, 3, Turn::Clockwise);
    /// assert_eq!(turned, Cells::only(Cell { column: 6, level: 5 }));
    /// ```
    pub fn rotated_square(self, top_left: Cell, side: usize, turn: Turn) -> Self {
        let Cell { column: left, level: top } = top_left;
        if top >= H || side == 0 || side > top + 1 || side > Self::WIDTH.saturating_sub(left) {
            Self::outside(format_args!("a square of side {} from {:?}", side, top_left));
        }
        let bottom = top + 1 - side;
        // Move the square to the bottom left corner, turn it there, and move it back.
        let mut square = Self::EMPTY;
        let mut rest = self;
        for x in 0..side {
            let bits = (self.column(left + x) >> bottom) & (Self::COLUMN >> (H - side));
            square.add_column(x, bits);
            rest -= Self::in_column(left + x, bits << bottom);
        }
        for _ in 0..if turn == Turn::Clockwise { 3 } else { 1 } {
            square = square.rotated(side);
        }
        for x in 0..side {
            rest.add_column(left + x, square.column(x) << bottom);
        }
        rest
    }
}
