//! Boards to try, and simpler ones for shrinking.

use super::cuts::cuts;
use super::Stress;
use crate::boj21609::format::{Case, BLACK, COLOURS, RAINBOW, SIDE};
use crate::boj21609::rules::Game;
use crate::judge::flip;
use crate::tools::generate::boj21609::{board, square};
use crate::tools::generate::Random;

/// The largest side that is still easy to play on paper.
const PAPER: usize = 5;
const LARGEST: usize = SIDE.judge_max as usize;

/// The most rounds that hill-climbing has found, 100, with `#` for black.
const LONGEST_GAME: &[u8; LARGEST * LARGEST] = b"\
    445#13111133311323#22##331#551#121###11311##4135445#3551321#2534##454##123341244\
    33#235425143##5243##323#15##5#21451115#13#4432#11453#15#244#3#13113324##514#514#\
    42#45222#4#3#423#3#31545#5#55215##2145155#152##2##5215#4#5#1#251#411#311#5#5541#\
    55243#315#4#312142#254#441523#15455432#5413531132##5151315321#42141#555#4##52454\
    1#22531114#5353311215#31#1251251551244#35#5321#514#3##42#33353##54#21143142##242";

impl Stress for Case {
    fn trivial() -> Self {
        square(2, 1, |_, _| 1)
    }

    fn extremes() -> Vec<Self> {
        let all = |side, block| square(side, 1, |_, _| block);
        let largest =
            |block: fn(usize, usize) -> i8| square(LARGEST, COLOURS.judge_max as usize, block);
        vec![
            all(1, 1),
            all(1, BLACK),
            all(1, RAINBOW),
            all(2, BLACK),
            Self::trivial(),
            square(3, 1, |row, _| (row == 0).into()),
            largest(|_, _| 5),
            largest(|row, column| (row + column == 2 * (LARGEST - 1)).into()),
            // The most pieces, the most groups, and the most groups that share their rainbows.
            largest(|row, column| 1 + ((row + column) % 2) as i8),
            largest(|row, column| 1 + ((2 * row + column / 2) % 5) as i8),
            largest(|row, column| if row == 0 { 1 + (column % 5) as i8 } else { RAINBOW }),
            largest(|row, column| {
                BLACK.max(LONGEST_GAME[row * LARGEST + column] as i8 - b'0' as i8)
            }),
        ]
    }

    /// Few random boards have a close call, so take the one with most out of a handful.
    fn tiny(random: &mut Random) -> Self {
        let side = random.choose(&[2, 3, 3, 4, 4, 4, PAPER, PAPER]);
        let (handful, black) = (random.choose(&[0, 10, 100, 400]), random.choose(&[0, 0, 25, 50]));
        let mut draw = || {
            // Among many black blocks, one fall or one turn decides the rest of the game.
            let mut case = board(random, side);
            case.blocks
                .cells
                .iter_mut()
                .filter(|_| random.percent() < black)
                .for_each(|block| *block = BLACK);
            case
        };
        let first = draw();
        (0..handful).map(|_| draw()).max_by_key(close_calls).unwrap_or(first)
    }

    fn largest(random: &mut Random) -> Self {
        board(random, LARGEST)
    }

    /// Long games with many ties, in which one other choice changes all that follows.
    fn telling() -> Vec<Self> {
        let random = &mut Random::new(1);
        let blocks = [BLACK, RAINBOW, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5];
        [12, 14, 16].map(|side| square(side, 5, |_, _| random.choose(&blocks))).into()
    }

    /// Many rounds, each with a fresh table of visits for every block.
    fn effort(&self) -> usize {
        self.blocks.cells.len().pow(3) / 8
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
            simpler.extend(plainer.map(|plainer| with(blocks.with(at..at + 1, plainer))));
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
    let (mut game, mut calls) = (Game::<15, 4>::new(case), 0);
    let mut ranks = Vec::new();
    while let Some(winner) = game.best_group(&mut |rank| ranks.push(rank)) {
        let rival = ranks.drain(..).filter(|&rank| rank < winner.rank).max();
        let rival = rival.filter(|rival| {
            rival.size == winner.rank.size && rival.rainbows == winner.rank.rainbows
        });
        if let (Some(rival), Some(first)) = (rival, winner.blocks.first()) {
            let first = (flip(case.blocks.height, first.level), first.column);
            calls += if first < (rival.anchor_row, rival.anchor_column) { 10 } else { 1 };
        }
        game.play_round(&winner, |_, _| ());
    }
    calls
}
