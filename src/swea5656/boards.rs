//! Walls for `generate` and `stress`, and simpler ones for shrinking.

use super::format::{Case, CELL, HEIGHT, MARBLES, WIDTH};
use super::wall::Wall;
use crate::grid::{Cell, Cells};
use crate::judge::Table;
use crate::tools::{cuts, Random, Shape, Size};

/// The share of 1s, and the greatest value of the other bricks.
#[derive(Clone, Copy)]
struct Mix {
    ones_percent: usize,
    strongest: usize,
}

const MIXES: [Mix; 5] = [
    Mix { ones_percent: 60, strongest: 2 },
    Mix { ones_percent: 60, strongest: 3 },
    Mix { ones_percent: 40, strongest: 4 },
    Mix { ones_percent: 85, strongest: 9 },
    Mix { ones_percent: 10, strongest: 9 },
];

/// A settled wall whose columns are `lowest` bricks high or more.
fn wall(random: &mut Random, size: Size, lowest: usize) -> Table {
    let mix = random.choose(&MIXES);
    let heights: Vec<_> = (0..size.width).map(|_| random.between(lowest, size.height)).collect();
    Table::from_fn(size, |row, column| {
        if size.height - row > heights[column] {
            0
        } else if random.percent() < mix.ones_percent {
            1
        } else {
            random.between(2, mix.strongest) as i8
        }
    })
}

pub fn random(random: &mut Random, shape: Shape) -> Case {
    let marbles = shape.marbles.unwrap_or_else(|| random.judge_value(MARBLES));
    let size = shape.size.unwrap_or_else(|| Size {
        width: random.judge_value(WIDTH),
        height: random.judge_value(HEIGHT),
    });
    let lowest = random.choose(&[0, size.height / 2, size.height]);
    Case { marbles, bricks: wall(random, size, lowest) }
}

pub fn edge_cases() -> Vec<Case> {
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
pub fn tiny(random: &mut Random) -> Case {
    let size = Size { width: random.between(2, 6), height: random.between(2, 6) };
    let marbles = random.choose(&[1, 1, 2, 2, 2, 3, 3, 4]);
    self::random(random, Shape { size: Some(size), marbles: Some(marbles) })
}

pub fn largest(random: &mut Random) -> Case {
    let size = Size { width: WIDTH.judge_max as usize, height: HEIGHT.judge_max as usize };
    Case { marbles: MARBLES.judge_max as usize, bricks: wall(random, size, size.height) }
}

pub fn simpler(Case { marbles, bricks }: &Case) -> Vec<Case> {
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
        let weaker = (CELL.min as i8..brick).filter(|&weaker| weaker <= 2 || weaker == brick - 1);
        simpler.extend(weaker.map(|weaker| with(settled(&bricks.with(at, weaker)))));
    }
    simpler
}

fn settled(table: &Table) -> Table {
    let Table { width, height, .. } = *table;
    let wall = Wall::<15, 3>::new(table).without(Cells::EMPTY);
    Table::from_fn(Size { width, height }, |row, column| {
        wall.0.get(Cell { column, level: height - 1 - row }) as i8
    })
}
