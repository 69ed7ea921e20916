//! What the tools show while they work.

use crate::cli::console::warn;
use crate::cli::Failure;
use crate::judge::reader::{Cases, Numbered};
use crate::judge::Puzzle;
use std::env;
use std::io::{self, IsTerminal, Write};

/// Reads on, and passes the warnings to the user.
pub fn next_case<P: Puzzle>(cases: &mut Cases, file: &str) -> Result<Option<Numbered<P>>, Failure> {
    let next = cases.read();
    for warning in cases.warnings.drain(..) {
        warn(file, warning);
    }
    next.map_err(|error| Failure::reading(file, error))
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
