//! Wrong ways to pick the anchor, far beyond the catalogue's, must fail in their stage, and get no wrong name.

use super::simulated::{answering, stress};
use crate::boj21609::plain::{self, Board, Place, EMPTY, RAINBOW};
use crate::boj21609::Case;
use crate::judge::Puzzle;
use crate::tools::generate::{boj21609::board, Random};
use crate::tools::stress::naming::Catalogue;
use crate::tools::stress::stages::Staged;

/// The block with the least `row * self.row + column * self.column`.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Pick {
    row: isize,
    column: isize,
    takes_rainbows: bool,
}

const RIGHT: Pick = Pick { row: 100, column: 1, takes_rainbows: false };

impl Pick {
    fn of(self, board: &Board, group: &[Place]) -> Place {
        let is_allowed = |at: &&Place| self.takes_rainbows || board[at.row][at.column] != RAINBOW;
        let weight = |at: &&Place| at.row as isize * self.row + at.column as isize * self.column;
        *group.iter().filter(is_allowed).min_by_key(weight).unwrap()
    }
}

/// The anchor's row comes from one pick, and its column from another.
fn score(mut board: Board, row: Pick, column: Pick) -> usize {
    let mut score = 0;
    loop {
        let groups = plain::pieces(&board).into_iter().filter(|piece| piece.len() >= 2);
        let best = groups.max_by_key(|group| {
            let anchor = [row.of(&board, group).row, column.of(&board, group).column];
            (group.len(), plain::rainbows(&board, group), anchor)
        });
        let Some(group) = best else { return score };
        score += group.len().pow(2);
        group.iter().for_each(|place| board[place.row][place.column] = EMPTY);
        plain::fall(&mut board);
        plain::turn(&mut board);
        plain::fall(&mut board);
    }
}

/// Each pair of a row's pick and a column's that is not the right one.
fn wrong_picks() -> Vec<[Pick; 2]> {
    let mut picks = Vec::new();
    for [row, column] in [[100, 1], [1, 100], [10, 11]] {
        for [row, column] in [[row, column], [row, -column], [-row, column], [-row, -column]] {
            picks.extend([false, true].map(|takes_rainbows| Pick { row, column, takes_rainbows }));
        }
    }
    let pairs = picks.iter().flat_map(|&row| picks.iter().map(move |&column| [row, column]));
    // Every block of the top row has the anchor's row.
    let is_right =
        |[row, column]: &[Pick; 2]| row.row == RIGHT.row && !row.takes_rainbows && *column == RIGHT;
    pairs.filter(|pair| !is_right(pair)).collect()
}

#[test]
fn every_wrong_anchor_first_fails_in_the_last_stage() {
    let stages = Case::STAGES.map(|stage| Case::parse_all(stage.boards));
    for [row, column] in wrong_picks() {
        let is_wrong = |case: &Case| score(case.blocks.rows(), row, column) != case.answer();
        let first = stages.iter().position(|boards| boards.iter().any(is_wrong));
        assert_eq!(first, Some(stages.len() - 1), "{row:?} {column:?}");
    }
}

#[test]
#[ignore = "slow"]
fn and_is_named_only_if_a_known_mistake_plays_just_like_it() {
    let mut random = Random::new(1);
    let others: Vec<_> = (0..200).map(|_| board(&mut random, 8)).collect();
    for [row, column] in wrong_picks() {
        let answer = |case: &Case| score(case.blocks.rows(), row, column) as i64;
        let session = stress(|boards: &[Case]| answering(boards, answer));
        let advice = session.advice();
        let Some((name, _)) = advice.split_once(':') else { continue };
        let mistake = Case::MISTAKES.iter().find(|mistake| mistake.advice.starts_with(name));
        let plays_alike = |variant: &fn(&mut _)| {
            let mut rules = Case::RIGHT;
            variant(&mut rules);
            others.iter().all(|board| board.play_by(&rules, 0) == answer(board))
        };
        assert!(mistake.unwrap().variants.iter().any(plays_alike), "{row:?} {column:?}: {name}");
    }
}
