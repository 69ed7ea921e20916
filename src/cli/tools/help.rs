//! The tools' part of `--help`.

use crate::judge::Puzzle;
use crate::{boj21609, swea5656};

/// The parts that differ between the two binaries.
pub trait ToolsHelp: Puzzle {
    const OWN: Own;
}

pub struct Own {
    trace_options: &'static str,
    trace_note: &'static str,
    generate_options: &'static str,
    languages: &'static str,
    submit: &'static str,
}

impl ToolsHelp for boj21609::Case {
    const OWN: Own = Own {
        trace_options: "",
        trace_note: "",
        generate_options: "[--size N]",
        languages: "rust",
        submit: "To save it: boj21609 submission -o submit.rs",
    };
}

impl ToolsHelp for swea5656::Case {
    const OWN: Own = Own {
        trace_options: " [--columns 2,2,6]",
        trace_note: "\n      --columns   plays these, counted from 0, instead of the best ones",
        generate_options: "[--size WxH] [--marbles N] [--cases T]",
        languages: "rust|cpp",
        submit: "SWEA takes no Rust, so: swea5656 submission --lang cpp -o submit.cpp",
    };
}

pub fn usage<P: ToolsHelp>() -> String {
    let name = P::NAME;
    let Own { trace_options, trace_note, generate_options, languages, submit } = P::OWN;
    format!(
        "
  {name} submission [--plain | --grid] [--lang {languages}]
      Print one source file to paste into an online judge; --plain, one to study;
      --grid, the grid alone, for another puzzle.
      {submit}
  {name} trace [--html] [--case K]{trace_options} [FILE]
      Show the play step by step; or only the Kth case. With --html, or with
      -o NAME.html, it is a page.{trace_note}
  {name} validate [FILE]
      Say nothing if the judge could give this input, or else what is wrong.
  {name} generate [SEED] {generate_options}
      Print a valid input. A seed always gives the same one.
  {name} stress [OPTIONS] SOURCE
  {name} stress [OPTIONS] -- COMMAND...
      Judge your .py, .java, .c, .cpp, .cc or .rs file, or any command. If it
      fails, print a small input, and say what to check. Our options go before --.
      --seed N            picks the random inputs (default 1)
      --runs N            tries N inputs (default 1500; a slow program gets fewer)
      --timeout SECONDS   the time limit for one input (default: the judge's)
      --input PATH        judges this file, or this folder's .in files; may be repeated"
    )
}
