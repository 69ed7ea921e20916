//! What `stress` says of a solution.

use super::console::{printable, tell};
use super::output::Output;
use super::Failure;
use crate::tools::stress::plan::DEFAULT_RUNS;
use crate::tools::stress::referee::{Counterexample, Outcome, Tally};
use crate::tools::stress::shrink::{Shrunk, BUDGET};
use crate::tools::stress::verdict::{input, Trial, Verdict};
use crate::tools::stress::Stress;
use std::io;

pub fn outcome<P: Stress>(
    outcome: Outcome<P>,
    output: Output,
    repeat: &str,
) -> Result<(), Failure> {
    let written = match outcome {
        Outcome::Passed(tally) => return passed(tally),
        Outcome::FailsAlways(trial) => {
            let cause = match trial.verdict {
                Verdict::WrongAnswer if trial.run.stdout.is_empty() => {
                    ": it prints nothing, so it may ignore stdin, or write to a file"
                }
                Verdict::WrongAnswer => {
                    ": it always prints the same, so it may ignore stdin, or read a file"
                }
                _ => "",
            };
            tell(&format!("{trial} whatever the input, so no board is to blame{cause}"));
            outputs(&trial);
            Ok(())
        }
        Outcome::Failed(counterexample) => failed(counterexample, output),
    };
    tell(&format!("repeat with: {repeat}"));
    match written {
        Err(Failure::Output(cause)) if cause.kind() == io::ErrorKind::BrokenPipe => {}
        written => written?,
    }
    Err(Failure::WrongSolution)
}

fn passed(Tally { inputs, slowest, total, skipped }: Tally) -> Result<(), Failure> {
    let noun = if inputs == 1 { "input" } else { "inputs" };
    tell(&format!("{inputs} {noun} passed; the slowest took {:.3} s", slowest.as_secs_f64()));
    if skipped.inputs > 0 {
        let time = match (total + skipped.time).as_secs() {
            seconds @ ..=119 => format!("{seconds} s"),
            seconds => format!("{} minutes", (seconds + 30) / 60),
        };
        let all = format!("--runs {DEFAULT_RUNS} runs them all, which would take about {time}");
        tell(&format!("{} more were left out to save time; {all}", skipped.inputs));
    }
    Ok(())
}

fn failed<P: Stress>(counterexample: Counterexample<P>, mut output: Output) -> Result<(), Failure> {
    let Counterexample { number, file, shrunk: Shrunk { trial, out_of_time }, likely_mistake } =
        counterexample;
    let from = file.map_or(String::new(), |file| format!(", from {file}"));
    let place = output.file().map_or("follows on stdout".into(), |file| format!("goes to {file}"));
    tell(&format!("{trial} on input {number}{from}; the failing input {place}"));
    let written = output.print(&input(&trial.cases));
    excerpt("expected", trial.expected.as_bytes());
    outputs(&trial);
    if trial.cases.iter().all(P::is_doubtful) {
        tell("nothing else failed, and the judge may never give this input");
    }
    if out_of_time {
        let go_on = output
            .file()
            .map_or("save it with -o FILE, and run again with --input FILE".into(), |file| {
                format!("run again with --input {file}")
            });
        tell(&format!(
            "shrinking ran out of time after {} s; to go on from this input, {go_on}",
            BUDGET.as_secs()
        ));
    }
    if let Some(mistake) = likely_mistake {
        tell(&format!("likely mistake: {mistake}"));
    }
    written
}

fn outputs<P>(trial: &Trial<P>) {
    excerpt("actual", &trial.run.stdout);
    if !trial.run.stderr.is_empty() {
        both_ends("its stderr", &trial.run.stderr, 10);
    }
}

/// The start of an output: room for the judge's 50 answers, but not for a flood.
fn excerpt(label: &str, output: &[u8]) {
    const LINES: usize = 52;
    let output = String::from_utf8_lossy(output);
    tell(&format!("{label}:{}", if output.is_empty() { " nothing" } else { "" }));
    output.lines().take(LINES).for_each(|line| tell(&clipped(line, 80).replace('\t', "\\t")));
    if output.lines().nth(LINES).is_some() {
        tell("  ...");
    }
}

/// This many lines from each end of a message.
pub fn both_ends(label: &str, message: &[u8], each_end: usize) {
    let message = String::from_utf8_lossy(message);
    let mut lines: Vec<_> = message.lines().collect();
    if lines.len() > 2 * each_end {
        lines.splice(each_end..lines.len() - each_end, ["..."]);
    }
    tell(&format!("{label}:"));
    lines.iter().for_each(|line| tell(&clipped(line, 160)));
}

fn clipped(line: &str, letters: usize) -> String {
    let shown: String = line.chars().take(letters).collect();
    format!("  {}{}", printable(&shown), if shown.len() < line.len() { "..." } else { "" })
}
