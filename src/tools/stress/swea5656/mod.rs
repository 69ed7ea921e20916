//! The judge of `swea5656`, large and random walls, and simpler ones for shrinking.

mod mistakes;
mod play;
mod stages;

use super::plan::Planned;
use super::shrink::{cuts, Shrink};
use super::solution::Dialect;
use super::{counted, Stress};
use crate::grid::Cells;
use crate::judge::{Size, Table};
use crate::swea5656::format::{Case, CELL, HEIGHT, MARBLES, WIDTH};
use crate::swea5656::rules::Wall;
use crate::swea5656::search::answer;
use crate::tools::generate::swea5656::wall;
use crate::tools::generate::{Generate, Random, Shape};
use crate::tools::language::Language;
use std::time::Duration;

const LARGEST: Size = Size { width: WIDTH.judge_max as usize, height: HEIGHT.judge_max as usize };
const MOST_MARBLES: usize = MARBLES.judge_max as usize;

fn full(marbles: usize, size: Size, brick: i8) -> Case {
    Case { marbles, bricks: Table::from_fn(size, |_, _| brick) }
}

impl Stress for Case {
    const DIALECT: Dialect = Dialect {
        cpp_standards: ["-std=gnu++14", "-std=gnu++17", "-std=gnu++2a"],
        cpp_warning: Some("Your program does not build as C++14, and SWEA has no later C++."),
        defines: &["ONLINE_JUDGE"],
        java_classes: ["Solution", "Main"],
    };

    fn time_limit(language: Option<Language>) -> Duration {
        Duration::from_secs(if language == Some(Language::Python) { 15 } else { 3 })
    }

    fn is_empty_wall(&self) -> bool {
        self.bricks.cells.iter().all(|&brick| brick == 0)
    }

    fn is_wall_of_twos(&self) -> bool {
        self.bricks == full(1, LARGEST, 2).bricks
    }
}

impl Planned for Case {
    /// They have few marbles, so that slow solutions get through them.
    fn large_inputs() -> Vec<Vec<Self>> {
        let Size { width, height } = LARGEST;
        let random = &mut Random::new(1);
        let mut mixed = |marbles, width, height| Case {
            marbles,
            bricks: wall(random, Size { width, height }, height),
        };
        let with_empty_columns = Table::from_fn(LARGEST, |_, column| [0, 1, 1, 2][column % 4]);
        vec![
            vec![full(1, LARGEST, 1), full(MOST_MARBLES, Size { width, height: 2 }, 1)],
            vec![
                mixed(2, width, 2),
                mixed(2, width, 4),
                mixed(3, 2, height),
                mixed(2, width, height),
                Case { marbles: 2, bricks: with_empty_columns },
            ],
            // A brick that joins the queue twice makes these very slow.
            vec![full(2, LARGEST, 2)],
            vec![full(1, LARGEST, 9)],
        ]
    }

    /// At most 36 cells. Few marbles, or most walls this small would be cleared.
    fn tiny(random: &mut Random) -> Self {
        let size = Size { width: random.between(2, 6), height: random.between(2, 6) };
        let marbles = random.choose(&[1, 1, 2, 2, 2, 3, 3, 4]);
        let mut case = Self::random(random, Shape { size: Some(size), marbles: Some(marbles) });
        // Half of them get marbles that just clear them, one fewer, or one more.
        let clears = |marbles| answer(&Case { marbles, bricks: case.bricks.clone() }) == 0;
        if let Some(enough) = (1..=MOST_MARBLES).find(|&marbles| clears(marbles)) {
            if random.percent() < 50 {
                case.marbles = random.between(enough - 1, enough + 1).clamp(1, MOST_MARBLES);
            }
        }
        case
    }

    fn largest(random: &mut Random) -> Self {
        Case { marbles: MOST_MARBLES, bricks: wall(random, LARGEST, LARGEST.height) }
    }

    fn lightened(mut self) -> Self {
        // An eighth of a timed case.
        const MOST_EFFORT: usize = 2_000_000;
        while self.effort() > MOST_EFFORT {
            self.marbles -= 1;
        }
        self
    }

    /// Every play from the start, over the whole wall for each marble.
    fn effort(&self) -> usize {
        self.bricks.width.pow(self.marbles as u32) * self.marbles * self.bricks.cells.len()
    }

    /// The first is slow for a search that does not stop at 0. On the second, none can stop there.
    fn timed_cases() -> Vec<Self> {
        let mut random = Random::new(1);
        let bricks = Table::from_fn(LARGEST, |_, _| random.choose(&[1, 1, 1, 2, 2]));
        vec![full(MOST_MARBLES, LARGEST, 9), Case { marbles: MOST_MARBLES, bricks }]
    }

    fn describe(&self) -> String {
        let Table { width, height, cells } = &self.bricks;
        let values: Vec<_> = (0..=CELL.max as i8).filter(|value| cells.contains(value)).collect();
        let contents = match values[..] {
            [one] => format!(" of {one}s"),
            [one, other] => format!(" of {one}s and {other}s"),
            _ => String::new(),
        };
        format!("{} on a {width} x {height} wall{contents}", counted(self.marbles, "marble"))
    }
}

impl Shrink for Case {
    fn simpler(&self) -> Vec<Case> {
        let Case { marbles, bricks } = self;
        let with = |bricks| Case { marbles: *marbles, bricks };
        let mut simpler = Vec::new();
        for rows in cuts(bricks.height, HEIGHT.judge_min as usize) {
            simpler.push(with(bricks.without(&rows, &(0..0))));
        }
        for columns in cuts(bricks.width, WIDTH.judge_min as usize) {
            simpler.push(with(bricks.without(&(0..0), &columns)));
        }
        simpler.extend((1..*marbles).map(|marbles| Case { marbles, bricks: bricks.clone() }));
        for (at, &brick) in bricks.cells.iter().enumerate() {
            let weaker =
                (CELL.min as i8..brick).filter(|&weaker| weaker <= 2 || weaker == brick - 1);
            simpler.extend(weaker.map(|weaker| with(settled(&bricks.with(at..at + 1, weaker)))));
        }
        simpler
    }
}

fn settled(table: &Table) -> Table {
    let wall = Wall::<15, 3>::new(table).without(Cells::EMPTY);
    Table::from_fn(table.size(), |row, column| wall.0.get((row, column)) as i8)
}
