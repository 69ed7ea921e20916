//! Boards for `generate` and `stress`, and simpler ones for shrinking.

use super::format::{Case, BLACK, COLOURS, RAINBOW};
use super::rules::Game;
use super::steps::contest;
use crate::judge::Table;
use crate::tools::{cuts, Random, Size};

/// The largest side that is still easy to play on paper.
const PAPER: usize = 5;

fn square(side: usize, colours: usize, block: impl FnMut(usize, usize) -> i8) -> Case {
    Case { colours, blocks: Table::from_fn(Size { width: side, height: side }, block) }
}

pub fn random(random: &mut Random, side: usize) -> Case {
    let colours = random.judge_value(COLOURS);
    let black = random.choose(&[0, 5, 20, 35]);
    let rainbow = random.choose(&[0, 5, 15, 30]);
    square(side, colours, |_, _| match random.percent() {
        roll if roll < black => BLACK,
        roll if roll < black + rainbow => RAINBOW,
        _ => random.between(1, colours) as i8,
    })
}

pub fn edge_cases() -> Vec<Case> {
    let all = |side, block| square(side, 1, |_, _| block);
    let no_pair = square(3, 2, |row, column| 1 + ((row + column) % 2) as i8);
    vec![all(1, 1), all(1, BLACK), all(2, BLACK), all(2, RAINBOW), no_pair, all(2, 1)]
}

/// Ties among groups with rainbow blocks are where solutions go wrong, and few
/// random boards have one. So take the board with the most, out of a handful.
pub fn tiny(random: &mut Random) -> Case {
    let side = random.choose(&[2, 3, 3, 4, 4, 4, PAPER, PAPER]);
    let handful = random.choose(&[1, 8, 32]);
    let mut best = self::random(random, side);
    let mut most = rainbow_ties(&best);
    for _ in 1..handful {
        let case = self::random(random, side);
        let ties = rainbow_ties(&case);
        if ties > most {
            (best, most) = (case, ties);
        }
    }
    best
}

/// The rounds that a tie-break decides in favour of a group with rainbow blocks.
fn rainbow_ties(case: &Case) -> usize {
    let (mut game, mut ties) = (Game::<PAPER, 1>::new(case), 0);
    while let Some(round) = contest(&game) {
        let rainbows = round.winner.rank.rainbows;
        ties += usize::from(
            rainbows > 0 && round.rival.is_some_and(|rival| rival.rainbows == rainbows),
        );
        game.play_round(&round.winner, |_, _| ());
    }
    ties
}

pub fn simpler(Case { colours, blocks }: &Case) -> Vec<Case> {
    let with = |blocks| Case { colours: *colours, blocks };
    let cuts = cuts(blocks.width, 1);
    let mut simpler = Vec::new();
    for rows in &cuts {
        let as_long = cuts.iter().filter(|columns| columns.len() == rows.len());
        simpler.extend(as_long.map(|columns| with(blocks.without(rows, columns))));
    }
    for (at, &block) in blocks.cells.iter().enumerate() {
        let plainer = (BLACK..block).filter(|&plainer| plainer != RAINBOW);
        simpler.extend(plainer.map(|plainer| with(blocks.with(at, plainer))));
    }
    // Close the gap that an unused colour leaves.
    for unused in
        (1..=*colours as i8).filter(|colour| *colours > 1 && !blocks.cells.contains(colour))
    {
        let mut blocks = blocks.clone();
        for block in &mut blocks.cells {
            *block -= i8::from(*block >= unused);
        }
        simpler.push(Case { colours: colours - 1, blocks });
    }
    simpler
}
