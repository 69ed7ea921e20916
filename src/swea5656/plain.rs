//! The puzzle, solved plainly, to study: an array, a queue, and every
//! column for every marble, which is at most 12^4 plays at the judge.

use std::collections::VecDeque;

/// Room for the widest and the tallest wall.
pub const MAX: usize = 16;

/// Small enough to copy for each marble, so no move is ever undone.
#[derive(Clone, Copy)]
pub struct Wall {
    pub width: usize,
    pub height: usize,
    /// `at[row][column]`, with row 0 on top, and 0 where there is no brick.
    pub at: [[i8; MAX]; MAX],
}

impl Wall {
    pub fn new(rows: &[Vec<i8>]) -> Wall {
        let mut at = [[0; MAX]; MAX];
        for (to, row) in at.iter_mut().zip(rows) {
            to[..row.len()].copy_from_slice(row);
        }
        Wall { width: rows.first().map_or(0, Vec::len), height: rows.len(), at }
    }
}

#[derive(Clone, Copy)]
pub struct Place {
    pub row: usize,
    pub column: usize,
}

/// Rows down, and columns right.
pub type Direction = (isize, isize);
pub const DIRECTIONS: [Direction; 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

pub fn fewest_bricks(wall: &Wall, marbles: usize) -> usize {
    // Every wall on the way is scored, because it may be cleared before the last marble.
    let mut fewest = count(wall);
    for column in 0..wall.width {
        if marbles == 0 || fewest == 0 {
            break;
        }
        if let Some(brick) = top(wall, column) {
            let mut next = *wall;
            blast(&mut next, brick);
            fall(&mut next);
            fewest = fewest.min(fewest_bricks(&next, marbles - 1));
        }
    }
    fewest
}

pub fn count(wall: &Wall) -> usize {
    wall.at.iter().flatten().filter(|&&brick| brick > 0).count()
}

/// The brick that a marble dropped into `column` meets, if there is one.
pub fn top(wall: &Wall, column: usize) -> Option<Place> {
    let row = (0..wall.height).find(|&row| wall.at[row][column] > 0)?;
    Some(Place { row, column })
}

/// Breaks `first` and all that it sets off, breadth first. A brick leaves the
/// wall as it joins the queue, so it joins only once.
pub fn blast(wall: &mut Wall, first: Place) {
    let mut queue = VecDeque::from([(first, take(wall, first))]);
    while let Some((from, value)) = queue.pop_front() {
        for direction in DIRECTIONS {
            for distance in 1..value {
                match step(wall, from, direction, distance) {
                    Some(place) if wall.at[place.row][place.column] > 0 => {
                        queue.push_back((place, take(wall, place)));
                    }
                    Some(_) => {} // A gap does not stop a blast.
                    None => break,
                }
            }
        }
    }
}

/// Empties a cell, and returns what was in it.
pub fn take(wall: &mut Wall, place: Place) -> i8 {
    std::mem::take(&mut wall.at[place.row][place.column])
}

/// The place `distance` cells from `from`, unless that is off the wall.
pub fn step(wall: &Wall, from: Place, (down, right): Direction, distance: i8) -> Option<Place> {
    // -1 becomes a huge usize, so one comparison checks both edges.
    let row = (from.row as isize + down * distance as isize) as usize;
    let column = (from.column as isize + right * distance as isize) as usize;
    (row < wall.height && column < wall.width).then_some(Place { row, column })
}

/// Stacks each column's bricks on the floor, in their order.
pub fn fall(wall: &mut Wall) {
    for column in 0..wall.width {
        let mut floor = wall.height;
        for row in (0..wall.height).rev() {
            if wall.at[row][column] > 0 {
                floor -= 1;
                wall.at[floor][column] = take(wall, Place { row, column });
            }
        }
    }
}
