//! Only bombs are moves. On a settled wall a top 1 holds nothing up and stops no
//! blast, so breaking it can wait until a marble has to get past it. A move digs
//! down to a column's topmost bomb and sets it off, and each marble left over at
//! the end is worth one brick.
//!
//! ```text
//! 1 . .      column 0: a move of 3 marbles
//! 1 2 1      column 1: a move of 1 marble
//! 3 1 1      column 2: no move
//! ```

use super::rules::{and_above, below, Wall};
use crate::grid::Cells;

pub struct Move<const H: usize, const WORDS: usize> {
    /// The 1s that are dug away, and the blast.
    pub hit: Cells<H, WORDS>,
    /// How many marbles are left after it.
    pub spare: usize,
}

/// The moves on one wall, from those that take the fewest marbles on.
pub struct Moves<'a, const H: usize, const WORDS: usize> {
    wall: &'a Wall<H, WORDS>,
    marbles: usize,
    /// The bombs at the present depth that are still to try, and the marbles left after each.
    bombs: Cells<H, WORDS>,
    spare: usize,
    /// The bricks that one more marble would meet.
    uncovered: Cells<H, WORDS>,
}

impl<'a, const H: usize, const WORDS: usize> Moves<'a, H, WORDS> {
    #[inline(always)]
    pub fn on(wall: &'a Wall<H, WORDS>, marbles: usize) -> Self {
        Self { wall, marbles, bombs: Cells::EMPTY, spare: marbles, uncovered: wall.uncovered() }
    }

    /// The next move that might leave fewer bricks than the `best` play so far.
    #[inline(always)]
    pub fn next(&mut self, best: usize) -> Option<Move<H, WORDS>> {
        if best == 0 {
            return None;
        }
        loop {
            if let Some(bomb) = self.bombs.any_bit().map(Cells::just) {
                self.bombs -= bomb;
                let hit = self.wall.blast(bomb) | and_above(bomb);
                return Some(Move { hit, spare: self.spare });
            }
            self.spare = self.spare.checked_sub(1)?;
            self.dig();
            if self.spare == 0 {
                self.bombs = promising(self.wall, self.bombs, self.marbles, best);
            }
        }
    }

    /// One marble more, in all columns at once. A column's digging ends at its first bomb.
    #[inline(always)]
    fn dig(&mut self) {
        self.bombs = self.uncovered & self.wall.bombs();
        self.uncovered = below(self.uncovered - self.bombs);
    }
}

/// Those of `bombs` that might beat the `best`, if digging down to one and
/// setting it off takes the last `marbles`.
#[inline(always)]
pub fn promising<const H: usize, const WORDS: usize>(
    wall: &Wall<H, WORDS>,
    bombs: Cells<H, WORDS>,
    marbles: usize,
    best: usize,
) -> Cells<H, WORDS> {
    // A 2 with no bomb beside it adds only the bricks left, right and below.
    if wall.bricks().len() >= best + marbles + 3 {
        (bombs & wall.strong_bombs()) | wall.bombs().neighbours(bombs)
    } else {
        bombs
    }
}
