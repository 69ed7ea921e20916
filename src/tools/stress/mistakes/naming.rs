//! Names a mistake if it fits a solution's answers on every board tried, right and wrong alike.

use super::Prediction;
use crate::tools::stress::trial::Trial;
use crate::tools::stress::Stress;

/// One wrong answer can fit a mistake by chance. A wrong name is worse than none.
const LEAST_EVIDENCE: usize = 2;

pub struct Naming {
    pub advice: String,
    /// On how many boards it fits.
    pub boards: usize,
}

/// One way to write one mistake.
struct Variant<P: Stress> {
    /// Its place in the catalogue.
    mistake: usize,
    apply: fn(&mut P::Rules),
}

/// One variant, or two of different mistakes.
type Suspect<'a, P> = Vec<&'a Variant<P>>;

fn variants<P: Stress>() -> Vec<Variant<P>> {
    let mut variants = Vec::new();
    for (mistake, entry) in P::MISTAKES.iter().enumerate() {
        variants.extend(entry.variants.iter().map(|&apply| Variant { mistake, apply }));
    }
    variants
}

fn rules_with<P: Stress>(variants: &[&Variant<P>]) -> P::Rules {
    let mut rules = P::RIGHT;
    variants.iter().for_each(|variant| (variant.apply)(&mut rules));
    rules
}

fn fits<P: Stress>(suspect: &Suspect<P>, evidence: &[Trial<P>]) -> bool {
    evidence.iter().all(|trial| {
        let predicted = P::predict(rules_with(suspect), &trial.cases);
        predicted.zip(&trial.given).all(|(predicted, &given)| predicted.fits(given))
    })
}

/// The single variants that fit the `evidence`, or else the pairs.
fn suspects<'a, P: Stress>(
    variants: &'a [Variant<P>],
    evidence: &[Trial<P>],
) -> Vec<Suspect<'a, P>> {
    let fits = |suspect: &Suspect<P>| fits(suspect, evidence);
    let singles: Vec<_> = variants.iter().map(|one| vec![one]).filter(fits).collect();
    if !singles.is_empty() {
        return singles;
    }
    let pairs = variants.iter().flat_map(|one| {
        let later = variants.iter().filter(|other| other.mistake > one.mistake);
        later.map(move |other| vec![one, other])
    });
    pairs.filter(fits).collect()
}

/// The inputs that would confirm or rule out the mistakes that fit so far.
pub fn suspects_inputs<P: Stress>(evidence: &[Trial<P>]) -> Vec<Vec<P>> {
    let variants = variants();
    let suspects = suspects(&variants, evidence).concat();
    suspects.iter().map(|variant| P::MISTAKES[variant.mistake].cases()).collect()
}

/// The one mistake, or else the one pair, that explains the `evidence`.
pub fn name<P: Stress>(evidence: &[Trial<P>]) -> Option<Naming> {
    let advice = match cap(evidence) {
        Some(0) => P::ALWAYS_ZERO?.into(),
        Some(cap @ 1..) => {
            format!("Answers are capped at {cap}: start the minimum above every possible answer.")
        }
        _ => known_mistake(evidence)?,
    };
    let boards = distinct(evidence.iter().flat_map(|trial| &trial.cases));
    Some(Naming { advice, boards })
}

fn distinct<'a, P: Stress>(cases: impl Iterator<Item = &'a P>) -> usize {
    let cases: Vec<_> = cases.collect();
    (0..cases.len()).filter(|&at| !cases[..at].contains(&cases[at])).count()
}

fn known_mistake<P: Stress>(evidence: &[Trial<P>]) -> Option<String> {
    let variants = variants();
    let suspects = suspects(&variants, evidence);
    let advice = |suspect: &Suspect<P>| {
        let parts: Vec<_> = suspect.iter().map(|one| P::MISTAKES[one.mistake].advice).collect();
        parts.join(" Also: ")
    };
    let first = advice(suspects.first()?);
    let is_alone = suspects.iter().all(|suspect| advice(suspect) == first);
    let is_proven = suspects.iter().any(|suspect| has_enough_evidence(suspect, evidence));
    if is_alone && is_proven {
        Some(first)
    } else {
        None
    }
}

/// Each variant must be needed to explain several boards.
fn has_enough_evidence<P: Stress>(suspect: &Suspect<P>, evidence: &[Trial<P>]) -> bool {
    (0..suspect.len()).all(|left_out| {
        let mut others = suspect.clone();
        others.remove(left_out);
        let mut needed_for = Vec::new();
        for trial in evidence {
            let with = P::predict(rules_with(suspect), &trial.cases);
            let without = P::predict(rules_with(&others), &trial.cases);
            for (at, (with, without)) in with.zip(without).enumerate() {
                if with != Prediction::Unknown && !without.fits(trial.given[at]) {
                    needed_for.push(&trial.cases[at]);
                }
            }
        }
        distinct(needed_for.into_iter()) >= LEAST_EVIDENCE
    })
}

/// Answers that are right up to some number, and that number for several different ones above it.
fn cap<P: Stress>(evidence: &[Trial<P>]) -> Option<i64> {
    let given: Vec<_> =
        evidence.iter().flat_map(|trial| trial.given.clone()).collect::<Option<_>>()?;
    let right: Vec<_> = evidence.iter().flat_map(|trial| trial.right.clone()).collect();
    let cap = *given.iter().max()?;
    let is_capped = right.iter().map(|&answer| answer.min(cap)).eq(given);
    let mut above: Vec<_> = right.iter().filter(|&&answer| answer > cap).collect();
    above.dedup();
    (is_capped && above.len() >= LEAST_EVIDENCE).then_some(cap)
}
