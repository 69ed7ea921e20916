//! What a marble breaks, and how the rest falls, on bits. `plain.rs` does the
//! same with an array and a queue.
//!
//! Call a brick of value 2 or more a bomb. A blast is a flood-fill in which all
//! the bombs of the frontier go off at once:
//!
//! ```text
//! 3 . 1 .      x x x .      x x x .      . . . .
//! 1 1 1 .  ->  x 1 1 .  ->  x 1 1 .  ->  . . 1 .
//! 2 1 1 1      x 1 1 1      x x 1 1      . 1 1 1
//! 1 1 1 1      1 1 1 1      x 1 1 1      . 1 1 1
//!              the 3        the 2        the fall
//! ```

use super::format::CELL;
use crate::grid::{Board, Cell, Cells};
use crate::judge::Table;

#[derive(Clone, Copy)]
pub struct Wall<const H: usize, const WORDS: usize>(pub Board<H, WORDS>);

impl<const H: usize, const WORDS: usize> Wall<H, WORDS> {
    pub fn new(table: &Table) -> Self {
        Self(Board::from_fn(table.width, table.height, |cell| table.at(cell) as u8))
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

    /// The bricks right above a gap.
    pub fn floating(&self) -> Cells<H, WORDS> {
        (self.bricks().down() - self.bricks()).up()
    }

    /// The brick that a marble dropped into `column` meets.
    pub fn top(&self, column: usize) -> Option<Cell> {
        let bricks = self.bricks();
        (0..H).rev().map(|level| Cell { column, level }).find(|&cell| bricks.contains(cell))
    }

    /// Every cell, empty or not, that is hit when the bricks of `start` break.
    #[inline(always)]
    pub fn blast(&self, start: Cells<H, WORDS>) -> Cells<H, WORDS> {
        let (mut hit, mut lit) = (start, start & self.bombs());
        loop {
            let reached = self.arms(lit);
            lit = (reached & self.bombs()) - hit;
            hit = hit | reached;
            if lit.is_empty() {
                return hit;
            }
        }
    }

    /// The cells within reach of `bombs`. All arms grow together, a cell a step,
    /// and a bomb of value v joins in for the last v - 1 steps.
    #[inline(always)]
    fn arms(&self, bombs: Cells<H, WORDS>) -> Cells<H, WORDS> {
        if (bombs & self.0.over(2)).is_empty() {
            return bombs.neighbours();
        }
        let (mut row, mut column) = (Cells::EMPTY, Cells::EMPTY);
        // 3s are common, and need only the last two steps.
        let has_over_3 = !(bombs & self.0.over(3)).is_empty();
        for steps_left in (1..CELL.max as u8).rev() {
            if has_over_3 || steps_left < 3 {
                let joining = bombs & self.0.over(steps_left);
                (row, column) = (row | joining, column | joining);
                row = row | row.left() | row.right();
                column = column | column.up() | column.down();
            }
        }
        row | column
    }

    /// The wall once the `hit` cells are gone and the rest has fallen.
    #[inline(always)]
    pub fn without(mut self, hit: Cells<H, WORDS>) -> Self {
        self.0.remove(hit);
        self.0.fall(Cells::EMPTY);
        self
    }
}
