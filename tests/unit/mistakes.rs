//! The catalogues of mistakes, against the solvers, the samples and the docs.

use crate::tools::generate::Random;
use crate::tools::stress::mistakes::{exposing_cases, name};
use crate::tools::stress::solution::{Ending, Run};
use crate::tools::stress::verdict::{input, Trial};
use crate::tools::stress::Stress;
use crate::{boj21609, swea5656};
use std::fs;
use std::path::Path;
use std::time::Duration;

macro_rules! for_both {
    ($($check:ident),*) => {$(
        #[test]
        fn $check() {
            checks::$check::<boj21609::Case>();
            checks::$check::<swea5656::Case>();
        }
    )*};
}

for_both!(the_unbent_rules_are_right, each_mistake_is_exposed_and_named, samples_and_docs_agree);

/// A run of a solution with these rules. Where nothing is scored, it prints its initial minimum.
fn trial<P: Stress>(rules: &P::Rules, cases: Vec<P>) -> Trial<P> {
    let line = |((number, case), answer): ((usize, &P), Option<usize>)| {
        let right = case.answer_line(number);
        format!("{}{}\n", right.trim_end_matches(char::is_numeric), answer.unwrap_or(999))
    };
    let stdout: String = (1..).zip(&cases).zip(P::play(rules, &cases)).map(line).collect();
    let (time, stderr) = (Duration::ZERO, Vec::new());
    Trial::new(cases, time, Run { ending: Ending::Succeeded, time, stdout: stdout.into(), stderr })
}

mod checks {
    use super::*;
    use crate::tools::stress::verdict::Verdict;

    pub fn the_unbent_rules_are_right<P: Stress>() {
        let mut random = Random::new(1);
        for case in (0..300).map(|_| P::tiny(&mut random)).chain(P::extremes()).chain(P::telling())
        {
            let trial = trial(&P::RIGHT, vec![case]);
            assert!(trial.verdict == Verdict::Passed, "on {}", input(&trial.cases).escape_ascii());
        }
    }

    pub fn each_mistake_is_exposed_and_named<P: Stress>() {
        for mistake in P::MISTAKES {
            for bend in mistake.bends {
                let mut rules = P::RIGHT;
                bend(&mut rules);
                let trials = [exposing_cases(), P::telling(), mistake.cases()]
                    .map(|cases| trial::<P>(&rules, cases));
                assert!(trials[2].verdict == Verdict::WrongAnswer, "{}", mistake.advice);
                let named = name(&trials).unwrap_or_default();
                assert!(
                    named.starts_with(&format!("{} That", mistake.advice)),
                    "{}: {named}",
                    mistake.advice
                );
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
            let (fault, sample) =
                (mistake.advice.split(':').next().unwrap(), row.rsplit('`').nth(1).unwrap());
            assert_eq!(*row, format!("| {fault} | `{sample}` |"));
            let saved = read(format!("samples/{}/{sample}.in", P::NAME));
            assert_eq!(saved.as_bytes(), input::<P>(&mistake.cases()), "{sample}");
        }
    }
}
