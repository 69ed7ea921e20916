//! What stands between inputs: titles, pasted answers, and rows left over.

use super::boards::Reader;
use super::line::{Limits, Line};
use crate::judge::{Error, Puzzle};
use std::io::Read;

pub struct Skipped {
    pub first: Line,
    /// It ends in words, and an input follows.
    pub could_be_title: bool,
}

/// Passes over titles and pasted answers. `at_start` means that no input came before.
pub fn skip_text<P: Puzzle>(
    reader: &mut Reader<impl Read>,
    at_start: bool,
) -> Result<Option<Skipped>, Error> {
    // Below a board in rows, a lone number is an answer, unless it could be a count.
    let lone_number_is_answer = P::COUNT.is_none() && reader.checked_width.is_some();
    let (mut first, mut title) = (None, None);
    while reader.advance()? {
        let line = &reader.line;
        if is_text::<P>(line) {
            title = Some(line.clone());
        } else if lone_number_is_answer && line.items == 1 {
            title = None;
        } else {
            refuse_extra_row::<P>(reader)?;
            break;
        }
        first.get_or_insert_with(|| line.clone());
        reader.line.left = 0;
    }
    let Some(first) = first else { return Ok(None) };
    let input_follows = reader.line.left > 0;
    let could_be_title = input_follows && title.is_some();

    // With no header below it, the text was a header with a word in it.
    let misspelt = if at_start && !input_follows {
        Some(first.clone())
    } else {
        title.filter(|_| P::COUNT.is_none() && is_stray_row::<P>(&reader.line))
    };
    if let Some(mut header) = misspelt {
        for &field in P::COUNT.iter().chain(P::HEADER) {
            header.take(field, reader.limits)?;
        }
    }
    Ok(Some(Skipped { first, could_be_title }))
}

/// Whether the line is prose, and not numbers with a slip in them.
/// The first or the second item of prose is always a word.
pub fn is_text<P: Puzzle>(line: &Line) -> bool {
    let mut values = line.values();
    let could_be_header =
        |first| line.items == P::HEADER.len() && Limits::Ours.of(P::HEADER[0]).contains(&first);
    match (values.next(), values.next()) {
        _ if line.left < line.items => false,
        (Some(None), _) => true,
        (Some(Some(first)), Some(None)) => !could_be_header(first),
        _ => false,
    }
}

/// Whether the line could be a row of a square board, and is no whole board.
fn is_stray_row<P: Puzzle>(line: &Line) -> bool {
    let cells = line.left.saturating_sub(P::HEADER.len());
    let side = line.values().next().flatten().unwrap_or(0).unsigned_abs();
    let fits_a_row = line.left <= P::HEADER[0].max.unsigned_abs();
    cells > 0 && fits_a_row && (side < 2 || side.checked_pow(2) != Some(cells))
}

/// Refuses a line that is as wide as the rows above it, unless it could be a header.
pub fn refuse_extra_row<P: Puzzle>(reader: &Reader<impl Read>) -> Result<(), Error> {
    let line = &reader.line;
    let could_be_header = line.items == 1 || line.items == P::HEADER.len();
    let fits = reader.checked_width.is_some_and(|width| line.is_exactly(width));
    if fits && !could_be_header && line.values().all(|value| value.is_some()) {
        let rows = reader.row_lines.len();
        return Err(reader.error_here(format!("an extra row: the board ends with row {rows}")));
    }
    Ok(())
}
