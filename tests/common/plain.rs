//! The plain solvers, which are the oracle. They are compiled here without the
//! library, so they cannot lean on the fast code.

#[path = "../../src/boj21609/plain.rs"]
pub mod blocks;
#[path = "../../src/swea5656/plain.rs"]
pub mod bricks;

pub fn wall(rows: &[Vec<i8>]) -> bricks::Wall {
    let mut at = [[0; bricks::MAX]; bricks::MAX];
    for (to, row) in at.iter_mut().zip(rows) {
        to.iter_mut().zip(row).for_each(|(to, &brick)| *to = brick as u8);
    }
    bricks::Wall { width: rows[0].len(), height: rows.len(), at }
}

/// Drops one marble.
pub fn drop(wall: &mut bricks::Wall, column: usize) {
    if let Some(brick) = bricks::top(wall, column) {
        bricks::blast(wall, brick);
        bricks::fall(wall);
    }
}
