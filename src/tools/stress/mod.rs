//! A local judge. The [`referee`] runs someone's [`solution`] on the inputs of a [`plan`].
//! When one fails, the [`diagnosis`] makes it small and compares it with the known [`mistakes`].

mod boj21609;
pub mod diagnosis;
pub mod judge;
pub mod mistakes;
pub mod output;
pub mod plan;
pub mod referee;
mod shrink;
pub mod solution;
mod swea5656;
pub mod trial;

use super::generate::{Generate, Random};
use crate::language::Language;
use solution::Dialect;
use std::time::Duration;

/// The most cells of a board that is easy to play on paper.
const SMALL: usize = 36;

pub trait Stress: Generate + mistakes::Catalogue + PartialEq {
    const DIALECT: Dialect;
    /// How many inputs of tiny random cases a short search tries.
    const SHORT_SEARCH: usize;

    /// The judge's time limit. `None` is an unknown language.
    fn time_limit(language: Option<Language>) -> Duration;
    /// A case that takes about as long as all of the judge's cases together.
    fn timing_case() -> Option<Self> {
        None
    }

    /// Small cases that are hard to get wrong. One of them has the answer 0.
    fn easy_cases() -> Vec<Self>;
    /// Small cases that catch what random ones seldom do.
    fn tricky_cases() -> Vec<Self>;
    /// Large inputs that break limits and capacities. The quickest to solve comes first.
    fn extreme_inputs() -> Vec<Vec<Self>>;
    /// Quick cases on which no two sets of rules are likely to agree.
    fn naming_cases() -> Vec<Self>;

    /// The rules allow a wall with no bricks, but the judge may never give one.
    fn empty_walls() -> Vec<Self> {
        Vec::new()
    }
    fn is_empty_wall(&self) -> bool {
        false
    }

    /// A small case that is likely to expose a mistake.
    fn tiny(random: &mut Random) -> Self;
    /// A case of the judge's largest size.
    fn largest(random: &mut Random) -> Self;
    /// This case, changed to take only a small part of the judge's time.
    fn lightened(self) -> Self {
        self
    }

    /// Judge-valid cases that are simpler than this one. The largest cut comes first.
    fn simpler(&self) -> Vec<Self>;
    /// About how many cells a slow but right solution visits.
    fn effort(&self) -> usize;
}

/// How large an input is.
fn cells<P: Stress>(cases: &[P]) -> usize {
    cases.iter().map(|case| case.table().cells.len()).sum()
}

fn is_small<P: Stress>(cases: &[P]) -> bool {
    cases.iter().all(|case| case.table().cells.len() <= SMALL)
}

fn most_cases<P: Stress>() -> usize {
    P::COUNT.map_or(1, |count| count.judge_max as usize)
}

/// `cases` in as few inputs as the judge allows, because starting a process takes time.
fn packed<P: Stress>(cases: &[P]) -> Vec<Vec<P>> {
    cases.chunks(most_cases::<P>()).map(<[P]>::to_vec).collect()
}
