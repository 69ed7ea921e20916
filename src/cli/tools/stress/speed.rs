//! What `stress` says of a solution that passed: the times that it measured, and no forecast.

use super::lead::{to_check, QUEUED_TWICE};
use crate::tools::stress::plan::DEFAULT_RUNS;
use crate::tools::stress::referee::{Summary, Timing};
use crate::tools::stress::{counted, Stress};
use std::time::Duration;

/// `limit` is the judge's, for the solution's language. `with_pypy` says how to run that instead.
pub fn report<P: Stress>(summary: &Summary, limit: Duration, with_pypy: Option<String>) -> String {
    let Summary { inputs, skipped, slowest, lacks_cpu_time, timings } = summary;
    let inputs = counted(*inputs, "input");
    let time = seconds(slowest.time);
    let mut lines = vec![format!("{inputs} passed; the slowest took {time} ({})", slowest.name)];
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

    // A judge's machine can be twice as slow as this one.
    let is_slow = |timing: &Timing| timing.time > limit / 2;
    let longest = timings.iter().chain([slowest]).max_by_key(|timing| timing.time);
    if let Some(Timing { name, .. }) = longest.filter(|timing| is_slow(timing)) {
        let warning = "warning: Your program took over half of that. It may be too slow.";
        lines.push(format!("{warning} The longest run: {name}."));
        if is_slow(slowest) && slowest.is_wall_of_twos {
            lines.extend(to_check("The wall of 2s has long chains.", &[QUEUED_TWICE]));
        }
        let fact = "SWEA runs Python with PyPy, which is often much faster than CPython";
        lines.extend(with_pypy.map(|steps| format!("{fact}. To time that, {steps}")));
    }
    lines.join("\n")
}

fn timed(Timing { name, time, is_stopped, .. }: &Timing, limit: Duration) -> String {
    let time = seconds(*time);
    if *is_stopped {
        let stop = format!("was stopped after {} s on the clock", limit.as_secs());
        let bound = "That is only a lower bound: the whole run needs more.";
        format!("speed: {name} {stop}, and had worked for {time}. {bound}")
    } else {
        format!("speed: {name} took {time}")
    }
}

fn seconds(time: Duration) -> String {
    format!("{:.3} s", time.as_secs_f64())
}
