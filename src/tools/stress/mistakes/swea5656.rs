//! The plain search, with a switch for each rule that people get wrong.

use super::{Catalogue, Mistake, Prediction};
use crate::swea5656::plain::{self, Direction, Place, Wall, DIRECTIONS};
use crate::swea5656::Case;

#[derive(Clone, Copy)]
pub struct Rules {
    swaps_sides: bool,
    /// Whether a column may follow those played so far.
    allows: fn(&Wall, &[usize], usize) -> bool,
    /// Whether a wall counts, given the marbles played and the marbles in all.
    scores: fn(usize, usize) -> bool,
    restores_wall: bool,
    restores_count: bool,
    resets_minimum: bool,
    lost_reach: i8,
    /// How many links of a chain go off.
    longest_chain: usize,
    turns_back: bool,
    /// Whether an arm ends at a cell, given what was in it before the blast and what is now.
    stops: fn(i8, i8) -> bool,
    counts_twice: bool,
    /// Whether a brick that was hit is left on the wall.
    stays: fn(&Hit) -> bool,
    fall: fn(&mut Wall),
}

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
            advice: "A wall that is cleared before the last marble is not scored: answer 0 as soon as no brick is left.",
            input: "1|2 3 3|0 3 2|0 1 1|2 2 1",
        },
        Mistake {
            variants: &[|rules| rules.scores = |played, _| played > 0],
            advice: "A wall with no bricks is never scored: start the minimum at the number of bricks.",
            input: "1|3 2 2|0 0|0 0",
        },
        Mistake {
            variants: &[|rules| rules.swaps_sides = true, |rules| rules.allows = |wall, _, column| column < wall.height],
            advice: "W and H are mixed up: the header is N W H, and a wall has H rows of W columns.",
            input: "1|1 3 2|0 0 2|0 0 1",
        },
        Mistake {
            variants: &[|rules| rules.restores_wall = false],
            advice: "The wall is not restored between branches: give each marble its own copy.",
            input: "1|1 2 2|0 0|1 1",
        },
        Mistake {
            variants: &[|rules| rules.restores_count = false],
            advice: "The count of bricks is not restored between branches: restore it with the wall, or count again.",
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
            advice: "Columns are only tried from left to right: the order of the marbles matters, so try every one.",
            input: "1|2 2 2|1 2|1 1",
        },
        Mistake {
            variants: &[|rules| rules.lost_reach = 1],
            advice: "A blast falls one cell short: a brick of value v reaches v - 1 cells each way.",
            input: "1|1 2 2|0 2|0 1",
        },
        Mistake {
            variants: &[|rules| rules.stops = |before, _| before == 0, |rules| rules.stops = |_, now| now == 0],
            advice: "A gap stops a blast: skip an empty cell, and go on to the end of the arm.",
            input: "1|1 3 2|3 0 1|1 1 1",
        },
        Mistake {
            variants: &[|rules| rules.longest_chain = 1, |rules| rules.longest_chain = 2],
            advice: "A chain stops early: every broken brick goes off, so keep its value before you clear it.",
            input: "1|1 3 2|0 1 1|2 2 2",
        },
        Mistake {
            variants: &[|rules| rules.turns_back = false],
            advice: "A chained blast never goes back the way it came: every brick blasts in all four directions.",
            input: "1|1 4 2|0 0 0 1|1 0 2 4",
        },
        Mistake {
            variants: &[|rules| rules.counts_twice = true],
            advice: "A brick is counted twice: clear it when it joins the queue, not when it leaves the queue.",
            input: "1|1 2 2|2 2|2 2",
        },
        Mistake {
            variants: &[
                |rules| rules.stays = |hit| hit.link == 0 && !hit.is_hit_again,
                |rules| rules.stays = |hit| hit.link == 0 && hit.value > 1 && !hit.is_hit_again,
                |rules| rules.stays = |hit| hit.link == 0 && hit.value > 1,
                |rules| rules.stays = |hit| hit.value > 1,
            ],
            advice: "A brick that goes off is not cleared: keep its value, and clear its own cell first.",
            input: "1|1 2 2|0 0|0 2",
        },
        Mistake {
            variants: &[|rules| rules.fall = |_| (), |rules| rules.fall = fall_below_the_top_row],
            advice: "Some bricks never fall: after each marble, let every row fall, the top one too.",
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
        Box::new(cases.iter().map(move |Case { marbles, bricks }| {
            let width = if rules.swaps_sides { bricks.height } else { bricks.width };
            let rows: Vec<_> = bricks.cells.chunks(width).map(<[i8]>::to_vec).collect();
            let mut wall = Wall::new(&rows);
            let mut search = Search {
                rules: &rules,
                marbles: *marbles,
                played: Vec::new(),
                fewest: if rules.resets_minimum { None } else { fewest },
                unrestored_count: plain::count(&wall) as i64,
                met_empty_column: false,
                could_join_twice: false,
                hit_a_bomb_twice: false,
            };
            search.explore(&mut wall);
            fewest = search.fewest;
            search.prediction()
        }))
    }
}

/// One case, played by changed rules.
struct Search<'a> {
    rules: &'a Rules,
    marbles: usize,
    played: Vec<usize>,
    fewest: Option<i64>,
    /// The bricks, less all that any branch has broken.
    unrestored_count: i64,
    met_empty_column: bool,
    /// Whether a brick could join a queue twice, if it were cleared only when it leaves.
    could_join_twice: bool,
    /// Then the order of the blasts decides which way the bomb was hit from.
    hit_a_bomb_twice: bool,
}

impl Search<'_> {
    /// Tries every play, from this `wall` on.
    fn explore(&mut self, wall: &mut Wall) {
        let rules = self.rules;
        if (rules.scores)(self.played.len(), self.marbles) {
            let left = plain::count(wall) as i64;
            self.fewest = Some(left.min(self.fewest.unwrap_or(left)));
        }
        // A wrong count can go below 0, so those mistakes need every play.
        let stops_at_0 = rules.restores_count && !rules.counts_twice;
        for column in 0..wall.width {
            if self.played.len() == self.marbles || (stops_at_0 && self.fewest == Some(0)) {
                return;
            }
            if !(rules.allows)(wall, &self.played, column) {
                continue;
            }
            let Some(brick) = plain::top(wall, column) else {
                self.met_empty_column = true;
                continue;
            };
            let mut next = self.blast(wall, brick);
            (rules.fall)(&mut next);
            self.unrestored_count -= (plain::count(wall) - plain::count(&next)) as i64;
            self.played.push(column);
            self.explore(&mut next);
            self.played.pop();
            if !rules.restores_wall {
                *wall = next;
            }
        }
    }

    fn prediction(&self) -> Prediction {
        let Some(fewest) = self.fewest else { return Prediction::Unscored };
        if !self.rules.restores_count {
            // Solutions differ in what they do at 0, and in an empty column.
            let is_sure = self.unrestored_count > 0 && !self.met_empty_column;
            let count = self.unrestored_count.max(0);
            return if is_sure { Prediction::Exactly(count) } else { Prediction::AtMost(count) };
        }
        if !self.rules.turns_back && self.hit_a_bomb_twice {
            return Prediction::Unknown;
        }
        if self.rules.counts_twice && self.could_join_twice {
            return Prediction::AtMost(fewest);
        }
        Prediction::Exactly(fewest)
    }

    /// The wall after `first` breaks, before anything falls.
    fn blast(&mut self, before: &Wall, first: Place) -> Wall {
        let rules = self.rules;
        let mut wall = *before;
        let mut hits = vec![Hit::new(&mut wall, first, 0, None)];
        let mut next = 0;
        while next < hits.len() && hits[next].link < rules.longest_chain {
            let bomb = hits[next];
            next += 1;
            for direction in DIRECTIONS {
                if !rules.turns_back && bomb.back == Some(direction) {
                    continue;
                }
                for distance in 1..bomb.value - rules.lost_reach {
                    let Some(to) = plain::step(&wall, bomb.place, direction, distance) else {
                        break;
                    };
                    let now = wall.at[to.row][to.column];
                    if (rules.stops)(before.at[to.row][to.column], now) {
                        break;
                    } else if now > 0 {
                        let back = (-direction.0, -direction.1);
                        hits.push(Hit::new(&mut wall, to, bomb.link + 1, Some(back)));
                    } else if let Some(hit) = hits.iter_mut().find(|hit| hit.is_at(to)) {
                        hit.is_hit_again = true;
                        self.could_join_twice |= hit.link >= bomb.link;
                        self.hit_a_bomb_twice |= hit.value > 1;
                    }
                }
            }
        }
        for hit in hits.iter().filter(|hit| (rules.stays)(hit)) {
            wall.at[hit.place.row][hit.place.column] = hit.value;
        }
        wall
    }
}

/// A brick that a blast has reached.
#[derive(Clone, Copy)]
struct Hit {
    place: Place,
    value: i8,
    /// 0 for the marble's brick, 1 for those that it hits, and so on.
    link: usize,
    /// The way to the brick that hit it.
    back: Option<Direction>,
    is_hit_again: bool,
}

impl Hit {
    /// Takes the brick from the wall.
    fn new(wall: &mut Wall, place: Place, link: usize, back: Option<Direction>) -> Self {
        Self { place, value: plain::take(wall, place), link, back, is_hit_again: false }
    }

    fn is_at(&self, place: Place) -> bool {
        self.place.row == place.row && self.place.column == place.column
    }
}

/// Bricks are collected from the top, and put back from the floor.
fn fall_in_reverse(wall: &mut Wall) {
    wall.at[..wall.height].reverse();
    plain::fall(wall);
}

fn fall_below_the_top_row(wall: &mut Wall) {
    let top_row = std::mem::take(&mut wall.at[0]);
    plain::fall(wall);
    wall.at[0] = top_row;
}
