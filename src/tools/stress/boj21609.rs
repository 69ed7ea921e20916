//! Boards to try, and simpler ones for shrinking.

use super::shrink::cuts;
use super::solution::Dialect;
use super::{Stress, SMALL};
use crate::boj21609::format::{Case, BLACK, COLOURS, RAINBOW, SIDE};
use crate::boj21609::rules::Game;
use crate::judge::Table;
use crate::language::Language;
use crate::tools::generate::boj21609::{board, square};
use crate::tools::generate::Random;
use std::time::Duration;

const LARGEST: usize = SIDE.judge_max as usize;

/// Ties that the anchor decides, between groups of many shapes. They were chosen so that
/// any other cell of a group, or any other row or column of it, changes some score.
const ANCHOR_TIES: &[&str] = &[
    "1323 130# 0244 2000",
    "0132 2000 3321 01#1",
    "3020 2130 0023 1#0#",
    "#212 1002 01#0 231#",
    "33120 #213# 01241 23110 22213",
    "00000 03041 4#3#1 33204 43100",
    "41320 4003# 0304# 4302# #1110",
    "40444 13021 31130 01#02 30000",
    "013#3 43132 02200 0#33# 21003",
    "41204 14#02 10004 4#20# 14313",
    "01000 4#424 32224 30104 #3430",
    "30103 #0#23 40300 20141 1100#",
    "21100 342#0 01323 0#000 02203",
    "##0#2 #000# 00#12 02000 441##",
    "214331 #20101 2#4201 34#132 #20430 42#4#4",
    "#22120 311001 20##42 342200 44002# 011430",
    "331221 3#0134 1#0340 434131 0003#4 02100#",
    "20303# 02##34 121003 420013 424##4 413301",
];

/// Together they expose each known mistake, and tell it from the others.
const NAMING_BOARDS: &[&str] = &[
    "#02 0## 200",
    "4430#2 034420 3#333# 41#413 021223 #4#123",
    "030#4# 04#324 43124# 134101 101340 #3#022",
    "404113 2#20#0 0#1003 133441 #20002 10#020",
    "#403130 43#2#23 2031104 143#213 0223012 3#34222 100#443",
    "3103321 2241#10 4#13440 33#4244 4013#1# 0#01310 0#1140#",
];

/// The most rounds that hill-climbing has found, 100.
const LONGEST_GAME: &str = "\
    445#13111133311323#22##331#551#121###11311##4135445#3551321#2534##454##123341244\
    33#235425143##5243##323#15##5#21451115#13#4432#11453#15#244#3#13113324##514#514#\
    42#45222#4#3#423#3#31545#5#55215##2145155#152##2##5215#4#5#1#251#411#311#5#5541#\
    55243#315#4#312142#254#441523#15455432#5413531132##5151315321#42141#555#4##52454\
    1#22531114#5353311215#31#1251251551244#35#5321#514#3##42#33353##54#21143142##242";

/// A board from its digits in reading order, with `#` for black. Spaces do not count.
fn parse(text: &str) -> Case {
    let block = |letter: char| letter.to_digit(10).map_or(BLACK, |digit| digit as i8);
    let cells: Vec<_> = text.chars().filter(|&letter| letter != ' ').map(block).collect();
    let side = (cells.len() as f64).sqrt() as usize;
    let colours = cells.iter().copied().fold(1, i8::max) as usize;
    Case { colours, blocks: Table { width: side, height: side, cells } }
}

impl Stress for Case {
    const DIALECT: Dialect = Dialect {
        cpp_standards: ["-std=gnu++17", "-std=gnu++14", "-std=gnu++2a"],
        cpp_warning: None,
        defines: &["ONLINE_JUDGE", "BOJ"],
        java_classes: ["Main", "Solution"],
    };
    const SHORT_SEARCH: usize = 30;

    fn time_limit(_: Option<Language>) -> Duration {
        Duration::from_secs(1)
    }

    fn easy_cases() -> Vec<Self> {
        ["1", "11 11", "111 ### ###", "111 111 111", "#", "0"].map(parse).into()
    }

    fn tricky_cases() -> Vec<Self> {
        ANCHOR_TIES.iter().chain(&["## ##", "111 000 000"]).map(|text| parse(text)).collect()
    }

    fn extreme_inputs() -> Vec<Vec<Self>> {
        let largest =
            |block: fn(usize, usize) -> i8| square(LARGEST, COLOURS.judge_max as usize, block);
        let boards = [
            largest(|_, _| 5),
            largest(|row, column| (row + column == 2 * (LARGEST - 1)).into()),
            // The most pieces, the most groups, and the most groups that share their rainbows.
            largest(|row, column| 1 + ((row + column) % 2) as i8),
            largest(|row, column| 1 + ((2 * row + column / 2) % 5) as i8),
            largest(|row, column| if row == 0 { 1 + (column % 5) as i8 } else { RAINBOW }),
            parse(LONGEST_GAME),
        ];
        boards.map(|case| vec![case]).into()
    }

    fn naming_cases() -> Vec<Self> {
        NAMING_BOARDS.iter().map(|text| parse(text)).collect()
    }

    /// Few random boards have a tie, so this is the one with the most out of several.
    fn tiny(random: &mut Random) -> Self {
        let side = random.choose(&[2, 3, 3, 4, 4, 4, 5, 5]);
        let others = random.choose(&[0, 10, 100]);
        let black_percent = random.choose(&[0, 0, 25, 50]);
        let mut best = with_more_black(board(random, side), black_percent, random);
        for _ in 0..others {
            let other = with_more_black(board(random, side), black_percent, random);
            best = std::cmp::max_by_key(best, other, anchor_ties);
        }
        best
    }

    fn largest(random: &mut Random) -> Self {
        board(random, LARGEST)
    }

    /// Many rounds, each with a fresh table of visits for every block.
    fn effort(&self) -> usize {
        self.blocks.cells.len().pow(3) / 8
    }

    fn simpler(&self) -> Vec<Case> {
        let with = |blocks| Case { colours: self.colours, blocks };
        let tables = [smaller_boards(&self.blocks), plainer_boards(&self.blocks)].concat();
        let mut simpler: Vec<_> = tables.into_iter().map(with).collect();
        simpler.extend(without_unused_colour(self));
        simpler
    }
}

/// Among many black blocks, one fall or one turn decides the rest of the game.
fn with_more_black(mut case: Case, percent: usize, random: &mut Random) -> Case {
    for block in &mut case.blocks.cells {
        if random.percent() < percent {
            *block = BLACK;
        }
    }
    case
}

/// How many rounds only the anchor decides.
fn anchor_ties(case: &Case) -> usize {
    let mut game = Game::<20, 8>::new(case);
    let mut ranks = Vec::new();
    let mut ties = 0;
    while let Some(winner) = game.best_group(&mut |rank| ranks.push(rank)) {
        let best = winner.rank;
        let mut rivals = ranks.drain(..).filter(|&rank| rank != best);
        if rivals.any(|rival| rival.size == best.size && rival.rainbows == best.rainbows) {
            ties += 1;
        }
        game.play_round(&winner, |_, _| ());
    }
    ties
}

/// Without some rows and as many columns. A large board has too many such pairs to try
/// them all, so it loses only those that cross on a diagonal.
fn smaller_boards(blocks: &Table) -> Vec<Table> {
    let cuts = cuts(blocks.width, 1);
    let mut smaller = Vec::new();
    for rows in &cuts {
        for columns in cuts.iter().filter(|columns| columns.len() == rows.len()) {
            let on_diagonal = rows == columns || rows.start + columns.end == blocks.width;
            if on_diagonal || blocks.cells.len() <= SMALL {
                smaller.push(blocks.without(rows, columns));
            }
        }
    }
    smaller
}

/// With a row of black blocks, with one more black block, or with one lower colour.
fn plainer_boards(blocks: &Table) -> Vec<Table> {
    let side = blocks.width;
    let rows = (0..side).map(|row| blocks.with(row * side..(row + 1) * side, BLACK));
    let cells = (0..side * side).map(|at| blocks.with(at..at + 1, BLACK));
    let mut plainer: Vec<_> = rows.chain(cells).filter(|other| other != blocks).collect();
    for (at, &block) in blocks.cells.iter().enumerate() {
        plainer.extend((1..block).map(|colour| blocks.with(at..at + 1, colour)));
    }
    plainer
}

/// The higher colours move down to close the gap.
fn without_unused_colour(Case { colours, blocks }: &Case) -> Option<Case> {
    if *colours == 1 {
        return None;
    }
    let unused = (1..=*colours as i8).find(|colour| !blocks.cells.contains(colour))?;
    let mut blocks = blocks.clone();
    for block in blocks.cells.iter_mut().filter(|block| **block > unused) {
        *block -= 1;
    }
    Some(Case { colours: colours - 1, blocks })
}
