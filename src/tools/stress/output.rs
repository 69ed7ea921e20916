//! Finds the answers in an output that may hold debug prints, and checks its form.
//!
//! ```text
//! round 1          [0, 2, 1]
//! [1, 0, 2]        # 1 4      <- case 1
//! score: 9  <-     [0, 0, 1]
//!                  # 2 0      <- case 2
//! ```

use crate::judge::Puzzle;

/// One for each case. `None` where no answer was found.
pub type Answers = Vec<Option<i64>>;

/// What the lines of one print statement share: `score: 16` and `score: 9` have one pattern.
#[derive(Clone, PartialEq)]
pub struct Pattern {
    label: String,
    numbers: usize,
}

impl Pattern {
    fn of(line: &str) -> Self {
        let is_label = |letter: &char| !is_in_number(*letter) && !letter.is_whitespace();
        Self { label: line.chars().filter(is_label).collect(), numbers: numbers(line).len() }
    }

    /// The pattern of the last line that has a number.
    pub fn last_in(output: &str) -> Option<Self> {
        output.lines().rev().map(Self::of).find(|pattern| pattern.numbers > 0)
    }

    /// The patterns of the lines that end in `answer`, from the last line up.
    pub fn ending_in(answer: i64, output: &str) -> Vec<Self> {
        let lines = output.lines().rev().filter(|line| numbers(line).last() == Some(&answer));
        lines.map(Self::of).collect()
    }

    pub fn is_bare_number(&self) -> bool {
        self.label.is_empty() && self.numbers == 1
    }

    /// The last number of each line with this pattern.
    fn read(&self, output: &str) -> Vec<i64> {
        let lines = output.lines().filter(|line| Self::of(line) == *self);
        lines.filter_map(|line| numbers(line).pop()).collect()
    }
}

/// Where the answer stands, in the output of a solution that prints more after it.
#[derive(Clone)]
pub struct AnswerLine {
    pub pattern: Pattern,
    /// How many lines of that pattern follow it.
    pub followers: usize,
}

impl AnswerLine {
    pub fn read(&self, output: &str, right: i64) -> Option<i64> {
        let mut from_the_end = self.pattern.read(output).into_iter().rev().skip(self.followers);
        let answer = from_the_end.next();
        // A 1 x 1 board that is printed after the answer looks like it.
        if from_the_end.next() == Some(right) && right == 0 {
            return Some(right);
        }
        answer
    }
}

/// The answers to cases whose answers should be `right`.
/// Without an `answer_line`, they are printed last.
pub fn find_answers<P: Puzzle>(
    output: &str,
    right: &[i64],
    answer_line: Option<&AnswerLine>,
) -> Answers {
    if P::COUNT.is_some() {
        if let Some(answers) = numbered(output, right.len()) {
            return answers;
        }
    }
    let pattern = match (answer_line, right) {
        (Some(line), &[right]) => return vec![line.read(output, right)],
        (Some(line), _) => Some(line.pattern.clone()),
        (None, _) => Pattern::last_in(output),
    };
    let mut found = pattern.map_or(Vec::new(), |pattern| pattern.read(output));
    if right.len() == 1 {
        vec![found.pop()]
    } else if found.len() == right.len() {
        found.into_iter().map(Some).collect()
    } else {
        without_line_breaks(output, right.len())
    }
}

/// The answers after `#1`, `#2` and so on, or after `#0`, `#1` and so on.
/// `None` if the output has no such labels.
fn numbered(output: &str, cases: usize) -> Option<Answers> {
    let has_label = |number| labelled(output, number).next().is_some();
    let first = if has_label(0) && !has_label(cases) { 0 } else { 1 };
    let mut labels = first..first + cases;
    let answer =
        |number| exact(output, number).or_else(|| labelled(output, number).find_map(loose));
    let answers: Answers = labels.clone().map(answer).collect();
    (answers[0].is_some() || labels.all(has_label)).then_some(answers)
}

/// The answer of the last line that is exactly `#number answer`.
fn exact(output: &str, number: usize) -> Option<i64> {
    let label = format!("#{number} ");
    output.lines().rev().find_map(|line| line.strip_prefix(&label)?.trim_end().parse().ok())
}

/// The text from each `#` with this `number` up to the next `#`, from the last one up.
fn labelled(output: &str, number: usize) -> impl Iterator<Item = &str> {
    let after_first = output.split_once('#').map_or("", |(_, rest)| rest);
    after_first.rsplit('#').filter(move |text| first_line(text).first() == Some(&(number as i64)))
}

/// The answer in a text that starts with the label's own number.
fn loose(text: &str) -> Option<i64> {
    match first_line(text)[..] {
        [_, answer] => Some(answer),
        // `#1 ` was printed first, then debug prints, and then the answer.
        _ => numbers(text)[1..].last().copied(),
    }
}

fn first_line(text: &str) -> Vec<i64> {
    numbers(text.lines().next().unwrap_or_default())
}

/// `4 0 7` or `1 4 2 0 3 7`, for three cases. But `#2 5` is a label and one answer.
fn without_line_breaks(output: &str, cases: usize) -> Answers {
    let all = numbers(output);
    if (all.len() == cases && !output.contains('#')) || all.len() == 2 * cases {
        all.chunks(all.len() / cases).map(|case| case.last().copied()).collect()
    } else {
        vec![None; cases]
    }
}

fn is_in_number(letter: char) -> bool {
    letter.is_ascii_digit() || letter == '-' || letter == '.'
}

/// The whole numbers in a text. `9.0` is one, and a time such as `0.012` is not.
fn numbers(text: &str) -> Vec<i64> {
    let words = text.split(|letter| !is_in_number(letter)).map(|word| {
        // Dots and dashes also decorate a line.
        let word = word.trim_end_matches(['.', '-']).trim_start_matches('.');
        word.rsplit_once("--").map_or(word, |(_, rest)| rest)
    });
    let values = words.filter_map(|word| word.parse::<f64>().ok());
    values.filter(|value| value.fract() == 0.0).map(|value| value as i64).collect()
}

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
        let has_label = |at: usize| P::COUNT.is_some() && labelled(output, at + 1).count() > 0;
        let missing = (0..given.len()).find(|&at| given[at].is_none() && !has_label(at));
        let is_answer = |line: &&str| match numbers(line)[..] {
            [number, answer] => line.trim_end() == P::answer_line(number as usize, answer),
            _ => false,
        };
        match output.lines().filter(is_answer).count() {
            answers if missing.is_none() && answers <= given.len() => None,
            0 => {
                let answers = Pattern::last_in(output).map_or(0, |last| last.read(output).len());
                Some(Self { answers, unlabelled_case: None })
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
