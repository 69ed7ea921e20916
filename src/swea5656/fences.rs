//! Bounds on a blast, so that a long chain is not followed from every column.
//!
//! A fence is a set of cells that no bomb inside it reaches out of, such as a
//! blast. A chain that runs into one can add no more than that fence.
//! A fence outlasts a move unless a bomb falls into it.
//!
//! ```text
//! 3 . 2 2 1      . f f f f      x f f f f
//! 1 1 1 2 1      . . f f f      x . f f f
//!                the 2s         the 3, in one step
//! ```

use super::rules::Wall;
use crate::grid::Cells;

pub struct Fences<const H: usize, const WORDS: usize> {
    each: Vec<Cells<H, WORDS>>,
    /// The cells of all of them.
    pub inside: Cells<H, WORDS>,
}

impl<const H: usize, const WORDS: usize> Fences<H, WORDS> {
    pub const NONE: Self = Self { each: Vec::new(), inside: Cells::EMPTY };

    pub fn clear(&mut self) {
        self.each.clear();
        self.inside = Cells::EMPTY;
    }

    #[inline(always)]
    pub fn add(&mut self, fence: Cells<H, WORDS>) {
        self.each.push(fence);
        self.inside |= fence;
    }

    /// A fence around the blast of `bomb`.
    #[inline(always)]
    pub fn around(&self, wall: &Wall<H, WORDS>, bomb: Cells<H, WORDS>) -> Cells<H, WORDS> {
        let mut around = wall.chain(bomb, wall.bombs() - self.inside);
        let mut unfollowed = around & self.inside & wall.bombs();
        for &fence in &self.each {
            if unfollowed.is_empty() {
                break;
            }
            if !(unfollowed & fence).is_empty() {
                around |= fence;
                unfollowed -= fence;
            }
        }
        around
    }
}
