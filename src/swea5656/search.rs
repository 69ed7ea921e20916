//! The exact search for the fewest bricks left.
//!
//! On a settled wall, breaking a top 1 changes nothing below it, so it can wait
//! until it uncovers a bomb. The only moves are "dig down to a column's topmost
//! bomb and set it off", and each marble left over is worth one brick.

use super::format::Case;
use super::rules::Wall;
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
    let bricks = wall.bricks().len();
    if marbles > 0 && !wall.floating().is_empty() {
        // The first blast settles the wall. No shortcut holds before it.
        let tops = (0..Cells::<H, WORDS>::WIDTH).filter_map(|column| wall.top(column));
        let walls = tops.map(|top| wall.without(wall.blast(Cells::only(top))));
        return walls.fold(bricks, |best, next| best.min(fewest_bricks(&next, marbles - 1)));
    }
    let mut search = Search { best: bricks.saturating_sub(marbles), moves: Vec::new() };
    search.explore(wall, marbles, 0);
    search.best
}

#[derive(Clone, Copy)]
struct Move<const H: usize, const WORDS: usize> {
    bomb: Cells<H, WORDS>,
    marbles: usize,
    broken: usize,
    /// The cells that it digs through or blasts.
    hit: Cells<H, WORDS>,
    /// The bricks that break or fall.
    shaken: Cells<H, WORDS>,
}

impl<const H: usize, const WORDS: usize> Move<H, WORDS> {
    /// Whether this move still does the very same after `other`.
    #[inline(always)]
    fn survives(&self, other: &Self) -> bool {
        (self.hit & other.shaken).is_empty()
    }
}

struct Search<const H: usize, const WORDS: usize> {
    best: usize,
    /// A stack: the moves of each wall on the way to the current one.
    moves: Vec<Move<H, WORDS>>,
}

impl<const H: usize, const WORDS: usize> Search<H, WORDS> {
    /// Tries every move but `moves[from..]`, which another order has covered.
    fn explore(&mut self, wall: &Wall<H, WORDS>, marbles: usize, from: usize) {
        fastest(
            #[inline(always)]
            || {
                let (bricks, untried) = (wall.bricks().len(), self.moves.len());
                self.list_moves(wall, marbles, from);
                let end = self.moves.len();
                for i in untried..end {
                    let played = self.moves[i];
                    let spare = marbles - played.marbles;
                    if spare == 0 || self.best == 0 {
                        continue;
                    }
                    let next = wall.without(played.hit);
                    if spare == 1 {
                        self.last_marble(&next, bricks - played.broken, &played, from);
                        continue;
                    }
                    // Two moves that survive each other give one wall in either
                    // order, and the order with the earlier move first is done.
                    for j in from..i {
                        let earlier = self.moves[j];
                        if earlier.survives(&played) && played.survives(&earlier) {
                            self.moves.push(earlier);
                        }
                    }
                    self.explore(&next, spare, end);
                    self.moves.truncate(end);
                }
            },
        )
    }

    /// Pushes and scores the affordable moves that `moves[from..]` lacks.
    #[inline(always)]
    fn list_moves(&mut self, wall: &Wall<H, WORDS>, marbles: usize, from: usize) {
        let (bricks, mut bombs) = (wall.bricks(), wall.bombs());
        let count = bricks.len();
        let mut dug = bricks - bricks.down();
        for known in &self.moves[from..] {
            bombs = bombs - known.bomb;
        }
        for cost in 1..=marbles {
            let mut uncovered = dug & bombs;
            dug = (dug - wall.bombs()).down();
            while let Some(bomb) = uncovered.pick() {
                uncovered = uncovered - bomb;
                let hit = wall.blast(bomb) | bomb.and_above();
                let broken = (hit & bricks).len();
                self.best = self.best.min((count - broken).saturating_sub(marbles - cost));
                if self.best == 0 {
                    return;
                }
                let shaken = hit.and_above() & bricks;
                self.moves.push(Move { bomb, marbles: cost, broken, hit, shaken });
            }
        }
    }

    /// The last marble needs only a count. `moves[from..]` were open before `played`.
    #[inline(always)]
    fn last_marble(
        &mut self,
        wall: &Wall<H, WORDS>,
        count: usize,
        played: &Move<H, WORDS>,
        from: usize,
    ) {
        let bricks = wall.bricks();
        let mut bombs = wall.bombs() - bricks.down();
        for known in &self.moves[from..] {
            if known.marbles == 1 && known.survives(played) {
                self.best = self.best.min(count - known.broken);
                bombs = bombs - known.bomb;
            }
        }
        // No one bomb breaks more than all of them set off together.
        if (bricks - wall.blast(bombs)).len() >= self.best {
            return;
        }
        while let Some(bomb) = bombs.pick() {
            let hit = wall.blast(bomb);
            self.best = self.best.min((bricks - hit).len());
            // A bomb caught in this blast breaks only a part of it.
            bombs = bombs - hit;
        }
    }
}
