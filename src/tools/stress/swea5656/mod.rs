//! The judge of `swea5656`, large and random walls, and simpler ones for shrinking.

mod edges;
mod mistakes;
mod play;
mod stages;

use super::judges::{Judge, SWEA};
use super::plan::{Planned, MOST_EFFORT};
use super::shrink::{cuts, Shrink};
use super::{counted, Stress};
use crate::grid::Cells;
use crate::judge::{Size, Table};
use crate::swea5656::format::{Case, CELL, HEIGHT, MARBLES, WIDTH};
use crate::swea5656::rules::Wall;
use crate::swea5656::search::answer;
use crate::tools::generate::{Generate, Random, Shape};

const LARGEST: Size = Size { width: WIDTH.judge_max as usize, height: HEIGHT.judge_max as usize };
const MOST_MARBLES: usize = MARBLES.judge_max as usize;

fn full(marbles: usize, size: Size, brick: i8) -> Case {
    Case { marbles, bricks: Table::from_fn(size, |_, _| brick) }
}

impl Stress for Case {
    const JUDGE: &'static Judge = &SWEA;

    fn is_empty_wall(&self) -> bool {
        self.bricks.cells.iter().all(|&brick| brick == 0)
    }
}

impl Planned for Case {
    /// They have few marbles, so that slow solutions get through them.
    fn large_inputs() -> Vec<Vec<Self>> {
        vec![
            vec![full(1, LARGEST, 1), full(MOST_MARBLES, Size { height: 2, ..LARGEST }, 1)],
            edges::walls(),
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

    /// Columns of different heights let a marble reach a brick that is low in the wall.
    fn largest(random: &mut Random) -> Self {
        let marbles = random.between(1, 2);
        Self::random(random, Shape { size: Some(LARGEST), marbles: Some(marbles) })
    }

    fn hardest(random: &mut Random) -> Self {
        Case { marbles: MOST_MARBLES, ..Self::largest(random) }
    }

    fn lightened(mut self) -> Self {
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
