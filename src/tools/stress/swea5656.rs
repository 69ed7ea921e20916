//! Walls to try, and simpler ones for shrinking.

use super::shrink::cuts;
use super::solution::Dialect;
use super::Stress;
use crate::grid::{Cell, Cells};
use crate::judge::{flip, Size, Table};
use crate::language::Language;
use crate::swea5656::format::{Case, CELL, HEIGHT, MARBLES, WIDTH};
use crate::swea5656::rules::Wall;
use crate::swea5656::search::answer;
use crate::tools::generate::swea5656::wall;
use crate::tools::generate::{Generate, Random, Shape};
use std::time::Duration;

const LARGEST: Size = Size { width: WIDTH.judge_max as usize, height: HEIGHT.judge_max as usize };
const MOST_MARBLES: usize = MARBLES.judge_max as usize;

fn full(marbles: usize, width: usize, height: usize, brick: i8) -> Case {
    Case { marbles, bricks: Table::from_fn(Size { width, height }, |_, _| brick) }
}

/// A small wall from its rows of digits.
fn parse(marbles: usize, rows: &str) -> Case {
    let height = rows.split(' ').count();
    let cells: Vec<_> =
        rows.chars().filter_map(|letter| Some(letter.to_digit(10)? as i8)).collect();
    Case { marbles, bricks: Table { width: cells.len() / height, height, cells } }
}

impl Stress for Case {
    const DIALECT: Dialect = Dialect {
        cpp_standards: ["-std=gnu++14", "-std=gnu++17", "-std=gnu++2a"],
        cpp_warning: Some("Your program does not build as C++14, and SWEA has no later C++."),
        defines: &["ONLINE_JUDGE"],
        java_classes: ["Solution", "Main"],
    };
    const SHORT_SEARCH: usize = 4;

    fn time_limit(language: Option<Language>) -> Duration {
        Duration::from_secs(if language == Some(Language::Python) { 15 } else { 3 })
    }

    /// A search that does not stop at 0 plays all of it 12^4 times.
    fn timing_case() -> Option<Self> {
        Some(full(MOST_MARBLES, LARGEST.width, LARGEST.height, 9))
    }

    fn easy_cases() -> Vec<Self> {
        vec![full(1, 2, 2, 1), parse(1, "00 10"), full(1, 3, 3, 1), full(1, 4, 4, 1)]
    }

    fn tricky_cases() -> Vec<Self> {
        vec![
            full(MOST_MARBLES, 2, 2, 1),
            full(MOST_MARBLES, 2, 2, 9),
            parse(2, "01 01"),
            parse(3, "00 01"),
            full(MOST_MARBLES, 2, LARGEST.height, 1),
            full(2, LARGEST.width, 2, 1),
        ]
    }

    /// They have few marbles, so that slow solutions get through them.
    fn extreme_inputs() -> Vec<Vec<Self>> {
        let Size { width, height } = LARGEST;
        let random = &mut Random::new(1);
        let mut mixed = |marbles, width, height| Case {
            marbles,
            bricks: wall(random, Size { width, height }, height),
        };
        vec![
            vec![full(1, width, height, 1), full(MOST_MARBLES, width, 2, 1)],
            vec![
                mixed(2, width, 2),
                mixed(2, width, 4),
                mixed(3, 2, height),
                mixed(2, width, height),
            ],
            vec![full(2, width, height, 2), full(1, width, height, 9)],
        ]
    }

    fn naming_cases() -> Vec<Self> {
        let random = &mut Random::new(1);
        let tiny = std::iter::repeat_with(|| Self::tiny(random));
        let is_quick =
            |case: &Self| (8..=20).contains(&case.bricks.cells.len()) && case.effort() <= 2000;
        let mut cases: Vec<_> =
            tiny.filter(|case| is_quick(case) && !case.is_empty_wall()).take(40).collect();
        // Few random walls show a lost early clear. These have no empty column to waste a marble in.
        cases.extend([parse(2, "2032 2211"), parse(2, "303 101 122")]);
        // Few show a blast that never goes back, or a top row that stays up.
        cases.extend([parse(1, "00001 10025"), parse(2, "02 21 11")]);
        // Two large answers show a cap.
        cases.extend([1, 2].map(|marbles| full(marbles, LARGEST.width, LARGEST.height, 1)));
        cases
    }

    fn empty_walls() -> Vec<Self> {
        vec![full(1, 2, 2, 0), full(MOST_MARBLES, 2, 2, 0)]
    }

    fn is_empty_wall(&self) -> bool {
        self.bricks.cells.iter().all(|&brick| brick == 0)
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
        // An eighth of the timing case.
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
    Table::from_fn(table.size(), |row, column| {
        wall.0.get(Cell { column, level: flip(table.height, row) }) as i8
    })
}
