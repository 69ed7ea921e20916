//! Finds the files that a source opens in place of stdin, as one in seven real solutions does.

use std::path::Path;

/// What comes before a file's name in Python, C, C++, Java and Rust.
const READERS: [&str; 9] = [
    "open(",
    "ifstream",
    "FileInputStream(",
    "FileReader(",
    "File(",
    "Path(",
    "Paths.get(",
    "Path.of(",
    "fs::read",
];
const WRITERS: [&str; 7] =
    ["\"w", "'w", "stdout", "setOut", "ofstream", "FileWriter", "FileOutput"];

pub struct Opened {
    pub name: String,
    /// Counts from 1.
    pub line: usize,
}

impl Opened {
    /// Whether the name is relative and never leads up, on any system.
    pub fn stays_inside(&self) -> bool {
        let name = &self.name;
        let leads_up = name.split(['/', '\\']).any(|part| part.trim_end().starts_with(".."));
        !(name.starts_with(['/', '\\', '~']) || name.contains(':') || leads_up)
    }
}

pub fn opened_files(path: &Path, source: &str) -> Vec<Opened> {
    let is_python = path.extension().is_some_and(|end| end.eq_ignore_ascii_case("py"));
    let code = without_comments(source, is_python);
    if !has_any(&code.replace(' ', ""), &READERS) {
        return Vec::new();
    }
    let mut opened: Vec<Opened> = Vec::new();
    for (line, text) in (1..).zip(code.lines()) {
        for name in text.split(';').filter_map(input_name) {
            if opened.iter().all(|known| known.name != name) {
                opened.push(Opened { name, line });
            }
        }
    }
    opened
}

fn has_any(text: &str, words: &[&str]) -> bool {
    words.iter().any(|word| text.contains(word))
}

/// A statement's first string, if it is opened for reading, or kept in a variable for that.
fn input_name(statement: &str) -> Option<String> {
    let mut parts = statement.split(['"', '\'']);
    let (before, name) = (parts.next()?.replace(' ', ""), parts.next()?);
    let call = before
        .trim_end_matches('r')
        .strip_suffix('(')
        .and_then(|before| before.rsplit(['(', ')']).next());
    let is_opened = call.is_some_and(|call| has_any(&format!("{call}("), &READERS));
    let is_input = is_opened || name.ends_with(".txt") || name.ends_with(".in");
    let is_written = has_any(&statement.replacen(name, "?", 1), &WRITERS);
    // `folder + "/input.txt"` is most often the source's own folder.
    let name = if before.ends_with('+') { name.trim_start_matches(['/', '\\']) } else { name };
    (is_input && !is_written && !["", "/dev/stdin"].contains(&name))
        .then(|| name.replace("\\\\", "\\"))
}

/// Keeps the line breaks. A comment's mark inside quotes is text.
fn without_comments(mut source: &str, is_python: bool) -> String {
    let comments: &[[&str; 2]] = match is_python {
        true => &[["#", "\n"], ["\"\"\"", "\"\"\""], ["'''", "'''"]],
        false => &[["//", "\n"], ["/*", "*/"]],
    };
    let (mut code, mut quote) = (String::new(), None);
    while let Some(letter) = source.chars().next() {
        let mut length = letter.len_utf8();
        match comments.iter().find(|[open, _]| quote.is_none() && source.starts_with(open)) {
            Some([open, close]) => {
                let end = source[open.len()..].find(close);
                length = end.map_or(source.len(), |end| open.len() + end + close.len());
                code.extend(source[..length].matches('\n'));
            }
            None if letter == '\n' || quote == Some(letter) => {
                (quote, code) = (None, code + &source[..1])
            }
            None => {
                quote = quote.or("\"'".contains(letter).then_some(letter));
                code.push(letter);
            }
        }
        source = &source[length..];
    }
    code
}
