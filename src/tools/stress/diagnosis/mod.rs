//! Finds out what it can about a failure, by running the solution some more.
//!
//! Each step counts runs, not seconds, so a busy machine gives the same report.
//! If time does end a step, the report says so.

mod board;
mod input;
mod lead;

pub use lead::Lead;

use super::plan::{Origin, Plan};
use super::solution::SetupError;
use super::stages::Counts;
use super::tester::{short_limit, Tester};
use super::trial::{Trial, Verdict};
use super::Stress;
use std::time::Duration;

/// For each step.
pub const TIME_CAP: Duration = Duration::from_secs(60);

pub struct Failure<P> {
    /// Of the input, from 1.
    pub number: usize,
    pub origin: Origin,
    pub trial: Trial<P>,
}

pub struct Diagnosis<P> {
    pub first: Failure<P>,
    /// The failure to show: the first, or one that was cut from it.
    pub trial: Trial<P>,
    /// `None` if the output says all that is known, as with right numbers in a wrong form.
    pub lead: Option<Lead>,
    pub counts: Counts,
    /// On how many inputs it crashed alike or printed the same, if those were all that it got.
    pub always_alike: Option<usize>,
    /// The first run on another board that met a limit of time or memory.
    pub stopped: Option<Trial<P>>,
    /// A step used up its [`TIME_CAP`].
    pub is_unfinished: bool,
}

/// `plan` has the inputs that were still to come, and `counts` those so far.
pub fn diagnose<P: Stress>(
    tester: &mut Tester<P>,
    first: Failure<P>,
    plan: Plan<P>,
    counts: Counts,
) -> Result<Diagnosis<P>, SetupError> {
    let found = Diagnosis {
        trial: first.trial.clone(),
        first,
        lead: None,
        counts,
        always_alike: None,
        stopped: None,
        is_unfinished: false,
    };
    let mut inquiry = Inquiry { tester, found, spent: Duration::ZERO };
    let from_other_runs = inquiry.find_lead(plan)?;
    let lead = match from_other_runs {
        Some(Lead::TrailingSpace) => from_other_runs,
        _ => Lead::shown_by(&inquiry.found.trial).or(from_other_runs),
    };
    Ok(Diagnosis { lead, ..inquiry.found })
}

struct Inquiry<'a, 'b, P> {
    tester: &'a mut Tester<'b, P>,
    found: Diagnosis<P>,
    /// In this step.
    spent: Duration,
}

impl<P: Stress> Inquiry<'_, '_, P> {
    /// The lead that more runs give.
    fn find_lead(&mut self, plan: Plan<P>) -> Result<Option<Lead>, SetupError> {
        if Lead::shown_by(&self.found.trial) == Some(Lead::OverAllowance) {
            return Ok(None);
        } else if self.passes_when_run_again()? {
            return Ok(Some(Lead::Varies));
        } else if self.fails_by_trailing_spaces()? {
            self.is_right_alone()?;
            return Ok(Some(Lead::TrailingSpace));
        }
        self.finish_stage(plan)?;
        let has_several_cases = |found: &Diagnosis<P>| found.trial.cases.len() > 1;
        let is_miscounted = self.found.trial.miscount.is_some();
        if has_several_cases(&self.found) && !is_miscounted && self.is_right_alone()? {
            self.keep_fewer_cases()?;
            return Ok(Some(Lead::RightAlone));
        }
        let unshrunk = self.found.trial.clone();
        if is_miscounted && has_several_cases(&self.found) {
            self.keep_fewer_cases()?;
        } else if has_several_cases(&self.found) || unshrunk.verdict == Verdict::WrongForm {
            return Ok(None);
        } else if let Some(sentences) = self.name_the_mistake()? {
            return Ok(Some(Lead::Named(sentences)));
        } else {
            self.shrink()?;
        }
        self.found.always_alike = self.tester.always_alike();
        // Then the board is not the cause, and the user's own should stay as it is.
        if self.found.always_alike.is_some() {
            self.found.trial = unshrunk;
        }
        if !self.found.shows_input() {
            return Ok(self.found.trial.has_succeeded().then_some(Lead::SameOutput));
        }
        Ok(Some(self.locate()))
    }

    /// A fixed board keeps its stage when it is shrunk, because all earlier stages have passed.
    fn locate(&mut self) -> Lead {
        let stage = match self.found.first.origin {
            Origin::Stage(stage) => stage,
            _ => self.found.trial.cases[0].stage(),
        };
        if !self.found.counts.has_failure_in(stage) {
            self.found.counts.add(stage, false);
        }
        Lead::Stage(stage)
    }

    fn begin(&mut self, step: &str) {
        self.spent = Duration::ZERO;
        (self.tester.progress)(step);
    }

    /// `None` if the step has to stop.
    fn try_input(&mut self, cases: Vec<P>) -> Result<Option<Trial<P>>, SetupError> {
        let failure = &self.found.trial;
        let looks_for_a_limit = failure.verdict.is_expensive();
        let most_time = if looks_for_a_limit { Duration::MAX } else { short_limit(failure) };
        let trial = match self.tester.history.iter().find(|trial| trial.cases == cases) {
            Some(known) => known.clone(),
            None if self.spent > TIME_CAP => {
                self.found.is_unfinished = true;
                return Ok(None);
            }
            None => self.tester.try_input(cases, most_time)?,
        };
        self.spent += trial.run.time;
        if trial.verdict.is_expensive() && !looks_for_a_limit {
            self.found.stopped.get_or_insert(trial);
            return Ok(None);
        }
        Ok(Some(trial))
    }
}

impl<P: Stress> Diagnosis<P> {
    /// Not if the solution failed alike on all of our boards. Then no board is the cause.
    pub fn shows_input(&self) -> bool {
        self.always_alike.is_none()
            || matches!(self.first.origin, Origin::File { .. })
            || self.counts.0.iter().any(|count| count.right > 0)
    }

    /// Where the wrong board stands among those cases, from 0.
    pub fn place_in_first_input(&self) -> Option<usize> {
        let board = &self.trial.cases[self.trial.first_wrong_case()];
        self.first.trial.cases.iter().position(|case| case == board)
    }
}
