//! What `generate`, `stress`, `trace` and `submission` need of a puzzle.
//! Solving uses none of it.

pub mod bundle;
mod random;
mod table;

pub use random::Random;
pub use table::cuts;

use crate::judge::{Field, Table};
use crate::puzzle::Puzzle;
use crate::trace::Step;
use std::io::{self, Write};

#[derive(Clone, Copy)]
pub struct Size {
    pub width: usize,
    pub height: usize,
}

/// What the caller fixes in a random case. The rest is drawn within the judge's limits.
#[derive(Clone, Copy, Default)]
pub struct Shape {
    pub size: Option<Size>,
    pub marbles: Option<usize>,
}

pub struct Submission {
    pub language: &'static str,
    pub source: fn() -> String,
}

pub trait Toolkit: Puzzle {
    const NAME: &'static str;
    const TITLE: &'static str;
    /// The help's account of the input, with an example.
    const ABOUT: &'static str;
    /// The parts of `--size`: a side, or a width and a height.
    const SIZE: &'static [Field];
    const MARBLES: Option<Field>;
    /// The first is the default.
    const SUBMISSIONS: &'static [Submission];
    /// What a text trace shows in an empty cell.
    const EMPTY: char;
    /// What a trace calls the one block that it singles out.
    const FOCUS: &'static str;

    fn header(&self) -> Vec<usize>;
    fn table(&self) -> &Table;

    /// What a seed gives is promised: neither the draws nor their order may change.
    fn random(random: &mut Random, shape: Shape) -> Self;
    fn edge_cases() -> Vec<Self>;
    /// A case that fits on paper, and is likely to expose a mistake.
    fn tiny(random: &mut Random) -> Self;
    /// A case of the judge's largest size.
    fn largest(random: &mut Random) -> Self;
    /// Judge-valid cases that are strictly simpler than this one, boldest cut first.
    fn simpler(&self) -> Vec<Self>;

    /// Plays the case, and shows each step as it happens.
    fn steps(&self, show: &mut dyn FnMut(Step) -> io::Result<()>) -> io::Result<()>;
}

/// Writes one input in the judge's layout.
pub fn write_input<P: Toolkit>(
    output: &mut impl Write,
    cases: impl ExactSizeIterator<Item = P>,
) -> io::Result<()> {
    if P::COUNT.is_some() {
        write_line(output, &[cases.len()])?;
    }
    for case in cases {
        write_line(output, &case.header())?;
        case.table().rows().try_for_each(|row| write_line(output, row))?;
    }
    Ok(())
}

fn write_line(output: &mut impl Write, values: &[impl ToString]) -> io::Result<()> {
    let values: Vec<_> = values.iter().map(ToString::to_string).collect();
    writeln!(output, "{}", values.join(" "))
}

/// How large an input is.
pub fn cells<P: Toolkit>(cases: &[P]) -> usize {
    cases.iter().map(|case| case.table().cells.len()).sum()
}
