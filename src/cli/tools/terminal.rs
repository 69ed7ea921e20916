//! What the tools show while they work.

use crate::cli::console::{warn, Source};
use crate::cli::Failure;
use crate::judge::reader::{Cases, Numbered};
use crate::judge::{Limits, Puzzle};
use std::env;
use std::io::{self, IsTerminal, Write};

/// Lets `work` read the cases of `source`, and then passes the warnings to the user.
pub fn with_cases<P: Puzzle, T>(
    source: Source,
    limits: Limits,
    work: impl FnOnce(&mut dyn Iterator<Item = Result<Numbered<P>, Failure>>) -> T,
) -> T {
    let Source { name, reader, is_terminal } = source;
    let mut cases = Cases::new(reader, limits, is_terminal);
    let next = || cases.read().map_err(|error| Failure::reading(&name, error)).transpose();
    let result = work(&mut std::iter::from_fn(next));
    cases.warnings.into_notes().for_each(|warning| warn(&name, warning));
    result
}

/// Rewrites the last line of a terminal. An empty `status` clears it.
pub fn progress(status: &str) {
    const WIDTH: usize = 60;
    if io::stderr().is_terminal() {
        let _ = io::stderr().write_all(format!("\r{status:WIDTH$}\r").as_bytes());
    }
}

pub fn takes_colour() -> bool {
    let variable = |name| env::var_os(name).unwrap_or_default();
    // The old Windows console prints the codes as text, whatever TERM says.
    let known =
        cfg!(unix) || !variable("WT_SESSION").is_empty() || variable("TERM_PROGRAM") == "vscode";
    known && variable("TERM") != "dumb" && variable("NO_COLOR").is_empty()
}
