//! A local judge. It builds someone's [`solution`], tries the inputs of a [`plan`],
//! shrinks one that fails, and looks for it among the known [`mistakes`].
//! [`referee`] holds those steps together.

mod boj21609;
mod cuts;
pub mod mistakes;
pub mod plan;
pub mod referee;
pub mod shrink;
pub mod solution;
mod swea5656;
pub mod verdict;

use super::generate::{Generate, Random};

pub trait Stress: Generate + mistakes::Catalogue {
    /// The case that is hardest to get wrong.
    fn trivial() -> Self;
    /// The smallest and the largest of everything, which break limits and capacities.
    fn extremes() -> Vec<Self>;
    /// Cases that the rules allow, but the judge may never give.
    fn doubtful() -> Vec<Self> {
        Vec::new()
    }
    fn is_doubtful(&self) -> bool {
        false
    }

    /// A case that fits on paper, and is likely to expose a mistake.
    fn tiny(random: &mut Random) -> Self;
    /// A case of the judge's largest size.
    fn largest(random: &mut Random) -> Self;
    /// Cases on which no two different sets of rules are likely to agree.
    fn telling() -> Vec<Self>;

    /// Judge-valid cases that are strictly simpler than this one, boldest cut first.
    fn simpler(&self) -> Vec<Self>;
    /// About how many cells a slow but right solution visits.
    fn effort(&self) -> usize;
}

/// How large an input is.
fn cells<P: Stress>(cases: &[P]) -> usize {
    cases.iter().map(|case| case.table().cells.len()).sum()
}

fn most_cases<P: Stress>() -> usize {
    P::COUNT.map_or(1, |count| count.judge_max as usize)
}

/// `cases` in as few inputs as the judge allows, for starting a process is the cost.
fn packed<P: Stress>(cases: &[P]) -> Vec<Vec<P>> {
    cases.chunks(most_cases::<P>()).map(<[P]>::to_vec).collect()
}
