//! The steps that find the one board that fails, and count its stage.

use super::lead::fail_alike;
use super::{Failure, Inquiry};
use crate::tools::stress::plan::{Origin, Plan};
use crate::tools::stress::solution::SetupError;
use crate::tools::stress::trial::{input, input_without_spaces, Verdict};
use crate::tools::stress::Stress;

impl<P: Stress> Inquiry<'_, '_, P> {
    pub(super) fn passes_when_run_again(&mut self) -> Result<bool, SetupError> {
        let first = &self.found.trial;
        if first.verdict.is_expensive() {
            return Ok(false);
        }
        let again = self.tester.repeat(first, &input(&first.cases))?;
        Ok(again.verdict.has_right_numbers() && again.verdict != first.verdict)
    }

    pub(super) fn fails_by_trailing_spaces(&mut self) -> Result<bool, SetupError> {
        let first = &self.found.trial;
        if !P::JUDGE.has_trailing_spaces || first.verdict.is_expensive() {
            return Ok(false);
        }
        let plain = self.tester.repeat(first, &input_without_spaces(&first.cases))?;
        let is_now_right = plain.verdict.has_right_numbers() && !first.verdict.has_right_numbers();
        Ok(is_now_right || (plain.has_succeeded() && !first.has_succeeded()))
    }

    pub(super) fn finish_stage(&mut self, plan: Plan<P>) -> Result<(), SetupError> {
        let Failure { origin: origin @ Origin::Stage(_), trial, .. } = &self.found.first else {
            return Ok(());
        };
        let unjudged = trial.cases.chunks(1).filter(|_| !trial.judges_each_case());
        let mut inputs: Vec<_> = unjudged.map(<[P]>::to_vec).collect();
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
    pub(super) fn is_right_alone(&mut self) -> Result<bool, SetupError> {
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
    pub(super) fn keep_fewer_cases(&mut self) -> Result<(), SetupError> {
        let whole = self.found.trial.clone();
        if whole.verdict.is_expensive() {
            return Ok(());
        }
        let unlabelled = whole.miscount.and_then(|miscount| miscount.unlabelled_case);
        let last = unlabelled.unwrap_or(whole.first_wrong_case()).max(1);
        if let Some(pair) = self.try_input(whole.cases[last - 1..=last].to_vec())? {
            let wrong = &pair.cases[pair.first_wrong_case()];
            let is_same_case = *wrong == whole.cases[whole.first_wrong_case()];
            if fail_alike(&pair, &whole) && (is_same_case || whole.miscount.is_some()) {
                self.found.trial = pair;
            }
        }
        Ok(())
    }
}
