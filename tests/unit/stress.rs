//! The parts of `stress` that depend on time, told how much has passed.

use crate::tools::generate::Random;
use crate::tools::stress::plan::{Plan, DEFAULT_RUNS};
use crate::tools::stress::shrink::shrink;
use crate::tools::stress::solution::{Ending, Run, Solution};
use crate::tools::stress::verdict::{default_limit, Judge, Trial};
use crate::tools::stress::Stress;
use crate::{boj21609, swea5656};
use std::time::Duration;

const SECOND: Duration = Duration::from_secs(1);

/// The sides of the boards that a solution meets if it takes a second for each.
fn sides(plan: &mut Plan<boj21609::Case>) -> Vec<usize> {
    std::iter::from_fn(|| plan.next(SECOND)).map(|cases| cases[0].blocks.width).collect()
}

#[test]
fn a_slow_solution_skips_ahead_and_is_told_what_the_rest_would_take() {
    let mut plan = Plan::new(1, None, false);
    let sides = sides(&mut plan);
    assert!(sides.len() <= 60 && sides.ends_with(&[20; 5]), "{sides:?}");
    assert_eq!(sides.len() + plan.skipped.inputs, DEFAULT_RUNS);
    assert_eq!(plan.skipped.time, SECOND * plan.skipped.inputs as u32);
}

#[test]
fn a_number_of_runs_is_never_cut_short() {
    for runs in [1, 27, 200] {
        assert_eq!(sides(&mut Plan::new(1, Some(runs), false)).len(), runs);
    }
}

#[test]
fn the_default_limit_grows_with_the_input() {
    let random = &mut Random::new(1);
    let (board, wall) = (boj21609::Case::largest(random), swea5656::Case::largest(random));
    assert_eq!(default_limit(&[boj21609::Case::trivial()]), 10 * SECOND);
    assert_eq!(default_limit(&[board]), 52 * SECOND);
    assert_eq!(default_limit(&vec![wall.clone(); 1]), 73 * SECOND);
    assert_eq!(default_limit(&vec![wall; 2]), 138 * SECOND);
}

#[test]
fn a_time_out_names_memory_that_no_judge_allows() {
    let verdict = |bytes| {
        let run =
            Run { ending: Ending::OutOfTime(bytes), time: SECOND, stdout: vec![], stderr: vec![] };
        Trial::new(vec![boj21609::Case::trivial()], SECOND, run).to_string()
    };
    assert_eq!(verdict(9 << 20), "time limit exceeded (1 s)");
    assert_eq!(verdict(900 << 20), "time limit exceeded (1 s, and 900 MB of memory in use)");
}

#[test]
fn shrinking_says_when_its_time_has_run_out() {
    let judge = Judge { solution: Solution::command(vec!["never run".into()]), timeout: None };
    let run = Run { ending: Ending::Succeeded, time: SECOND, stdout: vec![], stderr: vec![] };
    let failure = Trial::new(vec![boj21609::Case::trivial()], SECOND, run);
    assert!(shrink(&judge, failure, Duration::ZERO, |_| ()).is_ok_and(|shrunk| shrunk.out_of_time));
}
