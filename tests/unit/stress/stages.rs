//! Which stage a board is in, and where the mistakes that have no name first fail.

use super::simulated::*;
use crate::boj21609::Case as Board;
use crate::judge::Puzzle;
use crate::swea5656::plain::{self, Place, DIRECTIONS};
use crate::swea5656::Case as Wall;
use crate::tools::generate::Random;
use crate::tools::stress::plan::Planned;
use crate::tools::stress::stages::Staged;
use crate::tools::stress::Stress;
use std::collections::VecDeque;

#[test]
fn a_board_is_in_the_stage_of_the_last_rule_that_it_needs() {
    let boards = [
        ("12 21", "one group"),
        ("112 ### ##3", "one group"),
        ("11# ### ##0", "rainbows"),
        ("11# ### 0#0", "rainbows"),
        ("112 ### ##2", "several rounds"),
        ("112 ### ##0", "several rounds"),
        ("11# ### #20", "rainbow ties"),
        ("11 22", "anchor ties"),
        ("111 ### 22#", "several rounds"),
        ("1111 #### 22#3 ###3", "anchor ties"),
    ];
    for (board, stage) in boards {
        assert_eq!(Board::parse(board).stage().name, stage, "{board}");
    }
    assert_eq!(Board::parse(&"1".repeat(36)).stage().name, "one group");
    assert_eq!(Board::parse(&"1".repeat(49)).stage().name, "large boards");
    let walls = [
        ("2: 01 01", "only 1s"),
        ("1: 02 11", "one blast"),
        ("1: 02 21", "chains"),
        ("2: 121 111", "several marbles"),
        ("3: 01 01", "cleared early"),
        ("1: 00 00", "cleared early"),
    ];
    for (wall, stage) in walls {
        assert_eq!(Wall::parse(wall).stage().name, stage, "{wall}");
    }
}

#[test]
fn each_stage_has_only_its_own_boards() {
    fn check<P: Stress>() {
        for stage in P::STAGES {
            for board in P::parse_all(stage.boards) {
                let input = text(std::slice::from_ref(&board));
                assert!(board.stage() == stage && parse::<P>(&input) == [board], "{input}");
            }
        }
    }
    check::<Board>();
    check::<Wall>();
}

#[test]
fn tiny_random_boards_are_mostly_of_the_later_stages() {
    let mut random = Random::new(1);
    let stages: Vec<_> = (0..200).map(|_| Board::tiny(&mut random).stage().name).collect();
    let count = |name| stages.iter().filter(|&&stage| stage == name).count();
    assert!(count("anchor ties") > 100 && count("one group") < 20, "{stages:?}");
}

#[test]
fn the_longest_game_has_160_rounds() {
    assert_eq!(Board::large_inputs().pop().unwrap()[0].answer(), 160 * 4);
}

#[test]
fn the_second_timed_wall_cannot_be_cleared() {
    let wall = Wall::timed_cases().remove(1);
    assert!(wall.answer() > 0 && wall.header() == [4, 12, 15]);
    assert!(wall.bricks.cells.iter().all(|brick| [1, 2].contains(brick)));
}

/// These depend on details of a program. This is one way to write each.
#[derive(Clone, Copy, PartialEq)]
enum Unnamed {
    CountNotRestored,
    GravityErases,
    CountedTwice,
}

/// Returns how many bricks it takes to have broken.
fn blast(bug: Unnamed, wall: &mut plain::Wall, first: Place) -> i64 {
    let before = plain::count(wall) as i64;
    if bug != Unnamed::CountedTwice {
        plain::blast(wall, first);
        return before - plain::count(wall) as i64;
    }
    let mut queue = VecDeque::from([first]);
    let mut broken = 0;
    while let Some(from) = queue.pop_front() {
        broken += 1;
        for distance in 1..plain::take(wall, from) {
            let places = DIRECTIONS.iter().filter_map(|&to| plain::step(wall, from, to, distance));
            queue.extend(places.filter(|place| wall.at[place.row][place.column] > 0));
        }
    }
    broken
}

fn fewest(bug: Unnamed, wall: &plain::Wall, marbles: usize, count: &mut i64) -> i64 {
    let mut best = *count;
    for brick in (0..wall.width).filter_map(|column| plain::top(wall, column)) {
        if marbles == 0 {
            break;
        }
        let (mut next, before) = (*wall, *count);
        *count -= blast(bug, &mut next, brick);
        plain::fall(&mut next);
        if bug == Unnamed::GravityErases {
            *count = 0;
        }
        best = best.min(fewest(bug, &next, marbles - 1, count));
        if bug != Unnamed::CountNotRestored {
            *count = before;
        }
    }
    best
}

#[test]
fn a_mistake_with_no_name_first_fails_in_the_stage_that_lists_it() {
    let bugs = [
        (Unnamed::CountNotRestored, "count of bricks"),
        (Unnamed::GravityErases, "Gravity erases"),
        (Unnamed::CountedTwice, "counted"),
    ];
    let listed: Vec<_> = listed::<Wall>().into_iter().filter(|row| !row.is_named).collect();
    assert_eq!(listed.len(), bugs.len());
    for (row, (bug, words)) in listed.iter().zip(bugs) {
        let answer = |case: &Wall| {
            let wall = plain::Wall::new(&case.bricks.rows());
            fewest(bug, &wall, case.marbles, &mut (plain::count(&wall) as i64))
        };
        assert!(row.mistake.contains(words) && answer(&row.sample[0]) != right(&row.sample[0]));
        let session = stress_fully(|walls: &[Wall]| answering(walls, answer));
        assert_eq!([session.first_stage_with_a_failure(), session.stage().name], [&row.stage; 2]);
        assert!(session.stage().checks.iter().any(|check| check.text.contains(words)), "{words}");
        assert!(session.advice().is_empty() && session.log.len() <= 30, "{words}");
    }
}
