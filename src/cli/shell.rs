//! Commands for the user to paste into bash, zsh or PowerShell.

use super::console::printable;

pub fn command(words: &[String]) -> String {
    let line = arguments(words);
    // PowerShell takes a quoted word at the start for a string.
    let caller = if cfg!(windows) { "& " } else { "env " };
    format!("{}{line}", if line.starts_with(['"', '\'']) { caller } else { "" })
}

/// Control characters are spelt out, which no shell reads back, but no terminal obeys.
pub fn arguments(words: &[String]) -> String {
    let words: Vec<_> = words.iter().map(|word| quote(word)).collect();
    printable(&words.join(" ")).replace('\t', "\\t")
}

fn quote(word: &str) -> String {
    let is_safe = |letter: char| {
        letter.is_alphanumeric() || "-_./:=+".contains(letter) || (cfg!(windows) && letter == '\\')
    };
    // PowerShell cuts `-a.b` in two, and zsh expands `=a`.
    let is_split = word.starts_with('-') && !word.starts_with("--") && word.contains(['.', ':']);
    if !word.is_empty() && word.chars().all(is_safe) && !is_split && !word.starts_with('=') {
        return word.into();
    }
    let expands = word.contains(['$', '`', '"']) || (cfg!(unix) && word.contains(['\\', '!']));
    if !expands && (cfg!(windows) || word.contains('\'')) {
        format!("\"{word}\"")
    } else {
        format!("'{}'", word.replace('\'', if cfg!(windows) { "''" } else { r"'\''" }))
    }
}
