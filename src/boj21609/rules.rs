//! The game, on bits. `plain.rs` plays it with an array and a queue.
//!
//! A colour's groups are the connected pieces of that colour and the rainbows.
//! Only the largest matters, and shapes tell where large pieces are without a
//! fill. Call a cell with two neighbours a link (L), and one with three a fork (F):
//!
//! ```text
//! 2 cells or more    3 or more    5 or more
//!       o o            o L o      o F o   or   o L L L o
//!                                   o
//! ```
//!
//! A piece with no fork is a line or a ring, so from 5 cells on it has a link
//! between two links. Fills start from those shapes first. If one finds 5 cells
//! or more, every group that large has been seen; if not, try 3, and then 2.

use super::format::{Case, BLACK, RAINBOW};
use crate::grid::{fastest, Board, Cells, Turn};

// On the board, 0 means empty and a colour is its own number.
pub const BLACK_BLOCK: u8 = 14;
pub const RAINBOW_BLOCK: u8 = 15;

/// The total score, played on the smallest grid that holds the board.
/// Each size adds to the build time, so there are only four.
pub fn score(case: &Case) -> usize {
    match case.blocks.width {
        0..=15 => Game::<15, 4>::new(case).play(),
        16..=20 => Game::<20, 8>::new(case).play(),
        21..=31 => Game::<31, 16>::new(case).play(),
        _ => Game::<64, 64>::new(case).play(),
    }
}

/// What decides between groups, in order: the greatest rank is removed.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank {
    pub size: usize,
    pub rainbows: usize,
    pub anchor_row: usize,
    pub anchor_column: usize,
}

#[derive(Clone, Copy)]
pub struct Group<const H: usize, const WORDS: usize> {
    pub rank: Rank,
    pub blocks: Cells<H, WORDS>,
}

/// What a round does, in order.
#[derive(Clone, Copy)]
pub enum Phase {
    Removal,
    Gravity,
    Rotation,
    SecondGravity,
}

#[derive(Clone)]
pub struct Game<const H: usize, const WORDS: usize> {
    colours: u8,
    pub board: Board<H, WORDS>,
    pub score: usize,
}

impl<const H: usize, const WORDS: usize> Game<H, WORDS> {
    pub fn new(Case { colours, blocks }: &Case) -> Self {
        let board = Board::from_fn(blocks.height, blocks.width, |at| match blocks.at(at) {
            BLACK => BLACK_BLOCK,
            RAINBOW => RAINBOW_BLOCK,
            colour => colour as u8,
        });
        Self { colours: *colours as u8, board, score: 0 }
    }

    fn play(mut self) -> usize {
        while let Some(group) = self.best_group(&mut |_| ()) {
            self.play_round(&group, |_, _| ());
        }
        self.score
    }

    /// Removes `group` and moves the board on. `watch` sees it after each phase.
    pub fn play_round(&mut self, group: &Group<H, WORDS>, mut watch: impl FnMut(Phase, &Self)) {
        self.board.remove(group.blocks);
        self.score += group.rank.size.pow(2);
        watch(Phase::Removal, self);
        self.fall();
        watch(Phase::Gravity, self);
        self.turn();
        watch(Phase::Rotation, self);
        self.fall();
        watch(Phase::SecondGravity, self);
    }

    #[inline(never)]
    fn fall(&mut self) {
        fastest(
            #[inline(always)]
            || self.board.fall(self.board.holding(BLACK_BLOCK)),
        )
    }

    #[inline(never)]
    fn turn(&mut self) {
        fastest(
            #[inline(always)]
            || self.board.rotate(Turn::CounterClockwise),
        )
    }

    /// The group to remove. `watch` sees at least every group of its size.
    #[inline(never)]
    pub fn best_group(&self, watch: &mut dyn FnMut(&Group<H, WORDS>)) -> Option<Group<H, WORDS>> {
        fastest(
            #[inline(always)]
            || self.search_groups(watch),
        )
    }

    #[inline(always)]
    fn search_groups(&self, watch: &mut dyn FnMut(&Group<H, WORDS>)) -> Option<Group<H, WORDS>> {
        let rainbow = self.board.holding(RAINBOW_BLOCK);
        let mut best = Group { rank: Rank::default(), blocks: Cells::EMPTY };
        for sure_from in [5, 3, 2] {
            for colour in 1..=self.colours {
                let coloured = self.board.holding(colour);
                let mut matching = coloured | rainbow;
                let mut seeds = seeds(matching, sure_from);
                while let Some(seed) = seeds.any_bit() {
                    let blocks = matching.take_piece(seed);
                    seeds -= blocks;
                    let size = blocks.len();
                    if size < best.rank.size {
                        continue;
                    }
                    // Rainbow blocks alone have no anchor, and are no group.
                    if let Some((anchor_row, anchor_column)) = (blocks & coloured).first() {
                        let rainbows = (blocks & rainbow).len();
                        let rank = Rank { size, rainbows, anchor_row, anchor_column };
                        let group = Group { rank, blocks };
                        watch(&group);
                        if rank > best.rank {
                            best = group;
                        }
                    }
                }
            }
            if best.rank.size >= sure_from {
                return Some(best);
            }
        }
        None
    }
}

/// A cell of every piece of `size` (2, 3 or 5) or more cells, and of no single cell.
#[inline(always)]
fn seeds<const H: usize, const WORDS: usize>(
    cells: Cells<H, WORDS>,
    size: usize,
) -> Cells<H, WORDS> {
    let [touching, links, forks] = with_neighbours(cells);
    match size {
        2 => touching,
        3 => links,
        _ => forks | with_neighbours(links)[1],
    }
}

/// Those of `cells` with at least one, two and three neighbours among them.
#[inline(always)]
fn with_neighbours<const H: usize, const WORDS: usize>(
    cells: Cells<H, WORDS>,
) -> [Cells<H, WORDS>; 3] {
    let up = cells.step((-1, 0), cells);
    let down = cells.step((1, 0), cells);
    let left = cells.step((0, -1), cells);
    let right = cells.step((0, 1), cells);
    let opposite = (up & down) | (left & right);
    let corner = (up | down) & (left | right);
    [cells.neighbours(cells), opposite | corner, opposite & corner]
}
