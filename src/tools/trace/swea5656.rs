//! Tells one best play step by step. The search keeps no path: a column is on
//! a best one if the answer can still be reached after it.

use super::{Mark, Step, Tile, Trace};
use crate::grid::{Cell, Cells};
use crate::swea5656::format::Case;
use crate::swea5656::rules::Wall;
use crate::swea5656::search::fewest_bricks;

/// The grid that holds every wall.
type AnyWall = Wall<16, 6>;

impl Trace for Case {
    const EMPTY: char = '0';
    const FOCUS: &'static str = "the brick that the marble meets";

    fn steps<E>(&self, mut show: impl FnMut(Step) -> Result<(), E>) -> Result<(), E> {
        let draw = |caption: String, wall: &AnyWall, mark: &dyn Fn(Cell) -> Mark| {
            Step::new(caption, format!("bricks {}", wall.bricks().len()), &self.bricks, |cell| {
                let value = Some(wall.0.get(cell) as i8).filter(|&brick| brick > 0);
                Tile { value, mark: mark(cell) }
            })
        };
        let mut wall = AnyWall::new(&self.bricks);
        let answer = fewest_bricks(&wall, self.marbles);
        show(draw("Start".into(), &wall, &|_| Mark::None))?;
        for marble in 1..=self.marbles {
            let tops = (0..self.bricks.width).filter_map(|column| wall.top(column));
            let mut drops: Vec<_> =
                tops.map(|top| (top, wall.blast(Cells::only(top)) & wall.bricks())).collect();
            // Of the best plays, show the one whose big blasts come first.
            drops.sort_by_key(|(_, broken)| std::cmp::Reverse(broken.len()));
            let is_best = |&(_, broken): &_| {
                fewest_bricks(&wall.without(broken), self.marbles - marble) == answer
            };
            let Some((top, broken)) = drops.into_iter().find(is_best) else { break };
            let caption =
                format!("Marble {marble}: column {}, breaks {}", top.column, broken.len());
            show(draw(caption, &wall, &|cell| Mark::of(cell, top, &broken)))?;
            wall = wall.without(broken);
            show(draw(format!("Marble {marble}: after the fall"), &wall, &|_| Mark::None))?;
        }
        Ok(())
    }
}
