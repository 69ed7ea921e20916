//! Finds out what it can about a failure, by running the solution some more.
//!
//! Each step counts runs, not seconds, so a busy machine gives the same report.
//! If time does end a step, the report says so.

mod board;
mod input;

use super::output::FormFaults;
use super::plan::{Origin, Plan};
use super::solution::SetupError;
use super::stages::{Counts, Stage};
use super::tester::{short_limit, Tester};
use super::trial::{Trial, Verdict};
use super::Stress;
use std::time::Duration;

/// For each step.
const TIME_CAP: Duration = Duration::from_secs(60);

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
    pub lead: Option<Lead>,
    pub counts: Counts,
    /// On how many inputs it crashed alike or printed the same, if those were all that it got.
    pub always_alike: Option<usize>,
    pub form: FormFaults,
    pub mistake: Option<String>,
    pub unfinished: Vec<Unfinished>,
    /// The board is still large, and not all simpler ones were tried.
    pub may_shrink_more: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lead {
    /// The input passed when it was run again.
    Varies,
    /// What failed among other cases was right alone.
    RightAlone,
    Stage(Stage),
}

pub struct Unfinished {
    pub step: &'static str,
    pub ran_out_of: &'static str,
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
        form: FormFaults::default(),
        mistake: None,
        unfinished: Vec::new(),
        may_shrink_more: false,
    };
    let mut inquiry = Inquiry { tester, found, step: "", spent: Duration::ZERO };
    let lead = inquiry.find_lead(plan)?;
    Ok(Diagnosis { lead, form: inquiry.tester.form, ..inquiry.found })
}

struct Inquiry<'a, 'b, P> {
    tester: &'a mut Tester<'b, P>,
    found: Diagnosis<P>,
    step: &'static str,
    /// In this step.
    spent: Duration,
}

impl<P: Stress> Inquiry<'_, '_, P> {
    fn find_lead(&mut self, plan: Plan<P>) -> Result<Option<Lead>, SetupError> {
        if self.passes_when_run_again()? {
            return Ok(Some(Lead::Varies));
        }
        self.finish_stage(plan)?;
        if self.found.trial.cases.len() > 1 && self.is_right_alone()? {
            self.keep_fewer_cases()?;
            return Ok(Some(Lead::RightAlone));
        }
        if self.found.trial.cases.len() > 1 || self.found.trial.verdict == Verdict::WrongForm {
            return Ok(None);
        }
        let unshrunk = self.found.trial.clone();
        if !self.name_the_mistake()? {
            self.shrink()?;
        }
        self.found.always_alike = self.tester.always_alike();
        // Then the board is not the cause, and the user's own should stay as it is.
        if self.found.always_alike.is_some() {
            self.found.trial = unshrunk;
        }
        let stage = self.found.trial.cases[0].stage();
        if !self.found.counts.has_failure_in(stage) {
            self.found.counts.add(stage, false);
        }
        Ok(Some(Lead::Stage(stage)))
    }

    fn begin(&mut self, step: &'static str) {
        self.step = step;
        self.spent = Duration::ZERO;
        (self.tester.progress)(step);
    }

    fn stop(&mut self, ran_out_of: &'static str) -> Result<Option<Trial<P>>, SetupError> {
        self.found.unfinished.push(Unfinished { step: self.step, ran_out_of });
        Ok(None)
    }

    /// `None` if the step has to stop.
    fn try_input(&mut self, cases: Vec<P>) -> Result<Option<Trial<P>>, SetupError> {
        let failure = &self.found.trial;
        let looks_for_a_limit = failure.verdict.is_expensive();
        let most_time = if looks_for_a_limit { Duration::MAX } else { short_limit(failure) };
        let trial = match self.tester.history.iter().find(|trial| trial.cases == cases) {
            Some(known) => known.clone(),
            None if self.spent > TIME_CAP => return self.stop("time"),
            None => self.tester.try_input(cases, most_time)?,
        };
        self.spent += trial.run.time;
        match trial.verdict {
            Verdict::TimeLimit if !looks_for_a_limit => self.stop("time"),
            Verdict::MemoryLimit if !looks_for_a_limit => self.stop("memory"),
            _ => Ok(Some(trial)),
        }
    }
}

impl<P: Stress> Diagnosis<P> {
    /// Where the wrong board stands among those cases, from 0.
    pub fn place_in_first_input(&self) -> Option<usize> {
        let board = &self.trial.cases[self.trial.first_wrong_case()];
        self.first.trial.cases.iter().position(|case| case == board)
    }
}
