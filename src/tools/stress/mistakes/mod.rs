//! The mistakes that learners really make, and naming one from a solution's answers.
//!
//! A mistake is the plain solver with one rule bent. If it gives a solution's very
//! answers on every input tried, right and wrong alike, the solution has that mistake.

mod boj21609;
mod swea5656;

use super::verdict::{lines, Trial, Verdict};
use super::Stress;
use crate::judge::reader::{Cases, Limits};
use crate::judge::Puzzle;

pub trait Catalogue: Puzzle + 'static {
    type Rules: Copy + 'static;
    const RIGHT: Self::Rules;
    const MISTAKES: &'static [Mistake<Self::Rules>];

    /// The answers to one input. `None` where nothing is scored, so that any number may come out.
    fn play(rules: &Self::Rules, cases: &[Self]) -> Vec<Option<usize>>;
}

pub struct Mistake<R: 'static> {
    /// The ways in which people write it.
    pub bends: &'static [fn(&mut R)],
    pub advice: &'static str,
    /// A smallest input that exposes it, with `|` for a line break. `samples/` has it too.
    pub input: &'static str,
}

impl<R> Mistake<R> {
    pub fn cases<P: Puzzle>(&self) -> Vec<P> {
        let input = self.input.replace('|', "\n");
        let mut cases = Cases::new(input.as_bytes(), Limits::Judge, false);
        std::iter::from_fn(|| Some(cases.read().ok()??.case)).collect()
    }
}

/// The catalogue's cases, but for those that the judge may never give.
pub fn exposing_cases<P: Stress>() -> Vec<P> {
    P::MISTAKES.iter().flat_map(Mistake::cases).filter(|case: &P| !case.is_doubtful()).collect()
}

/// What explains all of the `trials`, and the evidence. A wrong name is worse than none.
pub fn name<P: Stress>(trials: &[Trial<P>]) -> Option<String> {
    // Debug prints on a large board may pass the limit on output.
    let trials: Vec<_> =
        trials.iter().filter(|trial| trial.verdict != Verdict::EndlessOutput).collect();
    let cases: usize = trials.iter().map(|trial| trial.cases.len()).sum();
    if trials.iter().any(|trial| matches!(trial.verdict, Verdict::RuntimeError(_))) {
        return None;
    }
    if let Some(advice) = misprint(&trials) {
        return Some(format!("{advice} The numbers are right on all {cases} boards tried."));
    }
    let given: Vec<_> =
        trials.iter().map(|trial| answers(&trial.run.stdout)).collect::<Option<_>>()?;
    let advice = cap(&trials, &given).or_else(|| known(&trials, &given))?;
    Some(format!("{advice} That mistake gives exactly your answers on all {cases} boards tried."))
}

fn numbers(text: &[u8]) -> Vec<u64> {
    let text = String::from_utf8_lossy(text);
    let words = text.split(|letter: char| !letter.is_ascii_digit() && letter != '-');
    words.filter_map(|word| word.parse().ok()).collect()
}

/// The last number on each line that is not blank.
fn answers(output: &[u8]) -> Option<Vec<u64>> {
    lines(output).iter().filter(|line| !line.is_empty()).map(|line| numbers(line).pop()).collect()
}

/// Right numbers in the wrong form, or among other lines.
fn misprint<P>(trials: &[&Trial<P>]) -> Option<String> {
    let has_the_numbers = |Trial { run, expected, .. }: &&Trial<P>| {
        let (right, printed) = (answers(expected.as_bytes()), numbers(&run.stdout));
        answers(&run.stdout) == right
            || printed == numbers(expected.as_bytes())
            || Some(printed) == right
    };
    let has_the_lines = |Trial { run, expected, .. }: &&Trial<P>| {
        let mut printed = lines(&run.stdout).into_iter();
        expected.lines().all(|line| printed.any(|other| other == line.as_bytes()))
    };
    if trials.iter().all(has_the_numbers) {
        let example = trials.last()?.expected.lines().next()?;
        Some(format!("The output is in the wrong form: print each answer as a line like \"{example}\", and nothing else."))
    } else {
        let advice = "Debug prints stand among the answers: remove them, or send them to stderr.";
        trials.iter().all(has_the_lines).then(|| advice.into())
    }
}

/// Answers that are right up to some number, and that number for two or more different ones above it.
fn cap<P>(trials: &[&Trial<P>], given: &[Vec<u64>]) -> Option<String> {
    let right: Vec<_> =
        trials.iter().map(|trial| answers(trial.expected.as_bytes())).collect::<Option<_>>()?;
    let (right, given) = (right.concat(), given.concat());
    let cap = *given.iter().max()?;
    let above = || right.iter().filter(|&&answer| answer > cap);
    let is_capped = right.iter().map(|&answer| answer.min(cap)).eq(given);
    (is_capped && cap > 0 && above().min() < above().max()).then(|| {
        format!(
            "Answers are capped at {cap}: start a minimum above any answer, and check your limits."
        )
    })
}

/// The one mistake, or else the one pair, that plays just as the solution does.
fn known<P: Stress>(trials: &[&Trial<P>], given: &[Vec<u64>]) -> Option<String> {
    let agree = |(played, given): (Option<usize>, &u64)| {
        played.map_or(true, |played| played as u64 == *given)
    };
    let explains = |bends: &[fn(&mut P::Rules)]| {
        let mut rules = P::RIGHT;
        bends.iter().for_each(|bend| bend(&mut rules));
        trials.iter().zip(given).all(|(trial, given)| {
            trial.cases.len() == given.len()
                && P::play(&rules, &trial.cases).into_iter().zip(given).all(agree)
        })
    };
    let singles = P::MISTAKES.iter().filter(|one| one.bends.iter().any(|&bend| explains(&[bend])));
    let mut found: Vec<_> = singles.map(|one| one.advice.to_owned()).collect();
    let with_a_single = !found.is_empty();
    for (at, one) in P::MISTAKES.iter().enumerate().filter(|_| !with_a_single) {
        for other in &P::MISTAKES[at + 1..] {
            if one.bends.iter().any(|&a| other.bends.iter().any(|&b| explains(&[a, b]))) {
                found.push(format!("{} Also: {}", one.advice, other.advice));
            }
        }
    }
    found.pop().filter(|_| found.is_empty())
}
