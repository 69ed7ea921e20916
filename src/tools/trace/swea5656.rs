//! Tells the user's play, or a best one, step by step. The search keeps no path:
//! a column is on a best one if the answer can still be reached after it.

use super::{Mark, Step, Tile, Trace};
use crate::grid::{Cell, Cells};
use crate::swea5656::format::{answer_line, Case, WIDTH};
use crate::swea5656::rules::Wall;
use crate::swea5656::search::fewest_bricks;

/// The grid that holds every wall.
type AnyWall = Wall<16, 6>;

impl Trace for Case {
    const EMPTY: char = '0';
    const FOCUS: &'static str = "the brick that the marble meets";
    const MOVES_OPTION: Option<&'static str> = Some("--columns");

    fn refuse(&self, columns: &[usize]) -> Option<String> {
        if columns.len() > self.marbles {
            return Some(format!(
                "has N = {}, but --columns lists {}",
                self.marbles,
                columns.len()
            ));
        }
        let (last, column) = (self.bricks.width - 1, columns.iter().max()?);
        (*column > last).then(|| format!("has columns 0 to {last}, but --columns lists {column}"))
    }

    fn steps<E>(
        &self,
        number: usize,
        columns: Option<&[usize]>,
        mut show: impl FnMut(Step) -> Result<(), E>,
    ) -> Result<String, E> {
        let draw = |caption: String, wall: &AnyWall, mark: &dyn Fn(Cell) -> Mark| {
            Step::new(caption, format!("bricks {}", wall.bricks().len()), &self.bricks, |cell| {
                let value = Some(wall.0.get(cell) as i8).filter(|&brick| brick > 0);
                Tile { value, mark: mark(cell) }
            })
        };
        let mut wall = AnyWall::new(&self.bricks);
        let fewest = fewest_bricks(&wall, self.marbles);
        show(draw("Start".into(), &wall, &|_| Mark::None))?;
        for marble in 1..=self.marbles {
            let best = || best_column(&wall, self.marbles - marble, fewest);
            let Some(column) = columns.map_or_else(best, |own| own.get(marble - 1).copied()) else {
                break;
            };
            let Some(top) = wall.top(column) else {
                show(draw(format!("Marble {marble}: column {column}, breaks 0"), &wall, &|_| {
                    Mark::None
                }))?;
                continue;
            };
            let broken = broken_by(&wall, top);
            let caption = format!("Marble {marble}: column {column}, breaks {}", broken.len());
            show(draw(caption, &wall, &|cell| Mark::of(cell, top, &broken)))?;
            wall = wall.without(broken);
            show(draw(format!("Marble {marble}: after the fall"), &wall, &|_| Mark::None))?;
        }
        let [played, best] = [wall.bricks().len(), fewest].map(|left| answer_line(number, left));
        Ok(columns
            .map_or(best.clone(), |_| format!("{played} with these columns, and {best} at best")))
    }
}

fn broken_by(wall: &AnyWall, top: Cell) -> Cells<16, 6> {
    wall.blast(Cells::only(top)) & wall.bricks()
}

/// A column after which the `spare` marbles still leave the `fewest` bricks.
/// Of the best plays, this shows the one whose big blasts come first.
fn best_column(wall: &AnyWall, spare: usize, fewest: usize) -> Option<usize> {
    let tops = (0..WIDTH.max as usize).filter_map(|column| wall.top(column));
    let mut drops: Vec<_> = tops.map(|top| (top.column, broken_by(wall, top))).collect();
    drops.sort_by_key(|(_, broken)| std::cmp::Reverse(broken.len()));
    let is_best = |&(_, broken): &_| fewest_bricks(&wall.without(broken), spare) == fewest;
    drops.into_iter().find(is_best).map(|(column, _)| column)
}
