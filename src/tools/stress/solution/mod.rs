//! Someone's solution: a command, or a source file built in a scratch folder.

mod changes;
pub mod code;
mod compilers;
mod files;
#[allow(unsafe_code)]
mod group;
#[allow(unsafe_code)]
mod interrupt;
mod java;
mod languages;
mod process;
mod python;
mod sanitizers;
mod scratch;
mod source;

pub use process::{Ending, Run, MOST_GIGABYTES};
pub use sanitizers::Finding;
pub use source::Source;

use compilers::Program;
use scratch::{stays_inside, Scratch};
use std::ffi::OsString;
use std::io;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

/// Why a solution cannot be judged.
pub enum SetupError {
    /// What cannot be opened or written.
    Unavailable(String),
    /// Why a compiler, or the command, does not start.
    NotStarted(String),
    /// With the compiler's message.
    CompileError(Vec<u8>),
}

/// What a judge needs from a solution. Tests put in one that takes no real time.
pub trait Runner {
    fn run(&mut self, input: &[u8], limit: Duration) -> Result<Run, SetupError>;
}

pub struct Solution {
    program: Program,
    source: Option<Source>,
    scratch: Scratch,
    /// The files that it uses in place of stdin, and of stdout.
    input_files: Vec<String>,
    output_file: Option<String>,
}

impl Solution {
    pub fn command(command: Vec<OsString>) -> Result<Self, SetupError> {
        Ok(Self::new(Program { command, changes: Vec::new() }, None, Scratch::new()?))
    }

    pub fn build(source: &Source) -> Result<Self, SetupError> {
        let scratch = Scratch::new()?;
        Ok(Self::new(languages::build(source, &scratch)?, Some(source.clone()), scratch))
    }

    fn new(program: Program, source: Option<Source>, scratch: Scratch) -> Self {
        Self { program, source, scratch, input_files: Vec::new(), output_file: None }
    }

    /// What to change about its files, before a judge takes it.
    pub fn file_changes(&self) -> Vec<String> {
        let Some(source) = &self.source else { return Vec::new() };
        let inputs = self.input_files.iter().map(|file| changes::for_input_file(source, file));
        let output = self.output_file.iter().map(|file| changes::for_output_file(source, file));
        inputs.chain(output).collect()
    }

    pub fn all_changes(&self) -> Vec<String> {
        let in_text = self.source.as_ref().map_or(Vec::new(), changes::in_text);
        [self.program.changes.clone(), self.file_changes(), in_text].concat()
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
        let defines = self.source.iter().flat_map(|source| source.judge.defines);
        command.envs(defines.map(|name| (name, "true")));
        command.args(&words[1..]);
        command
    }

    /// If it prints nothing, its output is a file that the source names and that it wrote.
    fn run_once(&mut self, input: &[u8], limit: Duration) -> Result<Run, SetupError> {
        self.output_file.iter().for_each(|file| self.scratch.remove(file));
        let mut run = self.run_command(&mut self.command_of(&self.program), input, limit)?;
        if let Some(source) = self.source.as_ref().filter(|_| run.stdout.is_empty()) {
            let mut names = files::guesses(&source.code());
            names.retain(|name| !self.input_files.contains(name));
            let mut written = names.into_iter().map(|name| (self.scratch.read(&name), name));
            if let Some((output, name)) = written.find(|(output, _)| !output.is_empty()) {
                run.stdout = output;
                self.output_file = Some(name);
            }
        }
        Ok(run)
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
            SetupError::NotStarted(format!("cannot run {:?}: {cause}", command.get_program()))
        })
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
    /// A judge gives only stdin. So a file is supplied only after a run that missed it.
    fn run(&mut self, input: &[u8], limit: Duration) -> Result<Run, SetupError> {
        let mut run = self.run_once(input, limit)?;
        while let Some(source) = &self.source {
            let files = files::missed_by(&run, source, &self.scratch, &self.input_files);
            let Some(with_file) = self.supply_one_of(files, &run, input, limit)? else { break };
            run = with_file;
        }
        Ok(run)
    }
}

fn unavailable<'a>(verb: &'a str, path: &'a Path) -> impl Fn(io::Error) -> SetupError + 'a {
    move |cause| SetupError::Unavailable(format!("cannot {verb} {}: {cause}", path.display()))
}
