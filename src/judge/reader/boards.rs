//! Lines to headers and boards. Under a header that has a line to itself, the
//! lines are also used to find a row that is too short or too long.

use super::line::{Limits, Line, WORD};
use super::page::{Mark, Page, BEYOND_ANY_BOARD};
use crate::judge::{Error, Field, Numbers, Puzzle, Table};
use std::io::Read;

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

/// Whether a header and its board are all on this `line`, as in `2 1 1 1 1 1`.
pub fn is_whole_case<P: Puzzle>(line: &Line) -> bool {
    let mut boards = Boards::new(&line.text[..], Limits::Ours);
    line.items.len() < BEYOND_ANY_BOARD && P::read(&mut boards).is_ok() && boards.page.taken() == 0
}

impl<'a> Boards<'a> {
    pub fn new(source: impl Read + 'a, limits: Limits) -> Self {
        let page = Page::new(source);
        Self { page, limits, header_alone: false, row_lines: Vec::new(), row_width: None }
    }

    /// Adds the rest of the cursor's line to `table`, or as much as it lacks.
    fn take_cells(&mut self, table: &mut Table, cell: Field) -> Result<(), Error> {
        let have = table.cells.len();
        let from = self.page.taken();
        let Some(line) = self.page.current()? else {
            let place = format!("row {} of {}", have / table.width + 1, table.height);
            let rule = self.limits.rule(cell);
            return Err(self.page.error(format!("the input ends in {place} ({rule})")));
        };
        if self.row_width.is_some() && line.items.len() != table.width {
            // A word explains more than a count does.
            if let Some(word) = line.items.iter().position(|&item| item == WORD) {
                line.value(word, cell, self.limits)?;
            }
            return Err(wrong_row(line, have / table.width, table.width));
        }
        let lacking = table.width * table.height - have;
        let values = &line.items[from..line.items.len().min(from + lacking)];
        let range = self.limits.of(cell);
        if let Some(at) = values.iter().position(|&value| !range.contains(&value.into())) {
            line.value(from + at, cell, self.limits)?;
        }
        table.cells.extend_from_slice(values);
        self.row_lines.resize((table.cells.len() + table.width - 1) / table.width, line.number);
        self.page.advance(table.cells.len() - have);
        Ok(())
    }

    /// A first row that is too short. The next case could make up for it, and hide it.
    ///
    /// ```text
    /// caught      allowed: the numbers, wrapped
    /// 3 1         3 1
    /// 1 1         1 1
    /// 1 1 1       1 1 1
    /// 1 1 1       1 1 1 1
    /// ```
    fn first_row_is_short(&mut self, first: Mark, table: &Table) -> bool {
        self.header_alone
            && self.page.width(first) < table.width
            && table.height > 1
            && (1..table.height).all(|row| self.page.width(first + row) == table.width)
    }

    /// A first line that is no row makes the board a stream. That line is the slip
    /// if the stream ended within a line, or failed below the last row.
    ///
    /// ```text
    /// caught      allowed: it ends with its line
    /// 2 1         2 1
    /// 1 1 1       1 1 1
    /// 1 1         1
    /// ```
    fn first_row_spoils_stream(&mut self, first: Mark, height: usize, was_read: bool) -> bool {
        let is_stream = self.header_alone && self.page.width(first) > 1;
        let is_spoilt =
            if was_read { self.page.taken() > 0 } else { self.page.here() >= first + height };
        is_stream && is_spoilt
    }
}

/// The error for a line that should hold just `row` (from 0) of a board.
fn wrong_row(line: &Line, row: usize, width: usize) -> Error {
    let found = format!("{}: {}", line.items.len(), line.quoted());
    line.error(format!("row {} should have {width} cells, but has {found}", row + 1))
}

impl Numbers for Boards<'_> {
    type Error = Error;

    fn header<const K: usize>(&mut self, fields: [Field; K]) -> Result<[usize; K], Error> {
        self.header_alone = self.page.taken() == 0 && self.page.width(self.page.here()) == K;
        self.row_width = None;
        let mut values = [0; K];
        for (value, field) in values.iter_mut().zip(fields) {
            let at = self.page.taken();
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
        let mut table = Table { width, height, cells: Vec::with_capacity(width * height) };
        let first = self.page.here();
        if self.first_row_is_short(first, &table) {
            return Err(wrong_row(&self.page[first], 0, width));
        }
        let is_in_rows = self.header_alone && self.page.width(first) == width;
        self.row_width = is_in_rows.then_some(width);
        self.row_lines.clear();
        let mut result = Ok(());
        while result.is_ok() && table.cells.len() < width * height {
            result = self.take_cells(&mut table, cell);
        }
        self.page.end_board();
        if self.first_row_spoils_stream(first, height, result.is_ok()) {
            return Err(wrong_row(&self.page[first], 0, width));
        }
        result.map(|()| table)
    }
}
