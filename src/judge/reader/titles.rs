//! Tells titles and pasted answers, which are skipped, from a header that has a slip in it.

use super::boards::{is_whole_case, Boards};
use super::line::{Kind, Limits, Line};
use super::page::{Page, BEYOND_ANY_BOARD};
use crate::judge::Puzzle;

/// Whether the cursor's line, of this `kind`, is skipped. The input above it had this many `cases`.
pub fn is_title_or_answer<P: Puzzle>(boards: &mut Boards, kind: Kind, cases: usize) -> bool {
    let is_below_rows = boards.row_width.is_some();
    let page = &mut boards.page;
    match kind {
        Kind::Text => !is_header_with_a_word::<P>(page),
        Kind::Lone if is_below_rows && P::COUNT.is_none() => is_score::<P>(page),
        Kind::Lone if cases > 0 => {
            is_answer_above_count::<P>(page, if is_below_rows { cases } else { 0 })
        }
        _ => false,
    }
}

/// Numbers that are no header and no whole input.
fn is_row<P: Puzzle>(line: &Line) -> bool {
    let width = line.items.len();
    line.kind(P::HEADER) == Kind::Row && width < BEYOND_ANY_BOARD && !is_whole_case::<P>(line)
}

/// One number more than a header, such as `1 1 1`: a row of three, or a whole input.
fn is_row_or_tiny_input<P: Puzzle>(line: &Line) -> bool {
    line.kind(P::HEADER) == Kind::Row && line.items.len() == P::HEADER.len() + 1
}

/// ```text
/// header      skipped: no row follows
/// 3 x         16 points
/// 1 1 1       2 1
/// ```
fn is_header_with_a_word<P: Puzzle>(page: &mut Page) -> bool {
    let here = page.here();
    let first = page[here].items[0];
    let starts_like_header =
        P::COUNT.is_none() || Limits::Ours.of(P::HEADER[0]).contains(&first.into());
    if page.width(here) != P::HEADER.len() || !starts_like_header {
        return false;
    }
    page.line(here + 1).is_some_and(|below| {
        // A row of two looks like a header, and one with a word like text.
        let has_that_width =
            below.kind(P::HEADER) != Kind::Row && below.items.len() == first as usize;
        is_row::<P>(below) || is_row_or_tiny_input::<P>(below) || has_that_width
    })
}

/// One number below a board of `boj21609`.
///
/// ```text
/// skipped     skipped: an input follows     a header without N
/// 16          0                             4
/// 2 1         1 4 4                         1 4 4
///                                           1 4 4
///                                           1 4 4
/// ```
fn is_score<P: Puzzle>(page: &mut Page) -> bool {
    let here = page.here();
    let number = page[here].items[0];
    let Some(below) = page.line(here + 1) else { return true };
    if is_row::<P>(below) {
        return false;
    } else if !is_row_or_tiny_input::<P>(below) {
        return true;
    }
    // A group scores 4 or more, and M is 9 or less.
    match number {
        0 => true,
        4..=9 if page.count_rows(here + 1, 3, 3) == 3 => false,
        4.. => !starts_a_wrapped_board(page, number as usize),
        _ => false,
    }
}

/// The cursor's line could be N of a stream: M is 1, and a whole board of such blocks follows.
fn starts_a_wrapped_board(page: &mut Page, side: usize) -> bool {
    let mut mark = page.here() + 1;
    let mut numbers = 0;
    while let Some(line) = page.line(mark) {
        let blocks = line.items.iter().take_while(|item| (-1..=1).contains(*item)).count();
        numbers += blocks;
        if numbers > side * side || blocks < line.items.len() {
            break;
        }
        mark = mark + 1;
    }
    numbers > side * side
}

/// Lone numbers between two inputs. The last one above a header is T, and up to `most`
/// before it are answers. More than that are a stream with one number a line.
///
/// ```text
/// 4        <- an answer
/// 1        <- T
/// 1 2 2
/// ```
fn is_answer_above_count<P: Puzzle>(page: &mut Page, most: usize) -> bool {
    let here = page.here();
    let mut kind = |row| page.line(here + row).map_or(Kind::Text, |line| line.kind(P::HEADER));
    let mut lone = 1;
    while lone <= most && lone < BEYOND_ANY_BOARD && kind(lone) == Kind::Lone {
        lone += 1;
    }
    match kind(lone) {
        Kind::Text => true,
        Kind::Header => lone > 1,
        Kind::Lone | Kind::Row => false,
    }
}
