//! The commands of the `tools` feature.

mod generate;
mod help;
mod shell;
pub mod stress;
mod submission;
mod terminal;
mod trace;

pub use help::usage;

use super::console::{tell, Source};
use super::help::Help;
use super::{Arguments, Failure, Tool};
use crate::judge::Puzzle;
use crate::tools::{self, stress::Stress, submission::Submit, trace::Trace};
use help::ToolsHelp;

/// A puzzle that every command can serve.
pub trait Program: Help + ToolsHelp + Trace + Stress + Submit {}

impl<P: Help + ToolsHelp + Trace + Stress + Submit> Program for P {}

pub(super) fn run<P: Program>(tool: Tool, arguments: Arguments) -> Result<(), Failure> {
    match tool {
        Tool::Trace => trace::run::<P>(arguments),
        Tool::Validate => validate::<P>(arguments),
        Tool::Generate => generate::run::<P>(arguments),
        Tool::Stress => stress::run::<P>(arguments),
        Tool::Submission => submission::run::<P>(arguments),
    }
}

fn validate<P: Puzzle>(arguments: Arguments) -> Result<(), Failure> {
    let Source { name, reader, is_terminal } = Source::open::<P>(arguments.operand()?)?;
    if is_terminal {
        let keys = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
        tell(&format!("Then press {keys} to end it."));
    }
    tools::validate::validate::<P>(reader).map_err(|error| Failure::reading(&name, error))
}
