//! Random inputs. What a seed gives is promised, so neither the draws in this
//! folder nor their order may change.

pub mod boj21609;
mod random;
pub mod swea5656;

pub use random::Random;

use crate::judge::{write_input, Field, Puzzle, Size};
use std::io::{self, Write};

const DEFAULT_CASES: usize = 5;

pub trait Generate: Puzzle {
    /// The parts of a [`Size`]: a side, or a width and a height.
    const SIZE: &'static [Field];
    /// Of a puzzle that has marbles.
    const MARBLES: Option<Field> = None;

    fn random(random: &mut Random, shape: Shape) -> Self;
}

/// What the caller fixes in a random case. The rest is drawn within the judge's limits.
#[derive(Clone, Copy, Default)]
pub struct Shape {
    pub size: Option<Size>,
    pub marbles: Option<usize>,
}

/// Writes the input that `seed` stands for.
pub fn generate<P: Generate>(
    output: &mut impl Write,
    seed: u64,
    shape: Shape,
    cases: Option<usize>,
) -> io::Result<()> {
    let count = if P::COUNT.is_some() { cases.unwrap_or(DEFAULT_CASES) } else { 1 };
    let mut random = Random::new(seed);
    write_input(output, (0..count).map(|_| P::random(&mut random, shape)))
}
