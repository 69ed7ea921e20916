//! The known mistakes in `boj21609`.

use super::play::*;
use crate::boj21609::plain::{self, BLACK, RAINBOW};
use crate::boj21609::Case;
use crate::tools::stress::naming::{Catalogue, Mistake};
use crate::tools::stress::stages::Staged;

/// Long games with many ties, in which almost any change of a rule changes the score.
const PICKING: &str = "\
    10300055 45515024 52#14000 40533430 01005100 22502140 5100##22 03005552, \
    104##12200 44113331#4 20303240#2 4##02131#2 14#20123#3 \
    #1222311#4 1240420140 #3#40#0041 0231444#42 213#004102, \
    213033#3032 2#2210#4313 #10###04300 01301030244 #13#0011123 324434#1400 \
    33102200233 #310#041423 300434#24#0 04#0132#023 #0101004#3#";

const CONFIRMING: &str = "\
    122414224 312002414 000413403 100012323 122340330 414344141 31034#202 213120311 414134222, \
    311123#332 1102022310 0001231103 3202030203 #110110330 \
    02#320#122 001#203333 0013133220 3332103110 0300201120, \
    00142254023 #530#3#0#45 45251105015 3#00#000435 #021#205#0# 202#51#3030 \
    #03032#4035 43311020404 03#001#0#3# 13#21052424 03250025#50, \
    2#332#1#### 0##0#1###00 ##30#4#4#0# 404#0##0### 2#100##01## 0##02###4#4 \
    ##004#2##03 #0010#43214 #12#100#0#0 #0###0400## ###1##003##, \
    123454553535 13310141213# 325122233212 415245325045 422#45102441 #2134235#443 \
    343515151031 #535345#3521 522325545135 434541035#11 403343155355 255500414422";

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
                |rules| rules.anchor = |_, group| top_left_corner(group),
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
            variants: &[|rules| {
                rules.anchor = |board, group| top_left_corner(&coloured(board, group))
            }],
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
            advice:
                "Your ties are those of CodeTree's 색깔 폭탄: that is no mistake there, as far \
                as its public solutions show. It has the same input, but BOJ 21609 breaks ties in \
                another way.",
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
