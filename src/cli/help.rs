//! The text of `--help`.

use super::Program;
use crate::judge::Field;
use crate::tools::generate::Generate;
use crate::tools::submission::Submit;
use crate::{boj21609, swea5656};

pub trait Help {
    /// An account of the input, with an example.
    const ABOUT: &'static str;
}

impl Help for boj21609::Case {
    const ABOUT: &'static str = r"Input: N M, then N rows of N blocks: -1 black, 0 rainbow, or a colour up to M.

Example:
  $ echo 2 1  1 0  -1 1 | boj21609
  9";
}

impl Help for swea5656::Case {
    const ABOUT: &'static str = r"Input: T, then for each case N W H and H rows of W cells: 0 empty, 1 to 9 a brick.

SWEA takes no Rust. To submit there: swea5656 submission --lang cpp -o main.cpp

Example:
  $ echo 1  1 3 2  0 2 0  1 1 1 | swea5656
  #1 2";
}

pub fn languages<P: Submit>(separator: &str) -> String {
    let languages: Vec<_> = P::SUBMISSIONS.iter().map(|submission| submission.language).collect();
    languages.join(separator)
}

pub fn size_format<P: Generate>() -> String {
    let parts: Vec<_> = P::SIZE.iter().map(|field| field.name).collect();
    parts.join("x")
}

pub fn text<P: Program>() -> String {
    let (name, title, about) = (P::NAME, P::TITLE, P::ABOUT);
    let (size, languages) = (size_format::<P>(), languages::<P>("|"));
    let setting = P::SETTING
        .map_or(String::new(), |setting| format!(" [{} {}]", setting.option, setting.field.name));
    let moves = P::MOVES_OPTION.map_or(String::new(), |option| format!(" [{option} 2,2,6]"));
    let own_moves = P::MOVES_OPTION.map_or(String::new(), |option| {
        format!("\n      {option}   plays these, counted from 0, instead of the best ones")
    });
    let limit =
        |field: &Field| format!("{} up to {} (judge {})", field.name, field.max, field.judge_max);
    let limits = P::HEADER.iter().map(limit).collect::<Vec<_>>().join(", ");
    let cases = P::COUNT.map_or("", |_| " [--cases T]");
    format!(
        "\
Solves {title}, and helps to debug your own solution.

Usage:
  {name} [FILE]
      Print the judge's output. Without FILE, or with -, read stdin.
  {name} trace [--html] [--case K]{moves} [FILE]
      Show the play step by step, as text or as a page; or only the Kth case.{own_moves}
  {name} validate [FILE]
      Say nothing if the judge could give this input, or else what is wrong.
  {name} generate [SEED] [--size {size}]{setting}{cases}
      Print a valid input. A seed always gives the same one.
  {name} stress [OPTIONS] SOURCE
  {name} stress [OPTIONS] -- COMMAND...
      Judge your .py, .java, .c, .cpp, .cc or .rs file, or any command. Print a
      small input that it fails, and name the mistake if it is a known one.
      --seed N            picks the inputs (default 1)
      --runs N            runs exactly N inputs (default 1500, or half a minute's worth)
      --timeout SECONDS   the time limit for one input (default 10 s or more)
      --input PATH        judges this file, or this folder's .in files; may be repeated
  {name} submission [--plain] [--lang {languages}]
      Print one source file to paste into an online judge; --plain, one to study.
  {name} -h | --help | -V | --version

trace, generate, stress and submission take -o FILE (or --output FILE), which
writes the result there instead of to stdout, once there is one.

{about}

Limits: {limits}.

Exit status: 0 success; 1 bad input, or a solution that failed; 2 wrong usage,
or a file or command that cannot be opened.
"
    )
}
