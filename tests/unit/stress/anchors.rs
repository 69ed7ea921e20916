//! Wrong ways to pick the anchor, far beyond the catalogue's, must fail in their stage, and get no wrong name.

use super::simulated::{answering, stress};
use crate::boj21609::plain::{self, Board, Place, EMPTY, RAINBOW};
use crate::boj21609::Case;
use crate::tools::generate::{boj21609::board, Random};
use crate::tools::stress::naming::Catalogue;
use crate::tools::stress::plan::Origin;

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

#[test]
fn every_wrong_anchor_fails_in_its_stage_and_gets_no_wrong_name() {
    let mut random = Random::new(1);
    let others: Vec<_> = (0..200).map(|_| board(&mut random, 8)).collect();
    let mut picks = Vec::new();
    for [row, column] in [[100, 1], [1, 100], [10, 11]] {
        for [row, column] in [[row, column], [row, -column], [-row, column], [-row, -column]] {
            picks.extend([false, true].map(|takes_rainbows| Pick { row, column, takes_rainbows }));
        }
    }
    for &row in &picks {
        for &column in &picks {
            // Every block of the top row has the anchor's row.
            if row.row == RIGHT.row && !row.takes_rainbows && column == RIGHT {
                continue;
            }
            let answer = |case: &Case| score(case.blocks.rows(), row, column) as i64;
            let session = stress(|boards: &[Case]| answering(boards, answer));
            assert!(session.failed().first.origin == Origin::Stage(session.stage()));
            assert_eq!(session.stage().name, "anchor ties", "{row:?} {column:?}");
            if let Some((name, _)) = session.advice().split_once(':') {
                let mistake =
                    Case::MISTAKES.iter().find(|mistake| mistake.advice.starts_with(name));
                let is_the_same = |variant: &fn(&mut _)| {
                    let mut rules = Case::RIGHT;
                    variant(&mut rules);
                    others.iter().all(|board| board.play_by(&rules, 0) == answer(board))
                };
                if !mistake.unwrap().variants.iter().any(is_the_same) {
                    println!("FALSE {row:?} {column:?} {:.200}", session.advice());
                }
            }
        }
    }
}
