//! Typing mistakes in a header. Their numbers may still be a valid stream, and would give a
//! wrong answer in silence. Each is told from a valid input by the shape of the lines.
//!
//! Pictures with `N W H` are for `swea5656`, and those with `N M` for `boj21609`.

use super::boards::{is_whole_case, Boards};
use super::line::{Kind, Line};
use super::page::{Mark, Page, BEYOND_ANY_BOARD, TOP};
use crate::judge::{Error, Puzzle, Size};

/// Checks the header at the cursor. `is_last`: T had a line to itself, and no case follows.
pub fn check_header<P: Puzzle>(page: &mut Page, is_last: bool) -> Result<(), Error> {
    let header = page.here();
    if sides_are_swapped::<P>(page) {
        let Size { width, height } = size::<P>(page, header);
        let [w, h] = P::SIDES.map(|at| P::HEADER[at].name);
        let message = format!("{width} rows of {height} follow; are {w} and {h} swapped?");
        return Err(page[header].error(message));
    }
    if header_lacks_a_number::<P>(page)
        || header_lacks_a_number_above_narrow_rows::<P>(page, is_last)
        || is_stray_count::<P>(page)
        || header_has_an_extra_number::<P>(page)
    {
        return Err(miscounted::<P>(&page[header]));
    }
    Ok(())
}

fn miscounted<P: Puzzle>(header: &Line) -> Error {
    let expected = format!("expected the header {}", P::header_names());
    header.error(format!("{expected}, not {}: a number is missing or extra", header.quoted()))
}

/// The size that a header from the start of this line gives. It may go on in the next line.
fn size<P: Puzzle>(page: &mut Page, header: Mark) -> Size {
    let own = page.width(header);
    let [width, height] = P::SIDES.map(|at| {
        let item = if at < own {
            page[header].items.get(at)
        } else {
            page.line(header + 1).and_then(|line| line.items.get(at - own))
        };
        item.map_or(0, |&item| item.max(0) as usize)
    });
    Size { width, height }
}

/// Three lines of one width, or two with nothing wider than a header below them.
fn rows_start_at<P: Puzzle>(page: &mut Page, first: Mark) -> bool {
    let width = page.width(first);
    match page.count_rows(first, width, 3) {
        3 => true,
        2 => page.width(first + 2) <= P::HEADER.len(),
        _ => false,
    }
}

/// The cursor's line is too short for a header, and the next one has more than the rest of it.
fn is_short_header<P: Puzzle>(page: &mut Page) -> bool {
    let here = page.here();
    let width = page.width(here);
    width < P::HEADER.len() && width - page.taken() + page.width(here + 1) > P::HEADER.len()
}

/// A header that gives H before W.
///
/// ```text
/// caught      allowed: the same numbers, wrapped
/// 1 2 3       1 2 3 2
/// 2 0 2       0 2 1 1
/// 1 1 1       1
/// ```
fn sides_are_swapped<P: Puzzle>(page: &mut Page) -> bool {
    let header = page.here();
    if page.taken() > 0 || page.width(header) != P::HEADER.len() {
        return false;
    }
    let Size { width, height } = size::<P>(page, header);
    width > 0 && width != height && page.count_rows(header + 1, height, width) == width
}

/// `N M` without one of them.
///
/// ```text
/// caught      allowed: no rows follow
/// 3           2
/// 1 1 1       1 1 1
/// 1 1 1       1 1
/// 1 1 1
/// ```
fn header_lacks_a_number<P: Puzzle>(page: &mut Page) -> bool {
    let header = page.here();
    is_short_header::<P>(page)
        && page.width(header + 1) > page.width(header)
        && rows_start_at::<P>(page, header + 1)
}

/// `N W H` without one of them, above rows of two. That looks like a stream wrapped at two.
/// But it has more lines than the last case needs, or a longer line follows it.
///
/// ```text
/// caught      caught      allowed: 1 2 2 and four cells
/// 2 3         2 2         1 2
/// 1 1         1 1         2 1
/// 1 1         1 1         1 1
/// 1 1         1 2 1       1
/// ```
fn header_lacks_a_number_above_narrow_rows<P: Puzzle>(page: &mut Page, is_last: bool) -> bool {
    let header = page.here();
    let width = page.width(header);
    if !is_short_header::<P>(page) || page.width(header + 1) != width {
        return false;
    }
    let size = size::<P>(page, header);
    let needed = P::HEADER.len() + size.width * size.height;
    (is_last && width * page.count_rows(header, width, BEYOND_ANY_BOARD) > needed)
        || (2..BEYOND_ANY_BOARD).any(|row| page.width(header + row) > width)
}

/// A count of cases above `N M`, which has none.
///
/// ```text
/// caught      allowed: 2 1 and four cells
/// 1           2
/// 2 1         1 1
/// 1 1         1 1 1
/// 1 1
/// ```
fn is_stray_count<P: Puzzle>(page: &mut Page) -> bool {
    let header = page.here() + 1;
    is_short_header::<P>(page)
        && page.width(header) == P::HEADER.len()
        && page.width(header + 1) == size::<P>(page, header).width
}

/// `N W H` and one more.
///
/// ```text
/// caught      allowed: wrapped at four
/// 1 2 2 1     1 2 2 1
/// 1 1         1 1 1
/// 1 1
/// ```
fn header_has_an_extra_number<P: Puzzle>(page: &mut Page) -> bool {
    let header = page.here();
    let width = page.width(header);
    if page.taken() > 0 || width != P::HEADER.len() + 1 || is_whole_case::<P>(&page[header]) {
        return false;
    }
    let below = page.width(header + 1);
    below > 1 && below != width && rows_start_at::<P>(page, header + 1)
}

/// Reads a case, and then checks what only shows afterwards.
pub fn read_case<P: Puzzle>(boards: &mut Boards) -> Result<P, Error> {
    let header = boards.page.here();
    let width = boards.page.width(header);
    // A longer line is clearly a stream.
    let looks_like_header = boards.page.taken() == 0 && width <= P::HEADER.len() + 1;
    let is_as_wide_as_last_board = boards.row_width == Some(width);
    let case = P::read(boards);
    let page = &mut boards.page;
    let cause = match &case {
        _ if !looks_like_header => return case,
        Ok(_) if ends_within_a_row(page, width) => return Err(miscounted::<P>(&page[header])),
        Err(Error::Input(cause)) => cause,
        _ => return case,
    };
    // The error may come long after the slip, so the message names both.
    let slip = if is_as_wide_as_last_board && boards.row_width.is_none() {
        "an extra row"
    } else if width < P::HEADER.len() && !has_one_number_a_line(page, header) {
        "a header with a number missing"
    } else {
        return case;
    };
    Err(page[header].error(format!("{} may be {slip}; if not, {cause}", page[header].quoted())))
}

/// The board has ended within a line that is not as wide as the header's.
///
/// ```text
/// caught      allowed: two cases, wrapped at two
/// 1 1         1 2
/// 1           1 1
/// 3 1 1       1 1
/// 1 1         2 1
///             1 1
/// ```
fn ends_within_a_row(page: &mut Page, header_width: usize) -> bool {
    page.taken() > 0 && page.width(page.here()) != header_width
}

fn has_one_number_a_line(page: &mut Page, first: Mark) -> bool {
    page.count_rows(first, 1, 3) == 3
}

/// Checks the start of an input. The page begins with any whole inputs that had one line
/// each, because they may turn out to be the first rows of a board.
pub fn check_opening<P: Puzzle>(page: &mut Page) -> Result<(), Error> {
    let width = page.width(TOP);
    if page.taken() > 0 || width <= P::opening_length() || width >= BEYOND_ANY_BOARD {
        return Ok(());
    }
    // The answer to a whole input does not wait for the next line.
    let whole = whole_inputs::<P>(page, width);
    if whole == width || !page.has_arrived(TOP + whole) {
        return Ok(());
    }
    if lines_are_numbered::<P>(page) {
        return Err(page[TOP].error("the lines start with line numbers; take them out".into()));
    }
    if header_is_missing::<P>(page) {
        let causes = format!("the header {} is missing, or has a line number", P::header_names());
        return Err(page[TOP].error(format!("{width} rows of {width} start here: {causes}")));
    }
    Ok(())
}

/// How many of the page's first lines, up to `most`, have arrived and are whole inputs.
fn whole_inputs<P: Puzzle>(page: &mut Page, most: usize) -> usize {
    let is_whole =
        |&row: &usize| page.has_arrived(TOP + row) && is_whole_case::<P>(&page[TOP + row]);
    (0..most).take_while(is_whole).count()
}

/// Line numbers, copied from an editor with the input.
///
/// ```text
/// caught      allowed: two inputs, one a line
/// 1 3 2       1 3 2
/// 2 1 2 1     2 1 1 1 1 1
/// 3 2 2 2
/// 4 2 0 1
/// ```
fn lines_are_numbered<P: Puzzle>(page: &mut Page) -> bool {
    let width = page.width(TOP);
    let is_numbered =
        |row: usize| page.line(TOP + row).is_some_and(|line| line.items[0] == row as i8 + 1);
    width == P::opening_length() + 1
        && (0..3).all(is_numbered)
        && page.width(TOP + 1) > width
        && page.width(TOP + 2) > 1
}

/// A square board with no `N M` above it.
///
/// ```text
/// caught      allowed: the stream goes on
/// 1 2 1       3 1 1
/// 2 2 2       1 1 1
/// 2 0 1       1 1 1
///             1 1
/// ```
fn header_is_missing<P: Puzzle>(page: &mut Page) -> bool {
    const LARGEST_CELL: i8 = 9;
    let side = page.width(TOP);
    let goes_on = |line: &Line| line.kind(P::HEADER) != Kind::Text && line.items[0] <= LARGEST_CELL;
    let boards_are_square = P::SIDES[0] == P::SIDES[1];
    boards_are_square
        && page.count_rows(TOP, side, side) == side
        && !page.line(TOP + side).is_some_and(goes_on)
}

/// Whole inputs that were just answered, but also look like a board with no `N M`.
/// That is worth a warning for the first line.
///
/// ```text
/// warned      quiet: no square
/// 1 1 1       1 1 1
/// 1 1 1       1 1 1
/// 1 1 1
/// ```
pub fn header_may_be_missing<P: Puzzle>(page: &mut Page) -> bool {
    let side = page.width(TOP);
    side > 0 && page.here() == TOP + side && header_is_missing::<P>(page)
}
