//! What the integration tests share.

// Each test binary uses a different part.
#![allow(dead_code)]

pub mod inputs;
pub mod plain;

use gravity_grid::{boj21609, swea5656, Error, Note};
use std::ffi::OsStr;
use std::fs;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::OnceLock;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Binary {
    pub name: &'static str,
    pub path: &'static str,
}

pub const BOJ: Binary = Binary { name: "boj21609", path: env!("CARGO_BIN_EXE_boj21609") };
pub const SWEA: Binary = Binary { name: "swea5656", path: env!("CARGO_BIN_EXE_swea5656") };
pub const BOTH: [Binary; 2] = [BOJ, SWEA];

#[derive(Debug, PartialEq)]
pub struct Outcome {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Outcome {
    /// The stdout of a run that must have succeeded without a word.
    #[track_caller]
    pub fn quiet(self) -> String {
        assert!(self.status == Some(0) && self.stderr.is_empty(), "{self:#?}");
        self.stdout
    }

    /// Checks the status, and that stderr is one line with every one of `words`.
    #[track_caller]
    pub fn says(self, status: i32, words: &[&str]) -> String {
        let has_words = words.iter().all(|word| self.stderr.contains(word));
        assert!(
            self.status == Some(status) && self.stderr.lines().count() == 1 && has_words,
            "expected status {status} and {words:?}: {self:#?}"
        );
        self.stdout
    }

    /// Checks that `stress` failed a solution, and that its report starts so.
    #[track_caller]
    pub fn fails(&self, verdict: &str) {
        assert!(self.status == Some(1) && self.stderr.starts_with(verdict), "{self:#?}");
    }
}

impl Binary {
    /// A learner's file: the plain solution, with each of `edits` made to it.
    pub fn learner(self, name: &str, edits: &[[&str; 2]]) -> String {
        let mut source = self.run(&["submission", "--plain"], "").quiet();
        for [from, to] in edits {
            assert!(source.contains(from), "{from}");
            source = source.replace(from, to);
        }
        let path = scratch(&format!("{}-{name}", self.name)).join("내 풀이.rs");
        fs::write(&path, source).unwrap();
        path.to_str().unwrap().into()
    }

    pub fn command(self, arguments: &[&str]) -> Command {
        let mut command = Command::new(self.path);
        command.args(arguments);
        command
    }

    pub fn run(self, arguments: &[&str], input: impl AsRef<[u8]>) -> Outcome {
        run(&mut self.command(arguments), input)
    }

    /// The library's output, and its warnings or its error.
    pub fn solve(self, input: impl Read) -> (String, Result<Vec<Note>, Error>) {
        let mut output = Vec::new();
        let solve = if self == BOJ { boj21609::solve } else { swea5656::solve };
        let result = solve(input, &mut output);
        (String::from_utf8(output).unwrap(), result)
    }

    pub fn sample(self, name: &str) -> Sample {
        Sample::at(&root().join("samples").join(self.name).join(format!("{name}.in")))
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
        let folders =
            ["samples", "tests/beyond"].map(|folder| root().join(folder)).into_iter().chain(extra);
        folders.flat_map(|folder| samples_in(&folder.join(self.name))).collect()
    }
}

pub fn spawn(command: &mut Command) -> Child {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command.spawn().unwrap_or_else(|cause| panic!("cannot run {command:?}: {cause}"))
}

pub fn run(command: &mut Command, input: impl AsRef<[u8]>) -> Outcome {
    let mut child = spawn(command);
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    std::thread::spawn(move || stdin.write_all(&input));
    finish(child)
}

pub fn finish(child: Child) -> Outcome {
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Outcome {
        status: output.status.code(),
        stdout: text(output.stdout),
        stderr: text(output.stderr),
    }
}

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
        // However the answer was saved, it counts line by line.
        let output = String::from_utf8_lossy(&read(&path.with_extension("out"))).into_owned();
        let lines = output.trim_start_matches('\u{feff}').trim_end().lines();
        let output = lines.map(|line| line.trim_end().to_owned() + "\n").collect();
        Self { path: path.into(), input: read(path), output }
    }

    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.input).replace("\r\n", "\n")
    }
}

pub fn samples_in(folder: &Path) -> Vec<Sample> {
    let entries =
        fs::read_dir(folder).unwrap_or_else(|cause| panic!("{}: {cause}", folder.display()));
    let is_half_a_pair =
        |path: &PathBuf| path.extension().is_some_and(|end| end == "in" || end == "out");
    let paths = entries.map(|entry| entry.unwrap().path()).filter(is_half_a_pair);
    let inputs: std::collections::BTreeSet<_> =
        paths.map(|path| path.with_extension("in")).collect();
    assert!(!inputs.is_empty(), "{}: no samples", folder.display());
    inputs.iter().map(|path| Sample::at(path)).collect()
}

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// An empty folder for one test.
pub fn scratch(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(env!("CARGO_CRATE_NAME")).join(name);
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).unwrap();
    folder
}

/// Compiles `source` in `folder` without a warning, and returns the program.
pub fn compile(
    compiler: impl AsRef<OsStr>,
    flags: &[&str],
    source: &Path,
    folder: &Path,
) -> PathBuf {
    let program = folder.join(format!("Main{}", std::env::consts::EXE_SUFFIX));
    run(
        Command::new(compiler).args(flags).arg("-o").args([&program, source]).current_dir(folder),
        "",
    )
    .quiet();
    program
}

pub const RUSTC_FLAGS: &[&str] = &["--edition", "2021", "-O"];

/// The program in `fixtures/rogue.rs`.
pub fn rogue() -> &'static str {
    static PROGRAM: OnceLock<PathBuf> = OnceLock::new();
    let source = root().join("tests/fixtures/rogue.rs");
    PROGRAM
        .get_or_init(|| compile("rustc", RUSTC_FLAGS, &source, &scratch("rogue")))
        .to_str()
        .unwrap()
}
