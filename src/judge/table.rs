//! A board as the judge writes it: row by row, from the top.

use std::ops::Range;

#[derive(Clone, Copy)]
pub struct Size {
    pub width: usize,
    pub height: usize,
}

#[derive(Clone, PartialEq)]
pub struct Table {
    pub width: usize,
    pub height: usize,
    pub cells: Vec<i8>,
}

impl Table {
    /// Calls `value` with each row and column, in reading order.
    pub fn from_fn(size: Size, mut value: impl FnMut(usize, usize) -> i8) -> Self {
        let Size { width, height } = size;
        let cells = (0..width * height).map(|at| value(at / width, at % width)).collect();
        Self { width, height, cells }
    }

    pub fn size(&self) -> Size {
        Size { width: self.width, height: self.height }
    }

    pub fn at(&self, (row, column): (usize, usize)) -> i8 {
        self.cells[row * self.width + column]
    }

    pub fn rows(&self) -> Vec<Vec<i8>> {
        self.cells.chunks(self.width).map(<[i8]>::to_vec).collect()
    }

    /// A copy with `value` in this run of `cells`.
    pub fn with(&self, cells: Range<usize>, value: i8) -> Self {
        let mut table = self.clone();
        table.cells[cells].fill(value);
        table
    }

    /// A copy without these rows and columns.
    pub fn without(&self, rows: &Range<usize>, columns: &Range<usize>) -> Self {
        let size = Size { width: self.width - columns.len(), height: self.height - rows.len() };
        let skip = |at: usize, cut: &Range<usize>| if at < cut.start { at } else { at + cut.len() };
        Self::from_fn(size, |row, column| self.at((skip(row, rows), skip(column, columns))))
    }
}
