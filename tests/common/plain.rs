//! The plain solvers, which are the oracle. They are compiled here without the
//! library, so they cannot lean on the fast code.

#[path = "../../src/boj21609/plain.rs"]
pub mod blocks;
#[path = "../../src/swea5656/plain.rs"]
pub mod bricks;

/// Drops one marble.
pub fn drop(wall: &mut bricks::Wall, column: usize) {
    if let Some(brick) = bricks::top(wall, column) {
        bricks::blast(wall, brick);
        bricks::fall(wall);
    }
}
