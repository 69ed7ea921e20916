//! Which parts of an output belong to which case.
//!
//! ```text
//! [0, 2, 1]
//! # 1 4      <- case 1
//! [0, 0, 1]
//! # 2 0      <- case 2
//! ```

use super::numbers::{is_row, label, numbers};
use crate::judge::Puzzle;
use std::collections::HashMap;

/// For each case, the lines that may have its answer.
pub fn split<P: Puzzle>(output: &str, cases: usize) -> Vec<String> {
    match P::COUNT.and_then(|_| by_labels(output, cases)) {
        Some(texts) => texts,
        None if cases == 1 => vec![output.into()],
        None => by_order(output, cases),
    }
}

/// The numbers after `#1`, `#2` and so on, or after `#0`, `#1` and so on.
/// `None` if the output has no such labels.
fn by_labels(output: &str, cases: usize) -> Option<Vec<String>> {
    let first = if has_label(output, 0) && !has_label(output, cases) { 0 } else { 1 };
    let mut labels = first..first + cases;
    let one_a_line =
        |number| after_label(output, number).iter().map(|n| format!("{n}\n")).collect();
    let texts: Vec<String> = labels.clone().map(one_a_line).collect();
    (!texts[0].is_empty() || labels.all(|number| has_label(output, number))).then_some(texts)
}

pub fn has_label(output: &str, number: usize) -> bool {
    labelled(output, number).next().is_some()
}

/// From the lines that are exactly `#number answer`, or else from any text with that label.
fn after_label(output: &str, number: usize) -> Vec<i64> {
    let label = format!("#{number} ");
    let exact = |line: &str| line.strip_prefix(&label)?.trim_end().parse().ok();
    let answers: Vec<_> = output.lines().filter_map(exact).collect();
    if answers.is_empty() {
        labelled(output, number).filter_map(loose).collect()
    } else {
        answers
    }
}

/// The text from each `#` with this `number` up to the next `#`.
fn labelled(output: &str, number: usize) -> impl Iterator<Item = &str> {
    let texts = output.split('#').skip(1);
    texts.filter(move |text| first_line(text).first() == Some(&(number as i64)))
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

/// With no labels, the output may be just one number for each case. If not, each print statement
/// that ran once for each case gives each case one line.
fn by_order(output: &str, cases: usize) -> Vec<String> {
    let all = numbers(output);
    if all.len() == cases && is_row(output) {
        return all.iter().map(i64::to_string).collect();
    }
    let mut texts = vec![String::new(); cases];
    for lines in statements(output).iter().filter(|lines| lines.len() == cases) {
        for (text, line) in texts.iter_mut().zip(lines) {
            *text += &format!("{line}\n");
        }
    }
    texts
}

/// The lines with numbers, grouped by their words and their count of numbers.
/// The group of the last such line comes last.
pub fn statements(output: &str) -> Vec<Vec<&str>> {
    let mut groups: HashMap<_, (usize, Vec<&str>)> = HashMap::new();
    for (at, line) in output.lines().enumerate() {
        let count = numbers(line).len();
        if count > 0 {
            let (last_line, lines) = groups.entry((label(line), count)).or_default();
            *last_line = at;
            lines.push(line);
        }
    }
    let mut groups: Vec<_> = groups.into_values().collect();
    groups.sort();
    groups.into_iter().map(|(_, lines)| lines).collect()
}
