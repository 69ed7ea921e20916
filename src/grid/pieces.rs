//! The connected pieces of a set, one flood-fill each.
//!
//! A small grid moves a whole frontier in a few operations. On a large one, that
//! would cost every column for each step. So there the fill walks from column
//! to column, and a piece costs only the columns that it is in.
//!
//! ```text
//! x x x      o x x      o o x      o o o     In each column it takes the whole
//! o . x  ->  o . x  ->  o . x  ->  o . o     runs that it has entered.
//! x . x      o . x      o . x      o . o
//! ```

use super::cells::{overlaid, CHUNK};
use super::{Cell, Cells};
use std::ops::Range;

/// With more words, a walk over the columns is faster.
const MOST_WORDS_FOR_FRONTIERS: usize = 12;

impl<const H: usize, const WORDS: usize> Cells<H, WORDS> {
    /// A piece of this set, joined side by side, with one of `seeds` and `least`
    /// cells or more. It and the smaller pieces passed over leave `seeds`, so
    /// repeated calls give each piece once. Seeds outside the set are ignored, and stay.
    ///
    /// **The order of the pieces depends on `H` and `WORDS`.** To break a tie in
    /// reading order, compare their [`first`](Self::first) cells.
    ///
    /// ```
    /// # use gravity_grid::grid::Board;
    /// let board = Board::<7, 1>::from_rows(&[[2, 1, 1]]);
    /// // One set serves all colours, as one `visited` array would.
    /// let mut unseen = board.over(0);
    /// let ones = board.holding(1);
    /// assert_eq!(ones.next_piece(&mut unseen, 2), Some(ones));
    /// assert_eq!(ones.next_piece(&mut unseen, 2), None);
    /// assert_eq!(unseen, board.holding(2));
    /// ```
    #[inline(always)]
    pub fn next_piece(&self, seeds: &mut Self, least: usize) -> Option<Self> {
        if WORDS > MOST_WORDS_FOR_FRONTIERS {
            self.next_piece_by_columns(seeds, least)
        } else {
            self.next_piece_by_frontiers(seeds, least)
        }
    }

    #[inline(always)]
    fn next_piece_by_frontiers(&self, seeds: &mut Self, least: usize) -> Option<Self> {
        loop {
            let seed = (*seeds & *self).pick()?;
            let piece = seed.flood(
                #[inline(always)]
                |frontier| frontier.neighbours() & *self,
            );
            *seeds -= piece;
            if piece.len() >= least {
                return Some(piece);
            }
        }
    }

    #[inline(always)]
    fn next_piece_by_columns(&self, seeds: &mut Self, least: usize) -> Option<Self> {
        let is_empty = |words: &&[u64]| overlaid(words) == 0;
        let mut word = CHUNK * seeds.0.chunks_exact(CHUNK).take_while(is_empty).count();
        loop {
            word = (word..WORDS).find(|&i| seeds.0[i] & self.0[i] != 0)?;
            let bit = (seeds.0[word] & self.0[word]).trailing_zeros() as usize;
            let seed = Cell { column: bit / Self::PITCH * WORDS + word, level: bit % Self::PITCH };
            let mut piece = Self::EMPTY;
            let mut size = 0;
            for x in self.fill_columns(&mut piece, seed) {
                seeds.remove_column(x, piece.column(x));
                size += piece.column(x).count_ones() as usize;
            }
            if size >= least {
                return Some(piece);
            }
        }
    }

    /// Fills the empty `piece` from `seed`, and returns its columns.
    ///
    /// The walk steps left whenever there is a new cell, and otherwise right. So no
    /// work waits on its left, and it is done when it leaves the piece on the right.
    #[inline(always)]
    fn fill_columns(&self, piece: &mut Self, seed: Cell) -> Range<usize> {
        let mut x = seed.column;
        let mut columns = x..x + 1;
        let mut entered = 1 << seed.level;
        loop {
            piece.add_column(x, whole_runs(entered, self.column(x)));
            let new_in = |next: usize| piece.column(x) & self.column(next) & !piece.column(next);
            if x > 0 && new_in(x - 1) != 0 {
                entered = new_in(x - 1);
                x -= 1;
                columns.start = columns.start.min(x);
            } else if x + 1 < columns.end || (x + 1 < Self::WIDTH && new_in(x + 1) != 0) {
                entered = new_in(x + 1);
                x += 1;
                columns.end = columns.end.max(x + 1);
            } else {
                return columns;
            }
        }
    }
}

/// The runs of 1s in `column` that hold a bit of `reached`.
#[inline(always)]
fn whole_runs(mut reached: u64, column: u64) -> u64 {
    // Up: the carry of an addition clears the rest of a run.
    reached |= column & !column.wrapping_add(reached);
    // Down: each step is twice as long. `open` has the cells with a whole step of 1s from there up.
    let mut open = column;
    for step in [1, 2, 4, 8, 16, 32] {
        let new = (reached >> step) & open & !reached;
        if new == 0 {
            break;
        }
        reached |= new;
        open &= open >> step;
    }
    reached
}
