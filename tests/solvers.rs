//! The fast solvers against the plain ones, on seeded boards.

mod common;

use common::inputs::{boj_input, swea_case, Dice, Rows};
use common::plain;
use gravity_grid::{boj21609, swea5656};

fn check_blocks(colours: usize, rows: Rows) {
    let (input, mut output) = (boj_input(colours, &rows), Vec::new());
    boj21609::solve(input.as_bytes(), &mut output).unwrap();
    let expected = format!("{}\n", plain::blocks::score(rows));
    assert_eq!(String::from_utf8_lossy(&output), expected, "on\n{input}");
}

fn check_bricks(marbles: usize, rows: Rows) {
    let (input, mut output) = (format!("1\n{}", swea_case(marbles, &rows)), Vec::new());
    swea5656::solve(input.as_bytes(), &mut output).unwrap();
    let expected =
        format!("#1 {}\n", plain::bricks::fewest_bricks(&plain::bricks::Wall::new(&rows), marbles));
    assert_eq!(String::from_utf8_lossy(&output), expected, "on\n{input}");
}

#[test]
fn tiny_tie_heavy_boards() {
    let mut dice = Dice(1);
    for _ in 0..10_000 {
        let (side, colours) = (dice.between(1, 7), dice.between(1, 4));
        check_blocks(colours, dice.blocks(side, colours));
    }
}

#[test]
fn boards_around_every_word_boundary() {
    let mut dice = Dice(2);
    for side in (7..=33).chain([47, 63, 64]) {
        for colours in [1, 3, 5, 9] {
            check_blocks(colours, dice.blocks(side, colours));
        }
    }
}

#[test]
fn tiny_walls_with_up_to_six_marbles() {
    let mut dice = Dice(3);
    for _ in 0..3000 {
        let marbles = dice.between(1, 6);
        let (width, height) =
            (dice.between(1, if marbles > 4 { 3 } else { 5 }), dice.between(1, 8));
        check_bricks(marbles, dice.settled_bricks(width, height));
    }
}

/// On a wide wall, many orders of the same moves give one wall.
#[test]
fn wide_walls_that_are_met_again() {
    let mut dice = Dice(4);
    for (marbles, width, runs) in
        [(3, 6, 4000), (3, 9, 600), (4, 5, 2000), (4, 7, 300), (5, 6, 60), (6, 6, 10)]
    {
        for _ in 0..runs {
            let height = dice.between(3, 8);
            check_bricks(marbles, dice.settled_bricks(width, height));
        }
    }
}

#[test]
fn walls_with_floating_bricks() {
    let mut dice = Dice(5);
    for _ in 0..3000 {
        let (width, height) = (dice.between(1, 5), dice.between(1, 6));
        check_bricks(dice.between(1, 3), dice.loose_bricks(width, height));
    }
}

#[test]
fn walls_around_every_word_boundary() {
    let mut dice = Dice(6);
    for width in 1..=16 {
        for height in [1, 14, 15, 16] {
            for marbles in [1, 1, 2, 2, 3] {
                check_bricks(marbles, dice.settled_bricks(width, height));
            }
            check_bricks(2, dice.loose_bricks(width, height));
        }
    }
}

/// Long chains, which many columns set off, are what the last marble's shortcuts are for.
#[test]
fn large_walls_with_a_few_strong_bombs() {
    let mut dice = Dice(8);
    for _ in 0..400 {
        let (width, height) = (dice.between(6, 12), dice.between(8, 16));
        let mut values = [vec![1; dice.between(4, 12)], vec![2; 3]].concat();
        values.extend([3, dice.between(3, 9) as i8]);
        check_bricks(dice.between(2, 3), dice.rows(width, height, &values));
    }
}

#[test]
fn checkered_walls_with_long_chains() {
    let mut dice = Dice(7);
    for _ in 0..8 {
        let mut rows = dice.rows(12, 15, &[[1; 19].as_slice(), &[2]].concat());
        for (y, row) in rows.iter_mut().enumerate() {
            row.iter_mut().skip(y % 2).step_by(2).for_each(|brick| *brick = 2);
        }
        check_bricks(4, rows);
    }
}
