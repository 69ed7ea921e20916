//! Walls to try, and simpler ones for shrinking.

use super::cuts::cuts;
use super::Stress;
use crate::grid::{Cell, Cells};
use crate::judge::{flip, Size, Table};
use crate::swea5656::format::{Case, CELL, HEIGHT, MARBLES, WIDTH};
use crate::swea5656::rules::Wall;
use crate::swea5656::search::answer;
use crate::tools::generate::swea5656::wall;
use crate::tools::generate::{Generate, Random, Shape};

const LARGEST: Size = Size { width: WIDTH.judge_max as usize, height: HEIGHT.judge_max as usize };
const MOST_MARBLES: usize = MARBLES.judge_max as usize;

fn full(marbles: usize, width: usize, height: usize, brick: i8) -> Case {
    Case { marbles, bricks: Table::from_fn(Size { width, height }, |_, _| brick) }
}

impl Stress for Case {
    fn trivial() -> Self {
        full(1, 2, 2, 1)
    }

    /// The large ones have few marbles, so that slow solutions get through them.
    fn extremes() -> Vec<Self> {
        let (Size { width, height }, random) = (LARGEST, &mut Random::new(1));
        let mut mixed = |marbles, width, height| Case {
            marbles,
            bricks: wall(random, Size { width, height }, height),
        };
        vec![
            full(MOST_MARBLES, 2, 2, 1),
            full(MOST_MARBLES, 2, 2, 9),
            Case { marbles: 2, bricks: Table { width: 2, height: 2, cells: vec![0, 1, 0, 1] } },
            full(1, width, height, 1),
            full(2, width, height, 2),
            full(1, width, height, 9),
            full(MOST_MARBLES, width, 2, 1),
            full(MOST_MARBLES, 2, height, 1),
            mixed(2, width, 2),
            mixed(2, width, 4),
            mixed(3, 2, height),
            mixed(2, width, height),
        ]
    }

    fn doubtful() -> Vec<Self> {
        vec![full(1, 2, 2, 0), full(MOST_MARBLES, 2, 2, 0)]
    }

    fn is_doubtful(&self) -> bool {
        self.bricks.cells.iter().all(|&brick| brick == 0)
    }

    /// At most 36 cells. Few marbles, or most walls this small would be cleared.
    fn tiny(random: &mut Random) -> Self {
        let size = Size { width: random.between(2, 6), height: random.between(2, 6) };
        let marbles = random.choose(&[1, 1, 2, 2, 2, 3, 3, 4]);
        let case = Self::random(random, Shape { size: Some(size), marbles: Some(marbles) });
        // Half of them get marbles that just clear them, one fewer, or one more.
        let with = |marbles| Case { marbles, bricks: case.bricks.clone() };
        let enough = (1..=MOST_MARBLES).find(|&marbles| answer(&with(marbles)) == 0);
        let near = enough
            .filter(|_| random.percent() < 50)
            .map(|enough| enough + random.between(0, 2) - 1);
        near.map_or(case.clone(), |marbles| with(marbles.clamp(1, MOST_MARBLES)))
    }

    fn largest(random: &mut Random) -> Self {
        Case { marbles: MOST_MARBLES, bricks: wall(random, LARGEST, LARGEST.height) }
    }

    /// Two large answers show a cap.
    fn telling() -> Vec<Self> {
        let (Size { width, height }, random) = (LARGEST, &mut Random::new(1));
        let tiny = (0..40).map(|_| Self::tiny(random)).filter(|case| !case.is_doubtful());
        [1, 2].map(|marbles| full(marbles, width, height, 1)).into_iter().chain(tiny).collect()
    }

    /// Every play from the start, over the whole wall for each marble.
    fn effort(&self) -> usize {
        self.bricks.width.pow(self.marbles as u32) * self.marbles * self.bricks.cells.len()
    }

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
    let Table { width, height, .. } = *table;
    let wall = Wall::<15, 3>::new(table).without(Cells::EMPTY);
    Table::from_fn(Size { width, height }, |row, column| {
        wall.0.get(Cell { column, level: flip(height, row) }) as i8
    })
}
