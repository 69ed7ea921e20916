//! Plugs the puzzle into the tools.

use super::format::{Case, SIDE};
use super::{boards, steps};
use crate::judge::{Field, Table};
use crate::tools::bundle::{self, module};
use crate::tools::{Random, Shape, Submission, Toolkit};
use crate::trace::Step;
use std::io;

impl Toolkit for Case {
    const NAME: &'static str = "boj21609";
    const TITLE: &'static str = "BOJ 21609, Shark Middle School";
    const ABOUT: &'static str = r"Input: N M, then N rows of N blocks: -1 black, 0 rainbow, or a colour up to M.
N goes up to 64 and M up to 9; the judge's limits are 20 and 5.

Example:
  $ echo 2 1  1 0  -1 1 | boj21609
  9";
    const SIZE: &'static [Field] = &[SIDE];
    const MARBLES: Option<Field> = None;
    const SUBMISSIONS: &'static [Submission] = &[Submission { language: "rust", source: rust }];
    const EMPTY: char = '.';
    const FOCUS: &'static str = "the anchor";

    fn header(&self) -> Vec<usize> {
        vec![self.blocks.width, self.colours]
    }

    fn table(&self) -> &Table {
        &self.blocks
    }

    fn random(random: &mut Random, shape: Shape) -> Self {
        let side = shape.size.map_or_else(|| random.judge_value(SIDE), |size| size.width);
        boards::random(random, side)
    }

    fn edge_cases() -> Vec<Self> {
        boards::edge_cases()
    }

    fn tiny(random: &mut Random) -> Self {
        boards::tiny(random)
    }

    fn largest(random: &mut Random) -> Self {
        boards::random(random, SIDE.judge_max as usize)
    }

    fn simpler(&self) -> Vec<Self> {
        boards::simpler(self)
    }

    fn steps(&self, show: &mut dyn FnMut(Step) -> io::Result<()>) -> io::Result<()> {
        steps::play(self, show)
    }
}

fn rust() -> String {
    bundle::rust(
        include_str!("submission.rs"),
        &[module!("boj21609", "format"), module!("boj21609", "rules")],
        &[module!("grid", "pieces"), module!("grid", "rotation")],
    )
}
