//! A local judge: runs someone's solution, and shrinks an input that it fails.

#[allow(unsafe_code)]
mod group;
mod plan;
mod process;
mod shrink;
mod verdict;

pub use plan::Plan;
pub use shrink::shrink;
pub use verdict::{Judge, Trial, Verdict};
