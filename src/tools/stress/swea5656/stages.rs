//! The stages of a wall. A wall is written as its marbles, a colon, and its rows.

use crate::judge::{Puzzle, Table};
use crate::swea5656::Case;
use crate::tools::stress::stages::{check, Check, Stage, Staged};

const COUNT_BRICKS: Check = check("The answer counts the bricks. It does not add up their values.");

const ONLY_ONES: Stage = Stage {
    order: 0,
    name: "only 1s",
    checks: &[
        check(
            "Reading N W H, in that order. A wall has H rows of W columns, in \
            every array and loop.",
        ),
        check(
            "Exactly N marbles are dropped. Each may take any column, also an \
            empty one or the same one.",
        ),
        check("A marble breaks the column's top brick, and a 1 breaks only itself."),
        check("The wall and its count of bricks are restored between branches."),
        check("Gravity erases no brick, and makes no new one."),
        check("The answer is the fewest bricks left after all marbles. The minimum starts high."),
    ],
    boards: "\
        1: 00 01, 1: 00 11, 1: 11 11, 2: 01 01, 1: 001 001, 1: 00 00 10, 2: 100 101 111, \
        3: 10 10 11 11, 4: 11 11, 3: 0010 0010 0011, 1: 111 111 111, 3: 1111 1111 1111, \
        2: 111111111111 111111111111, 4: 11 11 11 11 11 11 11 11 11 11 11 11 11 11 11, \
        2: 01 01 01 01 01 01 01 01 01 01 01 01 01 01 01, \
        1: 00 00 00 00 00 00 00 00 00 00 00 00 10 10 10",
};

const ONE_BLAST: Stage = Stage {
    order: 1,
    name: "one blast",
    checks: &[
        check(
            "A brick of value v reaches v - 1 cells in each of the four \
            directions, up to each edge.",
        ),
        check("A gap does not stop a blast, and the brick that goes off is cleared too."),
        check("A marble hits only the column's top brick. W and H are not mixed up."),
        check("Gravity erases no brick and makes no new one. A brick above a gap still counts."),
        COUNT_BRICKS,
    ],
    boards: "\
        1: 00 02, 1: 02 01, 1: 20 11, 1: 00 12, 1: 020 111, 1: 301 111, 1: 103 111, 1: 2001 1001, \
        1: 101 121 111, 1: 010 131 111, 1: 12111 11111 11111, 1: 11311 11111 11111 11111, \
        1: 9111111111 1111111111, 1: 1010101019 1110101011, 1: 90 10 10 10 10 10 10 10 10 11, \
        1: 10 11 31",
};

const CHAINS: Stage = Stage {
    order: 2,
    name: "chains",
    checks: &[
        check("Every broken brick goes off with its own value, so keep that before you clear it."),
        check("It blasts in all four directions, also back the way that the chain came."),
        check("Each brick is queued and counted only once: clear it when it joins the queue."),
        check("Nothing falls until the chain is over, and the queue has room for every brick."),
        COUNT_BRICKS,
    ],
    boards: "\
        1: 22 22, 1: 1021 2124, 1: 4101 1124, 1: 222 222 222, 1: 131 312 231, 1: 011 012 222, \
        1: 144 213 141, 1: 101 441 122, 1: 112 222 211 211, 1: 12122 12212 21222, \
        1: 0100 0132 1232 2412, 1: 00100 10104 30203 30241, 1: 31111 11412 42122 11314, \
        1: 12141 11132 11111 43124, 1: 00000 00403 30201 21113 11112",
};

const SEVERAL_MARBLES: Stage = Stage {
    order: 3,
    name: "several marbles",
    checks: &[
        check(
            "After each marble, every brick of every column falls all the way, \
            and keeps its order.",
        ),
        check(
            "Exactly N marbles are dropped, in every order. The largest blast is \
            not always the best.",
        ),
        check(
            "Each marble starts afresh: its queue, its visited marks, and its own \
            copy of the wall.",
        ),
        COUNT_BRICKS,
    ],
    boards: "\
        2: 10 13, 2: 11 31, 2: 51 11 14, 2: 020 210 112, 3: 112 911 111, 2: 020 110 122, \
        2: 020 011 211, 2: 0002 1002 1204 1421 1131 4121, 2: 1000 3000 1001 1031 1032 2312, \
        3: 21311 13113 13112 11112 12311, 2: 30000 30021 10311 11322 11112 23112, \
        3: 11311 21113 31221 12321 11112 11111, 3: 00101 10202 20102 12112 21221 22111",
};

const CLEARED_EARLY: Stage = Stage {
    order: 4,
    name: "cleared early",
    checks: &[
        check("A wall that is empty before the last marble is scored too, and the answer is 0."),
        check("A marble in an empty column does nothing, so the count never goes below 0."),
    ],
    boards: "\
        2: 00 01, 2: 00 12, 4: 01 11, 4: 99 99, 3: 020 131, 2: 032 011 221, 2: 303 101 122, \
        2: 2032 2211, 3: 220 113 111, 1: 00 00, 4: 00 00",
};

impl Staged for Case {
    const STAGES: [Stage; 5] = [ONLY_ONES, ONE_BLAST, CHAINS, SEVERAL_MARBLES, CLEARED_EARLY];
    const FOR_LARGE_ANSWERS: &'static [Check] =
        &[check("The minimum starts above every possible answer.")];

    fn parse(wall: &str) -> Self {
        let mut digits = wall.chars().filter_map(|letter| letter.to_digit(10));
        let marbles = digits.next().unwrap_or(1) as usize;
        let cells: Vec<_> = digits.map(|digit| digit as i8).collect();
        let height = wall.split_whitespace().count() - 1;
        Case { marbles, bricks: Table { width: cells.len() / height, height, cells } }
    }

    fn last_rule_needed(&self) -> Stage {
        let with_one_fewer = Case { marbles: self.marbles - 1, ..self.clone() };
        let bombs = self.bricks.cells.iter().filter(|&&brick| brick > 1).count();
        match bombs {
            _ if with_one_fewer.answer() == 0 => CLEARED_EARLY,
            0 => ONLY_ONES,
            _ if self.marbles > 1 => SEVERAL_MARBLES,
            1 => ONE_BLAST,
            _ => CHAINS,
        }
    }
}
