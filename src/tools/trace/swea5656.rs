//! Tells the user's play, or a best one, step by step. The search keeps no path:
//! a column is on a best one if the answer can still be reached after it.

use super::{Ending, Move, Step, Trace, View};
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
    const LAST_COLUMN: Option<usize> = Some(WIDTH.max as usize - 1);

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
        let mut wall = AnyWall::new(&self.bricks);
        let fewest = fewest_bricks(&wall, self.marbles);
        let best = best_columns(wall, self.marbles, fewest);
        view.step(draw(&wall))?;
        for (marble, &column) in (1..).zip(columns.unwrap_or(&best)) {
            let caption = |broken| format!("column {column}, breaks {broken}");
            let marble = Move { number: marble, of: Some(self.marbles) };
            let Some(top) = wall.top(column) else {
                view.step(draw(&wall).during(marble, caption(0)))?;
                continue;
            };
            let broken = wall.broken_by(top);
            let mut hit = draw(&wall).during(marble, caption(broken.len()));
            hit.mark(broken, top, |tile| &mut tile.mark);
            view.step(hit)?;
            wall = wall.without(broken);
            view.step(draw(&wall).during(marble, "after the fall".into()))?;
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
        Ok(Ending { answer, reason, best_play: as_option(&best) })
    }
}

fn draw(wall: &AnyWall) -> Step {
    Step::new(format!("bricks {}", wall.bricks().len()), &wall.0, |brick| brick as i8)
}

fn as_option(columns: &[usize]) -> String {
    if columns.is_empty() {
        return String::new();
    }
    let list: Vec<_> = columns.iter().map(usize::to_string).collect();
    format!("A best play: --columns {}", list.join(","))
}

/// They end early if the wall is clear.
fn best_columns(mut wall: AnyWall, marbles: usize, fewest: usize) -> Vec<usize> {
    let mut columns = Vec::new();
    for spare in (0..marbles).rev() {
        let Some(top @ (_, column)) = best_top(&wall, spare, fewest) else { break };
        columns.push(column);
        wall = wall.without(wall.broken_by(top));
    }
    columns
}

/// A column's top brick, after which the `spare` marbles still leave the `fewest` bricks.
/// Of the best plays, this shows the one whose big blasts come first.
fn best_top(wall: &AnyWall, spare: usize, fewest: usize) -> Option<(usize, usize)> {
    let mut tops: Vec<_> = (0..wall.0.columns()).filter_map(|column| wall.top(column)).collect();
    loop {
        let biggest = (0..tops.len()).min_by_key(|&at| Reverse(wall.broken_by(tops[at]).len()))?;
        let top = tops.remove(biggest);
        if fewest_bricks(&wall.without(wall.broken_by(top)), spare) == fewest {
            return Some(top);
        }
    }
}
