//! The text of `--help`.

use super::is_swea;
use crate::judge::{Field, Puzzle};

/// The parts that differ between the two binaries.
struct Own {
    trace_options: &'static str,
    trace_note: &'static str,
    generate_options: &'static str,
    languages: &'static str,
    input: &'static str,
}

const BOJ: Own = Own {
    trace_options: "",
    trace_note: "",
    generate_options: "[--size N]",
    languages: "rust",
    input: "\
Input: N M, then N rows of N blocks: -1 black, 0 rainbow, or a colour up to M.

Example:
  $ echo 2 1  1 0  -1 1 | boj21609
  9",
};

const SWEA: Own = Own {
    trace_options: " [--columns 2,2,6]",
    trace_note: "\n      --columns   plays these, counted from 0, instead of the best ones",
    generate_options: "[--size WxH] [--marbles N] [--cases T]",
    languages: "rust|cpp",
    input: "\
Input: T, then for each case N W H and H rows of W cells: 0 empty, 1 to 9 a brick.

SWEA takes no Rust. To submit there: swea5656 submission --lang cpp -o submit.cpp

Example:
  $ echo 1  1 3 2  0 2 0  1 1 1 | swea5656
  #1 2",
};

fn limit(field: &Field) -> String {
    format!("{} up to {} (judge {})", field.name, field.max, field.judge_max)
}

pub fn text<P: Puzzle>() -> String {
    let name = P::NAME;
    let title = P::TITLE;
    let Own { trace_options, trace_note, generate_options, languages, input } =
        if is_swea::<P>() { SWEA } else { BOJ };
    let limits = P::HEADER.iter().map(limit).collect::<Vec<_>>().join(", ");
    format!(
        "\
Solves {title}, and helps to debug your own solution.

Usage:
  {name} [FILE] [-o FILE]
      Print the judge's output. Without FILE, or with -, read stdin.
  {name} trace [--html] [--case K]{trace_options} [FILE]
      Show the play step by step, as text or as a page; or only the Kth case.{trace_note}
  {name} validate [FILE]
      Say nothing if the judge could give this input, or else what is wrong.
  {name} generate [SEED] {generate_options}
      Print a valid input. A seed always gives the same one.
  {name} stress [OPTIONS] SOURCE
  {name} stress [OPTIONS] -- COMMAND...
      Judge your .py, .java, .c, .cpp, .cc or .rs file, or any command. Print a
      small input that it fails, and name the mistake if it is a known one.
      Our options go before --.
      --seed N            picks the inputs (default 1)
      --runs N            tries N inputs (default 1500; a slow program gets fewer)
      --timeout SECONDS   the time limit for one input (default 10 s or more)
      --input PATH        judges this file, or this folder's .in files; may be repeated
  {name} submission [--plain] [--lang {languages}]
      Print one source file to paste into an online judge; --plain, one to study.
      To save it: {name} submission -o submit.rs
  {name} -h | --help | -V | --version

With -o FILE (or --output FILE), the result goes to FILE instead of stdout. FILE
changes only when there is a result. A source file is first kept as FILE.bak.

{input}

Limits: {limits}.

Exit status: 0 success; 1 bad input, or a solution that failed; 2 wrong usage,
or a file or command that cannot be opened.
"
    )
}
