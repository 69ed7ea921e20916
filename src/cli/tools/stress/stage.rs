//! The lead of a failure with no name: counts, and a list to check.

use super::excerpt::{list, to_check};
use crate::tools::language::Language;
use crate::tools::stress::diagnosis::Diagnosis;
use crate::tools::stress::plan::Origin;
use crate::tools::stress::stages::{check, Check, Count, Stage, LARGE};
use crate::tools::stress::trial::Trial;
use crate::tools::stress::Stress;

pub fn text<P: Stress>(
    diagnosis: &Diagnosis<P>,
    stage: Stage,
    language: Option<Language>,
) -> String {
    let checks = checks(stage, &diagnosis.trial).into_iter();
    let checks: Vec<_> =
        checks.filter(|check| check.applies_to(language)).map(|check| check.text).collect();
    let mut lines = Vec::new();
    if let (Some(inputs), true) = (diagnosis.always_alike, diagnosis.trial.has_succeeded()) {
        lines.push(format!("Your program printed the same for all {inputs} inputs."));
    }
    if let Origin::File { .. } = diagnosis.first.origin {
        lines.push(format!("This board's stage is \"{}\".", stage.name));
        return to_check(&lines.join("\n"), &checks);
    }
    let earlier = diagnosis.counts.0.iter().filter(|count| count.stage <= stage);
    lines.extend(earlier.map(|count| row(count, stage)));
    list(&lines.join("\n"), &checks)
}

fn row(Count { stage, right, tried }: &Count, shown: Stage) -> String {
    let mark = if *stage == shown { "   <- check these:" } else { "" };
    format!("  {:16}{right:3} of {tried} right{mark}", stage.name)
}

fn checks<P: Stress>(stage: Stage, trial: &Trial<P>) -> Vec<Check> {
    let header = trial.cases[0].header();
    let has_largest_side =
        P::SIDES.iter().any(|&at| header[at] == P::HEADER[at].judge_max as usize);
    let mut checks = stage.checks.to_vec();
    if stage == LARGE || has_largest_side {
        checks.insert(0, check("The sizes of arrays and queues, and each index at their ends."));
    }
    if stage == LARGE && !trial.has_succeeded() {
        checks.push(check("The depth of recursion."));
    } else if stage == LARGE {
        checks.push(check("Each counter has a type that is wide enough."));
        checks.extend(P::FOR_LARGE_ANSWERS);
    }
    checks
}
