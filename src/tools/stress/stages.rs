//! A small board belongs to the last rule that its right play needs. So the first
//! stage with a failure says where to look, whatever the bug is.

use super::SMALL;
use crate::judge::Puzzle;
use crate::tools::language::Language;

/// A thing for the learner to check.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Check {
    pub text: &'static str,
    /// `None` if it is for every language.
    language: Option<Language>,
}

pub const fn check(text: &'static str) -> Check {
    Check { text, language: None }
}

impl Check {
    pub const fn only_in(self, language: Language) -> Self {
        Self { language: Some(language), ..self }
    }

    /// `None` is an unknown language.
    pub fn applies_to(&self, language: Option<Language>) -> bool {
        self.language.is_none() || self.language == language
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Stage {
    pub order: u8,
    pub name: &'static str,
    /// A program runs all of its steps on every board. So a step that can
    /// damage the board is listed before the right play needs it.
    pub checks: &'static [Check],
    /// On these, the stage's rules change the answer. The smallest come first.
    pub boards: &'static str,
}

/// A board that is not small needs every rule. What to check there depends on the verdict.
pub const LARGE: Stage = Stage { order: u8::MAX, name: "large boards", checks: &[], boards: "" };

pub trait Staged: Puzzle {
    const STAGES: [Stage; 5];
    /// What else to check after a wrong number on a large board.
    const FOR_LARGE_ANSWERS: &'static [Check] = &[];

    /// One board, in the short form of [`Stage::boards`].
    fn parse(board: &str) -> Self;

    /// Of a small board.
    fn last_rule_needed(&self) -> Stage;

    /// Boards with commas between them.
    fn parse_all(boards: &str) -> Vec<Self> {
        boards.split(',').map(Self::parse).collect()
    }

    fn stage(&self) -> Stage {
        if self.table().cells.len() <= SMALL {
            self.last_rule_needed()
        } else {
            LARGE
        }
    }
}

pub struct Count {
    pub stage: Stage,
    pub right: usize,
    pub tried: usize,
}

/// One for each stage, in the order in which they were met.
#[derive(Default)]
pub struct Counts(pub Vec<Count>);

impl Counts {
    pub fn add(&mut self, stage: Stage, is_right: bool) {
        let right = usize::from(is_right);
        match self.0.iter_mut().find(|count| count.stage == stage) {
            Some(count) => {
                count.right += right;
                count.tried += 1;
            }
            None => self.0.push(Count { stage, right, tried: 1 }),
        }
    }

    pub fn has_failure_in(&self, stage: Stage) -> bool {
        self.0.iter().any(|count| count.stage == stage && count.right < count.tried)
    }
}
