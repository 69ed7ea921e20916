//! What has to change in a working copy before its judge takes it.

use super::{stays_inside, Source};
use crate::tools::language::Language;
use crate::tools::stress::judges::Judge;

/// Those that show in the text. The build finds others.
pub fn in_text(source: &Source) -> Vec<String> {
    let Judge { name, has_rust, refused_anywhere, .. } = *source.judge;
    let refused_in_code = match source.language {
        Language::Python => source.judge.refused_in_python,
        _ => source.judge.refused_in_other_code,
    };
    let mut changes = Vec::new();
    if source.language == Language::Rust && !has_rust {
        changes.push(format!("{name} takes no Rust. Use C++, C, Java or Python."));
    }
    for (text, refused) in [(source.text(), refused_anywhere), (source.code(), refused_in_code)] {
        for words in refused {
            let at = lines(&text, |line| has_whole(line, words));
            if !at.is_empty() {
                let doubt = format!("{name} is reported to refuse it. This is not certain.");
                changes.push(format!("Remove \"{words}\"{at}. {doubt}"));
            }
        }
    }
    changes
}

/// `filesystem` does not have the word `system`.
fn has_whole(line: &str, text: &str) -> bool {
    let is_in_word = |letter: char| letter.is_ascii_alphanumeric() || letter == '_';
    line.match_indices(text).any(|(at, _)| {
        let starts_within = text.starts_with(is_in_word) && line[..at].ends_with(is_in_word);
        let ends_within =
            text.ends_with(is_in_word) && line[at + text.len()..].starts_with(is_in_word);
        !starts_within && !ends_within
    })
}

pub fn for_input_file(source: &Source, file: &str) -> String {
    let (opens, supplies) = match stays_inside(file) {
        true => ("opens", "puts each input"),
        false => ("seems to open", "does not write"),
    };
    format!(
        "Read from stdin. Your program {opens} {}. stress {supplies} there.",
        named(source, file)
    )
}

pub fn for_output_file(source: &Source, file: &str) -> String {
    format!("Print to stdout. Your program writes to {}. stress read that.", named(source, file))
}

/// With each line of code that has the file's name.
fn named(source: &Source, file: &str) -> String {
    let name = file.rsplit(['/', '\\']).next().unwrap_or_default();
    format!("\"{file}\"{}", lines(&source.code(), |line| line.contains(name)))
}

/// Such as " (line 3, 7)". Empty if there is none.
fn lines(text: &str, is_wanted: impl Fn(&str) -> bool) -> String {
    let lines = (1..).zip(text.lines()).filter(|(_, line)| is_wanted(line));
    let numbers: Vec<_> = lines.map(|(number, _)| number.to_string()).collect();
    if numbers.is_empty() {
        String::new()
    } else {
        format!(" (line {})", numbers.join(", "))
    }
}
