//! The plain game, with a switch for each rule that people get wrong.

use crate::boj21609::plain::{self, Board, Place, EMPTY, RAINBOW};
use std::cmp::Reverse;

#[derive(Clone, Copy)]
pub struct Rules {
    /// The lowest block that starts a group.
    pub lowest_start: i8,
    /// How many cells the later rounds do not scan.
    pub skipped_places: usize,
    /// Whether a later round starts at all.
    pub goes_on: fn(&Board) -> bool,
    pub frees_rainbows: bool,
    pub is_group: fn(&Board, &[Place]) -> bool,
    /// What is compared first.
    pub size: fn(&Board, &[Place]) -> usize,
    pub anchor: fn(&Board, &[Place]) -> Option<Place>,
    /// What a rainbow block counts for in a tie.
    pub rainbow_weight: isize,
    /// The best rainbow count after a larger group wins, from the old count and the group's.
    pub rainbows_kept: fn(isize, isize) -> isize,
    /// What an anchor's row and column count for in a tie.
    pub anchor_weight: fn(isize, isize) -> [isize; 2],
    /// Of groups that tie in everything.
    pub last_wins: bool,
    pub falls: [fn(&mut Board); 2],
    pub turns: usize,
}

pub fn score(rules: &Rules, mut board: Board) -> usize {
    let mut score = 0;
    let mut skipped = 0;
    while let Some(group) = best_group(rules, &board, groups(rules, &board, skipped)) {
        score += group.len() * group.len();
        for place in group {
            board[place.row][place.column] = EMPTY;
        }
        rules.falls[0](&mut board);
        for _ in 0..rules.turns {
            plain::turn(&mut board);
        }
        rules.falls[1](&mut board);
        if !(rules.goes_on)(&board) {
            break;
        }
        skipped = rules.skipped_places;
    }
    score
}

fn groups(rules: &Rules, board: &Board, skipped: usize) -> Vec<Vec<Place>> {
    let mut seen = vec![vec![false; board.len()]; board.len()];
    let mut groups = Vec::new();
    for start in plain::places(board.len()).skip(skipped) {
        if board[start.row][start.column] < rules.lowest_start || seen[start.row][start.column] {
            continue;
        }
        let piece = plain::fill(board, start, &mut seen);
        if rules.frees_rainbows {
            for &Place { row, column } in &piece {
                seen[row][column] = board[row][column] != RAINBOW;
            }
        }
        if (rules.is_group)(board, &piece) {
            groups.push(piece);
        }
    }
    groups
}

#[derive(Default, PartialEq, PartialOrd)]
struct Rank {
    size: usize,
    rainbows: isize,
    anchor: Option<[isize; 2]>,
}

fn best_group(rules: &Rules, board: &Board, groups: Vec<Vec<Place>>) -> Option<Vec<Place>> {
    let weight = |anchor: Place| (rules.anchor_weight)(anchor.row as isize, anchor.column as isize);
    let mut best = Rank::default();
    let mut winner = None;
    for group in groups {
        let mut rank = Rank {
            size: (rules.size)(board, &group),
            rainbows: plain::rainbows(board, &group) as isize * rules.rainbow_weight,
            anchor: (rules.anchor)(board, &group).map(weight),
        };
        if rank.size > best.size {
            rank.rainbows = (rules.rainbows_kept)(best.rainbows, rank.rainbows);
        }
        if rank > best || (rank == best && rules.last_wins) {
            best = rank;
            winner = Some(group);
        }
    }
    winner
}

pub fn has_colour_after_the_corner(board: &Board) -> bool {
    board.iter().flatten().skip(1).any(|&block| block > RAINBOW)
}

pub fn coloured(board: &Board, group: &[Place]) -> Vec<Place> {
    group.iter().copied().filter(|place| board[place.row][place.column] != RAINBOW).collect()
}

pub fn has_coloured_neighbours(board: &Board, piece: &[Place]) -> bool {
    let blocks = coloured(board, piece);
    let distance = |a: &Place, b: &Place| a.row.abs_diff(b.row) + a.column.abs_diff(b.column);
    blocks.iter().any(|one| blocks.iter().any(|other| distance(one, other) == 1))
}

pub fn smallest_first(_: &Board, group: &[Place]) -> usize {
    usize::MAX - group.len()
}

pub fn first_block(_: &Board, group: &[Place]) -> Option<Place> {
    group.iter().copied().min()
}

pub fn last_block(_: &Board, group: &[Place]) -> Option<Place> {
    group.iter().copied().max()
}

pub fn last_coloured_block(board: &Board, group: &[Place]) -> Option<Place> {
    coloured(board, group).into_iter().max()
}

pub fn lowest_coloured_block(board: &Board, group: &[Place]) -> Option<Place> {
    coloured(board, group).into_iter().max_by_key(|place| (place.row, Reverse(place.column)))
}

pub fn coloured_corner(board: &Board, group: &[Place]) -> Option<Place> {
    corner(board, &coloured(board, group))
}

pub fn corner(_: &Board, blocks: &[Place]) -> Option<Place> {
    let row = blocks.iter().map(|place| place.row).min()?;
    let column = blocks.iter().map(|place| place.column).min()?;
    Some(Place { row, column })
}

/// Each block from `lowest` up jumps to the lowest empty cell within `reach`, past any other block.
pub fn fall(board: &mut Board, lowest: i8, reach: usize) {
    for Place { row, column } in plain::places(board.len()).rev() {
        if board[row][column] < lowest {
            continue;
        }
        let hole = (row + 1..board.len()).take(reach).rfind(|&to| board[to][column] == EMPTY);
        if let Some(to) = hole {
            board[to][column] = std::mem::replace(&mut board[row][column], EMPTY);
        }
    }
}
