//! A puzzle's format and its answer: all that reading and writing need to know of it.

use super::{Field, Numbers, Table};
use std::fmt::Display;
use std::io::{self, Write};

/// Implemented by one case of a puzzle.
pub trait Puzzle: Clone {
    const NAME: &'static str;
    const TITLE: &'static str;
    /// T, if an input starts with its number of cases.
    const COUNT: Option<Field>;
    /// The numbers above each board.
    const HEADER: &'static [Field];
    /// Where the board's width and height stand in the header.
    const SIDES: [usize; 2];

    /// Such as "N M".
    fn header_names() -> String {
        names(Self::HEADER)
    }

    fn read<N: Numbers>(numbers: &mut N) -> Result<Self, N::Error>;

    /// The values of [`Self::HEADER`].
    fn header(&self) -> Vec<usize>;
    fn table(&self) -> &Table;

    fn answer(&self) -> usize;

    /// The judge's output for the `number`th case of an input.
    fn answer_line(number: usize, answer: impl Display) -> String;

    /// Whether a line of these numbers may be a pasted answer.
    fn may_be_answer(numbers: &[i8]) -> bool {
        matches!(numbers, [0..=i8::MAX])
    }

    fn oddity(&self) -> Option<Oddity> {
        None
    }
}

pub fn names(fields: &[Field]) -> String {
    fields.iter().map(|field| field.name).collect::<Vec<_>>().join(" ")
}

/// Something on a board that can be played, but that the judge never gives.
pub struct Oddity {
    /// Counts from 0 at the top.
    pub row: usize,
    pub what: String,
    /// How it is played.
    pub reading: &'static str,
}

impl Oddity {
    pub fn refusal(&self) -> String {
        format!("{}, which the judge never gives", self.what)
    }
}

/// Writes one input in the judge's layout.
pub fn write_input<P: Puzzle>(
    output: &mut impl Write,
    cases: impl ExactSizeIterator<Item = P>,
) -> io::Result<()> {
    if P::COUNT.is_some() {
        write_line(output, &[cases.len()])?;
    }
    for case in cases {
        write_line(output, &case.header())?;
        let Table { width, cells, .. } = case.table();
        cells.chunks(*width).try_for_each(|row| write_line(output, row))?;
    }
    Ok(())
}

fn write_line(output: &mut impl Write, values: &[impl ToString]) -> io::Result<()> {
    let values: Vec<_> = values.iter().map(ToString::to_string).collect();
    writeln!(output, "{}", values.join(" "))
}
