//! stdout, or the file that `-o` names.

use super::console::printable;
use super::identity::Identity;
use super::{Arguments, Failure};
use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, BufWriter, IsTerminal, Write};

/// The file is opened by the first write, so a run with no result leaves it as it was.
pub struct Output {
    path: Option<OsString>,
    writer: Option<BufWriter<Box<dyn Write>>>,
}

impl Output {
    pub fn new(arguments: &mut Arguments) -> Result<Self, Failure> {
        let path = arguments.value("--output")?.or(arguments.value("-o")?);
        Ok(Self { path: path.filter(|path| path != "-"), writer: None })
    }

    /// Whether writing would replace the file that `name` leads to. `-` is stdin.
    fn replaces(&self, name: &OsStr) -> bool {
        let own = self.path.as_ref().and_then(|path| Identity::of_path(path.as_ref()));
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
        self.write_all(text).and_then(|()| self.flush()).map_err(|cause| self.failure(cause))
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
        let writer = match (&mut self.writer, &self.path) {
            (Some(writer), _) => writer,
            (none, Some(path)) => none.insert(BufWriter::new(Box::new(File::create(path)?))),
            (none, None) => none.insert(BufWriter::new(Box::new(io::stdout().lock()))),
        };
        writer.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.as_mut().map_or(Ok(()), Write::flush)
    }
}
