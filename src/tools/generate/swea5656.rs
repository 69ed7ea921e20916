//! Random walls.

use super::{Generate, Random, Shape};
use crate::judge::{Field, Size, Table};
use crate::swea5656::format::{Case, HEIGHT, MARBLES, WIDTH};

impl Generate for Case {
    const SIZE: &'static [Field] = &[WIDTH, HEIGHT];
    const MARBLES: Option<Field> = Some(MARBLES);

    fn random(random: &mut Random, shape: Shape) -> Self {
        let marbles = shape.marbles.unwrap_or_else(|| random.judge_value(MARBLES));
        let size = shape.size.unwrap_or_else(|| Size {
            width: random.judge_value(WIDTH),
            height: random.judge_value(HEIGHT),
        });
        let lowest = random.choose(&[0, size.height / 2, size.height]);
        Case { marbles, bricks: wall(random, size, lowest) }
    }
}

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
pub fn wall(random: &mut Random, size: Size, lowest: usize) -> Table {
    let mix = random.choose(&MIXES);
    let heights: Vec<_> = (0..size.width).map(|_| random.between(lowest, size.height)).collect();
    Table::from_fn(size, |row, column| {
        if row < size.height - heights[column] {
            0
        } else if random.percent() < mix.ones_percent {
            1
        } else {
            random.between(2, mix.strongest) as i8
        }
    })
}
