//! Arguments, taken out one by one. Whatever no command takes is an error.

use super::Failure;
use std::ffi::OsString;
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::path::Path;
use std::str::FromStr;

pub struct Arguments {
    words: Vec<OsString>,
    /// What follows `--`, and is never an option.
    verbatim: Vec<OsString>,
}

fn usage<T>(message: String) -> Result<T, Failure> {
    Err(Failure::Usage(message))
}

/// `text` as a whole number within `range`, for the argument `name`.
pub fn number<T: FromStr + PartialOrd + Display>(
    name: &str,
    text: &str,
    range: RangeInclusive<T>,
) -> Result<T, Failure> {
    match text.parse() {
        Ok(value) if range.contains(&value) => Ok(value),
        _ => usage(format!(
            "{name} must be from {} to {}, but is {text:?}",
            range.start(),
            range.end()
        )),
    }
}

impl Arguments {
    pub fn new(mut all: impl Iterator<Item = OsString>) -> Self {
        let words = all.by_ref().take_while(|word| word != "--").collect();
        Self { words, verbatim: all.collect() }
    }

    pub fn subcommand(&mut self, name: &str) -> bool {
        let found = self.words.first().is_some_and(|word| word == name);
        if found {
            self.words.remove(0);
        }
        found
    }

    /// The first word, if it looks like a command and is no file: `sress`, but not `1.in`.
    pub fn unknown_command(&self) -> Option<&OsString> {
        let is_word = |word: &str| word.chars().all(|letter| letter.is_ascii_alphabetic());
        let first = self.words.first().filter(|word| word.to_str().is_some_and(is_word));
        first.filter(|word| Path::new(word).try_exists().is_ok_and(|exists| !exists))
    }

    pub fn flag(&mut self, name: &str) -> bool {
        let before = self.words.len();
        self.words.retain(|word| word != name);
        self.words.len() < before
    }

    /// The value of each `--name VALUE` or `--name=VALUE`.
    pub fn values(&mut self, name: &str) -> Result<Vec<OsString>, Failure> {
        let joined =
            |word: &OsString| Some(word.to_str()?.strip_prefix(name)?.strip_prefix('=')?.into());
        let mut values = Vec::new();
        while let Some(at) =
            self.words.iter().position(|word| word == name || joined(word).is_some())
        {
            match joined(&self.words.remove(at)) {
                Some(value) => values.push(value),
                None if at < self.words.len() => values.push(self.words.remove(at)),
                None => return usage(format!("{name} needs a value")),
            }
        }
        Ok(values)
    }

    /// The last one counts.
    pub fn value(&mut self, name: &str) -> Result<Option<OsString>, Failure> {
        Ok(self.values(name)?.pop())
    }

    pub fn text(&mut self, name: &str) -> Result<Option<String>, Failure> {
        Ok(self.value(name)?.map(|value| value.to_string_lossy().into_owned()))
    }

    pub fn number<T: FromStr + PartialOrd + Display>(
        &mut self,
        name: &str,
        range: RangeInclusive<T>,
    ) -> Result<Option<T>, Failure> {
        self.text(name)?.map(|text| number(name, &text, range)).transpose()
    }

    /// A number from 1 up.
    pub fn count(&mut self, name: &str) -> Result<Option<usize>, Failure> {
        let Some(text) = self.text(name)? else { return Ok(None) };
        match text.parse() {
            Ok(count @ 1..) => Ok(Some(count)),
            _ => usage(format!("{name} must be from 1 up, but is {text:?}")),
        }
    }

    /// What is left once the options are taken, of which there may be `most`.
    pub fn operands(mut self, most: usize) -> Result<Vec<OsString>, Failure> {
        let is_option = |word: &&OsString| *word != "-" && word.to_string_lossy().starts_with('-');
        if let Some(option) = self.words.iter().find(is_option) {
            return usage(format!("unknown option {option:?}"));
        }
        self.words.append(&mut self.verbatim);
        match self.words.get(most) {
            Some(extra) => usage(format!("unexpected argument {extra:?}")),
            None => Ok(self.words),
        }
    }

    pub fn operand(self) -> Result<Option<OsString>, Failure> {
        Ok(self.operands(1)?.pop())
    }

    pub fn finish(self) -> Result<(), Failure> {
        self.operands(0).map(drop)
    }

    /// What follows `--`, as a command and not as operands.
    pub fn verbatim(&mut self) -> Vec<OsString> {
        std::mem::take(&mut self.verbatim)
    }
}
