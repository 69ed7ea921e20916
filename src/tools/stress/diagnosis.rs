//! Finds out what it can about a failure, by running the solution some more.
//!
//! Each step counts runs, not seconds, so a busy machine gives the same report.
//! If time does end a step, the report says so.

use super::naming::{self, Evidence, Naming};
use super::output::FormFaults;
use super::plan::{Origin, Plan};
use super::shrink::Shrinker;
use super::solution::SetupError;
use super::stages::{Counts, Stage, LARGE};
use super::tester::{short_limit, Tester};
use super::trial::{Trial, Verdict};
use super::{packed, Stress};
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
        let first = &self.found.first.trial;
        let looks_for_a_limit = first.verdict.is_expensive();
        let most_time = if looks_for_a_limit { Duration::MAX } else { short_limit(first) };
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

    fn passes_when_run_again(&mut self) -> Result<bool, SetupError> {
        let first = &self.found.trial;
        if first.verdict.is_expensive() {
            return Ok(false);
        }
        let again = self.tester.launch(first.cases.clone(), short_limit(first))?;
        Ok(again.verdict.has_right_numbers() && again.verdict != first.verdict)
    }

    fn finish_stage(&mut self, plan: Plan<P>) -> Result<(), SetupError> {
        let Failure { origin: origin @ Origin::Stage(_), trial, .. } = &self.found.first else {
            return Ok(());
        };
        let mut inputs = Vec::new();
        if !trial.judges_each_case() {
            inputs.extend(trial.cases.chunks(1).map(<[P]>::to_vec));
        }
        if !trial.verdict.is_expensive() {
            inputs.extend(plan.rest_of(origin));
        }
        self.begin("Finishing the stage");
        for cases in inputs {
            let Some(trial) = self.try_input(cases)? else { break };
            trial.count_in(&mut self.found.counts);
            if trial.verdict.is_expensive() {
                break;
            }
        }
        Ok(())
    }

    /// Runs the first wrong case alone, or after a crash or a limit each case.
    /// One that fails alone takes the place of the input.
    fn is_right_alone(&mut self) -> Result<bool, SetupError> {
        self.begin("Running a case alone");
        let whole = self.found.trial.clone();
        let mut suspects = whole.cases.clone();
        suspects.rotate_left(whole.first_wrong_case());
        if whole.verdict == Verdict::WrongAnswer {
            suspects.truncate(1);
        }
        let is_about_form = matches!(whole.verdict, Verdict::WrongForm | Verdict::OutputLimit);
        for case in suspects {
            let Some(alone) = self.try_input(vec![case])? else { return Ok(false) };
            let has_wrong_form = is_about_form && alone.verdict == Verdict::WrongForm;
            if has_wrong_form || !alone.verdict.has_right_numbers() {
                self.found.trial = alone;
                return Ok(false);
            }
        }
        Ok(whole.verdict != Verdict::WrongForm)
    }

    /// Most often, the case just before the wrong one has left something behind.
    fn keep_fewer_cases(&mut self) -> Result<(), SetupError> {
        let whole = self.found.trial.clone();
        if whole.verdict.is_expensive() {
            return Ok(());
        }
        let last = whole.first_wrong_case().max(1);
        if let Some(pair) = self.try_input(whole.cases[last - 1..=last].to_vec())? {
            let wrong = &pair.cases[pair.first_wrong_case()];
            if pair.verdict == whole.verdict && *wrong == whole.cases[whole.first_wrong_case()] {
                self.found.trial = pair;
            }
        }
        Ok(())
    }

    /// Picks a known mistake by some boards, and confirms it on others.
    fn name_the_mistake(&mut self) -> Result<bool, SetupError> {
        if self.found.trial.verdict != Verdict::WrongAnswer {
            return Ok(false);
        }
        self.begin("The comparison with known mistakes");
        let earlier = self.tester.history.clone();
        let Some(picking) = self.try_boards(P::picking_boards())? else { return Ok(false) };
        // Most mistakes are ruled out by the first boards, so those should be quick to play.
        let picking = self.evidence(&[picking, earlier].concat());
        let suspects = naming::pick(&picking);
        if suspects.is_empty() {
            return Ok(false);
        }
        let Some(confirming) = self.try_boards(P::confirming_boards())? else { return Ok(false) };
        match naming::confirm(suspects, &picking, &self.evidence(&confirming)) {
            Some(naming) => self.shrink_by(naming),
            None => Ok(false),
        }
    }

    fn is_fair(&self, board: &P) -> bool {
        !board.is_empty_wall() || self.found.trial.is_on_empty_walls()
    }

    /// `None` unless the solution gets to the end of them all.
    fn try_boards(&mut self, mut boards: Vec<P>) -> Result<Option<Vec<Trial<P>>>, SetupError> {
        boards.retain(|board| self.is_fair(board));
        let mut trials = Vec::new();
        for cases in packed(&boards) {
            match self.try_input(cases)? {
                Some(trial) if trial.has_succeeded() => trials.push(trial),
                _ => return Ok(None),
            }
        }
        Ok(Some(trials))
    }

    fn evidence(&self, trials: &[Trial<P>]) -> Vec<Evidence<P>> {
        let mut evidence = Vec::new();
        for trial in trials.iter().filter(|trial| trial.has_succeeded()) {
            let answers = trial.cases.iter().zip(&trial.given);
            let fair = answers.filter(|(board, _)| self.is_fair(board));
            evidence.extend(fair.map(|(board, &given)| Evidence::new(board.clone(), given)));
        }
        evidence
    }

    /// The mistake answers in place of the solution, which then runs just once, and has to agree.
    fn shrink_by(&mut self, naming: Naming<P>) -> Result<bool, SetupError> {
        let smallest = naming.shrink(self.found.trial.cases[0].clone());
        let Some(trial) = self.try_input(vec![smallest])? else { return Ok(false) };
        let is_named = trial.verdict == Verdict::WrongAnswer
            && naming.fits(&self.evidence(std::slice::from_ref(&trial)));
        if is_named {
            self.found.trial = trial;
            self.found.mistake = Some(naming.sentence);
        }
        Ok(is_named)
    }

    /// Makes the board simpler for as long as it fails in the same way.
    fn shrink(&mut self) -> Result<(), SetupError> {
        // After a limit, each try would be a long wait.
        if !matches!(self.found.trial.verdict, Verdict::WrongAnswer | Verdict::RuntimeError(_)) {
            return Ok(());
        }
        self.begin("Shrinking");
        let board = self.found.trial.cases[0].clone();
        let most_runs = (2 * board.table().cells.len()).clamp(30, 250);
        let mut shrinker = Shrinker::new(board);
        for _ in 0..most_runs {
            let Some(simpler) = shrinker.next() else { return Ok(()) };
            let Some(trial) = self.try_input(vec![simpler.clone()])? else { break };
            if trial.fails_like(&self.found.trial) {
                shrinker.accept(simpler);
                self.found.trial = trial;
            }
        }
        self.found.may_shrink_more = shrinker.board.stage() == LARGE && !self.found.is_unchanged();
        Ok(())
    }
}

impl<P: Stress> Diagnosis<P> {
    /// Whether the board that is shown was in the input that failed first.
    fn is_unchanged(&self) -> bool {
        self.place_in_first_input().is_some()
    }

    /// Where the wrong board stands among those cases, from 0.
    pub fn place_in_first_input(&self) -> Option<usize> {
        let board = &self.trial.cases[self.trial.first_wrong_case()];
        self.first.trial.cases.iter().position(|case| case == board)
    }
}
