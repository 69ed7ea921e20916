//! Runs a solution on one input at a time, and remembers what it has seen.

use super::output::Finder;
use super::solution::{Runner, SetupError};
use super::trial::{input, Trial, Verdict};
use super::{cells, Stress};
use std::time::Duration;

/// How long Defender or macOS may hold a new program before its first launch.
const LONGEST_HOLD: Duration = Duration::from_secs(10);

/// Of a run that is over the judge's time.
const MOST_REPEATS: usize = 2;
/// Chance does not make a run this many times as long as the limit.
const FAR_OVER: u32 = 2;

pub struct Tester<'a, P> {
    runner: &'a mut dyn Runner,
    /// The user's `--timeout`.
    pub timeout: Option<Duration>,
    /// Shows what is going on.
    pub progress: fn(&str),
    pub history: Vec<Trial<P>>,
    finder: Finder,
}

/// It only ends a hang. The slowest right Python that we know needs a quarter of it.
pub fn default_limit<P: Stress>(cases: &[P]) -> Duration {
    let effort: usize = cases.iter().map(P::effort).sum();
    Duration::from_secs((10 + cells(cases) / 40 + effort / 250_000) as u64)
}

/// For the extra runs after a `failure`, so that a hang on another board is no long wait.
/// It grows with the time of the failure, and so with the load on the machine.
pub fn short_limit<P>(failure: &Trial<P>) -> Duration {
    Duration::from_secs((20 * failure.run.time).as_secs().max(3))
}

impl<'a, P: Stress> Tester<'a, P> {
    pub fn new(runner: &'a mut dyn Runner, timeout: Option<Duration>, progress: fn(&str)) -> Self {
        Self { runner, timeout, progress, history: Vec::new(), finder: Finder::default() }
    }

    /// Runs it for `most_time`, or for the usual limit if that is less.
    pub fn try_input(
        &mut self,
        cases: Vec<P>,
        most_time: Duration,
    ) -> Result<Trial<P>, SetupError> {
        let limit = self.timeout.unwrap_or(default_limit(&cases)).min(most_time);
        let text = input(&cases);
        if self.history.is_empty() && self.timeout.is_some() {
            // The default limit has room for a first launch that is held. A `--timeout` has not.
            self.runner.run(&text, LONGEST_HOLD)?;
        }
        let trial = self.run(cases, &text, limit)?;
        self.history.push(trial.clone());
        Ok(trial)
    }

    /// Runs the cases of a `failure` again, written as this `text`. That is not remembered.
    pub fn repeat(&mut self, failure: &Trial<P>, text: &[u8]) -> Result<Trial<P>, SetupError> {
        self.run(failure.cases.clone(), text, short_limit(failure))
    }

    /// Runs it once on `cases`, written as this `text`, and judges the output.
    fn run(&mut self, cases: Vec<P>, text: &[u8], limit: Duration) -> Result<Trial<P>, SetupError> {
        let run = self.runner.run(text, limit)?;
        Ok(Trial::new(cases, limit, run, &mut self.finder))
    }

    /// One run can be slow by chance. So a `trial` that ended just over the `limit` is run again,
    /// and the fastest run counts. A run that fails in another way counts too.
    pub fn fastest_of(
        &mut self,
        mut trial: Trial<P>,
        limit: Duration,
    ) -> Result<Trial<P>, SetupError> {
        for _ in 0..MOST_REPEATS {
            let work = trial.run.work();
            if trial.verdict != Verdict::Passed || work <= limit || work > limit * FAR_OVER {
                break;
            }
            (self.progress)("measuring the time again");
            let again = self.run(trial.cases.clone(), &input(&trial.cases), trial.limit)?;
            match again.verdict {
                Verdict::TimeLimit => {}
                Verdict::Passed if again.run.work() >= work => {}
                _ => trial = again,
            }
        }
        Ok(trial)
    }

    /// The number of inputs, if it crashed alike on all of them, or printed the same for all.
    pub fn always_alike(&self) -> Option<usize> {
        let first = self.history.first()?;
        let is_alike = |trial: &Trial<P>| {
            let prints_the_same = trial.run.stdout == first.run.stdout;
            trial.run.ending == first.run.ending && (prints_the_same || !trial.has_succeeded())
        };
        let answers_differ = self.history.iter().any(|trial| trial.right != first.right);
        let is_seen = answers_differ && !first.verdict.is_expensive();
        (is_seen && self.history.iter().all(is_alike)).then_some(self.history.len())
    }
}
