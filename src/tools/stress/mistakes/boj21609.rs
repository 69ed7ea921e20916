//! The plain game, with a handle on each rule that people get wrong.

use super::{Catalogue, Mistake};
use crate::boj21609::plain::{self, Board, Place, BLACK, EMPTY, RAINBOW};
use crate::boj21609::Case;

#[derive(Clone, Copy)]
pub struct Rules {
    /// The lowest block that starts a group, and the places that later rounds do not scan.
    lowest_start: i8,
    skipped_places: usize,
    frees_rainbows: bool,
    smallest_group: usize,
    anchor: fn(&Board, &[Place]) -> Option<Place>,
    /// What a rainbow block and an anchor's row and column count for in a tie.
    rainbow_worth: isize,
    anchor_worth: fn(isize, isize) -> [isize; 2],
    last_wins: bool,
    falls: [fn(&mut Board); 2],
    turns: usize,
}

impl Catalogue for Case {
    type Rules = Rules;

    const RIGHT: Rules = Rules {
        lowest_start: 1,
        skipped_places: 0,
        frees_rainbows: true,
        smallest_group: 2,
        anchor: |_, group| Some(plain::anchor(group)),
        rainbow_worth: 1,
        anchor_worth: |row, column| [row, column],
        last_wins: true,
        falls: [plain::fall; 2],
        turns: 1,
    };

    const MISTAKES: &'static [Mistake<Rules>] = &[
        Mistake {
            bends: &[|rules| rules.frees_rainbows = false],
            advice: "A rainbow block stays visited: unmark it after each group, for it may join every colour.",
            input: "2 2|2 1|0 1",
        },
        Mistake {
            bends: &[|rules| rules.anchor = first_block, |rules| (rules.anchor, rules.last_wins) = (first_block, false)],
            advice: "A rainbow block can be your anchor: choose it among the coloured blocks only.",
            input: "3 2|-1 -1 0|0 1 2|-1 -1 -1",
        },
        Mistake {
            bends: &[|rules| rules.anchor = last_coloured_block, |rules| rules.anchor = last_block],
            advice: "Your anchor is the group's last block: take the smallest row, then the smallest column.",
            input: "3 2|-1 -1 2|1 1 2|-1 -1 -1",
        },
        Mistake {
            bends: &[|rules| rules.rainbow_worth = 0, |rules| rules.rainbow_worth = -1],
            advice: "The rainbow tie-break is missing or reversed: of equal groups, more rainbow blocks win.",
            input: "3 2|0 -1 -1|2 1 1|1 -1 -1",
        },
        Mistake {
            bends: &[
                |rules| rules.anchor_worth = |row, column| [-row, column],
                |rules| rules.anchor_worth = |row, column| [column, row],
                |rules| rules.anchor_worth = |row, column| [column, -row],
            ],
            advice: "The row tie-break is missing or reversed: the larger anchor row wins, before the column counts.",
            input: "3 3|0 1 -1|2 -1 3|1 -1 3",
        },
        Mistake {
            bends: &[|rules| rules.anchor_worth = |row, column| [row, -column]],
            advice: "The column tie-break is missing or reversed: in one row, the larger anchor column wins.",
            input: "3 2|1 1 2|-1 -1 2|-1 -1 -1",
        },
        Mistake {
            bends: &[|rules| rules.anchor_worth = |row, column| [-row, -column]],
            advice: "A tie keeps the group found first: the larger anchor row, then the larger column, must win.",
            input: "3 2|-1 -1 -1|-1 -1 0|0 1 2",
        },
        Mistake {
            bends: &[|rules| rules.smallest_group = 1],
            advice: "A single block scores: a group needs two blocks or more.",
            input: "1 1|1",
        },
        Mistake {
            bends: &[|rules| rules.lowest_start = RAINBOW],
            advice: "Rainbow blocks alone score: a group needs a coloured block, so start only from those.",
            input: "2 1|0 0|0 0",
        },
        Mistake {
            bends: &[|rules| rules.skipped_places = 1],
            advice: "After the first round your scan skips the top left cell: start every round at (0, 0).",
            input: "3 1|-1 -1 1|-1 -1 0|1 0 -1",
        },
        Mistake {
            bends: &[
                |rules| rules.falls = [|board| fall(board, RAINBOW, usize::MAX); 2],
                |rules| rules.falls = [|board| fall(board, BLACK, usize::MAX); 2],
            ],
            advice: "Gravity ignores black blocks: they never fall, and nothing falls through them.",
            input: "3 2|1 1 -1|-1 -1 -1|-1 2 2",
        },
        Mistake {
            bends: &[|rules| rules.falls = [|board| fall(board, RAINBOW, 1); 2]],
            advice: "Blocks fall only one cell: let each fall until it rests on a block or the floor.",
            input: "3 2|-1 -1 -1|1 2 1|0 2 -1",
        },
        Mistake {
            bends: &[|rules| rules.falls[0] = |_| (), |rules| rules.falls[1] = |_| ()],
            advice: "A round has only one gravity: blocks fall before the turn, and again after it.",
            input: "3 2|-1 -1 0|-1 -1 1|-1 0 2",
        },
        Mistake {
            bends: &[|rules| rules.turns = 3],
            advice: "The board turns clockwise: turn it the other way, with new[r][c] = old[c][N-1-r].",
            input: "3 2|-1 -1 -1|1 1 2|1 2 -1",
        },
    ];

    fn play(rules: &Rules, cases: &[Self]) -> Vec<Option<usize>> {
        let board =
            |case: &Self| case.blocks.cells.chunks(case.blocks.width).map(<[i8]>::to_vec).collect();
        cases.iter().map(|case| Some(score(rules, board(case)))).collect()
    }
}

fn score(rules: &Rules, mut board: Board) -> usize {
    let mut score = 0;
    while let Some(group) = best_group(rules, &board, score > 0) {
        score += group.len() * group.len();
        group.iter().for_each(|place| board[place.row][place.column] = EMPTY);
        rules.falls[0](&mut board);
        (0..rules.turns).for_each(|_| plain::turn(&mut board));
        rules.falls[1](&mut board);
    }
    score
}

fn best_group(rules: &Rules, board: &Board, is_later_round: bool) -> Option<Vec<Place>> {
    let (mut seen, mut groups) = (vec![vec![false; board.len()]; board.len()], Vec::new());
    for start in
        plain::places(board.len()).skip(if is_later_round { rules.skipped_places } else { 0 })
    {
        if board[start.row][start.column] >= rules.lowest_start && !seen[start.row][start.column] {
            let piece = plain::fill(board, start, &mut seen);
            for &Place { row, column } in piece.iter().filter(|_| rules.frees_rainbows) {
                seen[row][column] = board[row][column] != RAINBOW;
            }
            groups.extend((piece.len() >= rules.smallest_group).then_some(piece));
        }
    }
    if !rules.last_wins {
        groups.reverse();
    }
    groups.into_iter().max_by_key(|group| {
        let rainbows = plain::rainbows(board, group) as isize * rules.rainbow_worth;
        let worth = |at: Place| (rules.anchor_worth)(at.row as isize, at.column as isize);
        (group.len(), rainbows, (rules.anchor)(board, group).map(worth))
    })
}

fn first_block(_: &Board, group: &[Place]) -> Option<Place> {
    group.iter().copied().min()
}

fn last_block(_: &Board, group: &[Place]) -> Option<Place> {
    group.iter().copied().max()
}

fn last_coloured_block(board: &Board, group: &[Place]) -> Option<Place> {
    group.iter().copied().filter(|place| board[place.row][place.column] != RAINBOW).max()
}

/// Each block from `lowest` up jumps to the lowest empty cell within `reach`, past any other block.
fn fall(board: &mut Board, lowest: i8, reach: usize) {
    for Place { row, column } in plain::places(board.len()).rev() {
        let hole = (row + 1..board.len()).take(reach).rfind(|&to| board[to][column] == EMPTY);
        if let Some(to) = hole.filter(|_| board[row][column] >= lowest) {
            board[to][column] = std::mem::replace(&mut board[row][column], EMPTY);
        }
    }
}
