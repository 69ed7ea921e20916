//! Boards of the judge's largest size, on each of which one limit decides the score.

use super::LARGEST;
use crate::boj21609::format::{Case, BLACK, COLOURS, RAINBOW};
use crate::tools::generate::boj21609::square;
use crate::tools::stress::stages::Staged;

/// The other blocks make the score depend on the first round.
const SPARSE: [&str; 15] = [
    // The only coloured block is in each corner.
    "1 0*399",
    "0*19 1 0*380",
    "0*380 1 0*19",
    "0*399 1",
    // Falls from the top row to the floor, before the turn and after it.
    "#*19 2 ###################1*18 #*18 21",
    "1*19 22 #*379",
    // One more block beats the far anchor, and so does one more rainbow block.
    "1113 #*16 334 #*19 4 #*355 02",
    "10 #*357 3 #*19 3 #*18 22",
    // One more row beats 19 more columns. Then ties in the last two columns.
    "#*358 3 #*19 3211 #*17 2",
    "#*358 4 #*19 12 #*18 12",
    // One more block beats 178 more rainbow blocks.
    "1*199 0 2*20 0*178 ##",
    // 128 beats 127, and 256 beats 255: as blocks, and as rainbow blocks.
    "11 #*18 0*126 #*14 2 #*239",
    "11 #*18 0*254 #*6 2 #*119",
    "101 #*17 1 #*19 0*127 #*13 2#2#2#2 #*213",
    "101 #*17 1 #*19 0*255 #*5 2#2#2#2 #*93",
];

/// The quickest to solve come first.
pub fn boards() -> Vec<Case> {
    let largest =
        |block: fn(usize, usize) -> i8| square(LARGEST, COLOURS.judge_max as usize, block);
    let is_in_snake = |row, column| row % 2 == 0 || column == (row + 1) % 4 / 2 * (LARGEST - 1);
    let snake = square(LARGEST, 1, |row, column| if is_in_snake(row, column) { 1 } else { BLACK });
    let mut boards = vec![largest(|_, _| 5), snake];
    boards.extend(SPARSE.map(Case::parse));
    boards.extend([
        // The most pieces, the most groups, and the most groups that share their rainbows.
        largest(|row, column| 1 + ((row + column) % 2) as i8),
        largest(|row, column| 1 + ((2 * row + column / 2) % 5) as i8),
        largest(|row, column| if row == 0 { 1 + (column % 5) as i8 } else { RAINBOW }),
        // 160 rounds, the most that we know: bands of upright pairs that never join.
        largest(|row, column| match row % 5 {
            4 => BLACK,
            in_band => 1 + ((in_band / 2 + 2 * column) % 4) as i8,
        }),
    ]);
    boards
}
