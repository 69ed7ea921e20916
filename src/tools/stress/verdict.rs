//! Judges one run of a solution.

use super::process::{self, Ending, Run};
use super::{cells, Stress};
use crate::judge::write_input;
use std::ffi::OsString;
use std::process::ExitStatus;
use std::time::Duration;
use std::{fmt, io};

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    Passed,
    WrongAnswer,
    EndlessOutput,
    TimeLimit(Duration),
    RuntimeError(ExitStatus),
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Passed => write!(f, "passed"),
            Self::WrongAnswer => write!(f, "wrong answer"),
            Self::EndlessOutput => write!(f, "wrong answer (over 1 MiB of output)"),
            Self::TimeLimit(limit) => write!(f, "time limit exceeded ({} s)", limit.as_secs_f32()),
            Self::RuntimeError(status) => write!(f, "runtime error ({status})"),
        }
    }
}

pub struct Trial<P> {
    pub cases: Vec<P>,
    pub expected: String,
    pub run: Run,
    pub verdict: Verdict,
}

pub struct Judge {
    pub program: OsString,
    pub arguments: Vec<OsString>,
    pub timeout: Option<Duration>,
}

impl Judge {
    /// The default grows with the input: plain Python takes seconds for one full wall.
    fn limit<P: Stress>(&self, cases: &[P]) -> Duration {
        self.timeout.unwrap_or(Duration::from_secs(10 + cells(cases) as u64 / 40))
    }

    /// Runs the solution on `cases`, for no longer than `patience` if that is shorter than its limit.
    pub fn try_out<P: Stress>(&self, cases: Vec<P>, patience: Duration) -> io::Result<Trial<P>> {
        let mut input = Vec::new();
        write_input(&mut input, cases.iter().cloned())?;
        let expected: String =
            (1..).zip(&cases).map(|(number, case)| case.answer_line(number) + "\n").collect();
        let limit = self.limit(&cases).min(patience);
        let run = process::run(&self.program, &self.arguments, input, limit)?;
        let verdict = match run.ending {
            Ending::OutOfTime => Verdict::TimeLimit(limit),
            Ending::TooMuchOutput => Verdict::EndlessOutput,
            Ending::Exited(status) if !status.success() => Verdict::RuntimeError(status),
            Ending::Exited(_) if lines(&run.stdout) == lines(expected.as_bytes()) => {
                Verdict::Passed
            }
            Ending::Exited(_) => Verdict::WrongAnswer,
        };
        Ok(Trial { cases, expected, run, verdict })
    }
}

/// Judges forgive trailing spaces, CRLF and blank lines at the end, and nothing else.
fn lines(output: &[u8]) -> Vec<&[u8]> {
    let mut lines: Vec<_> = output.split(|&byte| byte == b'\n').collect();
    for line in &mut lines {
        while let [rest @ .., b' ' | b'\r'] = line {
            *line = rest;
        }
    }
    while lines.last().is_some_and(|line| line.is_empty()) {
        lines.pop();
    }
    lines
}
