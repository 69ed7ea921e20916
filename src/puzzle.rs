//! What the readers and the solving loop need to know of a puzzle.

use crate::judge::{Field, Numbers};

/// Implemented by one case of a puzzle.
pub trait Puzzle: Clone {
    /// T, if an input starts with its number of cases.
    const COUNT: Option<Field>;
    /// The numbers above each board.
    const HEADER: &'static [Field];

    fn read<N: Numbers>(numbers: &mut N) -> Result<Self, N::Error>;

    /// The judge's output for this case, the `number`th of its input.
    fn answer_line(&self, number: usize) -> String;

    fn oddity(&self) -> Option<Oddity> {
        None
    }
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
