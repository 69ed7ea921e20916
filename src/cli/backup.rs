//! Keeps a copy of a source file that `-o` is about to replace.

use super::console::{printable, tell};
use crate::language::Language;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

/// How many bytes of source are at `path`. 0 for any other file, and for none.
pub fn source_length(path: &Path) -> u64 {
    match fs::metadata(path) {
        Ok(file) if file.is_file() && Language::of(path).is_some() => file.len(),
        _ => 0,
    }
}

/// Copies a source to `FILE.bak`, and says so. Any other file gets no copy.
pub fn keep_source(path: &Path) -> io::Result<()> {
    if source_length(path) == 0 {
        return Ok(());
    }
    // A file that cannot be replaced needs no copy.
    File::options().write(true).open(path)?;
    let copy = copy(path).map_err(|cause| {
        io::Error::new(cause.kind(), format!("it could not be kept as a .bak file first: {cause}"))
    })?;
    tell(&printable(&format!("note: the old {} is kept as {}", path.display(), copy.display())));
    Ok(())
}

fn copy(path: &Path) -> io::Result<PathBuf> {
    let copy = create_backup_file(path)?;
    if let Err(cause) = fs::copy(path, &copy) {
        let _ = fs::remove_file(&copy);
        return Err(cause);
    }
    Ok(copy)
}

/// The first of `FILE.bak`, `FILE.bak2`, `FILE.bak3` and so on that is not there yet.
fn create_backup_file(path: &Path) -> io::Result<PathBuf> {
    let mut number = 1;
    loop {
        let mut name = path.as_os_str().to_owned();
        name.push(if number == 1 { ".bak".into() } else { format!(".bak{number}") });
        let name = PathBuf::from(name);
        if name.symlink_metadata().is_err() {
            File::options().write(true).create_new(true).open(&name)?;
            return Ok(name);
        }
        number += 1;
    }
}
