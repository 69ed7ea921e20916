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
#[derive(Clone, Debug)]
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
