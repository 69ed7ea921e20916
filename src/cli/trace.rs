//! `trace`

use super::console::{self, print, Source};
use super::{Arguments, Failure};
use crate::judge::reader::{Cases, Limits, Numbered};
use crate::tools::trace::{Page, Text, Trace, View};
use std::io::{self, BufWriter};

pub fn run<P: Trace>(mut arguments: Arguments) -> Result<(), Failure> {
    let only = arguments.count("--case")?;
    let html = arguments.flag("--html");
    let source = Source::open::<P>(arguments.operand()?)?;
    if html {
        let (name, mut page) = (source.name.clone(), Page::default());
        draw::<P, _>(source, only, &mut page, |reason| {
            Failure::Refused(format!("{reason}; pick one case with --case, or leave out --html"))
        })?;
        print(&page.finish::<P>(&name))
    } else {
        let mut text =
            Text::new::<P>(BufWriter::new(io::stdout().lock()), console::stdout_takes_colour());
        draw::<P, _>(source, only, &mut text, Failure::Output)
    }
}

fn draw<P: Trace, V: View>(
    source: Source,
    only: Option<usize>,
    view: &mut V,
    view_failed: fn(V::Error) -> Failure,
) -> Result<(), Failure> {
    let mut cases = Cases::new(source.reader, Limits::Ours, source.is_terminal);
    let mut position = 0;
    while let Some(Numbered { number, case }) = console::next_case::<P>(&mut cases, &source.name)? {
        position += 1;
        if only.unwrap_or(position) == position {
            view.begin_case(position)
                .and_then(|()| case.steps(|step| view.step(step)))
                .and_then(|()| view.end_case(&case.answer_line(number)))
                .map_err(view_failed)?;
        }
        if only == Some(position) {
            return Ok(());
        }
    }
    match only {
        Some(wanted) => Err(Failure::Usage(format!(
            "--case must be from 1 to {position} for this input, but is {wanted}"
        ))),
        None => Ok(()),
    }
}
