//! The steps of a play, which both puzzles fill and both views draw.

mod page;
mod text;

pub use page::Page;
pub use text::Text;

use crate::grid::{Cell, Cells};
use crate::judge::Table;
use std::io;

#[derive(Clone, Copy, PartialEq)]
pub enum Mark {
    None,
    /// About to be removed.
    Going,
    /// About to be removed, and singled out: an anchor, or the brick that a marble meets.
    Focus,
}

impl Mark {
    pub fn of<const H: usize, const W: usize>(
        cell: Cell,
        focus: Cell,
        going: &Cells<H, W>,
    ) -> Self {
        match going.contains(cell) {
            true if cell == focus => Self::Focus,
            true => Self::Going,
            false => Self::None,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Tile {
    /// The judge's number, or `None` in an empty cell.
    pub value: Option<i8>,
    pub mark: Mark,
}

pub struct Step {
    pub caption: String,
    pub remark: Option<String>,
    /// The running result, such as "score 9".
    pub tally: String,
    pub width: usize,
    /// Row by row, from the top.
    pub tiles: Vec<Tile>,
}

impl Step {
    /// A step on a board as large as `like`.
    pub fn new(caption: String, tally: String, like: &Table, tile: impl Fn(Cell) -> Tile) -> Self {
        let row = |level| (0..like.width).map(move |column| Cell { column, level });
        let tiles = (0..like.height).rev().flat_map(row).map(tile).collect();
        Self { caption, remark: None, tally, width: like.width, tiles }
    }
}

/// Draws cases as they are played.
pub trait View {
    /// `position` counts through the whole file, as `--case` does.
    fn begin_case(&mut self, position: usize) -> io::Result<()>;
    fn step(&mut self, step: Step) -> io::Result<()>;
    fn end_case(&mut self, answer: &str) -> io::Result<()>;
}
