//! The text of `--help`.

use super::{tools, Program};
use crate::judge::{Field, Puzzle};
use crate::{boj21609, swea5656};

pub trait Help: Puzzle {
    /// The format, and an example.
    const INPUT: &'static str;
}

impl Help for boj21609::Case {
    const INPUT: &'static str = "\
Input: N M, then N rows of N blocks: -1 black, 0 rainbow, or a colour up to M.

Example:
  $ echo 2 1  1 0  -1 1 | boj21609
  9";
}

impl Help for swea5656::Case {
    const INPUT: &'static str = "\
Input: T, then for each case N W H and H rows of W cells: 0 empty, 1 to 9 a brick.

Example:
  $ echo 1  1 3 2  0 2 0  1 1 1 | swea5656
  #1 2";
}

fn limit(field: &Field) -> String {
    format!("{} up to {} (judge {})", field.name, field.max, field.judge_max)
}

pub fn text<P: Program>() -> String {
    let name = P::NAME;
    let title = P::TITLE;
    let tools = tools::usage::<P>();
    let input = P::INPUT;
    let limits = P::HEADER.iter().map(limit).collect::<Vec<_>>().join(", ");
    format!(
        "\
Solves {title}.

Usage:
  {name} [FILE] [-o FILE]
      Print the judge's output. Without FILE, or with -, read stdin.{tools}
  {name} -h | --help | -V | --version

With -o FILE (or --output FILE), the result goes to FILE instead of stdout. FILE
changes only when the result is whole. If it holds anything else, it is first
kept as FILE.bak.

{input}

Limits: {limits}.

Exit status: 0 success; 1 bad input, or another failure; 2 wrong usage, or
something that cannot be opened.
"
    )
}
