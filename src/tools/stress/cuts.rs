//! Cutting boards down, for shrinking.

use crate::judge::Table;
use crate::tools::generate::Size;

impl Table {
    /// The board without these rows and columns.
    pub(crate) fn without(&self, rows: &Cut, columns: &Cut) -> Self {
        let size = Size { width: self.width - columns.len(), height: self.height - rows.len() };
        let skip = |at: usize, cut: &Cut| if at < cut.start { at } else { at + cut.len() };
        Self::from_fn(size, |row, column| {
            self.cells[skip(row, rows) * self.width + skip(column, columns)]
        })
    }

    pub(crate) fn with(&self, at: usize, value: i8) -> Self {
        let mut table = self.clone();
        table.cells[at] = value;
        table
    }
}

/// A run of rows, columns or cases to take out.
pub type Cut = std::ops::Range<usize>;

/// Ways to cut a run out of `length` things and keep at least `fewest`:
/// either half, then each one alone.
pub fn cuts(length: usize, fewest: usize) -> Vec<Cut> {
    let half = length / 2;
    let halves = [length - half..length, 0..half].into_iter().filter(|cut| cut.len() > 1);
    let singles = (0..length).map(|at| at..at + 1);
    halves.chain(singles).filter(|cut| length - cut.len() >= fewest).collect()
}
