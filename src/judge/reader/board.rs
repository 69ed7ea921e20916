//! One case in the judge's layout: a header alone on its line, and then one row a line.

use super::{lines::Lines, Line};
use crate::judge::{Error, Field, Limits, Numbers, Size, Table};

pub struct Board<'a, 'b> {
    lines: &'a mut Lines<'b>,
    limits: Limits,
    /// The latest that was read.
    line: Line,
    /// The line of each good row so far.
    pub row_lines: Vec<u64>,
}

impl<'a, 'b> Board<'a, 'b> {
    pub fn new(lines: &'a mut Lines<'b>, limits: Limits) -> Self {
        Self { lines, limits, line: Line::default(), row_lines: Vec::new() }
    }

    /// A header that gives H before W.
    ///
    /// ```text
    /// swapped    right
    /// 1 2 3      1 3 2
    /// 2 0 2      2 0 2
    /// 1 1 1      1 1 1
    /// ```
    fn sides_are_swapped(&mut self, Size { width, height }: Size) -> Result<bool, Error> {
        Ok(width != height && self.lines.count_rows(height, width)? == width)
    }

    /// A line has one row. Only the first may have them all, as in `2 1 / 1 0 -1 1`.
    fn rows_on_this_line(&self, Size { width, height }: Size) -> Result<usize, Error> {
        let row = self.row_lines.len() + 1;
        match self.line.items.len() {
            cells if cells == width => Ok(1),
            cells if cells == width * height && row == 1 => Ok(height),
            cells => {
                let rule = format!("row {row} should have {width} cells");
                Err(self.line.error(format!("{rule}, but has {cells}: {}", self.line.quoted())))
            }
        }
    }
}

impl Numbers for Board<'_, '_> {
    type Error = Error;

    fn header<const K: usize>(&mut self, fields: [Field; K]) -> Result<[usize; K], Error> {
        self.lines.read(&mut self.line)?;
        let line = &self.line;
        if line.items.len() != K {
            return Err(line.error(line.not_a_header(&fields)));
        }
        let mut values = [0; K];
        for (at, field) in fields.into_iter().enumerate() {
            let value = line.value(at, field, self.limits).map_err(|cause| line.error(cause))?;
            values[at] = value as usize;
        }
        Ok(values)
    }

    fn table(&mut self, width: usize, height: usize, cell: Field) -> Result<Table, Error> {
        let size = Size { width, height };
        if self.sides_are_swapped(size)? {
            let rows = format!("{width} rows of {height} follow");
            return Err(self.line.error(rows + "; are W and H swapped?"));
        }
        let mut cells = Vec::with_capacity(width * height);
        self.row_lines.reserve(height);
        while self.row_lines.len() < height {
            let rows_read = self.row_lines.len();
            if !self.lines.read(&mut self.line)? {
                let place = format!("row {} of {height}", rows_read + 1);
                return Err(self.line.error(format!("the input ends in {place}")));
            }
            // A wrong cell explains more than a wrong count does, so it comes first.
            let whole_line = 0..self.line.items.len();
            cells.extend_from_slice(self.line.cells(whole_line, cell, self.limits)?);
            self.row_lines.resize(rows_read + self.rows_on_this_line(size)?, self.line.number);
        }
        self.lines.text_since_board = 0;
        Ok(Table { width, height, cells })
    }
}
