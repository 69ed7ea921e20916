//! Judges one run of a solution.

use super::solution::{Ending, Run, Solution, Trouble, MOST_GIGABYTES};
use super::{cells, Stress};
use crate::judge::write_input;
use std::fmt;
use std::process::ExitStatus;
use std::time::Duration;

/// All that the stricter judge allows.
const SUSPICIOUS_MEMORY: u64 = 256 << 20;

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    Passed,
    WrongAnswer,
    EndlessOutput,
    TimeLimit,
    MemoryLimit,
    RuntimeError(ExitStatus),
}

impl Verdict {
    /// Whether another such run would be a long wait, or a burden on the machine.
    pub fn is_costly(self) -> bool {
        matches!(self, Self::TimeLimit | Self::MemoryLimit)
    }
}

#[derive(Clone)]
pub struct Trial<P> {
    pub cases: Vec<P>,
    pub expected: String,
    pub limit: Duration,
    pub run: Run,
    pub verdict: Verdict,
}

/// The verdict.
impl<P> fmt::Display for Trial<P> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.verdict {
            Verdict::Passed => write!(f, "passed"),
            Verdict::WrongAnswer => write!(f, "wrong answer"),
            Verdict::EndlessOutput => write!(f, "wrong answer (over 1 MiB of output)"),
            Verdict::TimeLimit => {
                write!(f, "time limit exceeded ({} s", self.limit.as_secs_f32())?;
                // A search that never marks its cells may run out of time before it runs out of memory.
                match self.run.ending {
                    Ending::OutOfTime(bytes) if bytes > SUSPICIOUS_MEMORY => {
                        write!(f, ", and {} MB of memory in use)", bytes >> 20)
                    }
                    _ => write!(f, ")"),
                }
            }
            Verdict::MemoryLimit => {
                write!(f, "memory limit exceeded (stopped at {MOST_GIGABYTES} GB)")
            }
            Verdict::RuntimeError(status) => write!(f, "runtime error ({status})"),
        }
    }
}

impl<P: Stress> Trial<P> {
    pub fn new(cases: Vec<P>, limit: Duration, run: Run) -> Self {
        let expected: String =
            (1..).zip(&cases).map(|(number, case)| case.answer_line(number) + "\n").collect();
        let verdict = match run.ending {
            Ending::OutOfTime(_) => Verdict::TimeLimit,
            Ending::OutOfMemory => Verdict::MemoryLimit,
            Ending::TooMuchOutput => Verdict::EndlessOutput,
            Ending::Failed(status) => Verdict::RuntimeError(status),
            _ if lines(&run.stdout) == lines(expected.as_bytes()) => Verdict::Passed,
            _ => Verdict::WrongAnswer,
        };
        Self { cases, expected, limit, run, verdict }
    }
}

/// It only ends a hang. The slowest right Python that we know needs a quarter of it.
pub fn default_limit<P: Stress>(cases: &[P]) -> Duration {
    let effort: usize = cases.iter().map(P::effort).sum();
    Duration::from_secs((10 + cells(cases) / 40 + effort / 250_000) as u64)
}

pub struct Judge {
    pub solution: Solution,
    pub timeout: Option<Duration>,
}

impl Judge {
    /// Runs the solution on `cases`, for no longer than `patience` if that is shorter than its limit.
    pub fn try_out<P: Stress>(
        &self,
        cases: Vec<P>,
        patience: Duration,
    ) -> Result<Trial<P>, Trouble> {
        let limit = self.timeout.unwrap_or(default_limit(&cases)).min(patience);
        let run = self.solution.run(input(&cases), limit)?;
        Ok(Trial::new(cases, limit, run))
    }
}

pub fn input<P: Stress>(cases: &[P]) -> Vec<u8> {
    let mut input = Vec::new();
    write_input(&mut input, cases.iter().cloned()).expect("a Vec takes any write");
    input
}

/// Judges forgive trailing spaces, CRLF and blank lines at the end, and nothing else.
pub fn lines(output: &[u8]) -> Vec<&[u8]> {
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
