//! What `stress` says of right answers: the times that it measured, and no forecast.

use crate::tools::stress::plan::DEFAULT_RUNS;
use crate::tools::stress::referee::{Summary, Timing};
use crate::tools::stress::{counted, Stress};
use std::time::Duration;

/// `limit` is the judge's. Only a solution that `is_ready` for the judge has passed.
pub fn report<P: Stress>(summary: &Summary, limit: Duration, is_ready: bool) -> String {
    let Summary { inputs, skipped, slowest, lacks_cpu_time, timings } = summary;
    let inputs = counted(*inputs, "input");
    let result =
        if is_ready { inputs + " passed" } else { format!("The answers are right on {inputs}") };
    let time = seconds(slowest.time);
    let mut lines = vec![format!("{result}; the slowest took {time} ({})", slowest.name)];
    if *skipped > 0 {
        lines.push(format!(
            "{skipped} more were left out to save time; --runs {DEFAULT_RUNS} runs them all"
        ));
    }
    lines.extend(timings.iter().map(|timing| timed(timing, limit)));
    let cases = if P::COUNT.is_some() { " for all its cases together" } else { "" };
    lines.push(format!("the judge allows {} s{cases}", limit.as_secs()));
    if *lacks_cpu_time {
        lines
            .push("note: These times are on the clock. This system does not tell CPU time.".into());
    }
    if may_be_too_slow(summary, limit) {
        let Timing { name, time, .. } = summary.longest();
        let share = if *time > limit { "more than" } else { "over half of" };
        let warning = format!("warning: Your program took {share} that. It may be too slow.");
        lines.push(format!("{warning} The longest run: {name}."));
    }
    lines.join("\n")
}

/// A judge's machine can be twice as slow as this one.
fn is_near(time: Duration, limit: Duration) -> bool {
    time > limit / 2
}

pub fn may_be_too_slow(summary: &Summary, limit: Duration) -> bool {
    is_near(summary.longest().time, limit)
}

/// What to change about a program that CPython ran, if it was over the `limit`.
pub fn change_to_pypy(summary: &Summary, limit: Duration, how_to_time_it: &str) -> Option<String> {
    let Timing { name, time, .. } = summary.longest();
    let seen = format!("CPython worked for {} on {name}, which is over the limit", seconds(*time));
    let change = format!(
        "Submit as PyPy, which is often much faster. {seen}. To time PyPy, {how_to_time_it}"
    );
    (*time > limit && !summary.lacks_cpu_time).then_some(change)
}

/// A run that was stopped after little work says only that the machine was busy.
fn timed(Timing { name, time, stopped_after }: &Timing, limit: Duration) -> String {
    let work = seconds(*time);
    match stopped_after {
        None => format!("speed: {name} took {work}"),
        Some(_) if is_near(*time, limit) => format!("speed: {name} took {work}, and was stopped"),
        Some(clock) => {
            let stop = format!("It was stopped after {} s on the clock", clock.as_secs());
            format!("speed: {name} was not measured. {stop}, and had worked for {work}.")
        }
    }
}

fn seconds(time: Duration) -> String {
    format!("{:.3} s", time.as_secs_f64())
}
