//! stdout, or the file that `-o` names.

use super::backup::{keep_source, source_length};
use super::console::printable;
use super::identity::Identity;
use super::{Arguments, Failure};
use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::PathBuf;

/// The file is opened only for a result, so a run with none leaves it as it was.
pub struct Output {
    path: Option<PathBuf>,
    /// What was written, for as long as it may be just the source that is in the file already.
    held: Vec<u8>,
    writer: Option<BufWriter<Box<dyn Write>>>,
}

impl Output {
    pub fn new(arguments: &mut Arguments) -> Result<Self, Failure> {
        let path = arguments.value("--output")?.or(arguments.value("-o")?);
        let path = path.filter(|path| path != "-").map(PathBuf::from);
        Ok(Self { path, held: Vec::new(), writer: None })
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
                keep_source(path)?;
                Box::new(File::create(path)?)
            }
            None => Box::new(io::stdout().lock()),
        };
        self.writer.insert(BufWriter::new(stream)).write_all(&held)
    }

    pub fn failure(&self, cause: io::Error) -> Failure {
        match (self.file(), &self.writer) {
            (Some(file), None) => Failure::Unavailable(format!("cannot write {file}: {cause}")),
            _ => Failure::Output(cause),
        }
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if let Some(writer) = &mut self.writer {
            return writer.write(bytes);
        }
        self.held.extend(bytes);
        if self.held.len() as u64 > self.path.as_deref().map_or(0, source_length) {
            self.open()?;
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.as_mut().map_or(Ok(()), Write::flush)
    }
}
