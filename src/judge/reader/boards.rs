//! Lines to headers and boards. Numbers are a stream, as for `scanf`, but where
//! the lines show the rows, they are used to catch a miscount.

use super::bytes::Lines;
use super::line::{Limits, Line};
use crate::judge::{Error, Field, Numbers, Table};
use std::io::Read;

/// The most text that may pass before a board is complete, so that an endless
/// stream of blank lines or words ends in an error.
const LONGEST_WAIT: usize = 4 << 20;

/// How the latest header lay on the page.
#[derive(Clone, Copy, Default)]
struct Header {
    line: u64,
    /// The items on that line.
    items: usize,
    /// It had that line to itself.
    alone: bool,
    /// It began a line that had room for little else, so rows should follow.
    leads_rows: bool,
}

pub struct Reader<R> {
    lines: Lines<R>,
    raw: Vec<u8>,
    waited: usize,
    /// An error met while looking ahead, kept until reading gets there.
    postponed: Option<Error>,
    header: Header,
    pub limits: Limits,
    pub line: Line,
    /// The line on which each row of the latest board began.
    pub row_lines: Vec<u64>,
    /// The latest board's width, if it had one row a line.
    pub checked_width: Option<usize>,
}

impl<R: Read> Reader<R> {
    pub fn new(source: R, limits: Limits) -> Self {
        Self {
            lines: Lines::new(source),
            raw: Vec::new(),
            waited: 0,
            postponed: None,
            header: Header::default(),
            limits,
            line: Line::default(),
            row_lines: Vec::new(),
            checked_width: None,
        }
    }

    /// Moves on until `line` has an item left. False at the end of the input.
    #[inline]
    pub fn advance(&mut self) -> Result<bool, Error> {
        while self.line.left == 0 {
            if !self.load_line()? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Like [`Self::advance`], but only over text that has already arrived.
    pub fn look_ahead(&mut self) {
        while self.line.left == 0 && self.postponed.is_none() && self.lines.has_arrived() {
            self.postponed = self.load_line().err();
        }
    }

    fn load_line(&mut self) -> Result<bool, Error> {
        if let Some(error) = self.postponed.take() {
            return Err(error);
        }
        if !self.lines.read(&mut self.raw)? {
            return Ok(false);
        }
        self.line.load(self.lines.count, &self.raw)?;
        self.waited += self.raw.len() + 1;
        if self.waited > LONGEST_WAIT {
            self.line.left = 0;
            return Err(self.error_here("4 MiB of text without a complete board".into()));
        }
        Ok(true)
    }

    pub fn error_here(&self, message: String) -> Error {
        Error::at(self.line.number.max(1), message)
    }

    /// Adds the next line's worth of cells to `table`, or as many as it lacks.
    fn take_cells(&mut self, table: &mut Table, cell: Field) -> Result<(), Error> {
        let (have, need) = (table.cells.len(), table.width * table.height);
        if !self.advance()? {
            return Err(self.error_here(format!(
                "the input ends in row {} of {}: the board from line {} has {have} of its {need} cells ({})",
                have / table.width + 1,
                table.height,
                self.header.line,
                self.limits.rule(cell),
            )));
        }
        let count = self.line.left.min(need - have);
        self.line.take_cells(count, &mut table.cells, cell, self.limits)?;
        let rows_begun = (table.cells.len() + table.width - 1) / table.width;
        self.row_lines.resize(rows_begun, self.line.number);
        Ok(())
    }

    fn read_rows(&mut self, table: &mut Table, cell: Field) -> Result<(), Error> {
        for row in 0..table.height {
            if self.advance()? && self.line.items != table.width {
                // A word explains more than a count does.
                if self.line.values().any(|value| value.is_none()) {
                    loop {
                        self.line.take(cell, self.limits)?;
                    }
                }
                return Err(self.line.wrong_row(row, table.width));
            }
            self.take_cells(table, cell)?;
        }
        Ok(())
    }

    fn read_stream(&mut self, table: &mut Table, cell: Field) -> Result<(), Error> {
        let Table { width, height, .. } = *table;
        let header = self.header;
        // Under a lone header, a first line that is no row is the mistake,
        // unless the stream comes out right.
        let mut first_row =
            (header.alone && self.line.left > 0).then(|| self.line.wrong_row(0, width));
        let (mut lines, mut rows, mut longest) = (0, 0, 0);
        while table.cells.len() < width * height {
            if lines == height && rows > 0 && rows == height - 1 {
                first_row.take().map_or(Ok(()), Err)?;
            }
            if let Err(error) = self.take_cells(table, cell) {
                return Err(first_row.filter(|_| lines >= height && longest > 1).unwrap_or(error));
            }
            lines += 1;
            rows += usize::from(self.line.items == width);
            longest = longest.max(self.line.items);
        }
        let evenly_wrapped = self.line.items == header.items;
        match first_row {
            _ if self.line.left == 0 => Ok(()),
            Some(error) if longest > 1 => Err(error),
            _ if header.leads_rows && !evenly_wrapped => Err(Error::at(
                header.line,
                format!(
                    "the board that starts here ends in the middle of line {}: a number is missing or extra",
                    self.line.number
                ),
            )),
            _ => Ok(()),
        }
    }
}

impl<R: Read> Numbers for Reader<R> {
    type Error = Error;

    fn header<const K: usize>(&mut self, fields: [Field; K]) -> Result<[usize; K], Error> {
        self.advance()?;
        let Line { number: line, items, left, .. } = self.line;
        let leads_rows = left == items && items <= K + 1;
        self.header = Header { line, items, alone: self.line.is_exactly(K), leads_rows };
        let mut values = [0; K];
        for (value, field) in values.iter_mut().zip(fields) {
            if !self.advance()? {
                let rule = self.limits.rule(field);
                return Err(self.error_here(format!("{rule}, but the input ends before it")));
            }
            *value = self.line.take(field, self.limits)? as usize;
        }
        Ok(values)
    }

    fn table(&mut self, width: usize, height: usize, cell: Field) -> Result<Table, Error> {
        let mut table = Table { width, height, cells: Vec::with_capacity(width * height) };
        self.row_lines.clear();
        let in_rows = self.advance()? && self.header.alone && self.line.items == width;
        if in_rows {
            self.read_rows(&mut table, cell)?;
        } else {
            self.read_stream(&mut table, cell)?;
        }
        self.checked_width = in_rows.then_some(width);
        self.waited = 0;
        Ok(table)
    }
}
