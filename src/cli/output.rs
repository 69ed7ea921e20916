//! stdout, or the file that `-o` names.

use super::console::printable;
use super::{Arguments, Failure};
use std::ffi::OsString;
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

    pub fn file(&self) -> Option<String> {
        self.path.as_ref().map(|path| printable(&path.to_string_lossy()))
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
