//! Judges input after input, until one fails in a way that is worth a report.

use super::diagnosis::{diagnose, Diagnosis, Failure};
use super::plan::{Input, Origin, Plan};
use super::solution::SetupError;
use super::stages::Counts;
use super::tester::Tester;
use super::trial::{Trial, Verdict};
use super::{cells, Stress};
use std::time::Duration;

/// How many trials are kept for the diagnosis. The opening of a plan is among them.
const HISTORY: usize = 60;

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

#[derive(Default)]
pub struct Timing {
    /// What was in the input.
    pub name: String,
    pub time: Duration,
    /// It was stopped at the judge's limit, on the clock.
    pub is_stopped: bool,
    pub is_wall_of_twos: bool,
}

impl Timing {
    fn of<P: Stress>(trial: &Trial<P>) -> Self {
        let name = match &trial.cases[..] {
            [case] => case.describe(),
            cases => format!("{} cases", cases.len()),
        };
        let is_stopped = trial.verdict == Verdict::TimeLimit;
        let is_wall_of_twos = trial.cases.iter().all(P::is_wall_of_twos);
        Self { name, time: trial.run.work(), is_stopped, is_wall_of_twos }
    }
}

/// `time_limit` is the judge's, for the solution's language.
pub fn judge<P: Stress>(
    tester: &mut Tester<P>,
    mut plan: Plan<P>,
    time_limit: Duration,
) -> Result<Outcome<P>, SetupError> {
    let mut summary = Summary::default();
    let mut counts = Counts::default();
    let mut failure = search(tester, &mut plan, &mut summary, &mut counts)?;
    summary.skipped = plan.skipped;
    for timed in std::mem::take(&mut plan.timed) {
        if failure.is_none() {
            failure = time(tester, timed, time_limit, &mut summary)?;
        }
    }
    Ok(match failure {
        Some(failure) => Outcome::Failed(Box::new(diagnose(tester, failure, plan, counts)?)),
        None => Outcome::Passed(summary),
    })
}

fn search<P: Stress>(
    tester: &mut Tester<P>,
    plan: &mut Plan<P>,
    summary: &mut Summary,
    counts: &mut Counts,
) -> Result<Option<Failure<P>>, SetupError> {
    let mut minor = None;
    let mut last = Duration::ZERO;
    while let Some(Input { cases, origin }) = plan.next(last) {
        summary.inputs += 1;
        (tester.progress)(&format!("running input {} ({} cells)", summary.inputs, cells(&cases)));
        let trial = tester.try_input(cases, Duration::MAX)?;
        tester.history.truncate(HISTORY);
        trial.count_in(counts);
        last = trial.run.time;
        if trial.run.work() >= summary.slowest.time {
            summary.slowest = Timing::of(&trial);
            summary.slowest.name.insert_str(0, &format!("input {}, ", summary.inputs));
        }
        summary.lacks_cpu_time |= trial.run.cpu_time.is_none();

        let is_minor = match trial.verdict {
            Verdict::Passed => continue,
            // Debug prints often hide a wrong number, and can fill the output on a large input.
            Verdict::WrongForm => true,
            Verdict::OutputLimit if matches!(origin, Origin::Stage(_)) && trial.cases.len() > 1 => {
                plan.repeat_one_by_one(&trial.cases, &origin);
                true
            }
            Verdict::OutputLimit => tester.form.extra_lines && origin == Origin::LargeOrRandom,
            _ => trial.is_on_empty_walls(),
        };
        let failure = Failure { number: summary.inputs, origin, trial };
        if !is_minor {
            return Ok(Some(failure));
        }
        minor.get_or_insert(failure);
        plan.shorten();
    }
    Ok(minor)
}

/// A slow run fails only if the user has set a limit.
fn time<P: Stress>(
    tester: &mut Tester<P>,
    case: P,
    time_limit: Duration,
    summary: &mut Summary,
) -> Result<Option<Failure<P>>, SetupError> {
    (tester.progress)("measuring the time");
    let trial = tester.try_input(vec![case], tester.timeout.unwrap_or(time_limit))?;
    let timing = Timing::of(&trial);
    let is_only_slow = timing.is_stopped && tester.timeout.is_none();
    summary.timings.push(timing);
    if trial.verdict == Verdict::Passed || is_only_slow {
        return Ok(None);
    }
    let number = summary.inputs + summary.timings.len();
    Ok(Some(Failure { number, origin: Origin::LargeOrRandom, trial }))
}
