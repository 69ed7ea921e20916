//! What a judge would refuse in an output, apart from a wrong number.

use super::cases::{has_label, statements};
use super::numbers::{is_row, numbers};
use super::Answers;
use crate::judge::Puzzle;

/// An output that does not have one answer for each case.
#[derive(Clone, Copy)]
pub struct Miscount {
    pub answers: usize,
    /// The first case, from 0, whose label is missing from an output that has labels.
    pub unlabelled_case: Option<usize>,
}

impl Miscount {
    /// `#1 inf` is a wrong answer, and not a missing one.
    pub fn of<P: Puzzle>(output: &str, given: &Answers) -> Option<Self> {
        let is_labelled = |at: usize| P::COUNT.is_some() && has_label(output, at + 1);
        let missing = (0..given.len()).find(|&at| given[at].is_none() && !is_labelled(at));
        let is_answer = |line: &&str| match numbers(line)[..] {
            [number, answer] => line.trim_end() == P::answer_line(number as usize, answer),
            _ => false,
        };
        match output.lines().filter(is_answer).count() {
            answers if missing.is_none() && answers <= given.len() => None,
            0 if output.lines().any(is_row) => Some(Self { answers: 0, unlabelled_case: None }),
            0 => {
                let like_the_last_line = statements(output).pop().unwrap_or_default();
                Some(Self { answers: like_the_last_line.len(), unlabelled_case: None })
            }
            answers => Some(Self { answers, unlabelled_case: missing }),
        }
    }
}

/// What a judge would refuse in an output, even if its numbers were right.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct FormFaults {
    pub extra_lines: bool,
    pub wrong_format: bool,
}

impl FormFaults {
    pub fn of<P: Puzzle>(output: &str, answers: &Answers) -> Self {
        let lines = lines(output);
        let extra_lines = lines.iter().filter(|line| !line.is_empty()).count() > answers.len();
        let line =
            |(number, answer): (usize, &Option<i64>)| Some(P::answer_line(number, (*answer)?));
        let wanted: Option<Vec<String>> = (1..).zip(answers).map(line).collect();
        let wrong_format = match wanted {
            Some(wanted) if extra_lines => {
                wanted.iter().any(|line| !lines.contains(&line.as_str()))
            }
            Some(wanted) => lines != wanted,
            None => false,
        };
        Self { extra_lines, wrong_format }
    }

    pub fn any(self) -> bool {
        self.extra_lines || self.wrong_format
    }
}

/// Judges forgive trailing spaces, CRLF and blank lines at the end, and nothing else.
fn lines(output: &str) -> Vec<&str> {
    let output = output.trim_end_matches([' ', '\r', '\n']);
    output.lines().map(|line| line.trim_end_matches([' ', '\r'])).collect()
}
