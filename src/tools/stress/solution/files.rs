//! Finds the files that a solution uses in place of stdin, as one in seven does, or of stdout.

use super::scratch::{stays_inside, Scratch};
use super::{Ending, Run, Source};

/// How many files a solution may get, and how many guesses are tried.
const MOST: usize = 8;

/// The file that the run's error names. With no such error, and only if stdin
/// was not read, the files that the source seems to open.
pub fn missed_by(run: &Run, source: &Source, scratch: &Scratch, known: &[String]) -> Vec<String> {
    let has_input = run.read_stdin || !known.is_empty() || source.code().contains("/dev/stdin");
    if (has_input && run.ending == Ending::Succeeded) || known.len() == MOST {
        return Vec::new();
    }
    let mut files = match String::from_utf8_lossy(&run.stderr).lines().rev().find_map(named_by) {
        Some(name) => vec![relative_to(scratch, &name)],
        None if run.read_stdin => Vec::new(),
        None => guesses(&source.code()),
    };
    files.retain(|file| !file.is_empty() && !known.contains(file) && !scratch.has(file));
    if files.iter().any(|file| stays_inside(file)) {
        files.retain(|file| stays_inside(file));
    }
    files.truncate(MOST);
    files
}

/// ```text
/// FileNotFoundError: [Errno 2] No such file or directory: 'data/input.txt'
/// java.io.FileNotFoundException: res/input.txt (No such file or directory)
/// java.nio.file.NoSuchFileException: input.txt
/// ```
fn named_by(error: &str) -> Option<String> {
    if let Some((_, quoted)) = error.split_once("[Errno 2] No such file or directory: ") {
        return Some(quoted.trim_matches(['\'', '"'].as_slice()).replace(r"\\", r"\"));
    }
    if let Some((_, rest)) = error.split_once("FileNotFoundException: ") {
        return Some(rest.rsplit_once(" (")?.0.into());
    }
    Some(error.split_once("NoSuchFileException: ")?.1.into())
}

/// A program may look beside its own file, and then asks for a full path.
fn relative_to(scratch: &Scratch, name: &str) -> String {
    let folder = scratch.folder.file_name().unwrap_or_default().to_string_lossy();
    match name.split_once(&*folder) {
        Some((_, inside)) => inside.trim_start_matches(['/', '\\']).into(),
        None => name.into(),
    }
}

/// C, C++ and Rust do not name a missing file. A wrong guess costs only one run.
pub fn guesses(code: &str) -> Vec<String> {
    code.split([';', '\n']).filter_map(file_name).collect()
}

/// A statement's first string, if it is opened or looks like the name of a data file.
fn file_name(statement: &str) -> Option<String> {
    let mut parts = statement.split(['"', '\'']);
    let before = parts.next()?;
    let name = parts.next()?;
    let is_opened =
        ["open", "fstream", "File", "fs::read"].iter().any(|word| before.contains(word));
    let is_data = is_opened || [".txt", ".in", ".out"].iter().any(|ending| name.ends_with(ending));
    (is_data && !name.starts_with("/dev/")).then(|| name.replace(r"\\", r"\"))
}
