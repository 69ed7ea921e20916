//! A play in brief, with no boards.

use super::{Ending, Step, Trace, View};
use std::io;

/// One line for each round or marble of the right play. With none, the reason.
pub fn moves<P: Trace>(case: &P) -> Vec<String> {
    let mut view = Moves { name: P::MOVE, lines: Vec::new() };
    let ending = case.play(1, None, &mut view).expect("this view takes any step");
    if view.lines.is_empty() {
        view.lines.push(ending.reason.into());
    }
    view.lines
}

struct Moves {
    name: &'static str,
    lines: Vec<String>,
}

impl View for Moves {
    fn begin_case(&mut self, _: usize) -> io::Result<()> {
        Ok(())
    }

    /// The first step of a move says what it does.
    fn step(&mut self, step: Step) -> io::Result<()> {
        if let Some(part_of) = step.part_of.filter(|part_of| part_of.number > self.lines.len()) {
            self.lines.push(format!("{} {}: {}", self.name, part_of.number, step.caption));
        }
        Ok(())
    }

    fn end_case(&mut self, _: &Ending) -> io::Result<()> {
        Ok(())
    }
}
