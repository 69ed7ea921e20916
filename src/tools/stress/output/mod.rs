//! Finds the answers in an output that may hold debug prints, and checks its form.

mod cases;
mod finder;
mod form;
mod numbers;

pub use finder::Finder;
pub use form::{FormFaults, Miscount};

use crate::judge::Puzzle;

/// One for each case. `None` where no answer was found.
pub type Answers = Vec<Option<i64>>;

/// The answers to `cases`, whose answers should be `right`.
pub fn find_answers<P: Puzzle>(
    finder: &mut Finder,
    output: &str,
    cases: &[P],
    right: &[i64],
) -> Answers {
    let texts = cases::split::<P>(output, cases.len());
    let answer = |at: usize| finder.find(&texts[at], cases[at].table().cells.len(), right[at]);
    (0..cases.len()).map(answer).collect()
}

/// The same for a program that crashed or was stopped.
pub fn guess_answers<P: Puzzle>(finder: &Finder, output: &str, cases: &[P]) -> Answers {
    let texts = cases::split::<P>(output, cases.len());
    let answer = |at: usize| finder.guess(&texts[at], cases[at].table().cells.len());
    (0..cases.len()).map(answer).collect()
}
