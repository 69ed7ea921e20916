//! The lines around a cursor, read only when they are asked for. Blank lines do not count.

use super::bytes::Lines;
use super::line::Line;
use crate::judge::Error;
use std::io::Read;
use std::ops::{Add, Index};

/// The most text without a board, so that endless blank lines or words end in an error.
const MOST_TEXT: usize = 4 << 20;
/// More lines, and more items on one, than any board has with its header and line numbers.
pub const BEYOND_ANY_BOARD: usize = 66;

/// A line's place on the page. `mark + 1` is the line below. It holds until [`Page::forget`].
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub struct Mark(usize);

/// The first line that is not forgotten.
pub const TOP: Mark = Mark(0);

impl Add<usize> for Mark {
    type Output = Self;

    fn add(self, lines: usize) -> Self {
        Self(self.0 + lines)
    }
}

pub struct Page<'a> {
    bytes: Lines<'a>,
    /// The first `loaded` are the page. The rest are kept so that their memory is used again.
    lines: Vec<Line>,
    loaded: usize,
    /// The cursor is on `lines[at]`, of which `taken` items, but never all, are read.
    at: usize,
    taken: usize,
    bytes_since_board: usize,
    /// What ended the text early. It is reported when the cursor gets there.
    fault: Option<Error>,
    /// Where an input that is all notes begins.
    first_note: Option<u64>,
}

/// A line that is known to be there.
impl Index<Mark> for Page<'_> {
    type Output = Line;

    fn index(&self, mark: Mark) -> &Line {
        &self.lines[mark.0]
    }
}

impl<'a> Page<'a> {
    pub fn new(source: impl Read + 'a) -> Self {
        Self {
            bytes: Lines::new(Box::new(source)),
            lines: Vec::new(),
            loaded: 0,
            at: 0,
            taken: 0,
            bytes_since_board: 0,
            fault: None,
            first_note: None,
        }
    }

    /// The cursor's line.
    pub fn here(&self) -> Mark {
        Mark(self.at)
    }

    /// How many items of the cursor's line are read.
    pub fn taken(&self) -> usize {
        self.taken
    }

    /// The cursor's line. `None` at the end of the input.
    pub fn current(&mut self) -> Result<Option<&Line>, Error> {
        match self.line(self.here()) {
            Some(_) => Ok(self.lines.get(self.at)),
            None => self.fault.take().map_or(Ok(None), Err),
        }
    }

    /// Waits for that line. `None` past the end.
    pub fn line(&mut self, mark: Mark) -> Option<&Line> {
        while mark.0 >= self.loaded && self.load() {}
        self.lines[..self.loaded].get(mark.0)
    }

    /// How many items that line has; 0 past the end.
    pub fn width(&mut self, mark: Mark) -> usize {
        self.line(mark).map_or(0, |line| line.items.len())
    }

    /// How many lines from `first` on have exactly `width` numbers. It stops counting at `most`.
    pub fn count_rows(&mut self, first: Mark, width: usize, most: usize) -> usize {
        let is_row =
            |row: &usize| self.line(first + *row).is_some_and(|line| line.is_numbers(width));
        (0..most.min(BEYOND_ANY_BOARD)).take_while(is_row).count()
    }

    /// Whether that line is there without waiting.
    pub fn has_arrived(&mut self, mark: Mark) -> bool {
        while mark.0 >= self.loaded && self.bytes.next_end().is_some() && self.load() {}
        mark.0 < self.loaded
    }

    /// How many items have arrived of a line that has not ended yet.
    pub fn items_arriving(&self) -> usize {
        self.bytes.items_ahead()
    }

    pub fn advance(&mut self, items: usize) {
        self.taken += items;
        if self.taken == self.lines[self.at].items.len() {
            self.at += 1;
            self.taken = 0;
        }
    }

    /// Drops the lines above the cursor.
    pub fn forget(&mut self) {
        self.lines[..self.loaded].rotate_left(self.at);
        self.loaded -= std::mem::take(&mut self.at);
    }

    pub fn end_board(&mut self) {
        self.bytes_since_board = 0;
    }

    /// An error on the last line read.
    pub fn error(&self, message: String) -> Error {
        Error::at(self.bytes.count().max(1), message)
    }

    /// The error for a text with no items at all.
    pub fn empty(&self) -> Error {
        match self.first_note {
            Some(line) => Error::at(line, "every line is a note; take out the //".into()),
            None => self.error("the input is empty".into()),
        }
    }

    /// False at the end, and at a fault.
    fn load(&mut self) -> bool {
        if self.fault.is_some() {
            return false;
        }
        self.try_load().unwrap_or_else(|fault| {
            self.fault = Some(fault);
            false
        })
    }

    fn try_load(&mut self) -> Result<bool, Error> {
        if self.lines.len() == self.loaded {
            self.lines.push(Line::default());
        }
        let line = &mut self.lines[self.loaded];
        if !self.bytes.read(&mut line.text)? {
            return Ok(false);
        }
        if self.first_note.is_none() && self.loaded == 0 && line.text.contains(&b'/') {
            self.first_note = Some(self.bytes.count());
        }
        self.bytes_since_board += line.text.len() + 1;
        line.load(self.bytes.count())?;
        if self.bytes_since_board > MOST_TEXT {
            return Err(self.error("4 MiB of text without a complete board".into()));
        }
        if !line.items.is_empty() {
            self.loaded += 1;
        }
        Ok(true)
    }
}
