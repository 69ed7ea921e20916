//! The judge of `boj21609`, large and random boards, and simpler ones for shrinking.

mod mistakes;
mod play;
mod stages;

use super::plan::Planned;
use super::shrink::{cuts, Shrink};
use super::solution::Dialect;
use super::stages::Staged;
use super::{Stress, SMALL};
use crate::boj21609::format::{Case, BLACK, COLOURS, RAINBOW, SIDE};
use crate::judge::Table;
use crate::tools::generate::boj21609::{board, square};
use crate::tools::generate::Random;
use crate::tools::language::Language;
use std::time::Duration;

const LARGEST: usize = SIDE.judge_max as usize;

/// The most rounds that hill-climbing has found, 100.
const LONGEST_GAME: &str = "\
    445#13111133311323#22##331#551#121###11311##4135445#3551321#2534##454##123341244\
    33#235425143##5243##323#15##5#21451115#13#4432#11453#15#244#3#13113324##514#514#\
    42#45222#4#3#423#3#31545#5#55215##2145155#152##2##5215#4#5#1#251#411#311#5#5541#\
    55243#315#4#312142#254#441523#15455432#5413531132##5151315321#42141#555#4##52454\
    1#22531114#5353311215#31#1251251551244#35#5321#514#3##42#33353##54#21143142##242";

impl Stress for Case {
    const DIALECT: Dialect = Dialect {
        cpp_standards: ["-std=gnu++17", "-std=gnu++14", "-std=gnu++2a"],
        cpp_warning: None,
        defines: &["ONLINE_JUDGE", "BOJ"],
        java_classes: ["Main", "Solution"],
    };

    fn time_limit(_: Option<Language>) -> Duration {
        Duration::from_secs(1)
    }
}

impl Planned for Case {
    fn large_inputs() -> Vec<Vec<Self>> {
        let largest =
            |block: fn(usize, usize) -> i8| square(LARGEST, COLOURS.judge_max as usize, block);
        let boards = [
            largest(|_, _| 5),
            largest(|row, column| (row + column == 2 * (LARGEST - 1)).into()),
            // The most pieces, the most groups, and the most groups that share their rainbows.
            largest(|row, column| 1 + ((row + column) % 2) as i8),
            largest(|row, column| 1 + ((2 * row + column / 2) % 5) as i8),
            largest(|row, column| if row == 0 { 1 + (column % 5) as i8 } else { RAINBOW }),
            Self::parse(LONGEST_GAME),
        ];
        boards.map(|case| vec![case]).into()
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
        simpler.extend(without_unused_colour(self));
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

/// The higher colours move down to close the gap.
fn without_unused_colour(Case { colours, blocks }: &Case) -> Option<Case> {
    if *colours == 1 {
        return None;
    }
    let unused = (1..=*colours as i8).find(|colour| !blocks.cells.contains(colour))?;
    let mut blocks = blocks.clone();
    for block in blocks.cells.iter_mut().filter(|block| **block > unused) {
        *block -= 1;
    }
    Some(Case { colours: colours - 1, blocks })
}
