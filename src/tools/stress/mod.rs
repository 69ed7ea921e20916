//! A local judge. The [`referee`] runs someone's [`solution`] on the inputs of a [`plan`], which
//! opens with the [`stages`]. When one fails, the [`diagnosis`] counts, shrinks and compares.

mod boj21609;
pub mod diagnosis;
pub mod naming;
pub mod output;
pub mod plan;
pub mod referee;
pub mod shrink;
pub mod solution;
pub mod stages;
mod swea5656;
pub mod tester;
pub mod trial;

use crate::judge::Puzzle;
use crate::language::Language;
use solution::Dialect;
use std::time::Duration;

/// The most cells of a board that is easy to play on paper.
const SMALL: usize = 36;

/// A puzzle's judge. Each other trait is in the module that uses it.
pub trait Stress:
    stages::Staged + plan::Planned + shrink::Shrink + naming::Catalogue + PartialEq
{
    const DIALECT: Dialect;

    /// The judge's time limit. `None` is an unknown language.
    fn time_limit(language: Option<Language>) -> Duration;

    /// The rules allow a wall with no bricks, but the judge may never give one.
    fn is_empty_wall(&self) -> bool {
        false
    }
}

/// How large an input is.
fn cells<P: Puzzle>(cases: &[P]) -> usize {
    cases.iter().map(|case| case.table().cells.len()).sum()
}

fn most_cases<P: Puzzle>() -> usize {
    P::COUNT.map_or(1, |count| count.judge_max as usize)
}

/// `cases` in as few inputs as the judge allows, because starting a process takes time.
fn packed<P: Puzzle>(cases: &[P]) -> Vec<Vec<P>> {
    cases.chunks(most_cases::<P>()).map(<[P]>::to_vec).collect()
}
