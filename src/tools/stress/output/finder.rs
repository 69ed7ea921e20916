//! Picks a case's answer from the numbers that a program printed for it.
//!
//! Often the answer is not the only number. Then the earlier inputs show where it stands:
//!
//! ```text
//! input 1, answer 16     input 2, answer 9
//! score: 16  <- right    score: 8  <- so this is the answer
//! rounds: 1              rounds: 1
//! ```

use super::numbers::{is_row, label, numbers};
use std::collections::{HashMap, HashSet};
use std::rc::Rc;

/// What the numbers of one print statement share. `score: 16` and `score: 9` have the same.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Statement {
    label: Rc<str>,
    /// How many numbers the line has, and which of them this is.
    count: usize,
    index: usize,
}

/// Where a number stands, in a way that can be compared between outputs.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Place {
    Last,
    /// Among the numbers of one statement, from 0.
    FromTop(Statement, usize),
    FromBottom(Statement, usize),
}

/// One number of the output.
struct Printed {
    value: i64,
    places: Vec<Place>,
    /// It is alone on its line, as the judge wants it.
    is_bare: bool,
    is_cell_of_a_board: bool,
}

/// What the inputs so far have shown of one program.
#[derive(Default)]
pub struct Finder {
    /// The places that had the right answer every time. Empty until one has had it.
    places: HashSet<Place>,
    has_seen_a_wrong_number: bool,
}

impl Finder {
    /// If it is unclear which number is the answer, and the `right` one is among them,
    /// that one counts. `cells` is the size of the board.
    pub fn find(&mut self, text: &str, cells: usize, right: i64) -> Option<i64> {
        let printed = printed(text, cells);
        let mut hits = self.candidates(&printed);
        hits.retain(|number| number.value == right);
        if hits.is_empty() {
            self.has_seen_a_wrong_number = true;
            return self.most_likely(&printed);
        }
        self.learn_from(&hits);
        Some(right)
    }

    /// For a program that did not get to its end. The right number may be there by chance.
    pub fn guess(&self, text: &str, cells: usize) -> Option<i64> {
        self.most_likely(&printed(text, cells))
    }

    /// The numbers that stand where the answer has stood. At first, the bare ones.
    fn usual<'a>(&self, printed: &'a [Printed]) -> Vec<&'a Printed> {
        let is_usual = |number: &&Printed| match self.places.is_empty() {
            true => number.is_bare,
            false => number.places.iter().any(|place| self.places.contains(place)),
        };
        printed.iter().filter(is_usual).collect()
    }

    /// The numbers that may be the answer.
    fn candidates<'a>(&self, printed: &'a [Printed]) -> Vec<&'a Printed> {
        let mut usual = self.usual(printed);
        if self.is_known_to_be_wrong() && !usual.is_empty() {
            return usual.split_off(usual.len() - 1);
        }
        if !self.ends_with_its_answer(&usual) {
            usual.extend(printed.iter().filter(|number| !number.is_cell_of_a_board));
        }
        usual
    }

    /// From then on, a right number in another place is only chance, and would hide the mistake.
    fn is_known_to_be_wrong(&self) -> bool {
        self.has_seen_a_wrong_number && !self.places.is_empty()
    }

    /// The last number is the only usual one, and the answer has always come last.
    ///
    /// ```text
    /// clear        unclear
    /// so far 16    16
    /// 17           17
    /// ```
    fn ends_with_its_answer(&self, usual: &[&Printed]) -> bool {
        let has_always = self.places.is_empty() || self.places.contains(&Place::Last);
        has_always && matches!(usual, [only] if only.places.contains(&Place::Last))
    }

    /// The last usual number, or else the very last one, unless it ends a board.
    fn most_likely(&self, printed: &[Printed]) -> Option<i64> {
        let last = printed.last().filter(|number| !number.is_cell_of_a_board);
        self.usual(printed).pop().or(last).map(|number| number.value)
    }

    /// Keeps the places that are right again. If none is, this output is an exception.
    fn learn_from(&mut self, hits: &[&Printed]) {
        let places = hits.iter().flat_map(|number| &number.places);
        let is_still_right = |place: &&Place| self.places.is_empty() || self.places.contains(place);
        let still_right: HashSet<_> = places.filter(is_still_right).cloned().collect();
        if !still_right.is_empty() {
            self.places = still_right;
        }
    }
}

/// The numbers of a text, in order. Of a row, only the last one matters.
fn printed(text: &str, cells: usize) -> Vec<Printed> {
    let mut statements = Vec::new();
    let mut printed = Vec::new();
    for line in text.lines() {
        let values = numbers(line);
        let count = values.len();
        let label: Rc<str> = label(line).into();
        let is_row = is_row(line);
        let first = if is_row { count - 1 } else { 0 };
        for (index, value) in values.into_iter().enumerate().skip(first) {
            statements.push(Statement { label: label.clone(), count, index });
            printed.push(Printed {
                value,
                places: Vec::new(),
                is_bare: count == 1 && line.trim().parse() == Ok(value),
                is_cell_of_a_board: is_row && !is_board_and_one_more(count, cells),
            });
        }
    }
    add_places(&mut printed, &statements);
    printed
}

/// A board that is printed with no line break has the answer behind it: `1 1 1 1 16`.
fn is_board_and_one_more(count: usize, cells: usize) -> bool {
    (count - 1) % cells == 0
}

/// `statements` has one for each number.
fn add_places(printed: &mut [Printed], statements: &[Statement]) {
    let mut indices: HashMap<&Statement, Vec<usize>> = HashMap::new();
    for (at, statement) in statements.iter().enumerate() {
        indices.entry(statement).or_default().push(at);
    }
    for (statement, indices) in indices {
        for (above, &at) in indices.iter().enumerate() {
            let below = indices.len() - 1 - above;
            printed[at].places.push(Place::FromTop(statement.clone(), above));
            printed[at].places.push(Place::FromBottom(statement.clone(), below));
        }
    }
    if let Some(last) = printed.last_mut() {
        last.places.push(Place::Last);
    }
}
