//! The plain search, with a switch for each rule that people get wrong.

use super::Prediction;
use crate::swea5656::plain::{self, Direction, Place, Wall, DIRECTIONS};
use crate::swea5656::Case;

#[derive(Clone, Copy)]
pub struct Rules {
    pub swaps_sides: bool,
    /// Whether a column may follow those played so far.
    pub allows: fn(&Wall, &[usize], usize) -> bool,
    /// Whether a wall counts, given the marbles played and the marbles in all.
    pub scores: fn(usize, usize) -> bool,
    pub restores_wall: bool,
    pub restores_count: bool,
    pub resets_minimum: bool,
    pub lost_reach: i8,
    /// How many links of a chain go off.
    pub longest_chain: usize,
    pub turns_back: bool,
    /// Whether an arm ends at a cell, given what was in it before the blast and what is now.
    pub stops: fn(i8, i8) -> bool,
    pub counts_twice: bool,
    /// Whether a brick that was hit is left on the wall.
    pub stays: fn(&Hit) -> bool,
    pub fall: fn(&mut Wall),
}

/// `fewest` is the minimum, which the case before has left behind.
pub fn play(
    rules: &Rules,
    Case { marbles, bricks }: &Case,
    fewest: &mut Option<i64>,
) -> Prediction {
    let width = if rules.swaps_sides { bricks.height } else { bricks.width };
    let rows: Vec<_> = bricks.cells.chunks(width).map(<[i8]>::to_vec).collect();
    let mut wall = Wall::new(&rows);
    let mut search = Search {
        rules,
        marbles: *marbles,
        played: Vec::new(),
        fewest: if rules.resets_minimum { None } else { *fewest },
        unrestored_count: plain::count(&wall) as i64,
        met_empty_column: false,
        could_join_twice: false,
        hit_a_bomb_twice: false,
    };
    search.explore(&mut wall);
    *fewest = search.fewest;
    search.prediction()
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
pub struct Hit {
    place: Place,
    pub value: i8,
    /// 0 for the marble's brick, 1 for those that it hits, and so on.
    pub link: usize,
    /// The way to the brick that hit it.
    back: Option<Direction>,
    pub is_hit_again: bool,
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
pub fn fall_in_reverse(wall: &mut Wall) {
    wall.at[..wall.height].reverse();
    plain::fall(wall);
}

pub fn fall_below_the_top_row(wall: &mut Wall) {
    let top_row = std::mem::take(&mut wall.at[0]);
    plain::fall(wall);
    wall.at[0] = top_row;
}
