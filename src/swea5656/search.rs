//! The exact search for the fewest bricks left.
//!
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

use super::format::Case;
use super::rules::Wall;
use super::seen::Seen;
use crate::grid::{fastest, Cells};

/// The answer, found on the smaller grid if that holds the wall.
pub fn answer(Case { marbles, bricks }: &Case) -> usize {
    if bricks.width <= 12 && bricks.height <= 15 {
        fewest_bricks(&Wall::<15, 3>::new(bricks), *marbles)
    } else {
        fewest_bricks(&Wall::<16, 6>::new(bricks), *marbles)
    }
}

pub fn fewest_bricks<const H: usize, const WORDS: usize>(
    wall: &Wall<H, WORDS>,
    marbles: usize,
) -> usize {
    // Four times the room for each marble. The judge's 12 + 144 + 1728 walls all fit.
    Search::run(wall, marbles, Seen::new(4 << (2 * marbles)))
}

pub struct Search<const H: usize, const WORDS: usize> {
    /// The fewest bricks that any play so far has left.
    best: usize,
    seen: Seen<H, WORDS>,
}

impl<const H: usize, const WORDS: usize> Search<H, WORDS> {
    pub fn run(wall: &Wall<H, WORDS>, marbles: usize, seen: Seen<H, WORDS>) -> usize {
        let mut search = Self { best: wall.bricks().len(), seen };
        if marbles == 0 || wall.floating().is_empty() {
            search.explore(wall, marbles);
        } else {
            // The first blast settles the wall. No shortcut holds before it.
            for top in (0..Cells::<H, WORDS>::WIDTH).filter_map(|column| wall.top(column)) {
                search.explore(&wall.without(wall.blast(Cells::only(top))), marbles - 1);
            }
        }
        search.best
    }

    fn explore(&mut self, wall: &Wall<H, WORDS>, marbles: usize) {
        fastest(
            #[inline(always)]
            || self.try_every_move(wall, marbles),
        )
    }

    #[inline(always)]
    fn try_every_move(&mut self, wall: &Wall<H, WORDS>, marbles: usize) {
        let bricks = wall.bricks();
        self.score(bricks, marbles);
        // All columns are dug at once, a brick deeper with each marble.
        let mut uncovered = bricks - bricks.down();
        for spare in (0..marbles).rev() {
            let mut bombs = uncovered & wall.bombs();
            uncovered = (uncovered - bombs).down();
            if spare == 0 {
                bombs = self.promising(wall, bombs, marbles);
            }
            while let Some(bomb) = bombs.pick() {
                bombs = bombs - bomb;
                if self.best == 0 {
                    return;
                }
                let hit = wall.blast(bomb) | bomb.and_above();
                if spare == 0 {
                    self.score(bricks - hit, 0);
                    continue;
                }
                let next = wall.without(hit);
                match self.seen.insert(next, spare) {
                    false => {}
                    true if spare == 1 => self.last_marble(&next),
                    true => self.explore(&next, spare),
                }
            }
        }
    }

    /// The last marble needs only a count, and no bomb breaks more alone than it
    /// does together with others. So most are dismissed in company.
    #[inline(always)]
    fn last_marble(&mut self, wall: &Wall<H, WORDS>) {
        let bricks = wall.bricks();
        self.score(bricks, 1);
        let mut bombs = self.promising(wall, wall.bombs() - bricks.down(), 1);
        // Blasts of 2s are short and cheap, so try them all together first.
        if wall.strong_bombs().is_empty() && (bricks - wall.blast(bombs)).len() >= self.best {
            return;
        }
        // Once a chain breaks half the wall, later bombs only add to it.
        let mut long_chain = Cells::EMPTY;
        while let Some(bomb) = bombs.pick() {
            let mut hit = wall.extend_blast(long_chain, bomb);
            if !long_chain.is_empty() && (bricks - hit).len() < self.best {
                hit = wall.blast(bomb);
            }
            let left = (bricks - hit).len();
            self.best = self.best.min(left);
            if long_chain.is_empty() && 2 * left < bricks.len() {
                long_chain = hit;
            }
            // A bomb caught in this blast breaks only a part of it.
            bombs = bombs - hit;
        }
    }

    /// Those of `bombs` that might beat the best, if digging down to one and
    /// setting it off takes the last `marbles`.
    #[inline(always)]
    fn promising(
        &self,
        wall: &Wall<H, WORDS>,
        bombs: Cells<H, WORDS>,
        marbles: usize,
    ) -> Cells<H, WORDS> {
        // A 2 with no bomb beside it adds only the bricks left, right and below.
        if wall.bricks().len() >= self.best + marbles + 3 {
            bombs & (wall.strong_bombs() | wall.bombs().neighbours())
        } else {
            bombs
        }
    }

    #[inline(always)]
    fn score(&mut self, left: Cells<H, WORDS>, spare_marbles: usize) {
        self.best = self.best.min(left.len().saturating_sub(spare_marbles));
    }
}
