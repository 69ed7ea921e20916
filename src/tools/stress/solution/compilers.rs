//! Finds a compiler, and options for it, that build a source.

use super::scratch::Scratch;
use super::{Ending, Run, SetupError};
use std::ffi::OsString;

/// A source that is ready to run.
pub struct Program {
    pub command: Vec<OsString>,
    /// Why the judge may not build it.
    pub warning: Option<&'static str>,
}

pub struct Built {
    pub tool: &'static str,
    pub is_first_choice: bool,
    pub run: Run,
}

/// Tries each tool with each list of arguments. If none works, the first error counts.
pub fn first_that_works(
    tools: &[&'static str],
    argument_lists: &[Vec<&str>],
    scratch: &Scratch,
) -> Result<Built, SetupError> {
    let mut first_error = None;
    for &tool in tools {
        for arguments in argument_lists {
            let Some(run) = scratch.run_tool(tool, arguments) else { break };
            if run.ending == Ending::Succeeded {
                return Ok(Built { tool, is_first_choice: *arguments == argument_lists[0], run });
            }
            if first_error.is_none() && is_installed(tool, scratch) {
                first_error = Some(SetupError::CompileError(run.stderr));
            }
        }
    }
    Err(first_error.unwrap_or(SetupError::MissingTool(tools.into())))
}

/// macOS and Windows have stubs in place of missing tools. A stub cannot tell its version.
fn is_installed(tool: &str, scratch: &Scratch) -> bool {
    let option = if tool == "javac" { "-version" } else { "--version" };
    scratch.run_tool(tool, &[option]).is_some_and(|run| run.ending == Ending::Succeeded)
}
