//! Finds out what it can about a failure, by running the solution some more.
//!
//! Each step counts runs, not seconds, so a busy machine gives the same report.
//! If time does end a step, the report says so.

use super::judge::{short_limit, Judge};
use super::mistakes::{name, suspects_inputs, Naming};
use super::output::FormFaults;
use super::plan::{small_fixed_inputs, tiny_input};
use super::referee::is_major_failure;
use super::shrink::simpler_inputs;
use super::solution::SetupError;
use super::trial::{Trial, Verdict};
use super::{cells, is_small, packed, Stress};
use crate::tools::generate::Random;
use std::time::Duration;

/// For each step.
pub const TIME_CAP: Duration = Duration::from_secs(60);
/// Shrinking may meet boards on which the solution hangs. It gives up after this many.
const MOST_HANGS: usize = 2;

pub struct Diagnosis<P> {
    /// The failure to show.
    pub trial: Trial<P>,
    /// Set if it failed in the same way on every input tried: how many those were.
    pub always_fails: Option<usize>,
    /// The verdict on a large input, if a small one has taken its place.
    pub replaces: Option<String>,
    pub form: FormFaults,
    pub mistake: Option<Naming>,
    /// The steps that the solution's time or memory ended early.
    pub cut_short: Vec<Step>,
    /// The input got simpler, and not all simpler ones were tried.
    pub may_shrink_more: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Probing,
    SmallSearch,
    Naming,
    Shrinking,
}

/// `is_given`: the `failure` is on one of the user's own files.
pub fn diagnose<P: Stress>(
    judge: &mut Judge<P>,
    failure: Trial<P>,
    is_given: bool,
    progress: fn(&str),
) -> Result<Diagnosis<P>, SetupError> {
    // A time-out on the user's own file is the answer to the question that was asked.
    let keeps_board = is_given && failure.verdict == Verdict::TimeLimit;
    let found = Diagnosis {
        trial: failure,
        always_fails: None,
        replaces: None,
        form: FormFaults::default(),
        mistake: None,
        cut_short: Vec::new(),
        may_shrink_more: false,
    };
    let mut inquiry =
        Inquiry { judge, found, step: Step::Probing, spent: Duration::ZERO, progress };
    inquiry.probe()?;
    if inquiry.found.always_fails.is_none() {
        if !is_small(&inquiry.found.trial.cases) && !keeps_board {
            inquiry.search_small_boards()?;
        }
        match inquiry.name_the_mistake()? {
            Some(smallest) => inquiry.show(smallest),
            None => inquiry.shrink()?,
        }
    }
    Ok(Diagnosis { form: inquiry.judge.form, ..inquiry.found })
}

struct Inquiry<'a, 'b, P> {
    judge: &'a mut Judge<'b, P>,
    found: Diagnosis<P>,
    step: Step,
    /// In this step.
    spent: Duration,
    progress: fn(&str),
}

impl<P: Stress> Inquiry<'_, '_, P> {
    fn begin(&mut self, step: Step, status: &str) {
        self.step = step;
        self.spent = Duration::ZERO;
        (self.progress)(status);
    }

    fn cut_short(&mut self) {
        self.found.cut_short.push(self.step);
    }

    /// `None` once this step's time is used up.
    fn try_input(&mut self, cases: Vec<P>) -> Result<Option<Trial<P>>, SetupError> {
        if let Some(known) = self.judge.history.iter().find(|trial| trial.cases == cases) {
            return Ok(Some(known.clone()));
        }
        if self.spent > TIME_CAP {
            self.cut_short();
            return Ok(None);
        }
        let mut limit = self.judge.limit(&cases);
        // A time-out can only be reported after the full limit.
        if !self.found.trial.verdict.is_expensive() {
            limit = limit.min(short_limit(&self.found.trial));
        }
        let trial = self.judge.try_input(cases, limit)?;
        self.spent += trial.run.time;
        Ok(Some(trial))
    }

    /// Does it crash, or print the very same, on the easiest cases too?
    fn probe(&mut self) -> Result<(), SetupError> {
        let failure = self.found.trial.clone();
        if self.judge.has_passed || failure.verdict.is_expensive() {
            return Ok(());
        }
        self.begin(Step::Probing, "failed; trying easy boards");
        let mut inputs: Vec<_> = P::easy_cases().into_iter().map(|case| vec![case]).collect();
        inputs.retain(|cases| *cases != failure.cases);
        let count = inputs.len() + 1;
        for cases in inputs {
            let Some(trial) = self.try_input(cases)? else { return Ok(()) };
            let prints_the_same = trial.run.stdout == failure.run.stdout;
            let is_alike = trial.verdict == failure.verdict
                && (trial.verdict != Verdict::WrongAnswer || prints_the_same);
            if !is_alike {
                return Ok(());
            }
        }
        self.found.always_fails = Some(count);
        Ok(())
    }

    /// Shrinking a large board often stops early, far from the smallest one.
    fn search_small_boards(&mut self) -> Result<(), SetupError> {
        self.begin(Step::SmallSearch, "failed; looking for a small board");
        let mut random = Random::new(0);
        let tiny = (0..P::SHORT_SEARCH).map(|_| tiny_input(&mut random));
        for cases in small_fixed_inputs().into_iter().chain(tiny) {
            let Some(trial) = self.try_input(cases)? else { break };
            if trial.verdict.is_expensive() && !self.found.trial.verdict.is_expensive() {
                self.cut_short();
                break;
            }
            if is_major_failure(&trial) && trial.verdict != Verdict::OutputLimit {
                self.show(trial);
                break;
            }
        }
        Ok(())
    }

    /// Puts `trial` in place of the failure.
    fn show(&mut self, trial: Trial<P>) {
        let failure = &self.found.trial;
        if !trial.cases.iter().all(|case| failure.cases.contains(case)) {
            self.found.replaces.get_or_insert(failure.to_string());
        }
        self.found.trial = trial;
    }

    /// Returns the failure on the mistake's own input, which needs no shrinking.
    fn name_the_mistake(&mut self) -> Result<Option<Trial<P>>, SetupError> {
        if self.found.trial.verdict != Verdict::WrongAnswer {
            return Ok(None);
        }
        self.begin(Step::Naming, "failed; comparing with known mistakes");
        let Some(evidence) = self.gather_evidence()? else { return Ok(None) };
        self.found.mistake = name(&evidence);
        if self.found.mistake.is_none() {
            return Ok(None);
        }
        let own_inputs = suspects_inputs(&evidence);
        let own = evidence.into_iter().filter(|trial| {
            trial.verdict == Verdict::WrongAnswer && own_inputs.contains(&trial.cases)
        });
        let no_larger = own.filter(|trial| cells(&trial.cases) <= cells(&self.found.trial.cases));
        Ok(no_larger.min_by_key(|trial| cells(&trial.cases)))
    }

    /// The trials so far, the naming cases, and then the input of each mistake that still fits.
    /// `None` if one of those gets no answer.
    fn gather_evidence(&mut self) -> Result<Option<Vec<Trial<P>>>, SetupError> {
        let failure = &self.found.trial;
        let earlier = self.judge.history.iter().filter(|trial| {
            trial.has_every_answer() && !trial.is_on_empty_walls() && trial.cases != failure.cases
        });
        // Most mistakes are ruled out by the first trials, so those should be quick to play.
        let (mut evidence, large): (Vec<_>, Vec<_>) =
            [failure].into_iter().chain(earlier).cloned().partition(|trial| is_small(&trial.cases));
        evidence.extend(large);
        let mut inputs = packed(&P::naming_cases());
        loop {
            let is_new = |cases: &Vec<P>| evidence.iter().all(|trial| trial.cases != *cases);
            inputs.retain(is_new);
            let next = inputs.pop().or_else(|| suspects_inputs(&evidence).into_iter().find(is_new));
            let Some(cases) = next else { return Ok(Some(evidence)) };
            let Some(trial) = self.try_input(cases)? else { return Ok(None) };
            match trial.verdict {
                Verdict::Passed | Verdict::WrongForm | Verdict::WrongAnswer => {
                    evidence.insert(0, trial)
                }
                Verdict::RuntimeError(_) => return Ok(None),
                Verdict::TimeLimit | Verdict::MemoryLimit | Verdict::OutputLimit => {
                    self.cut_short();
                    return Ok(None);
                }
            }
        }
    }

    /// Makes the input simpler for as long as it fails in the same way.
    fn shrink(&mut self) -> Result<(), SetupError> {
        self.begin(Step::Shrinking, "failed; shrinking");
        let largest = self.found.trial.cases.chunks(1).map(cells).max().unwrap_or(0);
        let mut runs_left = (2 * largest).clamp(30, 250) + self.found.trial.cases.len();
        let mut hangs = 0;
        let mut has_shrunk = false;
        let mut tried: Vec<Vec<P>> = Vec::new();
        // After a success, go on from the same place: the cuts before it have just failed to help.
        let mut place = 0;
        loop {
            let mut inputs = simpler_inputs(&self.found.trial);
            let count = inputs.len().max(1);
            inputs.rotate_left(place % count);
            let Some(offset) = inputs.iter().position(|cases| !tried.contains(cases)) else {
                return Ok(());
            };
            place = (place + offset) % count;
            if hangs == MOST_HANGS {
                self.cut_short();
            }
            if runs_left == 0 || hangs == MOST_HANGS {
                break;
            }
            runs_left -= 1;
            tried.push(inputs[offset].clone());
            let Some(trial) = self.try_input(inputs.swap_remove(offset))? else { break };
            if fails_alike(&trial, &self.found.trial) {
                // Fewer cells make the large cuts worth another try.
                if cells(&trial.cases) < cells(&self.found.trial.cases) {
                    place = 0;
                }
                (self.progress)(&format!("failed; shrinking ({} cells)", cells(&trial.cases)));
                self.found.trial = trial;
                has_shrunk = true;
            } else if trial.verdict.is_expensive() {
                hangs += 1;
            }
        }
        self.found.may_shrink_more = has_shrunk && !is_small(&self.found.trial.cases);
        Ok(())
    }
}

/// A wrong number may not turn into a missing one, which is often another bug.
fn fails_alike<P: Stress>(trial: &Trial<P>, failure: &Trial<P>) -> bool {
    let has_wrong_number =
        |trial: &Trial<P>| trial.wrong_cases().any(|at| trial.given[at].is_some());
    let needs_wrong_number = failure.verdict == Verdict::WrongAnswer && has_wrong_number(failure);
    trial.verdict == failure.verdict && (has_wrong_number(trial) || !needs_wrong_number)
}
