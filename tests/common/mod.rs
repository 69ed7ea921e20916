//! What the integration tests share.

// Each test binary uses a different part.
#![allow(dead_code, unused_imports)]

pub mod inputs;
pub mod plain;
mod samples;

pub use samples::*;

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

    /// Checks that `stress` passed a solution, and that its report starts so.
    #[track_caller]
    pub fn passes(&self, words: &str) {
        let is_pass = self.status == Some(0) && self.stdout.is_empty();
        assert!(is_pass && self.stderr.starts_with(words), "{self:#?}");
    }

    /// Checks that stderr has each of `words`.
    #[track_caller]
    pub fn mentions(&self, words: &[&str]) {
        assert!(words.iter().all(|word| self.stderr.contains(word)), "{words:?}: {self:#?}");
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
