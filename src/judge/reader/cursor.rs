//! Lines to headers and boards, in the file's layout.

use super::{lines::Lines, Line};
use crate::judge::{puzzle::names, Error, Field, Limits, Note, Numbers, Puzzle, Size, Table};

#[derive(Clone, Copy, PartialEq)]
pub enum Layout {
    /// Below each header is one row a line, as at the judge, or the whole board on one line.
    HeadersAlone,
    /// Each line has whole inputs.
    InputsOnLines,
    NumberALine,
    /// The first input has left one of the two above. It must be the only input.
    Wrapped,
}

use Layout::*;

pub struct Cursor<'a> {
    pub lines: Lines<'a>,
    pub limits: Limits,
    pub layout: Layout,
    pub is_in_first_input: bool,
    pub line: Line,
    /// How many items of `line` are not read yet.
    pub left: usize,
    /// Of the latest board: the line on which each row ended, and its width.
    pub row_lines: Vec<u64>,
    row_width: usize,
    /// A header that is as wide as the rows above it, until a row follows it.
    pub line_like_a_row: Option<u64>,
}

impl<'a> Cursor<'a> {
    pub fn new(lines: Lines<'a>, limits: Limits) -> Self {
        Self {
            lines,
            limits,
            layout: HeadersAlone,
            is_in_first_input: true,
            line: Line::default(),
            left: 0,
            row_lines: Vec::new(),
            row_width: 0,
            line_like_a_row: None,
        }
    }

    /// Chooses by the first header. If that is not alone on its line, it may be a slip.
    pub fn choose_layout<P: Puzzle>(&mut self, is_typed: bool) -> Result<Option<Note>, Error> {
        let width = self.left;
        if P::COUNT.is_none() && width > P::HEADER.len() && !is_typed && self.is_at_square()? {
            let cause = format!("the header {} is missing", P::header_names());
            return Err(self.line.error(format!("{width} rows of {width} start here: {cause}")));
        }
        let below_count = if P::COUNT.is_some() && width == 1 { self.lines.peek(0)? } else { None };
        let header = below_count.unwrap_or(&self.line);
        if header.items.len() == P::HEADER.len() {
            return Ok(None);
        }
        self.layout = if width == 1 { NumberALine } else { InputsOnLines };
        Ok(Some(Note { line: header.number, message: not_a_header(header, P::HEADER) }))
    }

    /// A square of numbers starts here. If it is an input wrapped at N, two more numbers follow.
    fn is_at_square(&mut self) -> Result<bool, Error> {
        let side = self.left;
        let is_square = 1 + self.lines.count_rows(side, side)? == side;
        let starts_with_side = self.line.items[0] as usize == side;
        Ok(is_square && !(starts_with_side && self.lines.width(side - 1)? == 2))
    }

    /// False at the end.
    pub fn next_line(&mut self) -> Result<bool, Error> {
        if !self.lines.read(&mut self.line)? {
            return Ok(false);
        }
        self.left = self.line.items.len();
        if self.layout == NumberALine && self.left > 1 {
            self.wrap(|| "expected one number, as on each line above".into())?;
        }
        Ok(true)
    }

    /// Moves on within an input, if this line is used up. `place` names what comes next.
    pub fn need_number(&mut self, place: impl Fn() -> String) -> Result<(), Error> {
        if self.left == 0 && self.layout == InputsOnLines {
            self.wrap(|| format!("expected whole inputs, but the line ends in {}", place()))?;
        }
        if self.left == 0 && !self.next_line()? {
            return Err(self.line.error(format!("the input ends in {}", place())));
        }
        Ok(())
    }

    fn wrap(&mut self, refusal: impl Fn() -> String) -> Result<(), Error> {
        if !self.is_in_first_input {
            return Err(self.line.error(refusal()));
        }
        self.layout = Wrapped;
        Ok(())
    }

    /// Holds the line on which `row` (from 1) starts to the layout `HeadersAlone`.
    fn check_row(&mut self, row: usize, size: Size, cell: Field) -> Result<(), Error> {
        let Size { width, height } = size;
        let is_whole_board = row == 1 && self.left == width * height;
        if self.layout != HeadersAlone || self.left == width || is_whole_board {
            return Ok(());
        }
        // A wrong cell explains more than a count does.
        self.line.cells(0..self.left, cell, self.limits)?;
        let found = format!("{}: {}", self.left, self.line.quoted());
        Err(self.line.error(format!("row {row} should have {width} cells, but has {found}")))
    }
}

fn not_a_header(line: &Line, fields: &[Field]) -> String {
    format!("expected the header {}, not {}", names(fields), line.quoted())
}

impl Numbers for Cursor<'_> {
    type Error = Error;

    fn header<const K: usize>(&mut self, fields: [Field; K]) -> Result<[usize; K], Error> {
        let is_like_a_row = self.layout == HeadersAlone && self.left == self.row_width;
        self.line_like_a_row = is_like_a_row.then_some(self.line.number);
        if self.layout == HeadersAlone && self.left != K {
            return Err(self.line.error(not_a_header(&self.line, &fields)));
        }
        let mut values = [0; K];
        for (value, field) in values.iter_mut().zip(fields) {
            self.need_number(|| format!("the header, before {}", field.name))?;
            let at = self.line.items.len() - self.left;
            *value = self.line.value(at, field, self.limits)? as usize;
            self.left -= 1;
        }
        Ok(values)
    }

    fn table(&mut self, width: usize, height: usize, cell: Field) -> Result<Table, Error> {
        let may_be_swapped = self.layout == HeadersAlone && width != height;
        if may_be_swapped && self.lines.count_rows(height, width)? == width {
            let rows = format!("{width} rows of {height} follow");
            return Err(self.line.error(rows + "; are W and H swapped?"));
        }
        let mut cells = Vec::with_capacity(width * height);
        self.row_lines.clear();
        for row in 1..height + 1 {
            while cells.len() < row * width {
                if self.left == 0 {
                    self.need_number(|| format!("row {row} of {height}"))?;
                    self.check_row(row, Size { width, height }, cell)?;
                }
                let from = self.line.items.len() - self.left;
                let count = self.left.min(row * width - cells.len());
                cells.extend_from_slice(self.line.cells(from..from + count, cell, self.limits)?);
                self.left -= count;
            }
            self.row_lines.push(self.line.number);
            self.line_like_a_row = None;
        }
        self.row_width = width;
        self.lines.text_since_board = 0;
        Ok(Table { width, height, cells })
    }
}
