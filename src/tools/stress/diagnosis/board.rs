//! The steps that name the mistake on a board that fails, and make the board simpler.

use super::lead::{fail_alike, Lead};
use super::Inquiry;
use crate::tools::stress::naming::{self, Evidence, Naming, Player};
use crate::tools::stress::shrink::Shrinker;
use crate::tools::stress::solution::SetupError;
use crate::tools::stress::stages::LARGE;
use crate::tools::stress::trial::{Trial, Verdict};
use crate::tools::stress::{packed, Stress};

/// For a large board whose crash has a line. The line says more than a smaller board would.
const FEW_RUNS: usize = 8;

impl<P: Stress> Inquiry<'_, '_, P> {
    /// Picks a known mistake by some boards, and confirms it on others.
    pub(super) fn name_the_mistake(&mut self) -> Result<Option<Vec<String>>, SetupError> {
        let trial = &self.found.trial;
        if trial.verdict != Verdict::WrongAnswer || Lead::shown_by(trial).is_some() {
            return Ok(None);
        }
        self.begin("The comparison with known mistakes");
        let earlier = self.tester.history.clone();
        let Some(picking) = self.try_boards(P::picking_boards())? else { return Ok(None) };
        // Most mistakes are ruled out by the first boards, so those should be quick to play.
        let picking = self.evidence(&[picking, earlier].concat());
        let suspects = naming::pick(&picking);
        if suspects.is_empty() {
            return Ok(None);
        }
        let Some(confirming) = self.try_boards(P::confirming_boards())? else { return Ok(None) };
        let naming = naming::confirm(suspects, &picking, &self.evidence(&confirming));
        let Some(Naming { sentences, player }) = naming else { return Ok(None) };
        Ok(self.shrink_by(&player)?.then_some(sentences))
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
    fn shrink_by(&mut self, player: &Player<P>) -> Result<bool, SetupError> {
        let smallest = player.shrink(self.found.trial.cases[0].clone());
        let Some(trial) = self.try_input(vec![smallest])? else { return Ok(false) };
        let is_named = trial.verdict == Verdict::WrongAnswer
            && player.fits(&self.evidence(std::slice::from_ref(&trial)));
        if is_named {
            self.found.trial = trial;
        }
        Ok(is_named)
    }

    /// Makes the board simpler for as long as it fails in the same way.
    pub(super) fn shrink(&mut self) -> Result<(), SetupError> {
        // After a limit, each try would be a long wait.
        if !matches!(self.found.trial.verdict, Verdict::WrongAnswer | Verdict::RuntimeError(_)) {
            return Ok(());
        }
        self.begin("Shrinking");
        let board = self.found.trial.cases[0].clone();
        let most_runs = (2 * board.table().cells.len()).clamp(30, 250);
        let mut shrinker = Shrinker::new(board);
        let has_traceback = Lead::shown_by(&self.found.trial) == Some(Lead::Traceback);
        for run in 0..most_runs {
            if has_traceback && run >= FEW_RUNS && shrinker.board.stage() == LARGE {
                break;
            }
            let Some(simpler) = shrinker.next() else { break };
            let Some(trial) = self.try_input(vec![simpler.clone()])? else { break };
            if fail_alike(&trial, &self.found.trial) {
                shrinker.accept(simpler);
                self.found.trial = trial;
            }
        }
        Ok(())
    }
}
