//! `Debug` draws a picture, from the bottom left corner to the last row and column in use.
//!
//! ```text
//! Cells      Board
//! x . .      2 . .
//! x . x      1 . 7
//! ```

use super::{Board, Cell, Cells};
use std::fmt::{Debug, Formatter, Result};

impl<const H: usize, const WORDS: usize> Debug for Cells<H, WORDS> {
    fn fmt(&self, f: &mut Formatter) -> Result {
        draw(f, self.iter().map(|cell| (cell, "x".into())).collect())
    }
}

impl<const H: usize, const WORDS: usize> Debug for Board<H, WORDS> {
    fn fmt(&self, f: &mut Formatter) -> Result {
        draw(f, self.over(0).iter().map(|cell| (cell, self.get(cell).to_string())).collect())
    }
}

/// Each row starts a new line, so that the columns line up after any label.
fn draw(f: &mut Formatter, marks: Vec<(Cell, String)>) -> Result {
    let top = marks.iter().map(|(cell, _)| cell.level).max().unwrap_or(0);
    let right = marks.iter().map(|(cell, _)| cell.column).max().unwrap_or(0);
    let digits = marks.iter().map(|(_, mark)| mark.len()).max().unwrap_or(1);
    let mut rows = vec![vec![format!("{:>digits$}", "."); right + 1]; top + 1];
    for (cell, mark) in marks {
        rows[top - cell.level][cell.column] = format!("{mark:>digits$}");
    }
    rows.iter().try_for_each(|row| write!(f, "\n{}", row.join(" ")))
}
