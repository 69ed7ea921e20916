//! Boards to try, and simpler ones for shrinking.

use super::cuts::cuts;
use super::Stress;
use crate::boj21609::format::{Case, BLACK, RAINBOW, SIDE};
use crate::boj21609::rules::Game;
use crate::judge::flip;
use crate::tools::generate::boj21609::{board, square};
use crate::tools::generate::Random;
use crate::tools::trace::boj21609::{contest, Contest};

/// The largest side that is still easy to play on paper.
const PAPER: usize = 5;

impl Stress for Case {
    fn edge_cases() -> Vec<Case> {
        let all = |side, block| square(side, 1, |_, _| block);
        let no_pair = square(3, 2, |row, column| 1 + ((row + column) % 2) as i8);
        vec![all(1, 1), all(1, BLACK), all(2, BLACK), all(2, RAINBOW), no_pair, all(2, 1)]
    }

    /// Few random boards have a close call, so take the one with most out of a handful.
    fn tiny(random: &mut Random) -> Case {
        let side = random.choose(&[2, 3, 3, 4, 4, 4, PAPER, PAPER]);
        let handful = random.choose(&[0, 10, 100, 400]);
        let first = board(random, side);
        (0..handful).map(|_| board(random, side)).max_by_key(close_calls).unwrap_or(first)
    }

    fn largest(random: &mut Random) -> Case {
        board(random, SIDE.judge_max as usize)
    }

    fn simpler(&self) -> Vec<Case> {
        let Case { colours, blocks } = self;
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
}

/// The rounds won on the anchor alone, weighted up where the winner has a rainbow
/// block that comes before the rival's anchor.
fn close_calls(case: &Case) -> usize {
    let (mut game, mut calls) = (Game::<PAPER, 1>::new(case), 0);
    while let Some(Contest { winner, rival }) = contest(&game) {
        let rival = rival.filter(|rival| rival.rainbows == winner.rank.rainbows);
        if let (Some(rival), Some(first)) = (rival, winner.blocks.first()) {
            let first = (flip(case.blocks.height, first.level), first.column);
            calls += if first < (rival.anchor_row, rival.anchor_column) { 10 } else { 1 };
        }
        game.play_round(&winner, |_, _| ());
    }
    calls
}
