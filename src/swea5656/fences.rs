//! Bounds on a blast, so that a long chain is not followed from every column.
//!
//! A fence is a set of cells with one property: each bomb inside it hits only cells
//! inside it. Every blast is a fence. So a chain that enters a fence can break
//! at most the rest of that fence, and we need not follow it there.
//!
//! ```text
//! 3 . 2 2 1      . f f f f      x f f f f
//! 1 1 1 2 1      . . f f f      x . f f f
//! the wall       the fence      the 3 hits a 2, so it breaks
//!                of the 2s      at most x and f
//! ```
//!
//! After a move, a fence is still a fence, unless a bomb has fallen into it.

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
