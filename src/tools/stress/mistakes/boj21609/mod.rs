//! The known mistakes in `boj21609`.

mod play;

use super::{Catalogue, Mistake, Prediction};
use crate::boj21609::plain::{self, BLACK, RAINBOW};
use crate::boj21609::Case;
use play::*;

impl Catalogue for Case {
    type Rules = Rules;

    const RIGHT: Rules = Rules {
        lowest_start: 1,
        skipped_places: 0,
        goes_on: |_| true,
        frees_rainbows: true,
        is_group: |_, piece| piece.len() >= 2,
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
            input: "2 2|2 1|0 1",
        },
        Mistake {
            variants: &[
                |rules| rules.anchor = first_block,
                |rules| *rules = Rules { anchor: first_block, last_wins: false, ..*rules },
                |rules| rules.anchor = |_, group| top_left_corner(group),
            ],
            advice: "A rainbow block can be your anchor: choose it among the coloured blocks \
                only.",
            input: "3 2|-1 -1 0|0 1 2|-1 -1 -1",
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
            input: "3 2|-1 -1 2|1 1 2|-1 -1 -1",
        },
        Mistake {
            variants: &[|rules| {
                rules.anchor = |board, group| top_left_corner(&coloured(board, group))
            }],
            advice: "The anchor's row and column are minimised separately: take the smallest \
                column within the smallest row.",
            input: "4 3|0 2 -1 1|1 0 0 0|-1 0 -1 -1|3 0 2 3",
        },
        Mistake {
            variants: &[|rules| rules.rainbow_weight = 0, |rules| rules.rainbow_weight = -1],
            advice: "The rainbow tie-break is missing or reversed: of equal groups, more \
                rainbow blocks win.",
            input: "3 2|0 -1 -1|2 1 1|1 -1 -1",
        },
        Mistake {
            variants: &[
                |rules| rules.rainbows_kept = |old, _| old,
                |rules| rules.rainbows_kept = isize::max,
            ],
            advice: "The best rainbow count is not reset: when a larger group wins, take its \
                rainbow count too.",
            input: "4 3|-1 -1 0 2|-1 1 -1 -1|-1 1 1 2|-1 3 2 2",
        },
        Mistake {
            variants: &[
                |rules| rules.anchor_weight = |row, column| [-row, column],
                |rules| rules.anchor_weight = |row, column| [column, row],
                |rules| rules.anchor_weight = |row, column| [column, -row],
            ],
            advice: "The row tie-break is missing or reversed: the larger anchor row wins, \
                before the column counts.",
            input: "3 3|0 1 -1|2 -1 3|1 -1 3",
        },
        Mistake {
            variants: &[|rules| rules.anchor_weight = |row, column| [row, -column]],
            advice: "The column tie-break is missing or reversed: in one row, the larger anchor \
                column wins.",
            input: "3 2|1 1 2|-1 -1 2|-1 -1 -1",
        },
        Mistake {
            variants: &[|rules| rules.anchor_weight = |row, column| [-row, -column]],
            advice: "A tie keeps the group found first: the larger anchor row, then the larger \
                column, must win.",
            input: "3 2|-1 -1 -1|-1 -1 0|0 1 2",
        },
        Mistake {
            variants: &[|rules| rules.is_group = |_, _| true],
            advice: "A single block scores: a group needs two blocks or more.",
            input: "1 1|1",
        },
        Mistake {
            variants: &[
                |rules| rules.is_group = |board, piece| coloured(board, piece).len() >= 2,
                |rules| rules.is_group = has_coloured_neighbours,
            ],
            advice: "A group needs two coloured blocks: one coloured block with a rainbow block \
                is a group too.",
            input: "2 1|1 0|-1 -1",
        },
        Mistake {
            variants: &[|rules| rules.lowest_start = RAINBOW],
            advice: "Rainbow blocks alone score: a group needs a coloured block, so start only \
                from those.",
            input: "2 1|0 0|0 0",
        },
        Mistake {
            variants: &[
                |rules| rules.skipped_places = 1,
                |rules| rules.goes_on = has_colour_after_the_corner,
            ],
            advice: "After the first round your scan skips the top left cell: start every round \
                at (0, 0).",
            input: "3 1|-1 -1 1|-1 -1 0|1 0 -1",
        },
        Mistake {
            variants: &[
                |rules| rules.falls = [|board| fall(board, RAINBOW, usize::MAX); 2],
                |rules| rules.falls = [|board| fall(board, BLACK, usize::MAX); 2],
            ],
            advice: "Gravity ignores black blocks: they never fall, and nothing falls through \
                them.",
            input: "3 2|1 1 -1|-1 -1 -1|-1 2 2",
        },
        Mistake {
            variants: &[|rules| rules.falls = [|board| fall(board, RAINBOW, 1); 2]],
            advice: "Blocks fall only one cell: let each fall until it rests on a block or the \
                floor.",
            input: "3 2|-1 -1 -1|1 2 1|0 2 -1",
        },
        Mistake {
            variants: &[|rules| rules.falls[0] = |_| (), |rules| rules.falls[1] = |_| ()],
            advice: "A round has only one gravity: blocks fall before the turn, and again after \
                it.",
            input: "3 2|-1 -1 0|-1 -1 1|-1 0 2",
        },
        Mistake {
            variants: &[|rules| rules.turns = 3],
            advice: "The board turns clockwise: turn it the other way, with new[r][c] = \
                old[c][N-1-r].",
            input: "3 2|-1 -1 -1|1 1 2|1 2 -1",
        },
    ];

    fn predict(rules: Rules, cases: &[Self]) -> Box<dyn Iterator<Item = Prediction> + '_> {
        let predict =
            move |case: &Self| Prediction::Exactly(score(&rules, case.blocks.rows()) as i64);
        Box::new(cases.iter().map(predict))
    }
}
