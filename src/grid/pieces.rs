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

use super::cells::Bit;
use super::iter::Iter;
use super::size::Word;
use super::Cells;

/// With more words, a walk over the columns is faster.
const MOST_WORDS_FOR_FRONTIERS: usize = 12;

impl<const H: usize, const WORDS: usize> Cells<H, WORDS> {
    /// The pieces whose cells are joined side by side, in reading order of their first cells.
    pub fn pieces(self) -> impl Iterator<Item = Self> {
        Pieces(self.iter())
    }

    /// Moves the piece that holds `seed` out of this set.
    #[inline(always)]
    pub(crate) fn take_piece(&mut self, seed: Bit) -> Self {
        if WORDS > MOST_WORDS_FOR_FRONTIERS {
            return self.take_by_columns(Self::place(seed));
        }
        let before = *self;
        let first = Self::just(seed);
        let mut rest = before - first;
        let mut frontier = first.neighbours(rest);
        // On a board of many colours, about half of the pieces are one cell.
        if frontier.is_empty() {
            *self = rest;
            return first;
        }
        // Two steps for each test, because the test is the part that a CPU cannot predict.
        loop {
            for _ in 0..2 {
                rest -= frontier;
                frontier = frontier.neighbours(rest);
            }
            if frontier.is_empty() {
                *self = rest;
                return before - rest;
            }
        }
    }

    /// The walk steps left whenever there is a new cell, and otherwise right. So no
    /// work waits on its left, and it is done when it leaves the piece on the right.
    #[inline(always)]
    fn take_by_columns(&mut self, (row, mut x): (usize, usize)) -> Self {
        let mut piece = Self::EMPTY;
        let mut rightmost = x;
        let mut entered = 1 << (H - 1 - row);
        loop {
            let runs = whole_runs(entered, self.column(x));
            self.toggle(x, runs);
            piece.toggle(x, runs);
            let new_in = |next: usize| piece.column(x) & self.column(next);
            if x > 0 && new_in(x - 1) != 0 {
                entered = new_in(x - 1);
                x -= 1;
            } else if x + 1 < Self::COLUMNS && (x < rightmost || new_in(x + 1) != 0) {
                entered = new_in(x + 1);
                x += 1;
                rightmost = rightmost.max(x);
            } else {
                return piece;
            }
        }
    }
}

/// The runs of 1s in `column` that hold a bit of `reached`.
#[inline(always)]
fn whole_runs(mut reached: Word, column: Word) -> Word {
    // Up: the carry of an addition clears the rest of a run.
    reached |= column & !column.wrapping_add(reached);
    // Down: each step is twice as long. `open` has the cells with a whole step of 1s from there up.
    let mut open = column;
    for step in [1, 2, 4, 8, 16, 32, 64] {
        let new = reached.checked_shr(step).unwrap_or(0) & open & !reached;
        if new == 0 {
            break;
        }
        reached |= new;
        open &= open >> step;
    }
    reached
}

/// `iter::from_fn` would do the same, but its closure is not always inlined.
struct Pieces<const H: usize, const WORDS: usize>(Iter<H, WORDS>);

impl<const H: usize, const WORDS: usize> Iterator for Pieces<H, WORDS> {
    type Item = Cells<H, WORDS>;

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        let seed = self.0.peek()?;
        Some(self.0.rest.take_piece(seed))
    }
}
