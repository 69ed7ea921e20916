//! Plugs the puzzle into the tools.

use super::format::{Case, HEIGHT, MARBLES, WIDTH};
use super::{boards, steps};
use crate::judge::{Field, Table};
use crate::tools::bundle::{self, module};
use crate::tools::{Random, Shape, Submission, Toolkit};
use crate::trace::Step;
use std::io;

impl Toolkit for Case {
    const NAME: &'static str = "swea5656";
    const TITLE: &'static str = "SWEA 5656, Brick Breaking";
    const ABOUT: &'static str = r"Input: T, then for each case N W H and H rows of W cells: 0 empty, 1 to 9 a brick.
N goes up to 6, and W and H up to 16; the judge's limits are 4, 12 and 15.

SWEA takes no Rust. To submit there: swea5656 submission --lang cpp > main.cpp

Example:
  $ echo 1  1 3 2  0 2 0  1 1 1 | swea5656
  #1 2";
    const SIZE: &'static [Field] = &[WIDTH, HEIGHT];
    const MARBLES: Option<Field> = Some(MARBLES);
    const SUBMISSIONS: &'static [Submission] = &[
        Submission { language: "rust", source: rust },
        Submission { language: "cpp", source: || bundle::lf(include_str!("submission.cpp")) },
    ];
    const EMPTY: char = '0';
    const FOCUS: &'static str = "the brick that the marble meets";

    fn header(&self) -> Vec<usize> {
        vec![self.marbles, self.bricks.width, self.bricks.height]
    }

    fn table(&self) -> &Table {
        &self.bricks
    }

    fn random(random: &mut Random, shape: Shape) -> Self {
        boards::random(random, shape)
    }

    fn edge_cases() -> Vec<Self> {
        boards::edge_cases()
    }

    fn tiny(random: &mut Random) -> Self {
        boards::tiny(random)
    }

    fn largest(random: &mut Random) -> Self {
        boards::largest(random)
    }

    fn simpler(&self) -> Vec<Self> {
        boards::simpler(self)
    }

    fn steps(&self, show: &mut dyn FnMut(Step) -> io::Result<()>) -> io::Result<()> {
        steps::play(self, show)
    }
}

fn rust() -> String {
    let rules =
        [module!("swea5656", "format"), module!("swea5656", "wall"), module!("swea5656", "search")];
    bundle::rust(include_str!("submission.rs"), &rules, &[])
}
