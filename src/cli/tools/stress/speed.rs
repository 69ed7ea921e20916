//! What `stress` says of a solution that passed: the times that it measured, and no forecast.

use crate::tools::stress::plan::DEFAULT_RUNS;
use crate::tools::stress::referee::{Summary, Timing};
use crate::tools::stress::Stress;
use std::time::Duration;

/// `limit` is the judge's, for the solution's language. `with_pypy` repeats the run with that.
pub fn report<P: Stress>(summary: &Summary, limit: Duration, with_pypy: Option<String>) -> String {
    let Summary { inputs, skipped, slowest, lacks_cpu_time, timings } = summary;
    let noun = if *inputs == 1 { "input" } else { "inputs" };
    let mut lines = vec![format!("{inputs} {noun} passed; the slowest took {}", seconds(*slowest))];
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
    let compared = timings.iter().map(|timing| timing.time).max().unwrap_or(*slowest);
    if compared > limit / 2 {
        lines.push("warning: Your program took over half of that. It may be too slow.".into());
        if let Some(command) = with_pypy {
            let fact = "SWEA runs Python with PyPy, which is often much faster than CPython";
            lines.push(format!("{fact}. To time that, type: {command}"));
        }
    }
    lines.join("\n")
}

fn timed(Timing { name, time, is_stopped }: &Timing, limit: Duration) -> String {
    let time = seconds(*time);
    if *is_stopped {
        let limit = limit.as_secs();
        format!("speed: {name} was stopped after {limit} s on the clock, and had worked for {time}")
    } else {
        format!("speed: {name} took {time}")
    }
}

fn seconds(time: Duration) -> String {
    format!("{:.3} s", time.as_secs_f64())
}
