//! `trace`

use super::arguments::number;
use super::console::{self, Source};
use super::output::Output;
use super::{Arguments, Failure};
use crate::judge::reader::{Cases, Limits, Numbered};
use crate::tools::trace::{Look, Page, Text, Trace, View};

/// Which cases to show, and the user's own moves.
struct Choice {
    only: Option<usize>,
    moves: Option<Vec<usize>>,
}

pub fn run<P: Trace>(mut arguments: Arguments) -> Result<(), Failure> {
    let choice = Choice { only: arguments.count("--case")?, moves: moves::<P>(&mut arguments)? };
    let (html, mut output) = (arguments.flag("--html"), Output::new(&mut arguments)?);
    let source = Source::open::<P>(arguments.operand()?)?;
    if html {
        let (name, mut page) = (source.name.clone(), Page::default());
        draw::<P, _>(source, choice, &mut page)?.map_err(|reason| {
            Failure::Refused(format!("{reason}; pick one case with --case, or leave out --html"))
        })?;
        output.print(page.finish::<P>(&name).as_bytes())
    } else {
        let rulers = output.is_terminal();
        let look = Look { rulers, colour: rulers && console::terminal_takes_colour() };
        let drawn = draw::<P, _>(source, choice, &mut Text::new::<P>(&mut output, look))?;
        drawn.map_err(|cause| output.failure(cause))
    }
}

fn moves<P: Trace>(arguments: &mut Arguments) -> Result<Option<Vec<usize>>, Failure> {
    let Some(option) = P::MOVES_OPTION else { return Ok(None) };
    let last = P::HEADER[P::SIDES[0]].max as usize - 1;
    let one = |text: &str| number(&format!("each of {option}"), text.trim(), 0..=last);
    arguments.text(option)?.map(|text| text.split(',').map(one).collect()).transpose()
}

/// The inner error is the view's.
fn draw<P: Trace, V: View>(
    source: Source,
    choice: Choice,
    view: &mut V,
) -> Result<Result<(), V::Error>, Failure> {
    let (Choice { only, moves }, mut position) = (choice, 0);
    let mut cases = Cases::new(source.reader, Limits::Ours, source.is_terminal);
    while let Some(Numbered { number, case }) = console::next_case::<P>(&mut cases, &source.name)? {
        position += 1;
        if only.unwrap_or(position) != position {
            continue;
        }
        if let Some(reason) = moves.as_ref().and_then(|moves| case.refuse(moves)) {
            return Err(Failure::Usage(format!("case {position} {reason}")));
        }
        let drawn = view
            .begin_case(position)
            .and_then(|()| case.steps(number, moves.as_deref(), |step| view.step(step)))
            .and_then(|answer| view.end_case(&answer));
        if drawn.is_err() || only.is_some() {
            return Ok(drawn);
        }
    }
    match only {
        Some(wanted) => Err(Failure::Usage(format!(
            "--case must be from 1 to {position} for this input, but is {wanted}"
        ))),
        None => Ok(Ok(())),
    }
}
