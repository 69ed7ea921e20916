//! The mistakes that learners really make. Each is the plain solver with one rule changed.

mod boj21609;
mod naming;
mod swea5656;

pub use naming::{name, suspects_inputs, Naming};

use super::Stress;
use crate::judge::reader::{Cases, Limits};
use crate::judge::Puzzle;

pub trait Catalogue: Puzzle + 'static {
    type Rules: Copy + 'static;
    const RIGHT: Self::Rules;
    const MISTAKES: &'static [Mistake<Self::Rules>];
    /// Advice for a solution whose every answer is 0, which several mistakes cause.
    const ALWAYS_ZERO: Option<&'static str> = None;

    /// What a solution with these rules answers to one input.
    /// Each case is played only when it is asked for.
    fn predict(rules: Self::Rules, cases: &[Self]) -> Box<dyn Iterator<Item = Prediction> + '_>;
}

pub struct Mistake<R: 'static> {
    /// The ways in which people write it.
    pub variants: &'static [fn(&mut R)],
    pub advice: &'static str,
    /// A smallest input that exposes it, with `|` for a line break. `samples/` has it too.
    pub input: &'static str,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Prediction {
    Exactly(i64),
    /// How far below depends on details of the solution, such as its order of directions.
    AtMost(i64),
    /// Nothing was scored, so the solution prints whatever its minimum started at.
    Unscored,
    /// The answer depends on such details, and is no evidence.
    Unknown,
}

impl Prediction {
    fn fits(self, answer: Option<i64>) -> bool {
        match self {
            Self::Exactly(predicted) => answer == Some(predicted),
            Self::AtMost(most) => answer.is_some_and(|answer| answer <= most),
            Self::Unscored | Self::Unknown => true,
        }
    }
}

impl<R> Mistake<R> {
    pub fn cases<P: Puzzle>(&self) -> Vec<P> {
        let input = self.input.replace('|', "\n");
        let mut cases = Cases::new(input.as_bytes(), Limits::Judge, false);
        std::iter::from_fn(|| Some(cases.read().ok()??.case)).collect()
    }
}

/// The catalogue's cases, but for the wall with no bricks.
pub fn exposing_cases<P: Stress>() -> Vec<P> {
    P::MISTAKES.iter().flat_map(Mistake::cases).filter(|case: &P| !case.is_empty_wall()).collect()
}
