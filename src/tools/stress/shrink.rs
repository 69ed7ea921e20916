//! Makes a failing input simpler for as long as it fails in the same way.

use super::cuts::cuts;
use super::solution::Trouble;
use super::verdict::{Judge, Trial};
use super::{cells, Stress};
use std::time::{Duration, Instant};

pub const BUDGET: Duration = Duration::from_secs(10);

pub struct Shrunk<P> {
    pub trial: Trial<P>,
    /// The budget ran out, so a simpler failure may exist.
    pub out_of_time: bool,
}

/// The simplest failure found within the `budget`. `watch` sees each improvement.
pub fn shrink<P: Stress>(
    judge: &Judge,
    mut failure: Trial<P>,
    budget: Duration,
    mut watch: impl FnMut(&[P]),
) -> Result<Shrunk<P>, Trouble> {
    let (deadline, is_costly) = (Instant::now() + budget, failure.verdict.is_costly());
    // After a success, go on from the same place in the new list: what came
    // before has just failed to help. Start again when the list runs out.
    let (mut place, mut improved) = (0, false);
    loop {
        let (mut better, mut out_of_time) = (None, false);
        for cases in simpler(&failure.cases, is_costly).skip(place) {
            let patience = deadline.saturating_duration_since(Instant::now());
            if patience.is_zero() {
                out_of_time = !is_costly;
                break;
            }
            // A run that is cut short would look like a time-out.
            let trial = judge.try_out(cases, if is_costly { Duration::MAX } else { patience })?;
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
        } else if improved && !out_of_time {
            (place, improved) = (0, false);
        } else {
            return Ok(Shrunk { trial: failure, out_of_time });
        }
    }
}

/// A costly failure is only narrowed down to one case, for each success costs a whole limit.
fn simpler<P: Stress>(cases: &[P], is_costly: bool) -> Box<dyn Iterator<Item = Vec<P>> + '_> {
    if is_costly {
        return Box::new(cases.chunks(1).filter(|_| cases.len() > 1).map(<[P]>::to_vec));
    }
    let fewer = cuts(cases.len(), 1)
        .into_iter()
        .map(|cut| [&cases[..cut.start], &cases[cut.end..]].concat());
    let replaced = move |at: usize| {
        let simpler = cases[at]
            .simpler()
            .into_iter()
            .filter(move |case| case.is_doubtful() <= cases[at].is_doubtful());
        simpler.map(move |case| [&cases[..at], &[case], &cases[at + 1..]].concat())
    };
    Box::new(fewer.chain((0..cases.len()).flat_map(replaced)))
}
