//! A local judge. These are its parts, in the order that an input meets them:
//!
//! - [`stages`]: the fixed boards for each rule of a puzzle, and what to check there.
//! - [`plan`]: which input comes next. The stages, then large boards, then random ones.
//! - [`referee`]: tries input after input, until one fails or all have passed.
//! - [`tester`]: chooses the time limit, and remembers each run.
//! - [`solution`]: builds someone's program, and runs it once.
//! - [`output`]: finds the answers in what it printed.
//! - [`trial`]: one run with its verdict.
//! - [`diagnosis`]: runs a failure some more, and picks the one lead. It uses [`naming`], which
//!   compares with known mistakes, and [`shrink`], which makes a board simpler.
//!
//! [`judges`] has what each judge takes. Each puzzle's boards and mistakes are in its own folder.
//! `cli/tools/stress/` words the report.

mod boj21609;
pub mod diagnosis;
pub mod judges;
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

/// The most cells of a board that is easy to play on paper.
const SMALL: usize = 36;

/// A puzzle's judge. Each other trait is in the module that uses it.
pub trait Stress:
    stages::Staged + plan::Planned + shrink::Shrink + naming::Catalogue + PartialEq
{
    const JUDGE: &'static judges::Judge;

    /// The rules allow a wall with no bricks, but the judge may never give one.
    fn is_empty_wall(&self) -> bool {
        false
    }
}

/// "1 case", "2 cases".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// What is in an input.
pub fn describe<P: Stress>(cases: &[P]) -> String {
    match cases {
        [case] => case.describe(),
        _ => counted(cases.len(), "case"),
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
