//! stdout, or the file that `-o` names.

use super::console::{printable, tell};
use super::identity::Identity;
use super::{backup, Arguments, Failure};
use crate::language::Language;
use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};

/// The file is opened only for a result, so a run with none leaves it as it was.
pub struct Output {
    path: Option<PathBuf>,
    /// The file may be the user's own work, so it is kept as `FILE.bak` before it changes.
    needs_backup: bool,
    /// Told at the end, so that a command's own first line stays the first.
    backup_note: Option<String>,
    /// What was written, for as long as it may be just what the user's file holds already.
    held: Vec<u8>,
    writer: Option<BufWriter<Box<dyn Write>>>,
}

pub fn is_input_name(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("in"))
}

impl Output {
    /// A source or a `.in` file is kept before it is replaced.
    pub fn new(arguments: &mut Arguments) -> Result<Self, Failure> {
        let mut output = Self::for_inputs(arguments)?;
        output.needs_backup |= output.path.as_deref().is_some_and(is_input_name);
        Ok(output)
    }

    /// For a command whose result is an input. It keeps only a source.
    pub fn for_inputs(arguments: &mut Arguments) -> Result<Self, Failure> {
        let path = arguments.value("--output")?.or(arguments.value("-o")?);
        let path = path.filter(|path| path != "-").map(PathBuf::from);
        let needs_backup = path.as_deref().and_then(Language::of).is_some();
        Ok(Self { path, needs_backup, backup_note: None, held: Vec::new(), writer: None })
    }

    /// Keeps the file `name` before it is replaced. Stdin may be a pipe from that very file.
    pub fn back_up(&mut self, name: &OsStr) {
        self.needs_backup |= name == "-" || self.replaces(name);
    }

    /// How many bytes of the user's work are in the file.
    fn length_to_keep(&self) -> u64 {
        self.path.as_deref().filter(|_| self.needs_backup).map_or(0, backup::length)
    }

    /// Whether writing would replace the file that `name` leads to. `-` is stdin.
    fn replaces(&self, name: &OsStr) -> bool {
        let own = self.path.as_deref().and_then(Identity::of_path);
        let other =
            if name == "-" { Identity::of_stdin() } else { Identity::of_path(name.as_ref()) };
        own.is_some() && own == other
    }

    /// Refuses to replace the file `name`, which is the user's `role`, such as "input".
    pub fn keep(&self, name: &OsStr, role: &str) -> Result<(), Failure> {
        match self.file() {
            Some(file) if self.replaces(name) => Err(Failure::Usage(format!(
                "-o {file} would overwrite your {role}; give the output another name"
            ))),
            _ => Ok(()),
        }
    }

    pub fn path(&self) -> Option<String> {
        self.path.as_ref().map(|path| path.to_string_lossy().into())
    }

    /// The file's name, for messages.
    pub fn file(&self) -> Option<String> {
        self.path().map(|path| printable(&path))
    }

    pub fn is_terminal(&self) -> bool {
        self.path.is_none() && io::stdout().is_terminal()
    }

    pub fn print(&mut self, text: &[u8]) -> Result<(), Failure> {
        self.write_all(text).map_err(|cause| self.failure(cause))?;
        self.finish()
    }

    /// Call this after the last write.
    pub fn finish(&mut self) -> Result<(), Failure> {
        let is_saved = |path: &PathBuf| fs::read(path).is_ok_and(|old| old == self.held);
        if !self.held.is_empty() && !self.path.as_ref().is_some_and(is_saved) {
            self.open().map_err(|cause| self.failure(cause))?;
        }
        self.flush().map_err(|cause| self.failure(cause))
    }

    fn open(&mut self) -> io::Result<()> {
        let held = std::mem::take(&mut self.held);
        let stream: Box<dyn Write> = match &self.path {
            Some(path) => {
                if self.length_to_keep() > 0 {
                    self.backup_note = Some(backup::keep(path)?);
                }
                Box::new(File::create(path)?)
            }
            None => Box::new(io::stdout().lock()),
        };
        self.writer.insert(BufWriter::new(stream)).write_all(&held)
    }

    pub fn failure(&self, cause: io::Error) -> Failure {
        match (self.file(), &self.writer) {
            (Some(file), None) => Failure::Unavailable(format!("cannot write {file}: {cause}")),
            (Some(file), _) if cause.kind() != io::ErrorKind::BrokenPipe => {
                Failure::Refused(format!("cannot write {file}: {cause}"))
            }
            _ => Failure::Output(cause),
        }
    }
}

impl Drop for Output {
    fn drop(&mut self) {
        self.backup_note.iter().for_each(|note| tell(note));
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if let Some(writer) = &mut self.writer {
            return writer.write(bytes);
        }
        self.held.extend(bytes);
        if self.held.len() as u64 > self.length_to_keep() {
            self.open()?;
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.as_mut().map_or(Ok(()), Write::flush)
    }
}
