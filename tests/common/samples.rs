//! Sample pairs on disk.

use super::{root, Binary, BOJ};
use gravity_grid::judge::reader::Cases;
use gravity_grid::judge::{write_input, Limits, Puzzle};
use gravity_grid::{boj21609, swea5656, Error};
use std::fs;
use std::path::{Path, PathBuf};

pub struct Sample {
    pub path: PathBuf,
    pub input: Vec<u8>,
    pub output: String,
}

impl Sample {
    fn at(path: &Path) -> Self {
        let read = |path: &Path| {
            fs::read(path).unwrap_or_else(|cause| panic!("{}: {cause}", path.display()))
        };
        let output = answer_lines(&read(&path.with_extension("out")));
        Self { path: path.into(), input: read(path), output }
    }

    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.input).replace("\r\n", "\n")
    }

    /// Each input of the file in the judge's layout, however the file was saved.
    pub fn inputs(&self, binary: Binary, limits: Limits) -> Result<Vec<Vec<u8>>, Error> {
        if binary == BOJ {
            self.inputs_of::<boj21609::Case>(limits)
        } else {
            self.inputs_of::<swea5656::Case>(limits)
        }
    }

    fn inputs_of<P: Puzzle>(&self, limits: Limits) -> Result<Vec<Vec<u8>>, Error> {
        let mut cases = Cases::new(&self.input[..], limits, false);
        let mut inputs: Vec<Vec<P>> = Vec::new();
        while let Some(next) = cases.read()? {
            match inputs.last_mut() {
                Some(input) if next.number > 1 => input.push(next.case),
                _ => inputs.push(vec![next.case]),
            }
        }
        let write = |cases: Vec<P>| {
            let mut text = Vec::new();
            write_input(&mut text, cases.into_iter()).unwrap();
            text
        };
        Ok(inputs.into_iter().map(write).collect())
    }
}

/// An `.out` file counts line by line. PowerShell's `>` saves it as UTF-16.
fn answer_lines(bytes: &[u8]) -> String {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let units: Vec<_> = bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]])).collect();
        String::from_utf16_lossy(&units)
    };
    let text = match bytes {
        [0xFF, 0xFE, ..] => utf16(u16::from_le_bytes),
        [0xFE, 0xFF, ..] => utf16(u16::from_be_bytes),
        _ => String::from_utf8_lossy(bytes).into_owned(),
    };
    let lines = text.trim_start_matches('\u{feff}').split(['\r', '\n']).map(str::trim);
    lines.filter(|line| !line.is_empty()).map(|line| format!("{line}\n")).collect()
}

impl Binary {
    pub fn sample(self, name: &str) -> Sample {
        Sample::at(&root().join("samples").join(self.name).join(format!("{name}.in")))
    }

    /// A small sample with a board three cells wide.
    pub fn three_wide(self) -> Sample {
        self.sample(if self == BOJ { "tie-goes-to-more-rainbows" } else { "blast-crosses-gaps" })
    }

    /// A pair from `tests/beyond`: past the judge's limits, but within ours.
    pub fn beyond(self, name: &str) -> Sample {
        Sample::at(&root().join("tests/beyond").join(self.name).join(format!("{name}.in")))
    }

    /// The project's samples, those beyond the judge's limits, and those in
    /// the folders that `EXTRA_SAMPLES` names.
    pub fn samples(self) -> Vec<Sample> {
        let extra = std::env::var_os("EXTRA_SAMPLES").unwrap_or_default();
        let extra = std::env::split_paths(&extra).filter(|folder| folder != Path::new(""));
        let own = ["samples", "tests/beyond"].map(|folder| root().join(folder));
        let folders = own.into_iter().chain(extra);
        folders.flat_map(|folder| samples_in(&folder.join(self.name))).collect()
    }
}

/// What a folder holds, in order, without hidden files.
pub fn files_in(folder: &Path) -> Vec<PathBuf> {
    let entries =
        fs::read_dir(folder).unwrap_or_else(|cause| panic!("{}: {cause}", folder.display()));
    let visible = entries.map(Result::unwrap).filter(|entry| !is_hidden(entry));
    let mut files: Vec<_> = visible.map(|entry| entry.path()).collect();
    files.sort();
    files
}

fn is_hidden(entry: &fs::DirEntry) -> bool {
    #[cfg(windows)]
    {
        use std::os::windows::fs::MetadataExt;
        const HIDDEN: u32 = 2;
        if entry.metadata().unwrap().file_attributes() & HIDDEN != 0 {
            return true;
        }
    }
    entry.file_name().to_string_lossy().starts_with('.')
}

/// What a folder of samples holds, without what `-o` has left there, such as `a.out.bak2`.
pub fn sample_files_in(folder: &Path) -> Vec<PathBuf> {
    let is_left_by_us = |file: &PathBuf| {
        let ending = file.extension().unwrap_or_default().to_string_lossy();
        ["bak", "unfinished"].contains(&ending.trim_end_matches(char::is_numeric))
    };
    files_in(folder).into_iter().filter(|file| !is_left_by_us(file)).collect()
}

/// Panics at a file that is not half of a pair, because no test would run it.
pub fn samples_in(folder: &Path) -> Vec<Sample> {
    let files = sample_files_in(folder);
    assert!(!files.is_empty(), "{}: no samples", folder.display());
    let problems: Vec<_> = files.iter().filter_map(|file| check_name(file).err()).collect();
    assert!(problems.is_empty(), "\n{}", problems.join("\n"));
    let is_input = |file: &&PathBuf| file.extension().is_some_and(|end| end == "in");
    files.iter().filter(is_input).map(|file| Sample::at(file)).collect()
}

fn check_name(file: &Path) -> Result<(), String> {
    let shown = file.display();
    let other_half = match file.extension().and_then(|end| end.to_str()) {
        Some("in") => file.with_extension("out"),
        Some("out") => file.with_extension("in"),
        _ => {
            let rule = "Call an input NAME.in and its output NAME.out";
            return Err(format!("{shown} is not run. {rule}, such as sample.in and sample.out."));
        }
    };
    if other_half.is_file() {
        Ok(())
    } else {
        Err(format!("{shown} is half of a pair. Add {}.", other_half.display()))
    }
}
