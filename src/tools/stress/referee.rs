//! Judges input after input, and finds out all it can about the first that fails.

use super::mistakes::{exposing_cases, name};
use super::plan::{Plan, Skipped};
use super::shrink::{shrink, Shrunk, BUDGET};
use super::solution::Trouble;
use super::verdict::{input, Judge, Trial, Verdict};
use super::{cells, packed, Stress};
use std::time::{Duration, Instant};

/// For finding out whether any input is to blame, and again for naming the mistake.
const INQUIRY: Duration = Duration::from_secs(5);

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
    Passed(Tally),
    /// It does the same whatever the input, so no board is to blame.
    FailsAlways(Trial<P>),
    Failed(Counterexample<P>),
}

#[derive(Default)]
pub struct Tally {
    pub inputs: usize,
    pub slowest: Duration,
    pub total: Duration,
    pub skipped: Skipped,
}

pub struct Counterexample<P> {
    /// Which input failed, from 1, and from which file.
    pub number: usize,
    pub file: Option<String>,
    pub shrunk: Shrunk<P>,
    pub likely_mistake: Option<String>,
}

pub struct Referee<P> {
    judge: Judge,
    progress: fn(&str),
    /// The first inputs, which naming a mistake needs again.
    opening: Vec<Trial<P>>,
}

impl<P: Stress> Referee<P> {
    pub fn new(judge: Judge, progress: fn(&str)) -> Self {
        Self { judge, progress, opening: Vec::new() }
    }

    pub fn run(mut self, mut inputs: Inputs<P>) -> Result<Outcome<P>, Trouble> {
        let (mut tally, mut last, mut put_aside) = (Tally::default(), Duration::ZERO, None);
        loop {
            let next = match &mut inputs {
                Inputs::Planned(plan) => plan.next(last).map(|cases| (cases, None)),
                Inputs::Given(files) => files.next().map(|given| (given.cases, Some(given.file))),
            };
            let Some((cases, file)) = next else { break };
            tally.inputs += 1;
            (self.progress)(&format!("running input {} ({} cells)", tally.inputs, cells(&cases)));
            let trial = self.judge.try_out(cases, Duration::MAX)?;
            last = trial.run.time;
            (tally.slowest, tally.total) = (tally.slowest.max(last), tally.total + last);
            if self.opening.len() < P::MISTAKES.len() {
                self.opening.push(trial.clone());
            }
            match trial.verdict {
                Verdict::Passed => {}
                // Any other failure matters more than one that the judge may never see.
                _ if trial.cases.iter().all(P::is_doubtful) => {
                    put_aside.get_or_insert((trial, tally.inputs, file));
                }
                _ => return self.look_into(trial, tally.inputs, file),
            }
        }
        if let Inputs::Planned(plan) = inputs {
            tally.skipped = plan.skipped;
        }
        match put_aside {
            Some((trial, number, file)) => self.look_into(trial, number, file),
            None => Ok(Outcome::Passed(tally)),
        }
    }

    fn look_into(
        &self,
        failure: Trial<P>,
        number: usize,
        file: Option<String>,
    ) -> Result<Outcome<P>, Trouble> {
        let watch =
            |cases: &[P]| (self.progress)(&format!("failed; shrinking ({} cells)", cells(cases)));
        watch(&failure.cases);
        // A time-out on the user's own file is an answer to the question that was asked.
        if !(failure.verdict == Verdict::TimeLimit && file.is_some())
            && self.fails_always(&failure)?
        {
            return Ok(Outcome::FailsAlways(failure));
        }
        let shrunk = shrink(&self.judge, failure, BUDGET, watch)?;
        let mut likely_mistake = None;
        if shrunk.trial.verdict == Verdict::WrongAnswer {
            (self.progress)("comparing with known mistakes");
            likely_mistake = self.evidence(&shrunk.trial)?.and_then(|trials| name(&trials));
        }
        Ok(Outcome::Failed(Counterexample { number, file, shrunk, likely_mistake }))
    }

    /// Whether it fails in the same way, or prints the very same, on other inputs too.
    fn fails_always(&self, failure: &Trial<P>) -> Result<bool, Trouble> {
        let (deadline, is_costly) = (Instant::now() + INQUIRY, failure.verdict.is_costly());
        // One that reads its own file takes as long on every input, and so does one that eats memory.
        let is_time_out = failure.verdict == Verdict::TimeLimit;
        let patience = if is_time_out { INQUIRY } else { INQUIRY + 2 * failure.run.time };
        for case in [P::trivial()].into_iter().chain(exposing_cases().into_iter().take(5)) {
            let trial = self.judge.try_out(vec![case], patience)?;
            let is_alike = match failure.verdict {
                Verdict::WrongAnswer => trial.run.stdout == failure.run.stdout,
                verdict => trial.verdict == verdict,
            };
            if !is_alike || is_costly || Instant::now() > deadline {
                return Ok(is_alike);
            }
        }
        Ok(true)
    }

    /// The solution's runs on a few telling cases, on as much of the catalogue as
    /// time allows, and on the `failure`. `None` if it is too slow even for the first.
    fn evidence(&self, failure: &Trial<P>) -> Result<Option<Vec<Trial<P>>>, Trouble> {
        let (deadline, telling) = (Instant::now() + INQUIRY, packed(&P::telling()));
        let mut trials = Vec::new();
        for cases in telling.iter().cloned().chain(packed(&exposing_cases())) {
            let known = self.opening.iter().find(|trial| input(&trial.cases) == input(&cases));
            let patience = deadline.saturating_duration_since(Instant::now());
            let trial = known.cloned().map_or_else(|| self.judge.try_out(cases, patience), Ok)?;
            if trial.verdict.is_costly() {
                break;
            }
            trials.push(trial);
        }
        Ok((trials.len() >= telling.len()).then(|| [trials, vec![failure.clone()]].concat()))
    }
}
