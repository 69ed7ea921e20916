//! The exact search for the fewest bricks left.
//!
//! The plain idea is to try every move, and to search on from the wall that it leaves.
//! Three shortcuts keep that small:
//!
//! - `moves.rs`: only bombs are moves, and the last one has to be able to beat the best.
//! - `seen.rs`: no wall is searched twice.
//! - `fences.rs`: the last marble follows a long chain only once.

use super::fences::Fences;
use super::format::Case;
use super::moves::{promising, Move, Moves};
use super::rules::{and_above, Wall};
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
        let mut last_but_one = Vec::with_capacity(Cells::<H, WORDS>::COLUMNS);
        let mut moves = Moves::on(wall, marbles);
        while let Some(Move { hit, spare }) = moves.next(self.best) {
            match spare {
                0 => self.score(bricks - hit, 0),
                1 => last_but_one.push(hit),
                _ => self.explore_unless_seen(wall.without(hit), spare),
            }
        }
        self.finish_with_fences(wall, &last_but_one);
    }

    #[inline(always)]
    fn explore_unless_seen(&mut self, wall: Wall<H, WORDS>, marbles: usize) {
        if self.seen.insert(wall, marbles) {
            self.explore(&wall, marbles);
        }
    }

    /// The `blasts` of the moves that leave one marble have waited until now,
    /// so that each has the others as fences.
    #[inline(always)]
    fn finish_with_fences(&mut self, wall: &Wall<H, WORDS>, blasts: &[Cells<H, WORDS>]) {
        for &hit in blasts {
            if self.best == 0 {
                return;
            }
            let next = wall.without(hit);
            if self.seen.insert(next, 1) {
                self.last_marble(&next, blasts, next.bombs() & and_above(hit));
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
        let bombs = promising(wall, wall.bombs() & wall.uncovered(), 1, self.best);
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

    /// Each spare marble breaks at least one more brick.
    #[inline(always)]
    fn score(&mut self, left: Cells<H, WORDS>, spare_marbles: usize) {
        self.scored += 1;
        self.best = self.best.min(left.len().saturating_sub(spare_marbles));
    }
}
