//! `submission`

use super::console::tell;
use super::output::Output;
use super::{is_swea, Arguments, Failure};
use crate::judge::Puzzle;
use crate::language::Language;
use crate::tools::submission::{self, Submit};

pub fn run<P: Puzzle + Submit>(mut arguments: Arguments) -> Result<(), Failure> {
    let language = language::<P>(&mut arguments)?;
    let plain = arguments.flag("--plain");
    let mut output = Output::new(&mut arguments)?;
    arguments.finish()?;
    let source = match (language, plain) {
        (Language::Rust, false) => P::fast_submission(),
        (Language::Rust, true) => P::plain_submission(),
        (_, false) => submission::swea5656_in_cpp(),
        (_, true) => {
            return Err(Failure::Usage("--plain is in Rust only, so leave out --lang cpp".into()));
        }
    };
    output.print(source.as_bytes())?;
    warn_of_another_ending::<P>(&output, language);
    Ok(())
}

fn language<P: Puzzle>(arguments: &mut Arguments) -> Result<Language, Failure> {
    match arguments.text("--lang")?.as_deref() {
        None | Some("rust") => Ok(Language::Rust),
        Some("cpp") if is_swea::<P>() => Ok(Language::Cpp),
        Some(other) => {
            let known = if is_swea::<P>() { "rust or cpp" } else { "rust" };
            let message = format!("there is no submission in {other:?}; --lang takes {known}");
            Err(Failure::Usage(message))
        }
    }
}

fn warn_of_another_ending<P: Puzzle>(output: &Output, written: Language) {
    let Some(file) = output.file() else { return };
    if Language::of(file.as_ref()).map_or(true, |named| named == written) {
        return;
    }
    let advice = match written {
        Language::Cpp => "C++, so its name should end in .cpp.",
        _ if is_swea::<P>() => "Rust, so its name should end in .rs. For C++, use --lang cpp.",
        _ => "Rust, so its name should end in .rs.",
    };
    tell(&format!("warning: {file} now holds {advice}"));
}
