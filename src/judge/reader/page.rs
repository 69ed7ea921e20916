//! The lines around a cursor, read only when they are asked for.

use super::bytes::Lines;
use super::line::Line;
use crate::judge::Error;
use std::io::Read;

/// The most text without a board, so that endless blank lines or words end in an error.
const LONGEST_WAIT: usize = 4 << 20;

#[derive(Default)]
pub struct Page<'a> {
    pub source: Option<Box<dyn Read + 'a>>,
    pub bytes: Lines,
    /// The first `loaded` are the page, and none is blank. The rest only lend their memory.
    pub lines: Vec<Line>,
    loaded: usize,
    /// The cursor is on `lines[at]`, of which `taken` items, but never all, are read.
    pub at: usize,
    pub taken: usize,
    /// Bytes read since the last board.
    pub waited: usize,
    /// What ended the text early. It is reported when the cursor gets there.
    fault: Option<Error>,
    /// Where an input that is all notes begins.
    pub first_note: Option<u64>,
}

impl Page<'_> {
    /// Waits for that line. `None` past the end.
    pub fn line(&mut self, at: usize) -> Option<&Line> {
        while at >= self.loaded && self.load() {}
        self.lines[..self.loaded].get(at)
    }

    /// How many items that line has; 0 past the end.
    pub fn width(&mut self, at: usize) -> usize {
        self.line(at).map_or(0, |line| line.items.len())
    }

    /// Whether that line is there without waiting.
    pub fn has_arrived(&mut self, at: usize) -> bool {
        while at >= self.loaded && self.bytes.next_end().is_some() && self.load() {}
        at < self.loaded
    }

    /// The cursor's line. `None` at the end of the input.
    pub fn current(&mut self) -> Result<Option<&Line>, Error> {
        match self.line(self.at) {
            Some(_) => Ok(self.lines.get(self.at)),
            None => self.fault.take().map_or(Ok(None), Err),
        }
    }

    pub fn advance(&mut self, items: usize) {
        self.taken += items;
        if self.taken == self.lines[self.at].items.len() {
            (self.at, self.taken) = (self.at + 1, 0);
        }
    }

    /// Drops the lines above the cursor.
    pub fn forget(&mut self) {
        self.lines[..self.loaded].rotate_left(self.at);
        self.loaded -= std::mem::take(&mut self.at);
    }

    /// An error on the last line read.
    pub fn error(&self, message: String) -> Error {
        Error::at(self.bytes.count.max(1), message)
    }

    fn load(&mut self) -> bool {
        self.fault.is_none() && self.try_load().map_err(|why| self.fault = Some(why)) == Ok(true)
    }

    fn try_load(&mut self) -> Result<bool, Error> {
        let Some(source) = &mut self.source else { return Ok(false) };
        self.lines.resize_with(self.lines.len().max(self.loaded + 1), Line::default);
        let line = &mut self.lines[self.loaded];
        if !self.bytes.read(source, &mut line.text)? {
            return Ok(false);
        }
        if self.first_note.is_none() && self.loaded == 0 && line.text.contains(&b'/') {
            self.first_note = Some(self.bytes.count);
        }
        self.waited += line.text.len() + 1;
        line.load(self.bytes.count)?;
        if self.waited > LONGEST_WAIT {
            return Err(self.error("4 MiB of text without a complete board".into()));
        }
        self.loaded += usize::from(!line.items.is_empty());
        Ok(true)
    }
}
