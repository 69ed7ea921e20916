//! `stress`: what to judge, and on which inputs.

mod excerpt;
mod inputs;
mod report;
mod speed;
mod target;

use super::console::{progress, tell};
use super::output::Output;
use super::{shell, Arguments, Failure};
use crate::tools::stress::diagnosis::Diagnosis;
use crate::tools::stress::judge::{default_limit, Judge};
use crate::tools::stress::plan::Plan;
use crate::tools::stress::referee::{Inputs, Outcome, Referee};
use crate::tools::stress::solution::{Finding, Solution};
use crate::tools::stress::trial::{input, Verdict};
use crate::tools::stress::Stress;
use crate::tools::trace::Trace;
use std::time::Duration;
use target::Target;

const DEFAULT_SEED: u64 = 1;

pub fn run<P: Stress + Trace>(mut arguments: Arguments) -> Result<(), Failure> {
    let seed = arguments.number("--seed", 0..=u64::MAX)?;
    let runs = arguments.count("--runs")?;
    let timeout = arguments.number("--timeout", 0.001..=1e6)?.map(Duration::from_secs_f64);
    let paths = arguments.values("--input")?;
    let mut output = Output::new(&mut arguments)?;
    let target = Target::new(arguments, P::DIALECT)?;
    target.keep_from(&output)?;

    let mut repeat = shell::own_arguments();
    let inputs = if paths.is_empty() {
        if seed.is_none() {
            repeat.splice(1..1, ["--seed".into(), DEFAULT_SEED.to_string()]);
        }
        Inputs::Planned(Plan::<P>::new(seed.unwrap_or(DEFAULT_SEED), runs, timeout.is_some()))
    } else {
        if runs.is_some() {
            tell("note: --runs is ignored with --input. Each of your inputs is tried.");
        }
        Inputs::Given(inputs::read(paths, &output)?.into_iter())
    };

    progress("building");
    let mut solution = target.build().map_err(|error| target.failure(error))?;
    let time_limit = P::time_limit(target.language());
    let referee = Referee { judge: Judge::new(&mut solution, timeout), time_limit, progress };
    let outcome = referee.run(inputs);
    let crash_site = match &outcome {
        Ok(Outcome::Failed(_, diagnosis)) => find_crash_site(&solution, diagnosis),
        _ => None,
    };
    let warnings = target.warnings(&solution);
    // From here on, Ctrl-C ends us at once.
    drop(solution);
    progress("");

    warnings.iter().for_each(|warning| tell(warning));
    match outcome.map_err(|error| target.failure(error))? {
        Outcome::Passed(summary) => {
            speed::report::<P>(&summary, time_limit);
            target.warn_of_misplaced_options();
            Ok(())
        }
        Outcome::Failed(origin, diagnosis) => {
            let written = report::failure(&origin, &diagnosis, crash_site, &mut output);
            target.warn_of_misplaced_options();
            tell(&format!("repeat with: {}", shell::own_command(&repeat)));
            target.offer_command_after(&diagnosis.trial.run.stderr);
            match written {
                Err(failure) if !failure.is_closed_pipe() => Err(failure),
                _ => Err(Failure::WrongSolution),
            }
        }
    }
}

fn find_crash_site<P: Stress>(solution: &Solution, diagnosis: &Diagnosis<P>) -> Option<Finding> {
    let Verdict::RuntimeError(_) = diagnosis.trial.verdict else { return None };
    progress("failed; looking for the line");
    let cases = &diagnosis.trial.cases;
    solution.sanitize(&input(cases), default_limit(cases))
}
