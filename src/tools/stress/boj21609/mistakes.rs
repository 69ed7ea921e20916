//! The known mistakes in `boj21609`.

use super::play::*;
use crate::boj21609::plain::{self, BLACK, RAINBOW};
use crate::boj21609::Case;
use crate::tools::stress::naming::{Catalogue, Mistake};
use crate::tools::stress::stages::Staged;

/// Long games with many ties, in which almost any change of a rule changes the score.
const PICKING: &str = "\
    0#0##0 ##000# 1#02## 10#0#0 0#00#0 #####1, \
    #3#####1#3 ##0##3#1## 2#00##102# 11##3##1## 33#0312321 \
    111#1#3103 332##1030# 122#331002 1#3###3##0 0112##32#1, \
    0#0050#010# 3#42025#5## #55#05#10#5 #141#1320#3 10500#40#00 1#352#002#0 \
    45####000#4 0#001100##2 10#00054515 #0#53000055 03440#000#1, \
    153320445033 212125115432 013324114555 1504132#3111 455251243551 441521342032 \
    234433422441 531552545142 342141132435 422541331455 534354252024 54502411351#";

const CONFIRMING: &str = "\
    ###02 00##0 010## 01#0# 0#000, \
    2344405 2352120 2343501 0105244 3420035 2551000 5415304, \
    2012#014 032#3222 00#03100 10#0#11# ##130#42 21022044 0#432300 4##3#021, \
    003412313 142200343 114304421 431201#31 1#3131123 33#132143 331244343 001114414 240314214, \
    1035253325 0#15#14003 3321204533 5321045422 2111545524 \
    2351231412 2501303301 5224541130 35#0254#13 4131323353, \
    010030#2200 #2110000201 2201#333002 2001##1011# 301##2###10 022303#3332 \
    302###31302 0#003300#03 302#1010300 003011313#2 01132230210";

impl Catalogue for Case {
    type Rules = Rules;

    const RIGHT: Rules = Rules {
        lowest_start: 1,
        skipped_places: 0,
        goes_on: |_| true,
        frees_rainbows: true,
        is_group: |_, piece| piece.len() >= 2,
        size: |_, group| group.len(),
        anchor: |_, group| Some(plain::anchor(group)),
        rainbow_weight: 1,
        rainbows_kept: |_, new| new,
        anchor_weight: |row, column| [row, column],
        last_wins: true,
        falls: [plain::fall; 2],
        turns: 1,
    };

    const MISTAKES: &'static [Mistake<Rules>] = &[
        Mistake {
            variants: &[|rules| rules.frees_rainbows = false],
            advice: "A rainbow block stays visited: unmark it after each group, because it may \
                join every colour.",
        },
        Mistake {
            variants: &[
                |rules| rules.anchor = first_block,
                |rules| *rules = Rules { anchor: first_block, last_wins: false, ..*rules },
                |rules| rules.anchor = corner,
                |rules| *rules = Rules { anchor: corner, last_wins: false, ..*rules },
            ],
            advice: "A rainbow block can be your anchor: choose it among the coloured blocks \
                only.",
        },
        Mistake {
            variants: &[
                |rules| rules.anchor = last_coloured_block,
                |rules| rules.anchor = last_block,
            ],
            advice: "Your anchor is the group's last block: take the smallest row, then the \
                smallest column. This also happens if you compute no anchor, and search \
                again from every cell. Then start only from coloured blocks that no search \
                has visited.",
        },
        Mistake {
            variants: &[
                |rules| rules.anchor = coloured_corner,
                |rules| *rules = Rules { anchor: coloured_corner, last_wins: false, ..*rules },
            ],
            advice: "The anchor's row and column are minimised separately: take the smallest \
                column within the smallest row.",
        },
        Mistake {
            variants: &[|rules| rules.rainbow_weight = 0, |rules| rules.rainbow_weight = -1],
            advice: "The rainbow tie-break is missing or reversed: of equal groups, more \
                rainbow blocks win.",
        },
        Mistake {
            variants: &[
                |rules| rules.rainbows_kept = |old, _| old,
                |rules| rules.rainbows_kept = isize::max,
            ],
            advice: "The best rainbow count is not reset: when a larger group wins, take its \
                rainbow count too.",
        },
        Mistake {
            variants: &[
                |rules| rules.anchor_weight = |row, column| [-row, column],
                |rules| rules.anchor_weight = |row, column| [column, row],
                |rules| rules.anchor_weight = |row, column| [column, -row],
            ],
            advice: "The row tie-break is missing or reversed: the larger anchor row wins, \
                before the column counts.",
        },
        Mistake {
            variants: &[|rules| rules.anchor_weight = |row, column| [row, -column]],
            advice: "The column tie-break is missing or reversed: in one row, the larger anchor \
                column wins.",
        },
        Mistake {
            variants: &[|rules| rules.anchor_weight = |row, column| [-row, -column]],
            advice: "A tie keeps the group found first: the larger anchor row, then the larger \
                column, must win.",
        },
        Mistake {
            variants: &[|rules| {
                rules.rainbow_weight = 0;
                rules.anchor_weight = |row, column| [-row, -column];
            }],
            advice: "There is no tie-break, so the first of the largest groups wins: compare the \
                rainbow blocks, then the anchor row, then the anchor column.",
        },
        Mistake {
            variants: &[|rules| {
                rules.rainbow_weight = -1;
                rules.anchor = lowest_coloured_block;
                rules.anchor_weight = |row, column| [row, -column];
            }],
            advice: "Your ties are those of CodeTree's 색깔 폭탄: its public solutions break them \
                in this way. BOJ 21609 has the same input, but other rules for ties.",
        },
        Mistake {
            variants: &[
                |rules| rules.size = smallest_first,
                |rules| {
                    rules.size = smallest_first;
                    rules.rainbow_weight = -1;
                    rules.anchor_weight = |row, column| [-row, -column];
                },
            ],
            advice: "The smallest group is removed: take the largest.",
        },
        Mistake {
            variants: &[|rules| rules.size = |_, _| 1],
            advice: "The sizes of the groups are not compared: the largest wins, before any \
                tie-break.",
        },
        Mistake {
            variants: &[|rules| rules.size = |board, group| coloured(board, group).len()],
            advice: "Groups are compared without their rainbow blocks: those count in the size \
                too.",
        },
        Mistake {
            variants: &[|rules| rules.is_group = |_, _| true],
            advice: "A single block scores: a group needs two blocks or more.",
        },
        Mistake {
            variants: &[
                |rules| rules.is_group = |board, piece| coloured(board, piece).len() >= 2,
                |rules| rules.is_group = has_coloured_neighbours,
            ],
            advice: "A group needs two coloured blocks: one coloured block with a rainbow block \
                is a group too.",
        },
        Mistake {
            variants: &[|rules| rules.lowest_start = RAINBOW],
            advice: "Rainbow blocks alone score: a group needs a coloured block, so start only \
                from those.",
        },
        Mistake {
            variants: &[
                |rules| rules.skipped_places = 1,
                |rules| rules.goes_on = has_colour_after_the_corner,
            ],
            advice: "After the first round your scan skips the top left cell: start every round \
                at (0, 0).",
        },
        Mistake {
            variants: &[
                |rules| rules.falls = [|board| fall(board, RAINBOW, usize::MAX); 2],
                |rules| rules.falls = [|board| fall(board, BLACK, usize::MAX); 2],
            ],
            advice: "Gravity ignores black blocks: they never fall, and nothing falls through \
                them.",
        },
        Mistake {
            variants: &[|rules| rules.falls = [|board| fall(board, RAINBOW, 1); 2]],
            advice: "Blocks fall only one cell: let each fall until it rests on a block or the \
                floor.",
        },
        Mistake {
            variants: &[|rules| rules.falls[0] = |_| (), |rules| rules.falls[1] = |_| ()],
            advice: "A round has only one gravity: blocks fall before the turn, and again after \
                it.",
        },
        Mistake {
            variants: &[|rules| rules.turns = 3],
            advice: "The board turns clockwise: turn it the other way, with new[r][c] = \
                old[c][N-1-r].",
        },
    ];

    fn picking_boards() -> Vec<Self> {
        Self::parse_all(PICKING)
    }

    fn confirming_boards() -> Vec<Self> {
        Self::parse_all(CONFIRMING)
    }

    fn play_by(&self, rules: &Rules, _: i64) -> i64 {
        score(rules, self.blocks.rows()) as i64
    }
}
