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
    lines.extend(timings.iter().map(timed));
    let cases = if P::COUNT.is_some() { " for all its cases together" } else { "" };
    lines.push(format!("the judge allows {} s{cases}", limit.as_secs()));
    if *lacks_cpu_time {
        lines
            .push("note: These times are on the clock. This system does not tell CPU time.".into());
    }
    if let Some(Timing { name, time, .. }) = slow_run(summary, limit) {
        let share = if *time > limit { "more than" } else { "over half of" };
        let warning = format!("warning: Your program took {share} that. It may be too slow.");
        lines.push(format!("{warning} The longest run: {name}."));
    }
    lines.join("\n")
}

/// The longest run, if it took over half of the `limit`. A judge's machine can be twice as slow.
pub fn slow_run(summary: &Summary, limit: Duration) -> Option<&Timing> {
    let longest = summary.timings.iter().chain([&summary.slowest]).max_by_key(|timing| timing.time);
    longest.filter(|timing| timing.time > limit / 2)
}

fn timed(Timing { name, time, stopped_after, .. }: &Timing) -> String {
    let time = seconds(*time);
    let Some(clock) = stopped_after else { return format!("speed: {name} took {time}") };
    let stop = format!("It was stopped after {} s on the clock", clock.as_secs());
    format!("speed: {name} was not measured. {stop}, and had worked for {time}.")
}

fn seconds(time: Duration) -> String {
    format!("{:.3} s", time.as_secs_f64())
}
