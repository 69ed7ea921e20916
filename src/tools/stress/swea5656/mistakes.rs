//! The known mistakes in `swea5656`.

use super::play::{answer, fall_below_the_top_row, fall_in_reverse, Rules};
use super::{full, LARGEST};
use crate::judge::Size;
use crate::swea5656::plain::{self, Wall};
use crate::swea5656::Case;
use crate::tools::stress::naming::{Catalogue, Mistake};
use crate::tools::stress::stages::Staged;

/// On these walls and the next, the order of the four directions changes no mistake's answer.
const PICKING: &str = "\
    3: 000 001, 3: 132 211 321, 3: 020 212 121, 2: 00101 11126, 1: 00200 10110, \
    1: 0030 0131 4111 1124, 2: 1000 1210 2112 1122, 2: 30000 10008 10001 10011, \
    3: 21211 11113 11122 11111 21113, 1: 40040 20014 31011 32021 12042, \
    3: 12112 11221 21121 11112 12212, 2: 00001 00001 00011 00011 10015 50111, 2: 404 101 132, \
    1: 00 00";

/// The last three tell the mistakes of gravity from others, such as a fall in only one column.
const CONFIRMING: &str = "\
    3: 00 01, 1: 002 101, 3: 1000 1002, 3: 020 212 111, 3: 142 211 321, 3: 0002 0001 0002, \
    1: 00090 02090 08090, 3: 09021 11111 93111, 2: 1114 1891 1171 1111, \
    1: 10000 10100 11137 71111, 2: 1133 2211 1133 1131 2122, 2: 20001 10111 10128 10111, \
    2: 00300 13100 12112 21111, 2: 10000 90000 10000 93011 11111, \
    3: 13111 11181 71116 11711 11121, 2: 00002 00111 00211 21112 22222, 2: 230 110 124, \
    3: 000 000, \
    1: 100200100 110100111, 1: 10300101 10100101, 1: 1010 1010 1011, \
    2: 13312 11111 12112 23121 21311 32111, 2: 2122 1212 1213 2121, \
    2: 1311 1112 2221 1111 1123 2211";

impl Catalogue for Case {
    type Rules = Rules;

    const RIGHT: Rules = Rules {
        swaps_sides: false,
        allows: |_, _, _| true,
        scores: |_, _| true,
        unscored: |_, start| start,
        starts_too_low: false,
        restores_wall: true,
        reach: |hit| hit.value - 1,
        longest_chain: usize::MAX,
        is_recursive: false,
        turns_back: true,
        stops: |_, _| false,
        stays: |_| false,
        fall: plain::fall,
    };

    const MISTAKES: &'static [Mistake<Rules>] = &[
        Mistake {
            variants: &[
                |rules| lose_early_clears(rules, |_, _| 0),
                |rules| lose_early_clears(rules, |_, start| start),
                |rules| lose_early_clears(rules, |wall, _| plain::count(wall) as i64),
                |rules| lose_early_clears(rules, |wall, _| (wall.width * wall.height) as i64),
                |rules| lose_early_clears(rules, |wall, _| (wall.width * wall.height + 1) as i64),
            ],
            advice: "A wall that is cleared before the last marble is not scored: answer 0 as \
                soon as no brick is left.",
        },
        Mistake {
            variants: &[|rules| rules.scores = |played, _| played > 0],
            advice: "A wall with no bricks is never scored: start the minimum at the number of \
                bricks.",
        },
        Mistake {
            variants: &[|rules| rules.starts_too_low = true],
            advice: "Answers are capped at START: start the minimum above every possible answer.",
        },
        Mistake {
            variants: &[|rules| rules.allows = |wall, _, column| column < wall.height],
            advice: "Only the first H columns are tried: a wall has W columns.",
        },
        Mistake {
            variants: &[|rules| rules.swaps_sides = true],
            advice: "W and H are mixed up: the header is N W H, and a wall has H rows of W \
                columns.",
        },
        Mistake {
            variants: &[|rules| rules.restores_wall = false],
            advice: "The wall is not restored between branches: give each marble its own copy.",
        },
        Mistake {
            variants: &[|rules| rules.allows = |_, played, column| !played.contains(&column)],
            advice: "A column is never chosen twice: every marble may take any column.",
        },
        Mistake {
            variants: &[|rules| rules.allows = |_, played, column| played.last() <= Some(&column)],
            advice: "Columns are only tried from left to right: the order of the marbles \
                matters, so try every one.",
        },
        Mistake {
            variants: &[|rules| rules.reach = |hit| hit.value - 2],
            advice: "A blast falls one cell short: a brick of value v reaches v - 1 cells each \
                way.",
        },
        Mistake {
            variants: &[
                |rules| rules.reach = |hit| hit.value,
                |rules| {
                    rules.reach = |hit| if hit.value > 1 || hit.link == 0 { hit.value } else { 0 }
                },
            ],
            advice: "A blast reaches one cell too far: a brick of value v reaches v - 1 cells \
                each way, so a 1 breaks only itself.",
        },
        Mistake {
            variants: &[|rules| rules.reach = |hit| if hit.value > 1 { hit.value } else { 0 }],
            advice: "A brick of 2 or more reaches one cell too far: a brick of value v reaches \
                v - 1 cells each way.",
        },
        Mistake {
            variants: &[
                |rules| rules.stops = |before, _| before == 0,
                |rules| rules.stops = |_, now| now == 0,
                |rules| *rules = Rules { stops: |_, now| now == 0, is_recursive: true, ..*rules },
            ],
            advice: "A gap stops a blast: skip an empty cell, also one that this blast has just \
                cleared, and go on to the end of the arm.",
        },
        Mistake {
            variants: &[|rules| rules.longest_chain = 1, |rules| rules.longest_chain = 2],
            advice: "A chain stops early: every broken brick goes off, so keep its value before \
                you clear it.",
        },
        Mistake {
            variants: &[|rules| rules.turns_back = false],
            advice: "A chained blast never goes back the way it came: every brick blasts in all \
                four directions.",
        },
        Mistake {
            variants: &[|rules| rules.stays = |hit| hit.link == 0 && !hit.is_hit_again],
            advice: "The marble's own brick is not cleared: keep its value, and clear its cell \
                first.",
        },
        Mistake {
            variants: &[
                |rules| rules.stays = |hit| hit.link == 0 && hit.value > 1 && !hit.is_hit_again,
                |rules| rules.stays = |hit| hit.link == 0 && hit.value > 1,
                |rules| rules.stays = |hit| hit.value > 1,
            ],
            advice: "A brick that goes off is not cleared: keep its value, and clear its own \
                cell first.",
        },
        Mistake {
            variants: &[|rules| rules.fall = |_| ()],
            advice: "No brick falls: after each marble, let the bricks of every column fall.",
        },
        Mistake {
            variants: &[|rules| rules.fall = fall_below_the_top_row],
            advice: "The top row does not fall: your loop over the rows must include row 0.",
        },
        Mistake {
            variants: &[|rules| rules.fall = fall_in_reverse],
            advice: "Gravity reverses a column: the lowest brick must stay the lowest.",
        },
    ];

    fn picking_boards() -> Vec<Self> {
        let small = Self::parse_all(PICKING);
        [small, vec![full(1, LARGEST, 1)]].concat()
    }

    fn confirming_boards() -> Vec<Self> {
        let small = Self::parse_all(CONFIRMING);
        [small, vec![full(2, LARGEST, 1), full(1, Size { width: 11, ..LARGEST }, 1)]].concat()
    }

    fn play_by(&self, rules: &Rules, start: i64) -> i64 {
        answer(rules, self, start)
    }
}

/// Only plays that use every marble are scored.
fn lose_early_clears(rules: &mut Rules, unscored: fn(&Wall, i64) -> i64) {
    rules.scores = |played, marbles| played == marbles;
    rules.unscored = unscored;
}
