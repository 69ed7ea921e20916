//! The text of `--help`.

use crate::tools::Toolkit;

pub fn languages<P: Toolkit>(separator: &str) -> String {
    let languages: Vec<_> = P::SUBMISSIONS.iter().map(|submission| submission.language).collect();
    languages.join(separator)
}

pub fn size_format<P: Toolkit>() -> String {
    let parts: Vec<_> = P::SIZE.iter().map(|field| field.name).collect();
    parts.join("x")
}

pub fn text<P: Toolkit>() -> String {
    let (name, title, about) = (P::NAME, P::TITLE, P::ABOUT);
    let (size, languages) = (size_format::<P>(), languages::<P>("|"));
    let marbles = P::MARBLES.map_or("", |_| " [--marbles N]");
    let cases = P::COUNT.map_or("", |_| " [--cases T]");
    format!(
        "\
Solves {title}, and helps to debug your own solution.

Usage:
  {name} [FILE]
      Print the judge's output. Without FILE, or with -, read stdin.
  {name} trace [--html] [--case K] [FILE]
      Show the play step by step, as text or as a page; or only the Kth case.
  {name} validate [FILE]
      Say nothing if the judge could give this input, or else what is wrong.
  {name} generate [SEED] [--size {size}]{marbles}{cases}
      Print a valid input. A seed always gives the same one.
  {name} stress [--seed N] [--runs N] [--timeout SECONDS] [--input FILE] -- COMMAND...
      Judge your solution, and print a small input that it fails.
      --seed      picks the inputs (default 1)
      --runs      runs exactly N inputs (default 1500, or half a minute's worth)
      --timeout   the time limit for one input (default 10 s, and 1 s per 40 cells)
      --input     judges and shrinks FILE instead
  {name} submission [--lang {languages}]
      Print one source file to paste into an online judge.
  {name} -h | --help | -V | --version

{about}

Exit status: 0 success; 1 bad input, or a solution that failed; 2 wrong usage,
or a file or command that cannot be opened.
"
    )
}
