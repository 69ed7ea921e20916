//! Random boards.

use super::{Generate, Random, Shape};
use crate::boj21609::format::{Case, BLACK, COLOURS, RAINBOW, SIDE};
use crate::judge::{Field, Size, Table};

impl Generate for Case {
    const SIZE: &'static [Field] = &[SIDE];

    fn random(random: &mut Random, shape: Shape) -> Self {
        let side = shape.size.map_or_else(|| random.judge_value(SIDE), |size| size.width);
        board(random, side)
    }
}

pub fn square(side: usize, colours: usize, block: impl FnMut(usize, usize) -> i8) -> Case {
    Case { colours, blocks: Table::from_fn(Size { width: side, height: side }, block) }
}

pub fn board(random: &mut Random, side: usize) -> Case {
    let colours = random.judge_value(COLOURS);
    let black = random.choose(&[0, 5, 20, 35]);
    let rainbow = random.choose(&[0, 5, 15, 30]);
    square(side, colours, |_, _| match random.percent() {
        roll if roll < black => BLACK,
        roll if roll < black + rainbow => RAINBOW,
        _ => random.between(1, colours) as i8,
    })
}
