//! What a marble breaks, and how the rest falls, on bits.
//!
//! Call a brick of value 2 or more a bomb. A blast is a flood-fill in which all
//! the bombs that were just hit go off at once:
//!
//! ```text
//! 3 . 1 .      x x x .      x x x .      . . . .
//! 1 1 1 .  ->  x 1 1 .  ->  x 1 1 .  ->  . . 1 .
//! 2 1 1 1      x 1 1 1      x x 1 1      . 1 1 1
//! 1 1 1 1      1 1 1 1      x 1 1 1      . 1 1 1
//!              the 3        the 2        the fall
//! ```

use super::crosses::crosses;
use crate::grid::{Board, Cells};
use crate::judge::Table;

#[derive(Clone, Copy, PartialEq)]
pub struct Wall<const H: usize, const WORDS: usize>(pub Board<H, WORDS>);

impl<const H: usize, const WORDS: usize> Wall<H, WORDS> {
    pub fn new(table: &Table) -> Self {
        Self(Board::from_fn(table.height, table.width, |at| table.at(at) as u8))
    }

    #[inline(always)]
    pub fn bricks(&self) -> Cells<H, WORDS> {
        self.0.over(0)
    }

    /// The bricks that break more than themselves.
    #[inline(always)]
    pub fn bombs(&self) -> Cells<H, WORDS> {
        self.0.over(1)
    }

    /// The bombs that reach past their neighbours.
    #[inline(always)]
    pub fn strong_bombs(&self) -> Cells<H, WORDS> {
        self.0.over(2)
    }

    /// The bricks right above a gap.
    pub fn floating(&self) -> Cells<H, WORDS> {
        self.0.holding(0).step((-1, 0), self.bricks())
    }

    /// The bricks with no brick right above them.
    #[inline(always)]
    pub fn uncovered(&self) -> Cells<H, WORDS> {
        self.bricks() - below(self.bricks())
    }

    /// The place of the brick that a marble dropped into `column` meets.
    pub fn top(&self, column: usize) -> Option<(usize, usize)> {
        let bricks = self.bricks();
        (0..self.0.rows()).map(|row| (row, column)).find(|&at| bricks.contains(at))
    }

    /// Every cell, empty or not, that is hit when the bricks of `start` break.
    #[inline(always)]
    pub fn blast(&self, start: Cells<H, WORDS>) -> Cells<H, WORDS> {
        self.chain(start, self.bombs())
    }

    /// The blast of `start` if only these `bombs` can go off.
    #[inline(always)]
    pub fn chain(&self, start: Cells<H, WORDS>, bombs: Cells<H, WORDS>) -> Cells<H, WORDS> {
        let strong = self.strong_bombs();
        let mut hit = start;
        let _bombs_hit = (start & bombs).flood(
            #[inline(always)]
            |going_off| {
                hit |= going_off.neighbours(Cells::ALL);
                if !strong.is_empty() {
                    hit |= crosses(&self.0, going_off & strong);
                }
                hit & bombs
            },
        );
        hit
    }

    /// The bricks that break when a marble meets `top`.
    #[inline(never)] // The search seldom calls it, and each copy adds to the build time.
    pub fn broken_by(&self, top: (usize, usize)) -> Cells<H, WORDS> {
        self.blast(self.0.only(top)) & self.bricks()
    }

    /// The wall once the `hit` cells are gone and the rest has fallen.
    #[inline(always)]
    pub fn without(mut self, hit: Cells<H, WORDS>) -> Self {
        self.0.remove(hit);
        self.0.fall(Cells::EMPTY);
        self
    }
}

/// The cells right below these.
#[inline(always)]
pub fn below<const H: usize, const WORDS: usize>(cells: Cells<H, WORDS>) -> Cells<H, WORDS> {
    Cells::from_words(|i| cells.words[i] >> 1) & Cells::ALL
}

/// These cells and all above them: `x | -x` in every column.
#[inline(always)]
pub fn and_above<const H: usize, const WORDS: usize>(cells: Cells<H, WORDS>) -> Cells<H, WORDS> {
    let inverted = Cells::ALL - cells;
    let negated = Cells::from_words(|i| inverted.words[i].wrapping_add(Cells::<H, WORDS>::FEET));
    cells | (negated & Cells::ALL)
}
