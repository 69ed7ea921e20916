//! The judge of `boj21609`, large and random boards, and simpler ones for shrinking.

mod edges;
mod mistakes;
mod play;
mod stages;

use super::judges::{Judge, BOJ};
use super::plan::Planned;
use super::shrink::{cuts, Shrink};
use super::stages::Staged;
use super::{Stress, SMALL};
use crate::boj21609::format::{Case, BLACK, SIDE};
use crate::judge::Table;
use crate::tools::generate::boj21609::board;
use crate::tools::generate::Random;

const LARGEST: usize = SIDE.judge_max as usize;

impl Stress for Case {
    const JUDGE: &'static Judge = &BOJ;
}

impl Planned for Case {
    fn large_inputs() -> Vec<Vec<Self>> {
        edges::boards().into_iter().map(|board| vec![board]).collect()
    }

    /// Few random boards have a tie, so this is the one of the latest stage out of several.
    fn tiny(random: &mut Random) -> Self {
        let side = random.choose(&[2, 3, 3, 4, 4, 4, 5, 5]);
        let others = random.choose(&[0, 5, 30]);
        let black_percent = random.choose(&[0, 0, 25, 50]);
        let mut best = with_more_black(board(random, side), black_percent, random);
        for _ in 0..others {
            let other = with_more_black(board(random, side), black_percent, random);
            best = std::cmp::max_by_key(best, other, Self::stage);
        }
        best
    }

    fn largest(random: &mut Random) -> Self {
        board(random, LARGEST)
    }

    /// Many rounds, each with a fresh table of visits for every block.
    fn effort(&self) -> usize {
        self.blocks.cells.len().pow(3) / 8
    }

    fn describe(&self) -> String {
        format!("a {0} x {0} board", self.blocks.width)
    }
}

impl Shrink for Case {
    fn simpler(&self) -> Vec<Case> {
        let with = |blocks| Case { colours: self.colours, blocks };
        let tables = [smaller_boards(&self.blocks), plainer_boards(&self.blocks)].concat();
        let mut simpler: Vec<_> = tables.into_iter().map(with).collect();
        let highest = self.blocks.cells.iter().copied().fold(1, i8::max) as usize;
        simpler.extend((highest < self.colours).then(|| Case { colours: highest, ..self.clone() }));
        simpler
    }
}

/// Among many black blocks, one fall or one turn decides the rest of the game.
fn with_more_black(mut case: Case, percent: usize, random: &mut Random) -> Case {
    for block in &mut case.blocks.cells {
        if random.percent() < percent {
            *block = BLACK;
        }
    }
    case
}

/// Without some rows and as many columns. A large board has too many such pairs to try
/// them all, so it loses only those that cross on a diagonal.
fn smaller_boards(blocks: &Table) -> Vec<Table> {
    let cuts = cuts(blocks.width, 1);
    let mut smaller = Vec::new();
    for rows in &cuts {
        for columns in cuts.iter().filter(|columns| columns.len() == rows.len()) {
            let on_diagonal = rows == columns || rows.start + columns.end == blocks.width;
            if on_diagonal || blocks.cells.len() <= SMALL {
                smaller.push(blocks.without(rows, columns));
            }
        }
    }
    smaller
}

/// With a row of black blocks, with one more black block, or with one lower colour.
fn plainer_boards(blocks: &Table) -> Vec<Table> {
    let side = blocks.width;
    let rows = (0..side).map(|row| blocks.with(row * side..(row + 1) * side, BLACK));
    let cells = (0..side * side).map(|at| blocks.with(at..at + 1, BLACK));
    let mut plainer: Vec<_> = rows.chain(cells).filter(|other| other != blocks).collect();
    for (at, &block) in blocks.cells.iter().enumerate() {
        plainer.extend((1..block).map(|colour| blocks.with(at..at + 1, colour)));
    }
    plainer
}
