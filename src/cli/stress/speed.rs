//! What `stress` says of a solution that passed.

use crate::cli::console::tell;
use crate::tools::stress::plan::DEFAULT_RUNS;
use crate::tools::stress::referee::{Summary, Timing};
use crate::tools::stress::Stress;
use std::time::Duration;

/// `limit` is the judge's, for the solution's language.
pub fn report<P: Stress>(summary: &Summary, limit: Duration) {
    let Summary { inputs, skipped, slowest, timing } = summary;
    let noun = if *inputs == 1 { "input" } else { "inputs" };
    let passed = format!("{inputs} {noun} passed; the slowest took {:.3} s", slowest.as_secs_f64());
    let allowed = format!("the judge allows {} s", limit.as_secs());
    let has_timing_case = P::timing_case().is_some();
    tell(&if has_timing_case { passed } else { format!("{passed}, and {allowed}") });
    if *skipped > 0 {
        tell(&format!(
            "{skipped} more were left out to save time; --runs {DEFAULT_RUNS} runs them all"
        ));
    }
    let wall = "speed: 4 marbles on a 12 x 15 wall of 9s";
    let allowed = format!("{allowed} for all its cases, which take about as long as this wall");
    match timing {
        Some(Timing::Took(time)) => {
            tell(&format!("{wall} took {:.3} s; {allowed}", time.as_secs_f64()));
            warn_if_slow(*time, limit);
        }
        Some(Timing::StoppedAtTheLimit) => {
            tell(&format!("{wall} did not finish in {} s; {allowed}", limit.as_secs()));
            warn_if_slow(Duration::MAX, limit);
        }
        None if has_timing_case => {}
        None => warn_if_slow(*slowest, limit),
    }
}

/// A judge's machine can be twice as slow as this one.
fn warn_if_slow(time: Duration, limit: Duration) {
    if time > limit {
        tell("warning: That is over the limit. The judge may refuse your program as too slow.");
    } else if time > limit / 2 {
        tell("warning: That is near the limit. On a slower machine, your program may be too slow.");
    }
}
