//! A result that grows beside its file, and takes that file's place only when it is whole.

use super::console::printable;
use std::fs::{self, File};
use std::io::{self, BufReader, ErrorKind, Read};
use std::mem::{self, ManuallyDrop};
use std::path::{Path, PathBuf};

/// Dropping it removes the unfinished result.
pub struct Draft {
    result: NewFile,
    /// Where the links lead.
    target: PathBuf,
}

impl Draft {
    pub fn create(file: &Path) -> io::Result<(Self, File)> {
        let target = follow_links(file);
        // Renaming could replace a file that its owner has made read-only.
        match File::options().write(true).open(&target) {
            Err(cause) if cause.kind() != ErrorKind::NotFound => return Err(cause),
            _ => {}
        }
        let (result, stream) = NewFile::create(&target.with_file_name(".unfinished"), "")?;
        copy_permissions(file, &stream);
        Ok((Self { result, target }, stream))
    }

    /// Returns a note, if `file` held anything else and was kept. An error leaves nothing changed.
    pub fn replace(self, file: &Path) -> io::Result<Option<String>> {
        let holds_something = fs::metadata(file).is_ok_and(|old| old.len() > 0);
        let mut backup = None;
        if holds_something && !have_same_bytes(file, &self.result.path)? {
            backup = Some(back_up(file).map_err(could_not_be_kept)?);
        }
        fs::rename(&self.result.path, &self.target)?;
        // The draft's name is free now, and another run may take it.
        self.result.stop_removal();
        let Some(copy) = backup.map(NewFile::stop_removal) else { return Ok(None) };
        let note = format!("note: the old {} is kept as {}", file.display(), copy.display());
        Ok(Some(printable(&note)))
    }
}

/// A file that we have made. Dropping it removes the file.
struct NewFile {
    path: PathBuf,
}

impl NewFile {
    /// The first of `FILE.bak`, `FILE.bak2`, `FILE.bak3` and so on that is not there yet.
    fn create(file: &Path, ending: &str) -> io::Result<(Self, File)> {
        let mut number = 1;
        loop {
            let mut name = file.as_os_str().to_owned();
            name.push(if number == 1 { ending.into() } else { format!("{ending}{number}") });
            let path = PathBuf::from(name);
            match File::options().write(true).create_new(true).open(&path) {
                Ok(stream) => return Ok((Self { path }, stream)),
                Err(_) if path.symlink_metadata().is_ok() => number += 1,
                Err(cause) => return Err(cause),
            }
        }
    }

    fn stop_removal(self) -> PathBuf {
        mem::take(&mut ManuallyDrop::new(self).path)
    }
}

impl Drop for NewFile {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.path);
    }
}

/// Some drives have no permissions, and refuse to set them. That is no reason to stop.
fn copy_permissions(from: &Path, to: &File) {
    let _ = fs::metadata(from).and_then(|old| to.set_permissions(old.permissions()));
}

/// Unlike `canonicalize`, this also follows a link to a file that is not there yet.
pub fn follow_links(path: &Path) -> PathBuf {
    const MOST_LINKS: usize = 40;
    let follow = |link: &PathBuf| Some(link.parent()?.join(link.read_link().ok()?));
    let chain = std::iter::successors(Some(path.to_owned()), follow);
    chain.take(MOST_LINKS).last().unwrap_or_default()
}

fn have_same_bytes(one: &Path, other: &Path) -> io::Result<bool> {
    let bytes = |path| File::open(path).map(|file| BufReader::new(file).bytes());
    // A byte that cannot be read is equal to nothing.
    let one = bytes(one)?.map(|byte| byte.map_err(|_| 1));
    Ok(one.eq(bytes(other)?.map(|byte| byte.map_err(|_| 2))))
}

/// `fs::copy` would fail where permissions cannot be set.
fn back_up(file: &Path) -> io::Result<NewFile> {
    let (copy, mut stream) = NewFile::create(file, ".bak")?;
    copy_permissions(file, &stream);
    io::copy(&mut File::open(file)?, &mut stream)?;
    Ok(copy)
}

fn could_not_be_kept(cause: io::Error) -> io::Error {
    io::Error::new(cause.kind(), format!("it could not be kept as a .bak file first: {cause}"))
}
