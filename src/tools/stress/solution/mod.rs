//! Someone's solution: a command, or a source file built in a scratch folder.

#[allow(unsafe_code)]
mod group;
mod input_files;
#[allow(unsafe_code)]
mod interrupt;
mod java;
mod languages;
mod process;
mod sanitizers;
mod scratch;

pub use input_files::InputFile;
pub use languages::{Dialect, Language, Source};
pub use process::{Ending, Run, MOST_GIGABYTES};
pub use sanitizers::Finding;

use scratch::Scratch;
use std::ffi::OsString;
use std::io;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

/// Why a solution cannot be judged.
pub enum SetupError {
    /// What cannot be opened or written.
    Unavailable(String),
    /// None of these tools is installed.
    MissingTool(Vec<&'static str>),
    /// With the compiler's message.
    CompileError(Vec<u8>),
    /// The command did not start.
    NotStarted { program: OsString, cause: io::Error },
}

/// What a judge needs from a solution. Tests put in one that takes no real time.
pub trait Runner {
    /// Runs it once. `is_right` tells whether a run gave the right answers.
    fn run(
        &mut self,
        input: &[u8],
        limit: Duration,
        is_right: &dyn Fn(&Run) -> bool,
    ) -> Result<Run, SetupError>;
}

pub struct Solution {
    command: Vec<OsString>,
    source: Option<Source>,
    scratch: Scratch,
    /// The files that it needs in place of stdin.
    pub input_files: Vec<InputFile>,
}

impl Solution {
    pub fn command(command: Vec<OsString>) -> Result<Self, SetupError> {
        Ok(Self { command, source: None, scratch: Scratch::new()?, input_files: Vec::new() })
    }

    pub fn build(source: &Source, dialect: Dialect) -> Result<Self, SetupError> {
        let scratch = Scratch::new()?;
        let command = languages::build(source, dialect, &scratch)?;
        Ok(Self { command, source: Some(source.clone()), scratch, input_files: Vec::new() })
    }

    /// Where a C or C++ source goes wrong on `input`, if the compiler's sanitizers can tell.
    pub fn sanitize(&self, input: &[u8], dialect: Dialect, limit: Duration) -> Option<Finding> {
        let source = self.source.as_ref()?;
        let program = sanitizers::build(source, dialect, &self.scratch)?.pop()?;
        let mut command = self.scratch.command(program);
        for [variable, value] in sanitizers::OPTIONS {
            command.env(variable, value);
        }
        let run = self.run_command(&mut command, input, limit).ok()?;
        sanitizers::finding(source, &run.stderr)
    }

    fn run_once(&self, input: &[u8], limit: Duration) -> Result<Run, SetupError> {
        let mut command = match self.source {
            Some(_) => self.scratch.command(&self.command[0]),
            None => Command::new(&self.command[0]),
        };
        self.run_command(command.args(&self.command[1..]), input, limit)
    }

    fn run_command(
        &self,
        command: &mut Command,
        input: &[u8],
        limit: Duration,
    ) -> Result<Run, SetupError> {
        for file in &self.input_files {
            // A name that cannot be written stays missing, and the program says so itself.
            let _ = self.scratch.write(&file.name, input);
        }
        process::run(command, Some(self.scratch.stdin(input)?), limit)
            .map_err(|cause| SetupError::NotStarted { program: self.command[0].clone(), cause })
    }

    /// Files that the `run` may have missed.
    fn missing_files(&self, run: &Run) -> Vec<InputFile> {
        let Some(source) = &self.source else { return Vec::new() };
        let mut files = input_files::missed_by(run, source, &self.scratch);
        files.retain(|file| self.input_files.iter().all(|known| known.name != file.name));
        files
    }

    /// Runs it again with each of `files`, and keeps the first that makes a difference.
    fn supply_one_of(
        &mut self,
        files: Vec<InputFile>,
        failed: &Run,
        input: &[u8],
        limit: Duration,
    ) -> Result<Option<Run>, SetupError> {
        for file in files {
            let name = file.name.clone();
            self.input_files.push(file);
            if !scratch::stays_inside(&name) {
                return Ok(None);
            }
            let run = self.run_once(input, limit)?;
            if !run.is_like(failed) {
                return Ok(Some(run));
            }
            self.input_files.pop();
            self.scratch.remove(&name);
        }
        Ok(None)
    }
}

impl Runner for Solution {
    /// A judge gives only stdin. So a file is supplied only after a run that fails without it.
    fn run(
        &mut self,
        input: &[u8],
        limit: Duration,
        is_right: &dyn Fn(&Run) -> bool,
    ) -> Result<Run, SetupError> {
        let mut run = self.run_once(input, limit)?;
        while self.input_files.len() < input_files::MOST {
            let files = self.missing_files(&run);
            if files.is_empty() || is_right(&run) {
                break;
            }
            match self.supply_one_of(files, &run, input, limit)? {
                Some(with_file) => run = with_file,
                None => break,
            }
        }
        Ok(run)
    }
}

fn unavailable<'a>(verb: &'a str, path: &'a Path) -> impl Fn(io::Error) -> SetupError + 'a {
    move |cause| SetupError::Unavailable(format!("cannot {verb} {}: {cause}", path.display()))
}
