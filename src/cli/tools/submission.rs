//! `submission`

use crate::cli::console::tell;
use crate::cli::output::Output;
use crate::cli::{Arguments, Failure};
use crate::tools::language::Language;
use crate::tools::submission::{self, Submit};

pub fn run<P: Submit>(mut arguments: Arguments) -> Result<(), Failure> {
    let cpp = P::cpp_submission();
    let has_cpp = cpp.is_some();
    let language = language(&mut arguments, has_cpp)?;
    let plain = arguments.flag("--plain");
    let grid = arguments.flag("--grid");
    let mut output = Output::new(&mut arguments)?;
    arguments.finish()?;
    let usage = |message: &str| Err(Failure::Usage(message.into()));
    let source = match language {
        _ if grid && plain => return usage("--grid and --plain are two files; choose one"),
        Language::Rust if grid => submission::grid(),
        Language::Rust if plain => P::plain_submission(),
        Language::Rust => P::fast_submission(),
        _ if grid => return usage("--grid is in Rust only, so leave out --lang cpp"),
        _ if plain => return usage("--plain is in Rust only, so leave out --lang cpp"),
        _ => cpp.unwrap_or_default(),
    };
    output.print(source.as_bytes())?;
    warn_of_another_ending(&output, language, has_cpp && !grid);
    Ok(())
}

fn language(arguments: &mut Arguments, has_cpp: bool) -> Result<Language, Failure> {
    match arguments.text("--lang")?.as_deref() {
        None | Some("rust") => Ok(Language::Rust),
        Some("cpp") if has_cpp => Ok(Language::Cpp),
        Some(other) => {
            let known = if has_cpp { "rust or cpp" } else { "rust" };
            let message = format!("there is no submission in {other:?}; --lang takes {known}");
            Err(Failure::Usage(message))
        }
    }
}

fn warn_of_another_ending(output: &Output, written: Language, has_cpp: bool) {
    let Some(file) = output.file() else { return };
    if Language::of(file.as_ref()).map_or(true, |named| named == written) {
        return;
    }
    let advice = match written {
        Language::Cpp => "C++, so its name should end in .cpp.",
        _ if has_cpp => "Rust, so its name should end in .rs. For C++, use --lang cpp.",
        _ => "Rust, so its name should end in .rs.",
    };
    tell(&format!("warning: {file} now holds {advice}"));
}
