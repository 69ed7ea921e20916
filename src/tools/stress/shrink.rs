//! Makes a failing input simpler for as long as it fails in the same way.

use super::cuts::cuts;
use super::verdict::{Judge, Trial, Verdict};
use super::{cells, Stress};
use std::io;
use std::time::{Duration, Instant};

const BUDGET: Duration = Duration::from_secs(10);

/// The simplest failure found within the budget. `watch` sees each improvement.
pub fn shrink<P: Stress>(
    judge: &Judge,
    mut failure: Trial<P>,
    mut watch: impl FnMut(&[P]),
) -> io::Result<Trial<P>> {
    // A smaller input is only faster, and each try would cost the whole limit.
    if let Verdict::TimeLimit(_) = failure.verdict {
        return Ok(failure);
    }
    let deadline = Instant::now() + BUDGET;
    // After a success, go on from the same place in the new list: what came
    // before has just failed to help. Start again when the list runs out.
    let (mut place, mut improved) = (0, false);
    loop {
        let mut better = None;
        for cases in simpler(&failure.cases).skip(place) {
            let Some(patience) = deadline.checked_duration_since(Instant::now()) else { break };
            let trial = judge.try_out(cases, patience)?;
            if trial.verdict == failure.verdict {
                better = Some(trial);
                break;
            }
            place += 1;
        }
        if let Some(trial) = better {
            watch(&trial.cases);
            // Fewer cases or cells make the bold cuts worth another try at once.
            if cells(&trial.cases) < cells(&failure.cases) {
                place = 0;
            }
            (failure, improved) = (trial, place > 0);
        } else if improved {
            (place, improved) = (0, false);
        } else {
            return Ok(failure);
        }
    }
}

fn simpler<P: Stress>(cases: &[P]) -> impl Iterator<Item = Vec<P>> + '_ {
    let fewer = cuts(cases.len(), 1)
        .into_iter()
        .map(|cut| [&cases[..cut.start], &cases[cut.end..]].concat());
    let replaced = move |at: usize| {
        cases[at]
            .simpler()
            .into_iter()
            .map(move |case| [&cases[..at], &[case], &cases[at + 1..]].concat())
    };
    fewer.chain((0..cases.len()).flat_map(replaced))
}
