//! The seeded inputs. `docs/performance.md` describes the families.

use crate::inputs::{boj_input, swea_case, Dice};

pub const WALLS: [&str; 6] = ["ones", "sparse", "mid", "twos", "checker", "dense"];
pub const BOARDS: [&str; 4] = ["plain", "five", "black", "rainbow"];

/// One input of full 12 × 15 walls with 4 marbles.
pub fn walls(family: &str, cases: usize, dice: &mut Dice) -> String {
    let mut brick = |row: usize, column: usize| match (family, dice.between(0, 99)) {
        ("checker", _) if (row + column) % 2 == 0 => 2,
        ("ones", _) | ("sparse", 0..=79) | ("mid" | "twos", 0..=59) | ("checker", 0..=94) => 1,
        ("sparse", 95..) => dice.between(3, 9) as i32,
        ("mid", 90..) => 3,
        ("dense", _) => dice.between(1, 9) as i32,
        _ => 2,
    };
    let mut row = |row| (0..12).map(|column| brick(row, column)).collect();
    let case = |_| swea_case(4, &(0..15).map(&mut row).collect());
    format!("{cases}\n{}", (0..cases).map(case).collect::<String>())
}

/// Stacked boards of five colours.
pub fn boards(family: &str, side: usize, count: usize, dice: &mut Dice) -> String {
    let (black, rainbow) = match family {
        "plain" => (0, 0),
        "five" => (5, 5),
        "black" => (20, 10),
        _ => (5, 30),
    };
    let mut blocks: Vec<_> = (0..100 - black - rainbow).map(|at| 1 + at as i32 % 5).collect();
    blocks.extend([vec![-1; black], vec![0; rainbow]].concat());
    (0..count).map(|_| boj_input(5, &dice.rows(side, side, &blocks))).collect()
}
