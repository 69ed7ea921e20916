//! Why a command failed, and the exit status that says so.

use super::console::tell;
use crate::judge::{Error, Note};
use std::io;
use std::process::ExitCode;

pub enum Failure {
    Usage(String),
    /// A file or a command cannot be opened.
    Unavailable(String),
    BadInput {
        file: String,
        note: Note,
    },
    /// The input is fine, but the result is too large, or its file does not take all of it.
    Refused(String),
    Output(io::Error),
    /// `stress` has told the rest.
    WrongSolution,
}

impl Failure {
    pub fn reading(file: &str, error: Error) -> Self {
        match error {
            Error::Input(note) => Self::BadInput { file: file.into(), note },
            Error::Read(cause) => Self::Unavailable(format!("cannot read {file}: {cause}")),
            Error::Write(cause) => Self::Output(cause),
        }
    }

    /// As after `| head`. Nobody wants the rest, so it is no error.
    pub fn is_closed_pipe(&self) -> bool {
        matches!(self, Self::Output(cause) if cause.kind() == io::ErrorKind::BrokenPipe)
    }

    pub fn report(self, binary: &str) -> ExitCode {
        let (status, message) = match self {
            _ if self.is_closed_pipe() => return ExitCode::SUCCESS,
            Self::WrongSolution => return ExitCode::FAILURE,
            Self::BadInput { file, note } => (1, format!("{file}:{}: {}", note.line, note.message)),
            Self::Refused(reason) => (1, reason),
            Self::Output(cause) => (1, Error::Write(cause).to_string()),
            Self::Usage(message) => (2, format!("{message} (see {binary} --help)")),
            Self::Unavailable(message) => (2, message),
        };
        tell(&format!("error: {message}"));
        ExitCode::from(status)
    }
}
