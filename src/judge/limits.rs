//! The two sets of limits that a field has.

use super::Field;
use std::ops::RangeInclusive;

/// Whose ranges the numbers must keep to.
#[derive(Clone, Copy, PartialEq)]
pub enum Limits {
    Ours,
    Judge,
}

impl Limits {
    pub fn of(self, field: Field) -> RangeInclusive<isize> {
        match self {
            Self::Ours => field.min..=field.max,
            Self::Judge => field.judge_min..=field.judge_max,
        }
    }

    /// "`name` must be from 1 to 9", for messages.
    pub fn rule(self, field: Field) -> String {
        let (min, max) = self.of(field).into_inner();
        let whose = if self == Self::Judge { " at the judge" } else { "" };
        let end = if max == isize::MAX { "up".into() } else { format!("to {max}") };
        format!("{} must be from {min} {end}{whose}", field.name)
    }
}
