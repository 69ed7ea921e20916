//! What a judge's input is made of, whichever reader supplies it.

use super::Table;

/// A variable of the input, from `min` to `max` here, and narrower at the judge.
#[derive(Clone, Copy)]
pub struct Field {
    pub name: &'static str,
    pub min: isize,
    pub max: isize,
    pub judge_min: isize,
    pub judge_max: isize,
}

impl Field {
    pub const fn new(name: &'static str, min: isize, max: isize) -> Self {
        Self { name, min, max, judge_min: min, judge_max: max }
    }

    pub const fn at_judge(self, judge_min: isize, judge_max: isize) -> Self {
        Self { judge_min, judge_max, ..self }
    }
}

/// A source of numbers, each checked against its field.
pub trait Numbers {
    type Error;
    fn header<const K: usize>(&mut self, fields: [Field; K]) -> Result<[usize; K], Self::Error>;
    fn table(&mut self, width: usize, height: usize, cell: Field) -> Result<Table, Self::Error>;
}
