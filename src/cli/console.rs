//! The standard streams, and what differs at a terminal.

use super::Failure;
use crate::judge::{Error, Note, Puzzle};
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};

pub struct Source {
    /// For messages.
    pub name: String,
    pub reader: Box<dyn Read>,
    pub is_terminal: bool,
}

impl Source {
    /// The file, or stdin without one or with `-`. At a terminal, says what to type.
    pub fn open<P: Puzzle>(path: Option<OsString>) -> Result<Self, Failure> {
        let source = match path.filter(|path| path != "-") {
            None => Self::new("stdin".into(), io::stdin().lock()),
            Some(path) => {
                let name = printable(&path.to_string_lossy());
                let file = File::open(path)
                    .map_err(|cause| Failure::reading(&name, Error::Read(cause)))?;
                Self::new(name, file)
            }
        };
        if source.is_terminal {
            let count = if P::COUNT.is_some() { "T, then for each case " } else { "" };
            let header = P::header_names();
            tell(&format!("Type or paste the input: {count}{header} and the rows of the board."));
        }
        Ok(source)
    }

    fn new(name: String, reader: impl Read + IsTerminal + 'static) -> Self {
        Self { name, is_terminal: reader.is_terminal(), reader: Box::new(reader) }
    }
}

/// `text` with whatever could steer a terminal, or hide on one, spelt out.
/// Every other character stays, so that a file's name can be copied.
pub fn printable(text: &str) -> String {
    let spell = |letter: char| match letter {
        '\t' => letter.to_string(),
        // Zero-width characters, line separators, and marks that change the writing direction.
        '\u{61c}'
        | '\u{200b}'..='\u{200f}'
        | '\u{2028}'..='\u{202e}'
        | '\u{2060}'..='\u{206f}'
        | '\u{feff}' => letter.escape_unicode().to_string(),
        _ if letter.is_control() => letter.escape_debug().to_string(),
        _ => letter.to_string(),
    };
    text.chars().map(spell).collect()
}

pub fn print(text: &str) -> Result<(), Failure> {
    let mut stdout = io::stdout().lock();
    stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()).map_err(Failure::Output)
}

/// A line on stderr. If that fails, there is nowhere left to say so.
pub fn tell(line: &str) {
    let _ = io::stderr().write_all(format!("{line}\n").as_bytes());
}

pub fn warn(file: &str, warning: Note) {
    tell(&format!("warning: {file}:{}: {}", warning.line, warning.message));
}
