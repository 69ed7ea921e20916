//! Wrong ways to pick the anchor, far beyond the catalogue's, must all fall early.

use crate::boj21609::plain::{self, Board, Place, EMPTY, RAINBOW};
use crate::boj21609::Case;
use crate::judge::Puzzle;
use crate::tools::stress::plan::Plan;
use std::time::Duration;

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
fn every_wrong_anchor_falls_within_60_inputs() {
    let mut picks = Vec::new();
    for [row, column] in [[100, 1], [1, 100], [10, 11]] {
        for [row, column] in [[row, column], [row, -column], [-row, column], [-row, -column]] {
            picks.extend([false, true].map(|takes_rainbows| Pick { row, column, takes_rainbows }));
        }
    }
    for seed in 1..=3 {
        let mut plan = Plan::<Case>::new(seed, None, false);
        let boards: Vec<_> = (0..60).flat_map(|_| plan.next(Duration::MAX / 99).unwrap()).collect();
        for &row in &picks {
            for &column in &picks {
                // Every block of the top row has the anchor's row.
                let is_right = row.row == RIGHT.row && !row.takes_rainbows && column == RIGHT;
                let is_exposed =
                    |case: &Case| score(case.blocks.rows(), row, column) != case.answer();
                assert_eq!(
                    boards.iter().any(is_exposed),
                    !is_right,
                    "seed {seed}: {row:?} {column:?}"
                );
            }
        }
    }
}
