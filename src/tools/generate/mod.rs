//! Random inputs. What a seed gives is promised, so neither the draws in this
//! folder nor their order may change.

pub mod boj21609;
mod random;
pub mod swea5656;

pub use random::Random;

use crate::judge::{write_input, Field, Puzzle, Table};
use std::io::{self, Write};

const DEFAULT_CASES: usize = 5;

pub trait Generate: Puzzle {
    /// The parts of a [`Size`]: a side, or a width and a height.
    const SIZE: &'static [Field];
    const SETTING: Option<Setting> = None;

    fn random(random: &mut Random, shape: Shape) -> Self;
}

/// A number of the header, other than the size, that the user may fix.
pub struct Setting {
    pub option: &'static str,
    pub field: Field,
}

#[derive(Clone, Copy)]
pub struct Size {
    pub width: usize,
    pub height: usize,
}

/// What the caller fixes in a random case. The rest is drawn within the judge's limits.
#[derive(Clone, Copy, Default)]
pub struct Shape {
    pub size: Option<Size>,
    pub setting: Option<usize>,
}

/// Writes the input that `seed` stands for.
pub fn generate<P: Generate>(
    output: &mut impl Write,
    seed: u64,
    shape: Shape,
    cases: Option<usize>,
) -> io::Result<()> {
    let count = P::COUNT.map_or(1, |_| cases.unwrap_or(DEFAULT_CASES));
    let mut random = Random::new(seed);
    write_input(output, (0..count).map(|_| P::random(&mut random, shape)))
}

impl Table {
    /// Asks `value` for each row and column, in reading order.
    pub(crate) fn from_fn(size: Size, mut value: impl FnMut(usize, usize) -> i8) -> Self {
        let Size { width, height } = size;
        let cells = (0..width * height).map(|at| value(at / width, at % width)).collect();
        Self { width, height, cells }
    }
}
