//! Judges input after input, and shrinks the first that fails.

use super::shrink::shrink;
use super::verdict::{Judge, Trial, Verdict};
use super::{cells, Stress};
use std::io;
use std::time::Duration;

pub struct Referee {
    pub judge: Judge,
    pub progress: fn(&str),
    pub passed: usize,
    pub slowest: Duration,
}

impl Referee {
    /// The shrunk failure, if `cases` fail.
    pub fn judge<P: Stress>(&mut self, cases: Vec<P>) -> io::Result<Option<Trial<P>>> {
        let progress = self.progress;
        progress(&format!("running input {} ({} cells)", self.passed + 1, cells(&cases)));
        let trial = self.judge.try_out(cases, Duration::MAX)?;
        if trial.verdict == Verdict::Passed {
            self.passed += 1;
            self.slowest = self.slowest.max(trial.run.time);
            return Ok(None);
        }
        let watch = |cases: &[P]| progress(&format!("failed; shrinking ({} cells)", cells(cases)));
        watch(&trial.cases);
        shrink(&self.judge, trial, watch).map(Some)
    }
}
