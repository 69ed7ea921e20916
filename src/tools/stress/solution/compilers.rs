//! Finds a compiler, and options for it, that build a source.

use super::scratch::Scratch;
use super::{Ending, Run, SetupError};
use std::ffi::OsString;

/// A source that is ready to run.
pub struct Program {
    pub command: Vec<OsString>,
    /// What its judge would not build or run.
    pub changes: Vec<String>,
}

pub struct Built {
    pub tool: &'static str,
    pub is_first_choice: bool,
    pub run: Run,
}

/// Tries each list of arguments on the first tool that is installed. The first error counts.
pub fn first_that_works(
    tools: &[&'static str],
    argument_lists: &[Vec<&str>],
    scratch: &Scratch,
) -> Result<Built, SetupError> {
    for &tool in tools {
        let mut first_error = None;
        for arguments in argument_lists {
            let Some(run) = scratch.run_tool(tool, arguments) else { break };
            if run.ending == Ending::Succeeded {
                return Ok(Built { tool, is_first_choice: first_error.is_none(), run });
            }
            first_error.get_or_insert(run.stderr);
        }
        if let Some(error) = first_error.filter(|_| is_installed(tool, scratch)) {
            return Err(SetupError::CompileError(error));
        }
    }
    Err(SetupError::NotStarted(format!("no working {} is on PATH", tools.join(" or "))))
}

/// macOS and Windows have stubs in place of missing tools. A stub cannot tell its version.
fn is_installed(tool: &str, scratch: &Scratch) -> bool {
    let option = if tool == "javac" { "-version" } else { "--version" };
    scratch.run_tool(tool, &[option]).is_some_and(|run| run.ending == Ending::Succeeded)
}
