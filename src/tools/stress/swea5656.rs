//! Walls to try, and simpler ones for shrinking.

use super::cuts::cuts;
use super::Stress;
use crate::grid::{Cell, Cells};
use crate::judge::{flip, Table};
use crate::swea5656::format::{Case, CELL, HEIGHT, MARBLES, WIDTH};
use crate::swea5656::rules::Wall;
use crate::tools::generate::swea5656::wall;
use crate::tools::generate::{Generate, Random, Shape, Size};

impl Stress for Case {
    fn edge_cases() -> Vec<Case> {
        let smallest = |marbles, cells: [i8; 4]| Case {
            marbles,
            bricks: Table { width: 2, height: 2, cells: cells.into() },
        };
        vec![
            smallest(1, [1, 1, 1, 1]),
            smallest(1, [0, 0, 0, 0]),
            smallest(4, [0, 0, 0, 0]),
            smallest(4, [1, 1, 1, 1]),
            smallest(4, [9, 9, 9, 9]),
            smallest(2, [0, 1, 0, 1]),
        ]
    }

    /// At most 36 cells. Few marbles, or most walls this small would be cleared.
    fn tiny(random: &mut Random) -> Case {
        let size = Size { width: random.between(2, 6), height: random.between(2, 6) };
        let marbles = random.choose(&[1, 1, 2, 2, 2, 3, 3, 4]);
        Self::random(random, Shape { size: Some(size), setting: Some(marbles) })
    }

    fn largest(random: &mut Random) -> Case {
        let size = Size { width: WIDTH.judge_max as usize, height: HEIGHT.judge_max as usize };
        Case { marbles: MARBLES.judge_max as usize, bricks: wall(random, size, size.height) }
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
            simpler.extend(weaker.map(|weaker| with(settled(&bricks.with(at, weaker)))));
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
