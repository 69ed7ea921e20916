//! Lines to headers and boards. Numbers are a stream, as for `scanf`, but under
//! a header that stands alone, the lines are used to catch a miscount.

use super::line::{Limits, Line, WORD};
use super::page::Page;
use crate::judge::{Error, Field, Numbers, Table};

#[derive(Default)]
pub struct Boards<'a> {
    pub page: Page<'a>,
    pub limits: Limits,
    /// The latest header had a line to itself.
    header_alone: bool,
    /// The line on which each row of the latest board began.
    pub row_lines: Vec<u64>,
    /// The latest board's width, if it had one row a line.
    pub row_width: Option<usize>,
}

impl Boards<'_> {
    /// Adds the rest of the cursor's line to `table`, or as much as it lacks.
    fn take_cells(&mut self, table: &mut Table, cell: Field) -> Result<(), Error> {
        let (have, need, from) = (table.cells.len(), table.width * table.height, self.page.taken);
        let Some(line) = self.page.current()? else {
            let (row, rows, rule) = (have / table.width + 1, table.height, self.limits.rule(cell));
            let message = format!("the input ends in row {row} of {rows} ({rule})");
            return Err(self.page.error(message));
        };
        if self.row_width.is_some() && line.items.len() != table.width {
            // A word explains more than a count does.
            let word = line.items.iter().position(|&item| item == WORD);
            word.map(|at| line.value(at, cell, self.limits)).transpose()?;
            return Err(wrong_row(line, have / table.width, table.width));
        }
        let values = &line.items[from..line.items.len().min(from + need - have)];
        let range = self.limits.of(cell);
        if let Some(at) = values.iter().position(|&value| !range.contains(&value.into())) {
            line.value(from + at, cell, self.limits)?;
        }
        table.cells.extend_from_slice(values);
        self.row_lines.resize((table.cells.len() + table.width - 1) / table.width, line.number);
        self.page.advance(table.cells.len() - have);
        Ok(())
    }
}

/// The error for a line that should hold just `row` (from 0) of a board.
fn wrong_row(line: &Line, row: usize, width: usize) -> Error {
    let (row, items, found) = (row + 1, line.items.len(), line.quoted());
    line.error(format!("row {row} should have {width} cells, but has {items}: {found}"))
}

impl Numbers for Boards<'_> {
    type Error = Error;

    fn header<const K: usize>(&mut self, fields: [Field; K]) -> Result<[usize; K], Error> {
        self.header_alone = self.page.taken == 0 && self.page.width(self.page.at) == K;
        self.row_width = None;
        let mut values = [0; K];
        for (value, field) in values.iter_mut().zip(fields) {
            let at = self.page.taken;
            let Some(line) = self.page.current()? else {
                let rule = self.limits.rule(field);
                return Err(self.page.error(format!("{rule}, but the input ends before it")));
            };
            *value = line.value(at, field, self.limits)? as usize;
            self.page.advance(1);
        }
        Ok(values)
    }

    fn table(&mut self, width: usize, height: usize, cell: Field) -> Result<Table, Error> {
        let (top, first_width) = (self.page.at, self.page.width(self.page.at));
        let first_row = |page: &Page| wrong_row(&page.lines[top], 0, width);
        let short_above_rows = self.header_alone && first_width < width && height > 1;
        if short_above_rows && (1..height).all(|row| self.page.width(top + row) == width) {
            return Err(first_row(&self.page));
        }
        self.row_width = (self.header_alone && first_width == width).then_some(width);
        self.row_lines.clear();
        let mut table = Table { width, height, cells: Vec::with_capacity(width * height) };
        let mut result = Ok(());
        while result.is_ok() && table.cells.len() < width * height {
            result = self.take_cells(&mut table, cell);
        }
        self.page.waited = 0;
        // A first line that is no row is the mistake, unless the stream comes out right.
        let Page { at, taken, .. } = self.page;
        let miscounted = if result.is_ok() { taken > 0 } else { at >= top + height };
        if miscounted && self.header_alone && self.row_width.is_none() && first_width > 1 {
            return Err(first_row(&self.page));
        }
        result.map(|()| table)
    }
}
