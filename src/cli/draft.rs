//! A result that grows beside its file, and takes that file's place only when it is whole.

use super::console::printable;
use std::fs::{self, File};
use std::io::{self, BufReader, ErrorKind, Read};
use std::path::{Path, PathBuf};

/// Dropping it removes the unfinished result.
pub struct Draft {
    path: PathBuf,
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
        let (path, stream) = create_numbered(&target.with_file_name(".unfinished"), "")?;
        Ok((Self { path, target }, stream))
    }

    /// Returns a note, if `file` held anything else and was kept.
    pub fn replace(self, file: &Path) -> io::Result<Option<String>> {
        let mut note = None;
        if let Ok(old) = fs::metadata(file) {
            fs::set_permissions(&self.path, old.permissions())?;
            if old.len() > 0 && !have_same_bytes(file, &self.path)? {
                note = Some(keep(file)?);
            }
        }
        fs::rename(&self.path, &self.target)?;
        // The draft's name is free now, and another run may take it.
        std::mem::forget(self);
        Ok(note)
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.path);
    }
}

/// Unlike `canonicalize`, this also follows a link to a file that is not there yet.
fn follow_links(path: &Path) -> PathBuf {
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

fn keep(file: &Path) -> io::Result<String> {
    let copy = back_up(file).map_err(|cause| {
        io::Error::new(cause.kind(), format!("it could not be kept as a .bak file first: {cause}"))
    })?;
    Ok(printable(&format!("note: the old {} is kept as {}", file.display(), copy.display())))
}

fn back_up(file: &Path) -> io::Result<PathBuf> {
    let (copy, _) = create_numbered(file, ".bak")?;
    if let Err(cause) = fs::copy(file, &copy) {
        let _ = fs::remove_file(&copy);
        return Err(cause);
    }
    Ok(copy)
}

/// The first of `FILE.bak`, `FILE.bak2`, `FILE.bak3` and so on that is not there yet.
fn create_numbered(file: &Path, ending: &str) -> io::Result<(PathBuf, File)> {
    let mut number = 1;
    loop {
        let mut name = file.as_os_str().to_owned();
        name.push(if number == 1 { ending.into() } else { format!("{ending}{number}") });
        let name = PathBuf::from(name);
        match File::options().write(true).create_new(true).open(&name) {
            Err(_) if name.symlink_metadata().is_ok() => number += 1,
            created => return Ok((name, created?)),
        }
    }
}
