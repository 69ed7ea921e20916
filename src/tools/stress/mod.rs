//! A local judge: runs someone's solution, and shrinks an input that it fails.

mod boj21609;
mod cuts;
#[allow(unsafe_code)]
mod group;
mod plan;
mod process;
mod referee;
mod shrink;
mod swea5656;
mod verdict;

pub use plan::Plan;
pub use referee::Referee;
pub use verdict::{Judge, Trial};

use super::generate::{Generate, Random};

pub trait Stress: Generate {
    fn edge_cases() -> Vec<Self>;
    /// A case that fits on paper, and is likely to expose a mistake.
    fn tiny(random: &mut Random) -> Self;
    /// A case of the judge's largest size.
    fn largest(random: &mut Random) -> Self;
    /// Judge-valid cases that are strictly simpler than this one, boldest cut first.
    fn simpler(&self) -> Vec<Self>;
}

/// How large an input is.
fn cells<P: Stress>(cases: &[P]) -> usize {
    cases.iter().map(|case| case.table().cells.len()).sum()
}
