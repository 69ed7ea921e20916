//! Judges input after input, until one fails in a way that is worth a report.

use super::diagnosis::{diagnose, Diagnosis, Failure};
use super::judges::Allowance;
use super::plan::{Input, Origin, Plan};
use super::solution::SetupError;
use super::stages::Counts;
use super::tester::Tester;
use super::trial::{Trial, Verdict};
use super::{cells, describe, Stress};
use std::time::Duration;

/// How many trials are kept for the diagnosis. The opening of a plan is among them.
const HISTORY: usize = 75;

pub enum Outcome<P> {
    Passed(Summary),
    Failed(Box<Diagnosis<P>>),
}

/// Each time here is that of [`Run::work`](super::solution::Run::work).
#[derive(Default)]
pub struct Summary {
    pub inputs: usize,
    pub skipped: usize,
    /// Of the inputs.
    pub slowest: Timing,
    pub lacks_cpu_time: bool,
    pub timings: Vec<Timing>,
}

impl Summary {
    /// Of the inputs and the timed cases.
    pub fn longest(&self) -> &Timing {
        let timed = self.timings.iter().filter(|timing| timing.time > self.slowest.time);
        timed.max_by_key(|timing| timing.time).unwrap_or(&self.slowest)
    }
}

#[derive(Default)]
pub struct Timing {
    /// What was in the input.
    pub name: String,
    pub time: Duration,
    /// The time on the clock, if it was stopped.
    pub stopped_after: Option<Duration>,
}

impl Timing {
    fn of<P: Stress>(trial: &Trial<P>) -> Self {
        let name = describe(&trial.cases);
        let stopped_after = (trial.verdict == Verdict::TimeLimit).then_some(trial.limit);
        Self { name, time: trial.run.work(), stopped_after }
    }
}

pub fn judge<P: Stress>(
    tester: &mut Tester<P>,
    mut plan: Plan<P>,
    allowance: Allowance,
) -> Result<Outcome<P>, SetupError> {
    let mut summary = Summary::default();
    let mut counts = Counts::default();
    let mut failure = search(tester, &mut plan, allowance, &mut summary, &mut counts)?;
    summary.skipped = plan.skipped;
    for timed in std::mem::take(&mut plan.timed) {
        let was_stopped = summary.timings.iter().any(|timing| timing.stopped_after.is_some());
        if failure.is_none() && !was_stopped {
            failure = time(tester, timed, allowance, &mut summary)?;
        }
    }
    Ok(match failure {
        Some(failure) => Outcome::Failed(Box::new(diagnose(tester, failure, plan, counts)?)),
        None => Outcome::Passed(summary),
    })
}

/// A wrong number comes first, then a minor failure, and then the longest run over the allowance.
fn search<P: Stress>(
    tester: &mut Tester<P>,
    plan: &mut Plan<P>,
    allowance: Allowance,
    summary: &mut Summary,
    counts: &mut Counts,
) -> Result<Option<Failure<P>>, SetupError> {
    let mut minor = None;
    let mut over = Vec::new();
    let mut last = Duration::ZERO;
    while let Some(Input { cases, origin }) = plan.next(last) {
        summary.inputs += 1;
        (tester.progress)(&format!("running input {} ({} cells)", summary.inputs, cells(&cases)));
        let mut trial = tester.try_input(cases, Duration::MAX)?;
        // Only the slowest input can be reported, so no other is worth more runs.
        if trial.run.work() > summary.slowest.time {
            trial = tester.fastest_of(trial, allowance.time)?;
        }
        tester.history.truncate(HISTORY);
        trial.count_in(counts);
        last = trial.run.time;
        if trial.run.work() >= summary.slowest.time {
            summary.slowest = Timing::of(&trial);
            summary.slowest.name.insert_str(0, &format!("input {}, ", summary.inputs));
        }
        summary.lacks_cpu_time |= trial.run.cpu_time.is_none();

        let is_minor = match trial.verdict {
            Verdict::Passed => {
                let number = summary.inputs;
                over.extend(trial.over(allowance).map(|trial| Failure { number, origin, trial }));
                continue;
            }
            // Debug prints often hide a wrong number, and can fill the output on a large input.
            Verdict::WrongForm => true,
            Verdict::OutputLimit if matches!(origin, Origin::Stage(_)) && trial.cases.len() > 1 => {
                plan.repeat_one_by_one(&trial.cases, &origin);
                true
            }
            Verdict::OutputLimit => minor.is_some() && origin == Origin::LargeOrRandom,
            _ => trial.is_on_empty_walls(),
        };
        let failure = Failure { number: summary.inputs, origin, trial };
        if !is_minor {
            return Ok(Some(failure));
        }
        minor.get_or_insert(failure);
        plan.shorten();
    }
    Ok(minor.or(over.into_iter().max_by_key(|failure| failure.trial.run.work())))
}

/// A run that only the clock has stopped is no failure, unless the user has set that limit.
fn time<P: Stress>(
    tester: &mut Tester<P>,
    case: P,
    allowance: Allowance,
    summary: &mut Summary,
) -> Result<Option<Failure<P>>, SetupError> {
    (tester.progress)("measuring the time");
    // To show CPU time over the limit, the clock has to run longer.
    let clock = allowance.time * 2;
    let trial = tester.try_input(vec![case], tester.timeout.unwrap_or(clock))?;
    let trial = tester.fastest_of(trial, allowance.time)?;
    summary.timings.push(Timing::of(&trial));
    let is_only_slow = trial.verdict == Verdict::TimeLimit && tester.timeout.is_none();
    let is_right = trial.verdict == Verdict::Passed || is_only_slow;
    let failed = if is_right { trial.over(allowance) } else { Some(trial) };
    let number = summary.inputs + summary.timings.len();
    Ok(failed.map(|trial| Failure { number, origin: Origin::LargeOrRandom, trial }))
}
