//! The cells of a set, one by one.

use super::{Cell, Cells};

impl<const H: usize, const WORDS: usize> Cells<H, WORDS> {
    /// The cells in reading order: from the top, and in each row from the left.
    /// `for cell in cells` gives the same.
    pub fn iter(&self) -> Iter<H, WORDS> {
        Iter { rest: *self }
    }
}

/// What [`Cells::iter`] returns.
///
/// ```
/// # use gravity_grid::grid::{Cell, Cells, Iter};
/// let mut cells: Iter<7, 1> = Cells::from_fn(2, 2, |_| true).iter();
/// assert_eq!(cells.next(), Some(Cell { column: 0, level: 1 }));
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Iter<const H: usize, const WORDS: usize> {
    rest: Cells<H, WORDS>,
}

impl<const H: usize, const WORDS: usize> Iterator for Iter<H, WORDS> {
    type Item = Cell;

    fn next(&mut self) -> Option<Cell> {
        let cell = self.rest.first()?;
        self.rest -= Cells::only(cell);
        Some(cell)
    }
}

impl<const H: usize, const WORDS: usize> IntoIterator for Cells<H, WORDS> {
    type Item = Cell;
    type IntoIter = Iter<H, WORDS>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}
