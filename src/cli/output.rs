//! stdout, or the file that `-o` names.

use super::console::{printable, tell};
use super::draft::{follow_links, Draft};
use super::{Arguments, Failure};
use std::env;
use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};

/// The file changes only in [`Output::finish`], so a run that fails leaves it as it was.
pub struct Output {
    path: Option<PathBuf>,
    writer: Option<BufWriter<Box<dyn Write>>>,
    draft: Option<Draft>,
    /// Told at the end, so that a command's own first line stays the first.
    backup_note: Option<String>,
}

pub fn is_same_file(one: &Path, other: &Path) -> bool {
    one.is_file() && full_path(one) == full_path(other)
}

/// Some drives, such as a RAM disk, cannot tell a canonical path.
fn full_path(path: &Path) -> PathBuf {
    let as_typed = |_| env::current_dir().unwrap_or_default().join(follow_links(path));
    fs::canonicalize(path).unwrap_or_else(as_typed)
}

pub fn has_ending(path: &Path, ending: &str) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(ending))
}

impl Output {
    pub fn new(arguments: &mut Arguments) -> Result<Self, Failure> {
        let path = arguments.value("--output")?.or(arguments.value("-o")?);
        let path = path.filter(|path| path != "-" && path != "/dev/stdout").map(PathBuf::from);
        Ok(Self { path, writer: None, draft: None, backup_note: None })
    }

    /// Refuses to replace the file `name`, which is the user's `role`, such as "input".
    pub fn keep(&self, name: &OsStr, role: &str) -> Result<(), Failure> {
        match self.path.as_ref().zip(self.file()) {
            Some((path, file)) if is_same_file(path, name.as_ref()) => Err(Failure::Usage(
                format!("-o {file} would overwrite your {role}; give the output another name"),
            )),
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

    /// Call this when the result is whole.
    pub fn finish(&mut self) -> Result<(), Failure> {
        self.flush().map_err(|cause| self.failure(cause))?;
        self.writer = None;
        if let Some((draft, path)) = self.draft.take().zip(self.path.as_ref()) {
            self.backup_note = draft.replace(path).map_err(|cause| self.failure(cause))?;
        }
        Ok(())
    }

    fn open(&mut self) -> io::Result<Box<dyn Write>> {
        let Some(path) = &self.path else { return Ok(Box::new(io::stdout().lock())) };
        // A device or a pipe holds nothing to keep.
        if fs::metadata(path).is_ok_and(|file| !file.is_file()) {
            return Ok(Box::new(File::create(path)?));
        }
        let (draft, stream) = Draft::create(path)?;
        self.draft = Some(draft);
        Ok(Box::new(stream))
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
        let stream = self.open()?;
        self.writer.insert(BufWriter::new(stream)).write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.as_mut().map_or(Ok(()), Write::flush)
    }
}
