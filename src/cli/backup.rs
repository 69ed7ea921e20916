//! Keeps a copy of the user's own file that `-o` is about to replace.

use super::console::printable;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

/// How many bytes a copy would keep. 0 for anything but a plain file.
pub fn length(path: &Path) -> u64 {
    fs::metadata(path).map_or(0, |file| if file.is_file() { file.len() } else { 0 })
}

/// Copies the file to `FILE.bak`, and returns a note that says so.
pub fn keep(path: &Path) -> io::Result<String> {
    // A file that cannot be replaced needs no copy.
    File::options().write(true).open(path)?;
    let copy = copy(path).map_err(|cause| {
        io::Error::new(cause.kind(), format!("it could not be kept as a .bak file first: {cause}"))
    })?;
    Ok(printable(&format!("note: the old {} is kept as {}", path.display(), copy.display())))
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
