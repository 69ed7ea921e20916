//! The plain search, with a switch for each rule that people get wrong.

use crate::swea5656::plain::{self, Direction, Place, Wall, DIRECTIONS};
use crate::swea5656::Case;

#[derive(Clone, Copy)]
pub struct Rules {
    pub swaps_sides: bool,
    /// Whether a column may follow those played so far.
    pub allows: fn(&Wall, &[usize], usize) -> bool,
    /// Whether a wall counts, given the marbles played and the marbles in all.
    pub scores: fn(usize, usize) -> bool,
    /// The answer if no wall was scored, given where the minimum starts.
    pub unscored: fn(&Wall, i64) -> i64,
    pub starts_too_low: bool,
    pub restores_wall: bool,
    /// How many cells a brick reaches each way.
    pub reach: fn(&Hit) -> i8,
    /// How many links of a chain go off.
    pub longest_chain: usize,
    /// A brick goes off as soon as it is hit, and does not wait in a queue.
    pub is_recursive: bool,
    pub turns_back: bool,
    /// Whether an arm ends at a cell, given what was in it before the blast and what is now.
    pub stops: fn(i8, i8) -> bool,
    /// Whether a brick that was hit is left on the wall.
    pub stays: fn(&Hit) -> bool,
    pub fall: fn(&mut Wall),
}

pub fn answer(rules: &Rules, Case { marbles, bricks }: &Case, start: i64) -> i64 {
    let width = if rules.swaps_sides { bricks.height } else { bricks.width };
    let rows: Vec<_> = bricks.cells.chunks(width).map(<[i8]>::to_vec).collect();
    let wall = Wall::new(&rows);
    let mut search = Search { rules, marbles: *marbles, played: Vec::new(), fewest: i64::MAX };
    search.explore(&mut wall.clone());
    match search.fewest {
        i64::MAX => (rules.unscored)(&wall, start),
        fewest if rules.starts_too_low => fewest.min(start),
        fewest => fewest,
    }
}

struct Search<'a> {
    rules: &'a Rules,
    marbles: usize,
    played: Vec<usize>,
    fewest: i64,
}

impl Search<'_> {
    /// Tries every play, from this `wall` on.
    fn explore(&mut self, wall: &mut Wall) {
        let rules = self.rules;
        if (rules.scores)(self.played.len(), self.marbles) {
            self.fewest = self.fewest.min(plain::count(wall) as i64);
        }
        for column in 0..wall.width {
            if self.played.len() == self.marbles || self.fewest == 0 {
                return;
            }
            let is_allowed = (rules.allows)(wall, &self.played, column);
            let Some(brick) = plain::top(wall, column).filter(|_| is_allowed) else { continue };
            let mut next = blast(rules, wall, brick);
            (rules.fall)(&mut next);
            self.played.push(column);
            self.explore(&mut next);
            self.played.pop();
            if !rules.restores_wall {
                *wall = next;
            }
        }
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

/// The wall after `first` breaks, before anything falls.
fn blast(rules: &Rules, before: &Wall, first: Place) -> Wall {
    let mut blast = Blast { rules, before, wall: *before, hits: Vec::new() };
    blast.hit(first, 0, None);
    let mut next = 0;
    while !rules.is_recursive && next < blast.hits.len() {
        blast.go_off(blast.hits[next]);
        next += 1;
    }
    for hit in blast.hits.iter().filter(|hit| (rules.stays)(hit)) {
        blast.wall.at[hit.place.row][hit.place.column] = hit.value;
    }
    blast.wall
}

struct Blast<'a> {
    rules: &'a Rules,
    before: &'a Wall,
    wall: Wall,
    hits: Vec<Hit>,
}

impl Blast<'_> {
    fn hit(&mut self, place: Place, link: usize, back: Option<Direction>) {
        let value = plain::take(&mut self.wall, place);
        let is_here =
            |hit: &&mut Hit| hit.place.row == place.row && hit.place.column == place.column;
        if value > 0 {
            let hit = Hit { place, value, link, back, is_hit_again: false };
            self.hits.push(hit);
            if self.rules.is_recursive {
                self.go_off(hit);
            }
        } else if let Some(earlier) = self.hits.iter_mut().find(is_here) {
            earlier.is_hit_again = true;
        }
    }

    fn go_off(&mut self, bomb: Hit) {
        let rules = self.rules;
        for direction @ (down, right) in DIRECTIONS {
            let goes_back = bomb.back == Some(direction);
            if bomb.link >= rules.longest_chain || (goes_back && !rules.turns_back) {
                continue;
            }
            for distance in 1..=(rules.reach)(&bomb) {
                let Some(to) = plain::step(&self.wall, bomb.place, direction, distance) else {
                    break;
                };
                if (rules.stops)(self.before.at[to.row][to.column], self.wall.at[to.row][to.column])
                {
                    break;
                }
                self.hit(to, bomb.link + 1, Some((-down, -right)));
            }
        }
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
