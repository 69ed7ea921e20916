//! What can go wrong with an input.

use std::{fmt, io};

/// A remark on one line of the input: a warning, or the cause of an error.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Note {
    /// Counts from 1.
    pub line: u64,
    /// One line for people to read. Its wording may change.
    pub message: String,
}

/// Why solving stopped.
#[derive(Debug)]
#[non_exhaustive]
pub enum Error {
    /// The input is broken, or past the limits.
    Input(Note),
    /// The input could not be read.
    Read(io::Error),
    /// An answer could not be written.
    Write(io::Error),
}

impl Error {
    #[cold]
    pub(crate) fn at(line: u64, message: String) -> Self {
        Self::Input(Note { line, message })
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.message)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Input(note) => note.fmt(f),
            Self::Read(cause) => write!(f, "cannot read the input: {cause}"),
            Self::Write(cause) => write!(f, "cannot write the output: {cause}"),
        }
    }
}

impl std::error::Error for Error {}

/// Text from the input, shortened and escaped for a message.
pub fn quote(text: &[u8]) -> String {
    const LONGEST: usize = 32;
    let text = String::from_utf8_lossy(text);
    let shown: String = text.chars().take(LONGEST).collect();
    let more = if shown.len() < text.len() { "..." } else { "" };
    format!("{shown:?}{more}")
}
