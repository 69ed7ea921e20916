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

/// The answers to `cases`, whose answers should be `right`.
pub fn find_answers<P: Puzzle>(output: &str, cases: &[P], right: &[i64]) -> Answers {
    if let Some(answers) = P::COUNT.and_then(|_| numbered(output, right.len())) {
        return answers;
    }
    if let ([case], &[right]) = (cases, right) {
        return vec![only_answer(output, case.table().cells.len(), right)];
    }
    match like_the_last_line(output) {
        found if found.len() == right.len() => found.into_iter().map(Some).collect(),
        _ => vec![None; right.len()],
    }
}

/// The last number, unless it ends a board. A right or bare number above a board counts too.
fn only_answer(output: &str, cells: usize, right: i64) -> Option<i64> {
    // A board that is printed with no line break may have the answer behind it.
    let may_be_answer = |line: &&str| !is_row(line) || numbers(line).len() % cells == 1;
    let lines: Vec<_> = output.lines().filter(|line| !numbers(line).is_empty()).collect();
    let last = lines.iter().copied().rfind(may_be_answer).and_then(|line| numbers(line).pop());
    let mut bare = lines.iter().filter_map(|line| line.trim().parse().ok());
    // A board of one cell looks like an answer.
    let last_bare =
        if cells == 1 { bare.find(|&number| number == right) } else { bare.next_back() };
    if [last, last_bare].contains(&Some(right)) {
        Some(right)
    } else if lines.last().is_some_and(may_be_answer) {
        last
    } else {
        last_bare
    }
}

/// Several numbers, and no label.
fn is_row(line: &str) -> bool {
    numbers(line).len() > 1
        && !line.contains(|letter: char| letter.is_alphabetic() || letter == '#')
}

/// The last number of each line that comes from the same print statement as the last line.
fn like_the_last_line(output: &str) -> Vec<i64> {
    let is_label = |letter: &char| !is_in_number(*letter) && !letter.is_whitespace();
    let shape =
        |line: &str| (line.chars().filter(is_label).collect::<String>(), numbers(line).len());
    let last = output.lines().rfind(|line| !numbers(line).is_empty()).map(shape);
    let alike = output.lines().filter(|line| Some(shape(line)) == last);
    alike.filter_map(|line| numbers(line).pop()).collect()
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
            0 if output.lines().any(is_row) => Some(Self { answers: 0, unlabelled_case: None }),
            0 => Some(Self { answers: like_the_last_line(output).len(), unlabelled_case: None }),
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
