//! The known mistakes in `swea5656`.

mod play;

use super::{Catalogue, Mistake, Prediction};
use crate::swea5656::{plain, Case};
use play::{fall_below_the_top_row, fall_in_reverse, play, Rules};

impl Catalogue for Case {
    type Rules = Rules;

    const RIGHT: Rules = Rules {
        swaps_sides: false,
        allows: |_, _, _| true,
        scores: |_, _| true,
        restores_wall: true,
        restores_count: true,
        resets_minimum: true,
        lost_reach: 0,
        longest_chain: usize::MAX,
        turns_back: true,
        stops: |_, _| false,
        counts_twice: false,
        stays: |_| false,
        fall: plain::fall,
    };

    const ALWAYS_ZERO: Option<&'static str> = Some(
        "Every answer is 0: check that the minimum starts high, and that gravity erases no bricks. \
        `new = old; old = 0` erases a brick that does not move.",
    );

    const MISTAKES: &'static [Mistake<Rules>] = &[
        Mistake {
            variants: &[|rules| rules.scores = |played, marbles| played == marbles],
            advice: "A wall that is cleared before the last marble is not scored: answer 0 as \
                soon as no brick is left.",
            input: "1|2 3 3|0 3 2|0 1 1|2 2 1",
        },
        Mistake {
            variants: &[|rules| rules.scores = |played, _| played > 0],
            advice: "A wall with no bricks is never scored: start the minimum at the number of \
                bricks.",
            input: "1|3 2 2|0 0|0 0",
        },
        Mistake {
            variants: &[
                |rules| rules.swaps_sides = true,
                |rules| rules.allows = |wall, _, column| column < wall.height,
            ],
            advice: "W and H are mixed up: the header is N W H, and a wall has H rows of W \
                columns.",
            input: "1|1 3 2|0 0 2|0 0 1",
        },
        Mistake {
            variants: &[|rules| rules.restores_wall = false],
            advice: "The wall is not restored between branches: give each marble its own copy.",
            input: "1|1 2 2|0 0|1 1",
        },
        Mistake {
            variants: &[|rules| rules.restores_count = false],
            advice: "The count of bricks is not restored between branches: restore it with the \
                wall, or count again.",
            input: "1|1 2 2|1 1|1 1",
        },
        Mistake {
            variants: &[|rules| rules.resets_minimum = false],
            advice: "The minimum carries over to the next case: reset it for each case.",
            input: "2|1 2 2|0 0|0 1|1 2 2|1 1|1 1",
        },
        Mistake {
            variants: &[|rules| rules.allows = |_, played, column| !played.contains(&column)],
            advice: "A column is never chosen twice: every marble may take any column.",
            input: "1|2 2 2|0 1|0 1",
        },
        Mistake {
            variants: &[|rules| rules.allows = |_, played, column| played.last() <= Some(&column)],
            advice: "Columns are only tried from left to right: the order of the marbles \
                matters, so try every one.",
            input: "1|2 2 2|1 2|1 1",
        },
        Mistake {
            variants: &[|rules| rules.lost_reach = 1],
            advice: "A blast falls one cell short: a brick of value v reaches v - 1 cells each \
                way.",
            input: "1|1 2 2|0 2|0 1",
        },
        Mistake {
            variants: &[
                |rules| rules.stops = |before, _| before == 0,
                |rules| rules.stops = |_, now| now == 0,
            ],
            advice: "A gap stops a blast: skip an empty cell, and go on to the end of the arm.",
            input: "1|1 3 2|3 0 1|1 1 1",
        },
        Mistake {
            variants: &[|rules| rules.longest_chain = 1, |rules| rules.longest_chain = 2],
            advice: "A chain stops early: every broken brick goes off, so keep its value before \
                you clear it.",
            input: "1|1 3 2|0 1 1|2 2 2",
        },
        Mistake {
            variants: &[|rules| rules.turns_back = false],
            advice: "A chained blast never goes back the way it came: every brick blasts in all \
                four directions.",
            input: "1|1 4 2|0 0 0 1|1 0 2 4",
        },
        Mistake {
            variants: &[|rules| rules.counts_twice = true],
            advice: "A brick is counted twice: clear it when it joins the queue, not when it \
                leaves the queue.",
            input: "1|1 2 2|2 2|2 2",
        },
        Mistake {
            variants: &[
                |rules| rules.stays = |hit| hit.link == 0 && !hit.is_hit_again,
                |rules| rules.stays = |hit| hit.link == 0 && hit.value > 1 && !hit.is_hit_again,
                |rules| rules.stays = |hit| hit.link == 0 && hit.value > 1,
                |rules| rules.stays = |hit| hit.value > 1,
            ],
            advice: "A brick that goes off is not cleared: keep its value, and clear its own \
                cell first.",
            input: "1|1 2 2|0 0|0 2",
        },
        Mistake {
            variants: &[|rules| rules.fall = |_| (), |rules| rules.fall = fall_below_the_top_row],
            advice: "Some bricks never fall: after each marble, let every row fall, the top one \
                too.",
            input: "1|2 2 3|2 0|1 2|1 1",
        },
        Mistake {
            variants: &[|rules| rules.fall = fall_in_reverse],
            advice: "Gravity reverses a column: the lowest brick must stay the lowest.",
            input: "1|2 2 2|1 1|2 2",
        },
    ];

    fn predict(rules: Rules, cases: &[Self]) -> Box<dyn Iterator<Item = Prediction> + '_> {
        let mut fewest = None;
        Box::new(cases.iter().map(move |case| play(&rules, case, &mut fewest)))
    }
}
