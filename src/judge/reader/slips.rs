//! Every guess at what a person meant, made from the shape of the lines.

use super::boards::Boards;
use super::line::{Kind, Limits, Line};
use super::page::Page;
use crate::judge::{Error, Puzzle};

/// More lines, and more items on one, than any board has with its header and line numbers.
pub const BLOCK: usize = 66;

/// How many lines of numbers from `at` on are `width` wide, up to `most`.
fn run(page: &mut Page, at: usize, width: usize, most: usize) -> usize {
    let fits = |row: &usize| page.line(at + row).is_some_and(|line| line.is_numbers(width));
    (0..most.min(BLOCK)).take_while(fits).count()
}

pub fn is_whole_case<P: Puzzle>(line: &Line) -> bool {
    let mut boards = Boards::default();
    boards.page.source = Some(Box::new(&line.text[..]));
    line.items.len() < BLOCK && P::read(&mut boards).is_ok() && boards.page.taken == 0
}

fn miscounted<P: Puzzle>(header: &Line) -> Error {
    let (names, found) = (P::header_names(), header.quoted());
    header.error(format!("expected the header {names}, not {found}: a number is missing or extra"))
}

/// Refuses swapped sides, and a line that is a number off a header and has rows
/// below it, as no wrapping has. `is_last`: T stood alone, and no case follows.
pub fn check_header<P: Puzzle>(page: &mut Page, is_last: bool) -> Result<(), Error> {
    let (at, header, width) = (page.at, P::HEADER.len(), page.width(page.at));
    let is_long = width == header + 1 && page.taken == 0 && !is_whole_case::<P>(&page.lines[at]);
    let below = if width <= header || is_long { page.width(at + 1) } else { return Ok(()) };
    let items = page.lines[at..].iter().flat_map(|line| &line.items);
    let item = |at| items.clone().nth(at).map_or(0, |&item| item.max(0) as usize);
    let ([columns, rows], next_columns) = (P::SIDES.map(item), item(width + P::SIDES[0]));
    let is_alone = width == header && page.taken == 0 && columns > 0 && rows > 0;
    if is_alone && columns != rows && run(page, at + 1, rows, columns) == columns {
        let [w, h] = P::SIDES.map(|at| P::HEADER[at].name);
        let message = format!("{columns} rows of {rows} follow; are {w} and {h} swapped?");
        return Err(page.lines[at].error(message));
    }
    let is_short = width < header && width - page.taken + below > header;
    let is_miscounted = if is_short && below == width {
        // Rows as narrow as this line are more than the case takes, or end in a longer line.
        (is_last && header + columns * rows < width * run(page, at, width, BLOCK))
            || (2..BLOCK).any(|row| page.width(at + row) > width)
    } else if is_short && below > width {
        // A stray T has the real header below it.
        has_rows::<P>(page, at + 1) || (below == header && page.width(at + 2) == next_columns)
    } else {
        is_long && below > 1 && below != width && has_rows::<P>(page, at + 1)
    };
    is_miscounted.then(|| miscounted::<P>(&page.lines[at])).map_or(Ok(()), Err)
}

/// Reads a case. If that fails below a doubtful header, the header is blamed.
pub fn read_with_care<P: Puzzle>(boards: &mut Boards) -> Result<P, Error> {
    let (at, header, begins_line) = (boards.page.at, P::HEADER.len(), boards.page.taken == 0);
    let (width, width_above) = (boards.page.width(at), boards.row_width);
    let (case, page) = (P::read(boards), &mut boards.page);
    let may_be_row = width_above == Some(width) && boards.row_width.is_none();
    let is_short = width < header && case.is_err() && run(page, at, 1, 3) < 3;
    let (doubt, note) = match case {
        _ if !begins_line || width > header + 1 => return case,
        Ok(_) if page.taken > 0 && page.width(page.at) != width => {
            return Err(miscounted::<P>(&page.lines[at]))
        }
        Err(Error::Input(note)) if may_be_row => ("an extra row", note),
        Err(Error::Input(note)) if is_short => ("a header with a number missing", note),
        case => return case,
    };
    Err(page.lines[at].error(format!("{} may be {doubt}; if not, {note}", page.lines[at].quoted())))
}

/// Three lines of one width, or two that end a board.
fn has_rows<P: Puzzle>(page: &mut Page, at: usize) -> bool {
    let width = page.width(at);
    let rows = run(page, at, width, 3);
    rows == 3 || (rows == 2 && page.width(at + 2) <= P::HEADER.len())
}

/// The page starts with a square of numbers, or with lines that count from 1.
/// Whole cases, one a line, are neither, and no answer to one waits for the next line.
pub fn no_header<P: Puzzle>(page: &mut Page) -> Result<(), Error> {
    let (width, opening) = (page.width(0), P::opening_length());
    if page.taken > 0 || !(opening + 1..BLOCK).contains(&width) {
        return Ok(());
    }
    let is_whole = |at: &usize| page.has_arrived(*at) && is_whole_case::<P>(&page.lines[*at]);
    let whole = (0..width).take_while(is_whole).count();
    if whole == width || !page.has_arrived(whole) {
        return Ok(());
    }
    let counts = |at: usize| page.line(at).is_some_and(|line| line.items[0] == at as i8 + 1);
    if width == opening + 1 && (0..3).all(counts) && page.width(1) > width && page.width(2) > 1 {
        return Err(page.lines[0].error("the lines start with line numbers; take them out".into()));
    }
    let goes_on = |line: &Line| line.kind(P::HEADER) != Kind::Text && line.items[0] <= 9;
    let is_square = P::SIDES[0] == P::SIDES[1] && run(page, 0, width, width) == width;
    if is_square && !page.line(width).is_some_and(goes_on) {
        let causes = format!("the header {} is missing, or has a line number", P::header_names());
        return Err(page.lines[0].error(format!("{width} rows of {width} start here: {causes}")));
    }
    Ok(())
}

/// Whether the cursor's line is a title or a pasted answer, after an input of this many `cases`.
pub fn is_aside<P: Puzzle>(boards: &mut Boards, kind: Kind, cases: usize) -> bool {
    let (page, header, below_rows) =
        (&mut boards.page, P::HEADER.len(), boards.row_width.is_some());
    let (at, width, first) = (page.at, page.width(page.at), page.lines[page.at].items[0]);
    let may_open = width == P::opening_length();
    let may_be_header = may_open || Limits::Ours.of(P::HEADER[0]).contains(&first.into());
    let is_row = |line: &Line| match (line.kind(P::HEADER), line.items.len()) {
        (Kind::Row, items) => items < BLOCK && (items == header + 1 || !is_whole_case::<P>(line)),
        (_, items) => kind == Kind::Text && items == first as usize,
    };
    match kind {
        // `3 x` above rows is a header, and `16 points` above none is an answer.
        Kind::Text if width == header && may_be_header => !page.line(at + 1).is_some_and(is_row),
        Kind::Lone if below_rows && !may_open => !page.line(at + 1).is_some_and(is_row),
        // There are no more answers than cases, and the last number above a header is T.
        Kind::Lone if cases > 0 => {
            let mut kind =
                |row| page.line(at + row).map_or(Kind::Text, |line| line.kind(P::HEADER));
            let most = if below_rows { BLOCK.min(cases + 1) } else { 1 };
            let lone = (1..most).find(|&row| kind(row) != Kind::Lone).unwrap_or(most);
            matches!((kind(lone), lone), (Kind::Text, _) | (Kind::Header, 2..))
        }
        kind => kind == Kind::Text,
    }
}
