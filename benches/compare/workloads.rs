//! The seeded inputs. `docs/performance.md` describes the families.

use crate::inputs::{boj_input, swea_case, Dice};

pub const BOJ: &str = "boj21609";
pub const SWEA: &str = "swea5656";

const WALLS: [&str; 6] = ["ones", "sparse", "mid", "twos", "checker", "dense"];
const BOARDS: [&str; 4] = ["plain", "five", "black", "rainbow"];

pub struct Workload {
    pub name: String,
    /// One for each process.
    pub inputs: Vec<String>,
}

/// A peer is written for the judge, so it gets only what the judge could give.
pub fn of(puzzle: &str, judge_valid: bool, dice: &mut Dice) -> Vec<Workload> {
    let mut workloads = Vec::new();
    let mut add =
        |families: &[&str], size: &str, runs: usize, input: &mut dyn FnMut(&str) -> String| {
            for family in families {
                let inputs = (0..runs).map(|_| input(family)).collect();
                workloads.push(Workload { name: format!("{puzzle} `{family}`, {size}"), inputs });
            }
        };
    if puzzle == SWEA {
        let cases = if judge_valid { 50 } else { 500 };
        add(&WALLS, &format!("{cases} cases"), 1, &mut |family| walls(family, cases, dice));
        let hardest = include_str!("hardest.in").split_once('\n').map_or("", |(_, case)| case);
        add(&["hardest"], "50 copies", 1, &mut |_| format!("50\n{}", hardest.repeat(50)));
    } else if judge_valid {
        add(&BOARDS, "10 runs of 20×20", 10, &mut |family| boards(family, 20, 1, dice));
    } else {
        add(&BOARDS, "500 of 20×20", 1, &mut |family| boards(family, 20, 500, dice));
        add(&BOARDS, "10 of 64×64", 1, &mut |family| boards(family, 64, 10, dice));
    }
    workloads
}

/// One input of full 12 × 15 walls with 4 marbles.
pub fn walls(family: &str, cases: usize, dice: &mut Dice) -> String {
    let mut brick = |row: usize, column: usize| match (family, dice.between(0, 99)) {
        ("checker", _) if (row + column) % 2 == 0 => 2,
        ("ones", _) | ("sparse", 0..=79) | ("mid" | "twos", 0..=59) | ("checker", 0..=94) => 1,
        ("sparse", 95..) => dice.between(3, 9) as i8,
        ("mid", 90..) => 3,
        ("dense", _) => dice.between(1, 9) as i8,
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
    let mut blocks: Vec<_> = (0..100 - black - rainbow).map(|at| 1 + (at % 5) as i8).collect();
    blocks.extend([vec![-1; black], vec![0; rainbow]].concat());
    (0..count).map(|_| boj_input(5, &dice.rows(side, side, &blocks))).collect()
}
