//! The catalogues of mistakes, against the solvers, the stages, the samples and the docs.

use super::simulated::*;
use crate::boj21609::Case as Board;
use crate::swea5656::Case as Wall;
use crate::tools::generate::Random;
use crate::tools::stress::naming::{pick, Catalogue, Evidence};
use crate::tools::stress::referee::Outcome;
use crate::tools::stress::stages::Staged;
use crate::tools::stress::Stress;

macro_rules! for_both {
    ($($check:ident),*) => {$(
        #[test]
        fn $check() {
            checks::$check::<Board>();
            checks::$check::<Wall>();
        }
    )*};
}

for_both!(
    the_unchanged_rules_are_right,
    each_mistake_first_fails_in_its_stage_and_is_named,
    no_two_variants_play_alike,
    no_board_both_picks_and_confirms
);

#[test]
#[ignore = "slow"]
fn most_pairs_are_named_and_none_wrongly() {
    checks::most_pairs_are_named_and_none_wrongly::<Board>();
    checks::most_pairs_are_named_and_none_wrongly::<Wall>();
}

#[test]
fn a_pair_is_named() {
    let mut rules = mistaken::<Board>("last block");
    rules.rainbow_weight = 0;
    let session = stress(|boards: &[Board]| playing(&rules, boards));
    assert!(session.advice().starts_with("Your anchor is the group's last block"));
    assert!(session.advice().contains("\nThe rainbow tie-break is missing"));
}

#[test]
fn only_one_mistake_may_fit() {
    let rules = mistaken::<Board>("clockwise");
    let evidence = |boards: Vec<Board>| -> Vec<_> {
        let seen = |board: Board| Evidence::new(board.clone(), Some(board.play_by(&rules, START)));
        boards.into_iter().map(seen).collect()
    };
    assert!(pick(&evidence(Board::parse_all("### 112 12#"))).is_empty());
    assert_eq!(pick(&evidence(Board::picking_boards())).len(), 1);
}

#[test]
fn one_other_answer_on_any_board_leaves_no_name() {
    let rules = mistaken::<Board>("clockwise");
    let named = stress(|boards: &[Board]| playing(&rules, boards));
    assert!(named.advice().contains("clockwise"));
    for odd in &named.log[named.failed().first.number..] {
        for crashes in [false, true] {
            let session = stress(|boards: &[Board]| match (boards == odd, crashes) {
                (true, true) if odd[0].blocks.width > 6 => crashing(),
                (true, _) => printing("1234\n".into()),
                (false, _) => playing(&rules, boards),
            });
            assert_eq!(session.advice(), "", "{}", text(odd));
        }
    }
}

#[test]
fn a_cap_is_named_only_if_some_answers_below_it_are_right() {
    let capped = |cap| stress(|walls: &[Wall]| answering(walls, |wall| right(wall).min(cap)));
    assert!(capped(150).advice().starts_with("Answers are capped at 150:"));
    assert!(capped(1).advice().starts_with("Answers are capped at 1:"));
    assert_eq!(capped(0).advice(), "");
    let if_empty = |wall: &Wall| if wall.is_empty_wall() { -1 } else { right(wall) };
    assert_eq!(stress(|walls| answering(walls, if_empty)).advice(), "");
}

#[test]
fn a_column_that_is_never_chosen_twice_leaves_its_second_brick() {
    let rules = mistaken::<Wall>("never chosen twice");
    assert_eq!(
        ["2: 01 01", "2: 00 11"].map(|wall| Wall::parse(wall).play_by(&rules, START)),
        [1, 0]
    );
}

#[test]
fn a_lost_early_clear_is_named_whatever_the_minimum_starts_at() {
    let rules = mistaken_in_way::<Wall>("cleared before the last marble", 1);
    for start in ["inf", "2147483647", "1000000000.0"] {
        let session = stress(|walls: &[Wall]| {
            let output = String::from_utf8(playing(&rules, walls).stdout).unwrap();
            printing(output.replace(&format!(" {START}\n"), &format!(" {start}\n")))
        });
        assert!(session.advice().contains("cleared before"), "{start}");
    }
}

#[test]
fn a_crash_on_a_wall_with_no_bricks_hides_no_other_mistake() {
    let rules = mistaken::<Wall>("reverses");
    let session = stress(|walls: &[Wall]| match walls.iter().any(Wall::is_empty_wall) {
        true => crashing(),
        false => playing(&rules, walls),
    });
    assert!(session.advice().contains("reverses"));
}

mod checks {
    use super::*;

    pub fn the_unchanged_rules_are_right<P: Stress>() {
        let mut random = Random::new(1);
        let tiny = (0..300).map(|_| P::tiny(&mut random));
        for case in tiny.chain(P::large_inputs().concat()).chain(P::confirming_boards()) {
            assert_eq!(case.play_by(&P::RIGHT, 0), right(&case), "on {}", text(&[case]));
        }
    }

    pub fn each_mistake_first_fails_in_its_stage_and_is_named<P: Stress>() {
        let listed: Vec<_> = listed::<P>().into_iter().filter(|row| row.is_named).collect();
        assert_eq!(listed.len(), P::MISTAKES.len());
        let mut launches = Vec::new();
        for mistake in P::MISTAKES {
            let advice = mistake.advice.replace("START", &LOW_START.to_string());
            let row = listed.iter().find(|row| advice.starts_with(&row.mistake)).expect(&advice);
            for (number, variant) in mistake.variants.iter().enumerate() {
                let mut rules = P::RIGHT;
                variant(&mut rules);
                let is_wrong = |case: &P| case.play_by(&rules, LOW_START) != right(case);
                assert!(row.sample.iter().any(is_wrong), "the sample of {number}: {advice}");

                let session = stress_fully(|cases: &[P]| playing(&rules, cases));
                assert_eq!(session.first_stage_with_a_failure(), row.stage, "{number}: {advice}");
                let shown = session.failed().trial.cases[0].stage();
                assert_eq!(shown.name, row.stage, "{number}: {advice}");
                let named = format!("{advice} This gives");
                assert!(session.advice().starts_with(&named), "{number}: {advice}");
                launches.push(session.log.len());
            }
        }
        // Finding the answer among debug prints may take three more, and a missing input file one.
        let quick = launches.iter().filter(|&&count| count <= 36).count();
        assert!(launches.iter().all(|&count| count <= 56), "{launches:?}");
        assert!(2 * quick > launches.len(), "{launches:?}");
    }

    pub fn no_two_variants_play_alike<P: Stress>() {
        let stages = P::STAGES.map(|stage| P::parse_all(stage.boards)).concat();
        let boards = [stages, P::picking_boards(), P::confirming_boards()].concat();
        let mut seen = Vec::new();
        for mistake in P::MISTAKES {
            for variant in mistake.variants {
                let mut rules = P::RIGHT;
                variant(&mut rules);
                let answers: Vec<_> =
                    boards.iter().map(|board| board.play_by(&rules, LOW_START)).collect();
                assert!(!seen.contains(&answers), "{}", mistake.advice);
                seen.push(answers);
            }
        }
    }

    pub fn no_board_both_picks_and_confirms<P: Stress>() {
        let stages = P::STAGES.map(|stage| P::parse_all(stage.boards)).concat();
        let picking = [P::picking_boards(), stages, P::large_inputs().concat()].concat();
        assert!(P::confirming_boards().iter().all(|board| !picking.contains(board)));
    }

    pub fn most_pairs_are_named_and_none_wrongly<P: Stress>() {
        let (mut pairs, mut named) = (0, 0);
        for (at, one) in P::MISTAKES.iter().enumerate() {
            for other in &P::MISTAKES[at + 1..] {
                let mut rules = P::RIGHT;
                one.variants[0](&mut rules);
                other.variants[0](&mut rules);
                let session = stress(|cases: &[P]| playing(&rules, cases));
                // Two mistakes can undo each other.
                let Outcome::Failed(_) = session.outcome else { continue };
                let both = format!("{}\n{}", one.advice, other.advice);
                let sentence = session.advice().replace(&LOW_START.to_string(), "START");
                let advice = sentence.split(" This gives").next().unwrap();
                let advice = advice.split(" Together,").next().unwrap();
                // One can hide the other, and two lost tie-breaks are no tie-break.
                let is_true = [both.as_str(), one.advice, other.advice].contains(&advice)
                    || (advice.starts_with("There is no tie-break")
                        && both.contains("found first"));
                assert!(advice.is_empty() || is_true, "{both}\nis named\n{advice}");
                pairs += 1;
                named += usize::from(!advice.is_empty());
            }
        }
        assert!(10 * named > 9 * pairs, "{named} of {pairs}");
    }
}
