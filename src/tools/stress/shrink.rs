//! The simpler inputs to try in place of one that fails.

use super::trial::{Trial, Verdict};
use super::{cells, Stress};
use std::ops::Range;

/// The most promising comes first.
pub fn simpler_inputs<P: Stress>(failure: &Trial<P>) -> Vec<Vec<P>> {
    let cases = &failure.cases;
    let mut inputs = Vec::new();
    if cases.len() > 1 {
        inputs = fewer_cases(failure);
    }
    // After a limit, each try is a long wait. For the form, the board does not matter.
    let only_fewer_cases = matches!(
        failure.verdict,
        Verdict::TimeLimit | Verdict::MemoryLimit | Verdict::OutputLimit | Verdict::WrongForm
    );
    if only_fewer_cases || cases.len() > 2 {
        return inputs;
    }
    for (at, case) in cases.iter().enumerate() {
        let mut simpler = case.simpler();
        if !case.is_empty_wall() {
            simpler.retain(|simpler| !simpler.is_empty_wall());
        }
        let in_place = |simpler| [&cases[..at], &[simpler], &cases[at + 1..]].concat();
        inputs.extend(simpler.into_iter().map(in_place));
    }
    inputs
}

/// Starts from the case whose answer differs. It may need state left over from the one before.
fn fewer_cases<P: Stress>(failure: &Trial<P>) -> Vec<Vec<P>> {
    let cases = &failure.cases;
    let suspect = match failure.verdict {
        Verdict::WrongAnswer => failure.wrong_cases().min_by_key(|&at| cells(&cases[at..=at])),
        _ => failure.given.iter().position(Option::is_none),
    };
    let suspect = suspect.unwrap_or(0);
    let mut inputs = vec![cases[suspect..=suspect].to_vec()];
    if failure.verdict.is_expensive() {
        inputs.extend(
            cases.iter().filter(|&case| *case != cases[suspect]).map(|case| vec![case.clone()]),
        );
        return inputs;
    }
    inputs.push(cases[suspect.saturating_sub(1)..=suspect].to_vec());
    inputs.push(cases[..=suspect].to_vec());
    let without = |cut: Range<usize>| [&cases[..cut.start], &cases[cut.end..]].concat();
    inputs.extend(cuts(cases.len(), 1).into_iter().map(without));
    inputs.retain(|input| input.len() < cases.len());
    inputs.dedup();
    inputs
}

/// Ways to cut a run out of `length` rows, columns or cases, and keep at least
/// `fewest`: either half, then each one alone.
pub fn cuts(length: usize, fewest: usize) -> Vec<Range<usize>> {
    let half = length / 2;
    let halves = [length - half..length, 0..half].into_iter().filter(|cut| cut.len() > 1);
    let singles = (0..length).map(|at| at..at + 1);
    halves.chain(singles).filter(|cut| length - cut.len() >= fewest).collect()
}
