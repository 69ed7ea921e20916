//! The stages of a board. A board is written as its rows, with `#` for black.
//! `12*3` stands for `121212`.

use crate::boj21609::format::{Case, BLACK, RAINBOW};
use crate::boj21609::rules::{Game, RAINBOW_BLOCK};
use crate::judge::Table;
use crate::tools::language::Language;
use crate::tools::stress::stages::{check, Check, Stage, Staged};
use crate::tools::ties::Choice;

const NO_NEW_BLOCK: Check = check(
    "Removal, gravity and the turn make no new block. A removed cell is empty: not 0, and not -1.",
);
const SIZE_FIRST: Check =
    check("Groups are compared by their size first, and the largest is removed.");

const ONE_GROUP: Stage = Stage {
    order: 0,
    name: "one group",
    checks: &[
        check("Reading the input, and the sizes of your arrays. N can be 1."),
        check(
            "The search goes in all four directions, up to each edge, and takes each block once. \
            Each cell has its own visited mark.",
        ),
        check("In Python, [[False] * n] * n is one row n times.").only_in(Language::Python),
        check("A group has two blocks or more, and no black one. It scores its size squared."),
        check("The game ends when there is no group, even if no block is left."),
        NO_NEW_BLOCK,
    ],
    boards: "11 11, 1, 3#5 111 #24, 12 #2, ## ##, 5#5# 5#55 555# #5#1",
};

const RAINBOWS: Stage = Stage {
    order: 1,
    name: "rainbows",
    checks: &[
        SIZE_FIRST,
        check("A rainbow block may join a group of each colour, but each group only once."),
        check("It counts in the group's size and score, and is removed with the group."),
        check("One coloured block and a rainbow block are a group. Rainbow blocks alone are not."),
        check(
            "The search keeps its colour past a rainbow block, and joins only \
            blocks that share a side.",
        ),
        NO_NEW_BLOCK,
    ],
    boards: "#0 #1, 00 00, 21 01, 10 ##, 101 #0# 203, 3#1# 0001 #0#1 20#0",
};

const SEVERAL_ROUNDS: Stage = Stage {
    order: 2,
    name: "several rounds",
    checks: &[
        SIZE_FIRST,
        check("Each round starts afresh, scans every cell, and removes every block of the group."),
        check("Only blocks that share a side are joined. The score adds up over all rounds."),
        check(
            "Each block but a black one falls all the way, in order. Nothing passes a black block.",
        ),
        check(
            "The board turns counter-clockwise. Blocks fall before the turn, and again after it.",
        ),
        NO_NEW_BLOCK,
    ],
    boards: "\
        242 2#0 050, 0#1 1#0 0##, 3#0 112 112, #05#0 34012 1400# 03323 #0041, \
        011#1 20100 00002 ##2#1 10#00, 0500#1 #40151 453#33 #30252 5040#2 14##22, \
        #555## 140005 #02011 #0#202 4##01# 10#001",
};

const RAINBOW_TIES: Stage = Stage {
    order: 3,
    name: "rainbow ties",
    checks: &[
        check("Of groups of one size, the one with more rainbow blocks wins."),
        check("Count them afresh for each group. When a larger group wins, take its count too."),
    ],
    boards: "\
        31# 0#2 322, 332 010 433, #0010 2##00 0##22 20##2 02210, 12022 10231 11133 22213 11202, \
        305553 310235 215523 012040 5#2433 0##120",
};

const ANCHOR_TIES: Stage = Stage {
    order: 4,
    name: "anchor ties",
    checks: &[
        check(
            "The anchor is the coloured block in the smallest row, and then in \
            the smallest column.",
        ),
        check("The larger anchor row wins. If the rows are equal, the larger anchor column wins."),
        check("When a group becomes the best one, for any reason, take its anchor too."),
    ],
    boards: "\
        403 212 0##, 324 400 422, 1323 130# 0244 2000, 0132 2000 3321 01#1, 3020 2130 0023 1#0#, \
        #212 1002 01#0 231#, 33120 #213# 01241 23110 22213, 00000 03041 4#3#1 33204 43100, \
        41320 4003# 0304# 4302# #1110, 40444 13021 31130 01#02 30000, \
        013#3 43132 02200 0#33# 21003, 41204 14#02 10004 4#20# 14313, \
        01000 4#424 32224 30104 #3430, 30103 #0#23 40300 20141 1100#, \
        21100 342#0 01323 0#000 02203, ##0#2 #000# 00#12 02000 441##, \
        214331 #20101 2#4201 34#132 #20430 42#4#4, #22120 311001 20##42 342200 44002# 011430, \
        331221 3#0134 1#0340 434131 0003#4 02100#, 20303# 02##34 121003 420013 424##4 413301",
};

type SmallGame = Game<15, 4>;

impl Staged for Case {
    const STAGES: [Stage; 5] = [ONE_GROUP, RAINBOWS, SEVERAL_ROUNDS, RAINBOW_TIES, ANCHOR_TIES];

    fn parse(board: &str) -> Self {
        let block = |letter: char| letter.to_digit(10).map_or(BLACK, |digit| digit as i8);
        let spell_out = |part: &str| match part.split_once('*') {
            Some((blocks, times)) => blocks.repeat(times.parse().unwrap_or(1)),
            None => part.into(),
        };
        let letters: String = board.split(' ').map(spell_out).collect();
        let cells: Vec<_> = letters.chars().map(block).collect();
        let side = (cells.len() as f64).sqrt() as usize;
        let colours = cells.iter().copied().fold(1, i8::max) as usize;
        Case { colours, blocks: Table { width: side, height: side, cells } }
    }

    fn last_rule_needed(&self) -> Stage {
        let mut stage = if self.blocks.cells.contains(&RAINBOW) { RAINBOWS } else { ONE_GROUP };
        let mut game = SmallGame::new(self);
        while let Some(Choice { winner, rivals }) = Choice::of(&game) {
            game.play_round(&winner, |_, _| ());
            stage = match rivals.first() {
                Some(other) if other.rank.rainbows == winner.rank.rainbows => return ANCHOR_TIES,
                Some(_) => RAINBOW_TIES,
                None if could_make_a_group(&game, self.colours) => stage.max(SEVERAL_ROUNDS),
                None => stage,
            };
        }
        stage
    }
}

/// Whether two blocks would make a group if they touched. A wrong fall could bring them together.
fn could_make_a_group(game: &SmallGame, colours: usize) -> bool {
    let rainbows = game.board.holding(RAINBOW_BLOCK).len();
    let mut blocks = (1..=colours as u8).map(|colour| game.board.holding(colour).len());
    blocks.any(|coloured| coloured >= 1 && coloured + rainbows >= 2)
}
