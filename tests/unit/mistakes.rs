//! The catalogues of mistakes, against the solvers, the samples and the docs.

use super::simulated::*;
use crate::tools::generate::Random;
use crate::tools::stress::mistakes::{name, Prediction};
use crate::tools::stress::trial::{input, Trial, Verdict};
use crate::tools::stress::Stress;
use crate::{boj21609, swea5656};
use std::fs;
use std::path::Path;

macro_rules! for_both {
    ($($check:ident),*) => {$(
        #[test]
        fn $check() {
            checks::$check::<boj21609::Case>();
            checks::$check::<swea5656::Case>();
        }
    )*};
}

for_both!(the_unchanged_rules_are_right, each_mistake_is_exposed_and_named, samples_and_docs_agree);

#[test]
fn one_wrong_answer_that_fits_is_not_enough_for_a_name() {
    let rules = mistaken::<swea5656::Case>("cleared before the last marble");
    let trial = |text: &str| {
        let walls: Vec<swea5656::Case> = parse(text);
        Trial::new(walls.clone(), SECOND, playing(&rules, &walls), None)
    };
    let first = trial("1|2 3 3|0 3 2|0 1 1|2 2 1");
    let right_answers =
        swea5656::Case::naming_cases().into_iter().map(|wall| trial(&text(&[wall])));
    let mut evidence: Vec<_> =
        right_answers.filter(|trial| trial.verdict == Verdict::Passed).collect();
    evidence.extend([first.clone(), first]);
    assert!(name(&evidence).is_none());
    evidence.push(trial("1|2 4 2|2 0 3 2|3 0 1 1"));
    assert!(name(&evidence).is_some_and(|naming| naming.advice.contains("cleared before")));
}

#[test]
fn a_solution_that_only_agrees_on_the_failing_board_gets_no_name() {
    let rules = mistaken::<boj21609::Case>("clockwise");
    let session = stress(|boards: &[boj21609::Case]| match boards[0].blocks.width {
        ..=5 => playing(&rules, boards),
        _ => answering(boards, right),
    });
    assert_eq!(session.advice(), "");
}

#[test]
fn a_cap_and_a_constant_0_are_named() {
    for (cap, words) in [(99, "capped at 99"), (0, "Every answer is 0")] {
        let session =
            stress(|walls: &[swea5656::Case]| answering(walls, |wall| right(wall).min(cap)));
        assert!(session.advice().contains(words), "{}", session.advice());
    }
}

mod checks {
    use super::*;

    pub fn the_unchanged_rules_are_right<P: Stress>() {
        let mut random = Random::new(1);
        let tiny = (0..300).map(|_| P::tiny(&mut random));
        for case in tiny.chain(P::extreme_inputs().concat()).chain(P::naming_cases()) {
            let expected = [Prediction::Exactly(right(&case))];
            let cases = [case];
            assert!(P::predict(P::RIGHT, &cases).eq(expected), "on {}", text(&cases));
        }
    }

    pub fn each_mistake_is_exposed_and_named<P: Stress>() {
        for mistake in P::MISTAKES {
            for (number, variant) in mistake.variants.iter().enumerate() {
                let mut rules = P::RIGHT;
                variant(&mut rules);
                let cases = mistake.cases::<P>();
                let own = Trial::new(cases.clone(), SECOND, playing(&rules, &cases), None);
                assert_eq!(own.verdict, Verdict::WrongAnswer, "{number}: {}", mistake.advice);
                let session = stress(|cases: &[P]| playing(&rules, cases));
                assert_eq!(session.advice(), mistake.advice, "variant {number}");
            }
        }
    }

    pub fn samples_and_docs_agree<P: Stress>() {
        let root = Path::new(env!("CARGO_MANIFEST_DIR"));
        let read =
            |path: String| fs::read_to_string(root.join(path)).unwrap().replace("\r\n", "\n");
        let page = read(format!("docs/{}.md", P::NAME));
        let rows: Vec<_> = page.lines().filter(|row| row.ends_with("` |")).collect();
        assert_eq!(rows.len(), P::MISTAKES.len());
        for (row, mistake) in rows.iter().zip(P::MISTAKES) {
            let fault = mistake.advice.split(':').next().unwrap();
            let sample = row.rsplit('`').nth(1).unwrap();
            assert_eq!(*row, format!("| {fault} | `{sample}` |"));
            let saved = read(format!("samples/{}/{sample}.in", P::NAME));
            assert_eq!(saved.as_bytes(), input::<P>(&mistake.cases()), "{sample}");
        }
    }
}
