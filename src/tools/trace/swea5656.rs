//! Tells the user's play, or a best one, step by step. The search keeps no path:
//! a column is on a best one if the answer can still be reached after it.

use super::{Mark, Step, Tile, Trace, View};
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
    ) -> io::Result<String> {
        let size = self.bricks.size();
        let mut wall = AnyWall::new(&self.bricks);
        let fewest = fewest_bricks(&wall, self.marbles);
        view.step(draw("Start".into(), &wall, size))?;
        for marble in 1..=self.marbles {
            let column = match columns {
                Some(columns) => columns.get(marble - 1).copied(),
                None => best_column(&wall, self.marbles - marble, fewest),
            };
            let Some(column) = column else { break };
            let caption = |broken| format!("Marble {marble}: column {column}, breaks {broken}");
            let Some(top) = wall.top(column) else {
                view.step(draw(caption(0), &wall, size))?;
                continue;
            };
            let broken = wall.broken_by(top);
            view.step(draw(caption(broken.len()), &wall, size).marked(broken, top))?;
            wall = wall.without(broken);
            view.step(draw(format!("Marble {marble}: after the fall"), &wall, size))?;
        }
        let best = answer_line(number, fewest);
        if columns.is_none() {
            return Ok(best);
        }
        let played = answer_line(number, wall.bricks().len());
        Ok(format!("{played} with these columns, and {best} at best"))
    }
}

fn draw(caption: String, wall: &AnyWall, size: Size) -> Step {
    Step::new(caption, format!("bricks {}", wall.bricks().len()), size, |cell| {
        let brick = wall.0.get(cell) as i8;
        Tile { value: if brick > 0 { Some(brick) } else { None }, mark: Mark::None }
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
