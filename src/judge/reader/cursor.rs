//! The numbers of some lines, one after another, wherever the lines break.

use super::{rows::too_few_cases, Line, Numbered};
use crate::judge::{Error, Field, Limits, Numbers, Puzzle, Table};
use std::mem;

pub struct Cursor<'a> {
    line: &'a Line,
    /// How many items of `line` are read.
    used: usize,
    below: &'a [Line],
    limits: Limits,
    row_lines: Vec<u64>,
    /// How the message starts if the numbers run out.
    pub if_too_few: &'static str,
}

impl<'a> Cursor<'a> {
    /// `lines` is not empty.
    pub fn new(lines: &'a [Line], limits: Limits) -> Self {
        let if_too_few = "the input ends";
        Self { line: &lines[0], used: 0, below: &lines[1..], limits, row_lines: vec![], if_too_few }
    }

    /// The cases of every input, up to the last line.
    pub fn all_inputs<P: Puzzle>(mut self) -> Result<Vec<Numbered<P>>, Error> {
        let mut cases = self.input()?;
        while self.find_input::<P>()? {
            cases.extend(self.input()?);
        }
        Ok(cases)
    }

    /// The cases of an input below which there is only text.
    pub fn only_input<P: Puzzle>(mut self) -> Result<Vec<Numbered<P>>, Error> {
        let cases = self.input()?;
        if self.find_input::<P>()? {
            return Err(self.line.error("the input is complete, but more follows".into()));
        }
        Ok(cases)
    }

    /// The cases of the next input.
    pub fn input<P: Puzzle>(&mut self) -> Result<Vec<Numbered<P>>, Error> {
        let [count] = match P::COUNT {
            Some(t) => self.header([t])?,
            None => [1],
        };
        let t_line = self.line;
        let mut cases = Vec::new();
        for number in 1..=count {
            if P::COUNT.is_some() && self.used == self.line.items.len() && self.below.is_empty() {
                return Err(too_few_cases(t_line.number, count, number));
            }
            let case = P::read(self)?;
            cases.push(Numbered { number, case, row_lines: mem::take(&mut self.row_lines) });
        }
        Ok(cases)
    }

    /// Moves past text, to where the next input starts. False at the end.
    /// The last number of `2 1 1 0 -1 1 1` is too little to be another input.
    fn find_input<P: Puzzle>(&mut self) -> Result<bool, Error> {
        match self.line.items.len() - self.used {
            0 => {}
            left if left > P::HEADER.len() => return Ok(true),
            left => {
                let message = format!("the line has {left} more than the board needs");
                return Err(self.line.error(message));
            }
        }
        let text = self.below.iter().take_while(|line| line.is_text()).count();
        self.below = &self.below[text..];
        Ok(!self.below.is_empty())
    }

    /// The place in `line` of the next item. `wanted` says what it is for.
    fn advance(&mut self, wanted: impl Fn() -> String) -> Result<usize, Error> {
        if self.used == self.line.items.len() {
            let Some((next, below)) = self.below.split_first() else {
                return Err(self.line.error(format!("{} in {}", self.if_too_few, wanted())));
            };
            self.line = next;
            self.below = below;
            self.used = 0;
        }
        self.used += 1;
        Ok(self.used - 1)
    }
}

impl Numbers for Cursor<'_> {
    type Error = Error;

    fn header<const K: usize>(&mut self, fields: [Field; K]) -> Result<[usize; K], Error> {
        let mut values = [0; K];
        for (value, field) in values.iter_mut().zip(fields) {
            let at = self.advance(|| format!("the header, before {}", field.name))?;
            let checked = self.line.value(at, field, self.limits);
            *value = checked.map_err(|cause| self.line.error(cause))? as usize;
        }
        Ok(values)
    }

    fn table(&mut self, width: usize, height: usize, cell: Field) -> Result<Table, Error> {
        let mut cells = Vec::new();
        for row in 1..=height {
            for _ in 0..width {
                let at = self.advance(|| format!("row {row} of {height}"))?;
                cells.extend_from_slice(self.line.cells(at..at + 1, cell, self.limits)?);
            }
            self.row_lines.push(self.line.number);
        }
        Ok(Table { width, height, cells })
    }
}
