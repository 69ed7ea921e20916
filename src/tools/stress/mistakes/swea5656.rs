//! The plain search, with a handle on each rule that people get wrong.

use super::{Catalogue, Mistake};
use crate::swea5656::plain::{self, Place, Wall, DIRECTIONS};
use crate::swea5656::Case;
use std::collections::VecDeque;

#[derive(Clone, Copy)]
pub struct Rules {
    swaps_sides: bool,
    /// Whether a column may follow those played so far.
    allows: fn(&Wall, &[usize], usize) -> bool,
    /// Whether a wall counts, given the marbles played and the marbles in all.
    scores: fn(usize, usize) -> bool,
    restores_wall: bool,
    resets_minimum: bool,
    lost_reach: i8,
    /// How many links of a chain go off.
    longest_chain: usize,
    turns_back: bool,
    /// Whether an arm ends at a cell, given what was in it before the blast and what is now.
    stops: fn(i8, i8) -> bool,
    fall: fn(&mut Wall),
}

impl Catalogue for Case {
    type Rules = Rules;

    const RIGHT: Rules = Rules {
        swaps_sides: false,
        allows: |_, _, _| true,
        scores: |_, _| true,
        restores_wall: true,
        resets_minimum: true,
        lost_reach: 0,
        longest_chain: usize::MAX,
        turns_back: true,
        stops: |_, _| false,
        fall: plain::fall,
    };

    const MISTAKES: &'static [Mistake<Rules>] = &[
        Mistake {
            bends: &[|rules| rules.scores = |played, marbles| played == marbles],
            advice: "A wall that is cleared before the last marble is not scored: answer 0 as soon as no brick is left.",
            input: "1|2 3 3|0 3 2|0 1 1|2 2 1",
        },
        Mistake {
            bends: &[|rules| rules.scores = |played, _| played > 0],
            advice: "A wall with no bricks is never scored: start the minimum at the number of bricks.",
            input: "1|3 2 2|0 0|0 0",
        },
        Mistake {
            bends: &[|rules| rules.swaps_sides = true, |rules| rules.allows = |wall, _, column| column < wall.height],
            advice: "W and H are mixed up: the header is N W H, and a wall has H rows of W columns.",
            input: "1|1 3 2|0 0 2|0 0 1",
        },
        Mistake {
            bends: &[|rules| rules.restores_wall = false],
            advice: "The wall is not restored between branches: give each marble its own copy.",
            input: "1|1 2 2|0 0|1 1",
        },
        Mistake {
            bends: &[|rules| rules.resets_minimum = false],
            advice: "The minimum carries over to the next case: reset it for each case.",
            input: "2|1 2 2|0 0|0 1|1 2 2|1 1|1 1",
        },
        Mistake {
            bends: &[|rules| rules.allows = |_, played, column| !played.contains(&column)],
            advice: "A column is never chosen twice: every marble may take any column.",
            input: "1|2 2 2|0 1|0 1",
        },
        Mistake {
            bends: &[|rules| rules.allows = |_, played, column| played.last() <= Some(&column)],
            advice: "Columns are only tried from left to right: the order of the marbles matters, so try every one.",
            input: "1|2 2 2|1 2|1 1",
        },
        Mistake {
            bends: &[|rules| rules.lost_reach = 1],
            advice: "A blast falls one cell short: a brick of value v reaches v - 1 cells each way.",
            input: "1|1 2 2|0 2|0 1",
        },
        Mistake {
            bends: &[|rules| rules.stops = |before, _| before == 0, |rules| rules.stops = |_, now| now == 0],
            advice: "A gap stops a blast: skip an empty cell, and go on to the end of the arm.",
            input: "1|1 3 2|3 0 1|1 1 1",
        },
        Mistake {
            bends: &[|rules| rules.longest_chain = 1, |rules| rules.longest_chain = 2],
            advice: "A chain stops early: every broken brick goes off, so keep its value before you clear it.",
            input: "1|1 3 2|0 1 1|2 2 2",
        },
        Mistake {
            bends: &[|rules| rules.turns_back = false],
            advice: "A chained blast never goes back the way it came: every brick blasts in all four directions.",
            input: "1|1 4 2|0 0 0 1|1 0 2 4",
        },
        Mistake {
            bends: &[|rules| rules.fall = |_| (), |rules| rules.fall = fall_below_the_top_row],
            advice: "Some bricks never fall: after each marble, let every row fall, the top one too.",
            input: "1|2 2 3|2 0|1 2|1 1",
        },
    ];

    fn play(rules: &Rules, cases: &[Self]) -> Vec<Option<usize>> {
        let mut fewest = None;
        let play = |Case { marbles, bricks }: &Self| {
            let width = if rules.swaps_sides { bricks.height } else { bricks.width };
            let rows: Vec<_> = bricks.cells.chunks(width).map(<[i8]>::to_vec).collect();
            fewest = fewest.filter(|_| !rules.resets_minimum);
            search(rules, &mut Wall::new(&rows), *marbles, &mut Vec::new(), &mut fewest);
            fewest
        };
        cases.iter().map(play).collect()
    }
}

fn search(
    rules: &Rules,
    wall: &mut Wall,
    marbles: usize,
    played: &mut Vec<usize>,
    fewest: &mut Option<usize>,
) {
    if (rules.scores)(played.len(), marbles) {
        *fewest = Some(plain::count(wall).min(fewest.unwrap_or(usize::MAX)));
    }
    for column in 0..wall.width {
        let goes_on =
            played.len() < marbles && *fewest != Some(0) && (rules.allows)(wall, played, column);
        if let Some(brick) = plain::top(wall, column).filter(|_| goes_on) {
            let mut next = *wall;
            blast(rules, wall, &mut next, brick);
            (rules.fall)(&mut next);
            played.push(column);
            search(rules, &mut next, marbles, played, fewest);
            played.pop();
            *wall = if rules.restores_wall { *wall } else { next };
        }
    }
}

fn blast(rules: &Rules, before: &Wall, wall: &mut Wall, first: Place) {
    let mut queue = VecDeque::from([(first, plain::take(wall, first), 0, None)]);
    while let Some((from, value, link, back)) =
        queue.pop_front().filter(|bomb| bomb.2 < rules.longest_chain)
    {
        for direction in DIRECTIONS.into_iter().filter(|&to| rules.turns_back || Some(to) != back) {
            let back = Some((-direction.0, -direction.1));
            for distance in 1..value - rules.lost_reach {
                let Some(to) = plain::step(wall, from, direction, distance) else { break };
                if (rules.stops)(before.at[to.row][to.column], wall.at[to.row][to.column]) {
                    break;
                } else if wall.at[to.row][to.column] > 0 {
                    queue.push_back((to, plain::take(wall, to), link + 1, back));
                }
            }
        }
    }
}

fn fall_below_the_top_row(wall: &mut Wall) {
    let top_row = std::mem::take(&mut wall.at[0]);
    plain::fall(wall);
    wall.at[0] = top_row;
}
