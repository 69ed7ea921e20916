//! Walls of the judge's largest size, on each of which one limit decides the answer.

use super::{LARGEST, MOST_MARBLES};
use crate::judge::{Size, Table};
use crate::swea5656::Case;

const FLOOR: usize = LARGEST.height - 1;
const LAST: usize = LARGEST.width - 1;

/// Each is there with its mirror image.
pub fn walls() -> Vec<Case> {
    let mut walls = vec![
        wall(1, |row, column| (row == FLOOR && column == 0).into()),
        // Every marble has to take the same outer column.
        Case {
            marbles: MOST_MARBLES,
            bricks: Table::from_fn(Size { height: 4, ..LARGEST }, |_, column| (column == 0).into()),
        },
        // The chain of 2s lets the 9 fall from the top row to the floor, beside the 1s.
        wall(2, |row, column| match (row, column) {
            (0, 0) => 9,
            (1, 0) | (FLOOR, 2..) => 1,
            (_, 0) | (FLOOR, 1) => 2,
            _ => 0,
        }),
        // The longest chain: a snake of 2s.
        wall(1, |row, column| 1 + i8::from(row % 2 == 0 || column == (row + 1) % 4 / 2 * LAST)),
    ];
    // The arms of a 9 end on each outer row and column, and one cell short of them.
    for row in [0, FLOOR - 9, FLOOR - 8, 8, 9, FLOOR] {
        walls.extend([0, LAST - 8].map(|column| buried(9, (row, column))));
    }
    walls.extend([0, FLOOR].map(|row| buried(8, (row, 0))));
    walls.extend((3..8).map(|brick| buried(brick, (7, 2))));
    walls.into_iter().flat_map(|wall| [mirrored(&wall), wall]).collect()
}

fn wall(marbles: usize, brick: impl FnMut(usize, usize) -> i8) -> Case {
    Case { marbles, bricks: Table::from_fn(LARGEST, brick) }
}

/// One `brick` among 1s. The marble falls down a shaft on its right, onto a 2 that sets it off.
fn buried(brick: i8, at: (usize, usize)) -> Case {
    wall(1, |row, column| match (row, column) {
        place if place == at => brick,
        _ if column == at.1 + 1 && row <= at.0 => 2 * i8::from(row == at.0),
        _ => 1,
    })
}

fn mirrored(Case { marbles, bricks }: &Case) -> Case {
    let bricks = Table::from_fn(bricks.size(), |row, column| bricks.at((row, LAST - column)));
    Case { marbles: *marbles, bricks }
}
