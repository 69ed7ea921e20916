//! Someone's solution: a command, or a source file built in a scratch folder.

mod compilers;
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
mod source;

pub use process::{Ending, Run, MOST_GIGABYTES};
pub use sanitizers::Finding;
pub use scratch::stays_inside;
pub use source::{Dialect, Source};

use compilers::Program;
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
    pub program: Program,
    source: Option<Source>,
    scratch: Scratch,
    /// The files that it needs in place of stdin.
    pub input_files: Vec<String>,
}

impl Solution {
    pub fn command(command: Vec<OsString>) -> Result<Self, SetupError> {
        let program = Program { command, warning: None };
        Ok(Self { program, source: None, scratch: Scratch::new()?, input_files: Vec::new() })
    }

    pub fn build(source: &Source) -> Result<Self, SetupError> {
        let scratch = Scratch::new()?;
        let program = languages::build(source, &scratch)?;
        Ok(Self { program, source: Some(source.clone()), scratch, input_files: Vec::new() })
    }

    /// Where a C or C++ source goes wrong on `input`, if the compiler's sanitizers can tell.
    pub fn sanitize(&self, input: &[u8], limit: Duration) -> Option<Finding> {
        let source = self.source.as_ref()?;
        let program = sanitizers::build(source, &self.scratch)?;
        let mut command = self.command_of(&program);
        for [variable, value] in sanitizers::OPTIONS {
            command.env(variable, value);
        }
        let run = self.run_command(&mut command, input, limit).ok()?;
        sanitizers::finding(source, &run.stderr)
    }

    /// A source runs in the scratch folder, in a judge's environment.
    fn command_of(&self, Program { command: words, .. }: &Program) -> Command {
        let mut command = match self.source {
            Some(_) => self.scratch.command(&words[0]),
            None => Command::new(&words[0]),
        };
        let defines = self.source.iter().flat_map(|source| source.dialect.defines);
        command.envs(defines.map(|name| (name, "true")));
        command.args(&words[1..]);
        command
    }

    fn run_once(&self, input: &[u8], limit: Duration) -> Result<Run, SetupError> {
        self.run_command(&mut self.command_of(&self.program), input, limit)
    }

    fn run_command(
        &self,
        command: &mut Command,
        input: &[u8],
        limit: Duration,
    ) -> Result<Run, SetupError> {
        for file in &self.input_files {
            // A name that cannot be written stays missing, and the program says so itself.
            let _ = self.scratch.write(file, input);
        }
        process::run(command, Some(self.scratch.stdin(input)?), limit).map_err(|cause| {
            SetupError::NotStarted { program: command.get_program().into(), cause }
        })
    }

    /// Files that the `run` may have missed.
    fn missing_files(&self, run: &Run) -> Vec<String> {
        let Some(source) = &self.source else { return Vec::new() };
        let mut files = input_files::missed_by(run, source, &self.scratch);
        files.retain(|file| !self.input_files.contains(file));
        files
    }

    /// Runs it again with each of `files`, and keeps the first that makes a difference.
    fn supply_one_of(
        &mut self,
        files: Vec<String>,
        failed: &Run,
        input: &[u8],
        limit: Duration,
    ) -> Result<Option<Run>, SetupError> {
        for file in files {
            self.input_files.push(file.clone());
            if !stays_inside(&file) {
                return Ok(None);
            }
            let run = self.run_once(input, limit)?;
            if !run.is_like(failed) {
                return Ok(Some(run));
            }
            self.input_files.pop();
            self.scratch.remove(&file);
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
