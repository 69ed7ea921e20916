//! Tells the user's play, or a best one, step by step. The search keeps no path:
//! a column is on a best one if the answer can still be reached after it.

use super::{Ending, Move, Step, Trace, View};
use crate::judge::Size;
use crate::swea5656::format::{answer_line, Case, WIDTH};
use crate::swea5656::rules::Wall;
use crate::swea5656::search::fewest_bricks;
use std::cmp::Reverse;
use std::io;

/// The grid that holds every wall.
type AnyWall = Wall<16, 6>;

impl Trace for Case {
    const EMPTY: &'static str = "0";
    const FOCUS: &'static str = "the brick that the marble meets";
    const MOVE: &'static str = "Marble";
    const LEGEND: &'static str = "\
        0 in the input is an empty cell. A brick of value v breaks the bricks up to v - 1 cells \
        away, in its row and its column. The bricks with an outline break next. \
        The circle is the one that the marble meets.";

    fn check_columns(&self, columns: &[usize]) -> Result<(), String> {
        if columns.len() > self.marbles {
            return Err(format!("has N = {}, but --columns lists {}", self.marbles, columns.len()));
        }
        let last = self.bricks.width - 1;
        match columns.iter().max() {
            Some(&column) if column > last => {
                Err(format!("has columns 0 to {last}, but --columns lists {column}"))
            }
            _ => Ok(()),
        }
    }

    fn play(
        &self,
        number: usize,
        columns: Option<&[usize]>,
        view: &mut dyn View,
    ) -> io::Result<Ending> {
        let size = self.bricks.size();
        let mut wall = AnyWall::new(&self.bricks);
        let fewest = fewest_bricks(&wall, self.marbles);
        view.step(draw(&wall, size))?;
        for marble in 1..=self.marbles {
            let column = match columns {
                Some(columns) => columns.get(marble - 1).copied(),
                None => best_column(&wall, self.marbles - marble, fewest),
            };
            let Some(column) = column else { break };
            let caption = |broken| format!("column {column}, breaks {broken}");
            let marble = Move { number: marble, of: Some(self.marbles) };
            let Some(top) = wall.top(column) else {
                view.step(draw(&wall, size).during(marble, caption(0)))?;
                continue;
            };
            let broken = wall.broken_by(top);
            let mut hit = draw(&wall, size).during(marble, caption(broken.len()));
            hit.mark(broken, top, |tile| &mut tile.mark);
            view.step(hit)?;
            wall = wall.without(broken);
            view.step(draw(&wall, size).during(marble, "after the fall".into()))?;
        }
        let mut answer = answer_line(number, fewest);
        if columns.is_some() {
            let played = answer_line(number, wall.bricks().len());
            answer = format!("{played} with these columns, and {answer} at best");
        }
        let reason = match columns {
            _ if wall.bricks().is_empty() => "The wall is clear.",
            Some(columns) if columns.len() < self.marbles => "The given columns are used up.",
            _ => "The marbles are used up.",
        };
        Ok(Ending { answer, reason })
    }
}

fn draw(wall: &AnyWall, size: Size) -> Step {
    Step::new(format!("bricks {}", wall.bricks().len()), size, |cell| match wall.0.get(cell) {
        0 => None,
        brick => Some(brick as i8),
    })
}

/// A column after which the `spare` marbles still leave the `fewest` bricks.
/// Of the best plays, this shows the one whose big blasts come first.
fn best_column(wall: &AnyWall, spare: usize, fewest: usize) -> Option<usize> {
    let mut tops: Vec<_> = (0..WIDTH.max as usize).filter_map(|column| wall.top(column)).collect();
    loop {
        let biggest = (0..tops.len()).min_by_key(|&at| Reverse(wall.broken_by(tops[at]).len()))?;
        let top = tops.remove(biggest);
        if fewest_bricks(&wall.without(wall.broken_by(top)), spare) == fewest {
            return Some(top.column);
        }
    }
}
