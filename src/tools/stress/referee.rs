//! Judges input after input, until one fails in a way that is worth a report.

use super::diagnosis::{diagnose, Diagnosis};
use super::judge::Judge;
use super::plan::Plan;
use super::solution::SetupError;
use super::trial::{Trial, Verdict};
use super::{cells, is_small, Stress};
use std::time::Duration;

/// An input from one of the user's files.
pub struct Given<P> {
    pub file: String,
    pub cases: Vec<P>,
}

pub enum Inputs<P> {
    Planned(Plan<P>),
    Given(std::vec::IntoIter<Given<P>>),
}

pub enum Outcome<P> {
    Passed(Summary),
    Failed(Origin, Box<Diagnosis<P>>),
}

#[derive(Default)]
pub struct Summary {
    pub inputs: usize,
    pub skipped: usize,
    pub slowest: Duration,
    /// The run on [`Stress::timing_case`].
    pub timing: Option<Timing>,
}

pub enum Timing {
    Took(Duration),
    StoppedAtTheLimit,
}

/// Which input failed.
#[derive(Clone)]
pub struct Origin {
    /// Counts from 1.
    pub number: usize,
    pub file: Option<String>,
}

/// Failures that wait until nothing worse is found. The first here is the most important.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Minor {
    /// Debug prints often hide a wrong number.
    WrongForm,
    /// Debug prints alone can fill the output on a large board.
    OutputLimitOnLargeBoard,
    /// The judge may never give it.
    EmptyWall,
}

fn minor<P: Stress>(trial: &Trial<P>) -> Option<Minor> {
    match trial.verdict {
        _ if trial.is_on_empty_walls() => Some(Minor::EmptyWall),
        Verdict::WrongForm => Some(Minor::WrongForm),
        Verdict::OutputLimit if !is_small(&trial.cases) => Some(Minor::OutputLimitOnLargeBoard),
        _ => None,
    }
}

pub fn is_major_failure<P: Stress>(trial: &Trial<P>) -> bool {
    trial.verdict != Verdict::Passed && minor(trial).is_none()
}

struct Failure<P> {
    trial: Trial<P>,
    origin: Origin,
}

pub struct Referee<'a, P> {
    pub judge: Judge<'a, P>,
    /// The judge's, for the solution's language.
    pub time_limit: Duration,
    pub progress: fn(&str),
}

impl<P: Stress> Referee<'_, P> {
    pub fn run(mut self, mut inputs: Inputs<P>) -> Result<Outcome<P>, SetupError> {
        let mut summary = Summary::default();
        let mut failure = self.search(&mut inputs, &mut summary)?;
        if let (None, Inputs::Planned(plan)) = (&failure, inputs) {
            summary.skipped = plan.skipped;
            failure = self.time(&mut summary)?;
        }
        let Some(Failure { trial, origin }) = failure else { return Ok(Outcome::Passed(summary)) };
        let diagnosis = diagnose(&mut self.judge, trial, origin.file.is_some(), self.progress)?;
        Ok(Outcome::Failed(origin, Box::new(diagnosis)))
    }

    fn search(
        &mut self,
        inputs: &mut Inputs<P>,
        summary: &mut Summary,
    ) -> Result<Option<Failure<P>>, SetupError> {
        let mut waiting: Option<Failure<P>> = None;
        let mut last = Duration::ZERO;
        loop {
            let next = match inputs {
                Inputs::Planned(plan) => plan.next(last).map(|cases| (cases, None)),
                Inputs::Given(files) => files.next().map(|given| (given.cases, Some(given.file))),
            };
            let Some((cases, file)) = next else { return Ok(waiting) };
            summary.inputs += 1;
            (self.progress)(&format!("running input {} ({} cells)", summary.inputs, cells(&cases)));
            let trial = self.try_input(cases)?;
            last = trial.run.time;
            summary.slowest = summary.slowest.max(last);
            if trial.verdict == Verdict::Passed {
                continue;
            }
            let failure = Failure { trial, origin: Origin { number: summary.inputs, file } };
            let Some(kind) = minor(&failure.trial) else { return Ok(Some(failure)) };
            if let (Inputs::Planned(plan), Minor::WrongForm) = (&mut *inputs, &kind) {
                plan.shorten();
            }
            let waiting_kind = waiting.as_ref().and_then(|waiting| minor(&waiting.trial));
            if waiting_kind.map_or(true, |waiting_kind| kind < waiting_kind) {
                waiting = Some(failure);
            }
        }
    }

    /// If debug prints fill the output, each half of the cases is judged alone.
    fn try_input(&mut self, cases: Vec<P>) -> Result<Trial<P>, SetupError> {
        let limit = self.judge.limit(&cases);
        let whole = self.judge.try_input(cases, limit)?;
        if whole.verdict != Verdict::OutputLimit || whole.cases.len() == 1 {
            return Ok(whole);
        }
        let (first, second) = whole.cases.split_at(whole.cases.len() / 2);
        let first = self.try_input(first.to_vec())?;
        if is_major_failure(&first) {
            return Ok(first);
        }
        let second = self.try_input(second.to_vec())?;
        Ok(match (first.verdict, second.verdict) {
            (Verdict::Passed, Verdict::Passed) => whole,
            (_, Verdict::Passed) => first,
            _ => second,
        })
    }

    /// A slow run on the timing case fails only if the user has set a limit.
    fn time(&mut self, summary: &mut Summary) -> Result<Option<Failure<P>>, SetupError> {
        let Some(case) = P::timing_case() else { return Ok(None) };
        (self.progress)("measuring the time");
        let limit = self.judge.timeout.unwrap_or(self.time_limit);
        let trial = self.judge.try_input(vec![case], limit)?;
        summary.timing = Some(match trial.verdict {
            Verdict::Passed => Timing::Took(trial.run.time),
            Verdict::TimeLimit if self.judge.timeout.is_none() => Timing::StoppedAtTheLimit,
            _ => {
                let origin = Origin { number: summary.inputs + 1, file: None };
                return Ok(Some(Failure { trial, origin }));
            }
        });
        Ok(None)
    }
}
