//! What has to change in a working copy before its judge takes it.

use super::{stays_inside, Source};
use crate::tools::language::Language;
use crate::tools::stress::judges::Judge;

/// Those that show in the text. The build finds others.
pub fn in_text(source: &Source) -> Vec<String> {
    let Judge { name, has_rust, refused, refused_in_code, refused_in_python, .. } = *source.judge;
    let is_python = source.language == Language::Python;
    let (comment, own) = if is_python { ("#", refused_in_python) } else { ("//", &[][..]) };
    let mut changes = Vec::new();
    if source.language == Language::Rust && !has_rust {
        changes.push(format!("{name} takes no Rust. Use C++, C, Java or Python."));
    }
    for text in [refused, refused_in_code, own].concat() {
        let at = lines(source, |line| match line.split_once(comment) {
            Some((code, _)) if !refused.contains(&text) => has_whole(code, text),
            _ => has_whole(line, text),
        });
        if !at.is_empty() {
            let doubt = format!("{name} is reported to refuse it. This is not certain.");
            changes.push(format!("Remove \"{text}\"{at}. {doubt}"));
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

/// Any line with the file's name may be a comment, so all of them are listed.
fn named(source: &Source, file: &str) -> String {
    let name = file.rsplit(['/', '\\']).next().unwrap_or_default();
    format!("\"{file}\"{}", lines(source, |line| line.contains(name)))
}

/// Such as " (line 3, 7)". Empty if there is none.
fn lines(source: &Source, is_wanted: impl Fn(&str) -> bool) -> String {
    let text = source.text();
    let lines = (1..).zip(text.lines()).filter(|(_, line)| is_wanted(line));
    let numbers: Vec<_> = lines.map(|(number, _)| number.to_string()).collect();
    if numbers.is_empty() {
        String::new()
    } else {
        format!(" (line {})", numbers.join(", "))
    }
}
