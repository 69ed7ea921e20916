//! SWEA 5656.

use super::Rows;

pub fn fewest(wall: &Rows, marbles: usize) -> usize {
    if marbles == 0 {
        return count(wall);
    }
    (0..wall[0].len()).map(|column| fewest(&drop(wall, column), marbles - 1)).min().unwrap()
}

pub fn count(wall: &Rows) -> usize {
    wall.iter().flatten().filter(|&&cell| cell != 0).count()
}

pub fn top(wall: &Rows, column: usize) -> Option<usize> {
    wall.iter().position(|row| row[column] != 0)
}

/// The wall after one marble.
pub fn drop(wall: &Rows, column: usize) -> Rows {
    let mut wall = wall.clone();
    if let Some(row) = top(&wall, column) {
        smash(&mut wall, row, column);
        fall(&mut wall);
    }
    wall
}

fn smash(wall: &mut Rows, row: usize, column: usize) {
    let value = std::mem::take(&mut wall[row][column]) as usize;
    for k in 1..value {
        for (r, c) in cross(row, column, k) {
            if r < wall.len() && c < wall[0].len() {
                smash(wall, r, c);
            }
        }
    }
}

/// The four places `k` cells away, some of which may be off the board.
pub fn cross(row: usize, column: usize, k: usize) -> [(usize, usize); 4] {
    [
        (row + k, column),
        (row.wrapping_sub(k), column),
        (row, column + k),
        (row, column.wrapping_sub(k)),
    ]
}

pub fn fall(wall: &mut [Vec<i32>]) {
    for column in 0..wall[0].len() {
        let mut floor = wall.len();
        for row in (0..wall.len()).rev() {
            if wall[row][column] != 0 {
                floor -= 1;
                wall[floor][column] = std::mem::take(&mut wall[row][column]);
            }
        }
    }
}
