//! The simpler boards to try in place of one that fails.

use super::{cells, Stress};
use std::ops::Range;
use std::slice::from_ref;

pub trait Shrink: Sized {
    /// Judge-valid cases that are simpler than this one. The largest cut comes first.
    fn simpler(&self) -> Vec<Self>;
}

pub struct Shrinker<P> {
    pub board: P,
    simpler: Vec<P>,
    /// Where in `simpler` the tries began.
    start: usize,
    tried: usize,
}

impl<P: Stress> Shrinker<P> {
    /// No simpler board is in a later stage, so what there is to check can only get less.
    pub fn new(board: P) -> Self {
        let stage = board.stage();
        let mut simpler = board.simpler();
        simpler.retain(|other| other.stage() <= stage);
        simpler.retain(|other| !other.is_empty_wall() || board.is_empty_wall());
        Self { board, simpler, start: 0, tried: 0 }
    }

    /// `None` when all have been tried.
    pub fn next(&mut self) -> Option<P> {
        if self.tried == self.simpler.len() {
            return None;
        }
        let at = (self.start + self.tried) % self.simpler.len();
        self.tried += 1;
        Some(self.simpler[at].clone())
    }

    /// Goes on from the same place, because the changes before it have just failed
    /// to help. Only fewer cells make the large cuts worth another try.
    pub fn accept(&mut self, board: P) {
        let is_smaller = cells(from_ref(&board)) < cells(from_ref(&self.board));
        let start = if is_smaller { 0 } else { (self.start + self.tried - 1) % self.simpler.len() };
        *self = Self { start, ..Self::new(board) };
    }
}

/// Ways to cut a run out of `length` rows or columns, and keep at least
/// `fewest`: either half, then each one alone.
pub fn cuts(length: usize, fewest: usize) -> Vec<Range<usize>> {
    let half = length / 2;
    let halves = [length - half..length, 0..half].into_iter().filter(|cut| cut.len() > 1);
    let singles = (0..length).map(|at| at..at + 1);
    halves.chain(singles).filter(|cut| length - cut.len() >= fewest).collect()
}
