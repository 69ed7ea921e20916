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

use super::fences::Fences;
use super::format::Case;
use super::rules::{and_above, below, Wall};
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
    Search::run(wall, marbles).best
}

pub struct Search<const H: usize, const WORDS: usize> {
    /// The fewest bricks that any play so far has left.
    pub best: usize,
    /// How many walls were scored: the work done, on any machine.
    pub scored: usize,
    seen: Seen<H, WORDS>,
    /// On the last marble's wall. No bomb inside one beats the best.
    fences: Fences<H, WORDS>,
}

impl<const H: usize, const WORDS: usize> Search<H, WORDS> {
    pub fn run(wall: &Wall<H, WORDS>, marbles: usize) -> Self {
        // Four times the room for each marble. The judge's 12 + 144 + 1728 walls all fit.
        Self::with_table(wall, marbles, Seen::new(4 << (2 * marbles)))
    }

    pub fn with_table(wall: &Wall<H, WORDS>, marbles: usize, seen: Seen<H, WORDS>) -> Self {
        let mut search = Self { best: wall.bricks().len(), scored: 0, seen, fences: Fences::NONE };
        if marbles == 0 || wall.floating().is_empty() {
            search.explore(wall, marbles);
        } else {
            // The first blast settles the wall. No shortcut holds before it.
            for top in (0..wall.0.columns()).filter_map(|column| wall.top(column)) {
                search.explore(&wall.without(wall.broken_by(top)), marbles - 1);
            }
        }
        search
    }

    #[inline(never)]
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
        // Moves that leave one marble wait, so that each has the others as fences.
        let mut last_but_one = Vec::with_capacity(Cells::<H, WORDS>::COLUMNS);
        // All columns are dug at once, a brick deeper with each marble.
        let mut uncovered = wall.uncovered();
        for spare in (0..marbles).rev() {
            let mut bombs = uncovered & wall.bombs();
            uncovered = below(uncovered - bombs);
            if spare == 0 {
                bombs = self.promising(wall, bombs, marbles);
            }
            while let Some(bomb) = bombs.any_bit().map(Cells::just) {
                bombs -= bomb;
                if self.best == 0 {
                    return;
                }
                let hit = wall.blast(bomb) | and_above(bomb);
                match spare {
                    0 => self.score(bricks - hit, 0),
                    1 => last_but_one.push(hit),
                    _ => {
                        let next = wall.without(hit);
                        if self.seen.insert(next, spare) {
                            self.explore(&next, spare);
                        }
                    }
                }
            }
        }
        for &hit in &last_but_one {
            let next = wall.without(hit);
            if self.best > 0 && self.seen.insert(next, 1) {
                self.last_marble(&next, &last_but_one, next.bombs() & and_above(hit));
            }
        }
    }

    /// The last marble needs only a count, so a fence dismisses most bombs.
    /// `blasts` are from the wall before, and only `fallen` bombs have moved since.
    #[inline(always)]
    fn last_marble(
        &mut self,
        wall: &Wall<H, WORDS>,
        blasts: &[Cells<H, WORDS>],
        fallen: Cells<H, WORDS>,
    ) {
        let bricks = wall.bricks();
        self.score(bricks, 1);
        let bombs = self.promising(wall, wall.bombs() & wall.uncovered(), 1);
        // Blasts of 2s are short and cheap, so try them all together first.
        if wall.strong_bombs().is_empty() && (bricks - wall.blast(bombs)).len() >= self.best {
            return;
        }
        self.fences.clear();
        for &blast in blasts {
            if (blast & fallen).is_empty() && (bricks - blast).len() >= self.best {
                self.fences.add(blast);
            }
        }
        while let Some(bomb) = (bombs - self.fences.inside).any_bit().map(Cells::just) {
            let mut fence = self.fences.around(wall, bomb);
            if (bricks - fence).len() < self.best {
                fence = wall.blast(bomb);
                self.score(bricks - fence, 0);
            }
            self.fences.add(fence);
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
            (bombs & wall.strong_bombs()) | wall.bombs().neighbours(bombs)
        } else {
            bombs
        }
    }

    #[inline(always)]
    fn score(&mut self, left: Cells<H, WORDS>, spare_marbles: usize) {
        self.scored += 1;
        self.best = self.best.min(left.len().saturating_sub(spare_marbles));
    }
}
