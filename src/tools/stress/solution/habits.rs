//! Finds the files that a source opens in place of stdin, as one in seven real solutions does.

use std::path::Path;

/// What comes before a file's name in Python, C, C++, Java and Rust.
const READERS: [&str; 8] = [
    "open(",
    "ifstream",
    "InputStream(",
    "FileReader(",
    "File(",
    "Path",
    "read_to_string(",
    "fs::read(",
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
    let has = |text: &str, words: &[&str]| words.iter().any(|word| text.contains(word));
    let mut opened: Vec<Opened> = Vec::new();
    for (line, text) in (1..).zip(code.lines()) {
        let mut parts = text.split(['"', '\'']);
        let (before, name) =
            (parts.next().unwrap_or("").trim_end_matches([' ', 'r']), parts.next());
        let Some(name) = name.map(|name| name.replace("\\\\", "\\")) else { continue };
        // The name is an argument, or is kept in a variable for one.
        let is_argument = before.ends_with('(') && has(&before.replace(' ', ""), &READERS);
        let looks_like_one = name.ends_with(".txt") || name.ends_with(".in");
        let is_input = !has(&text.replacen(&name, "?", 1), &WRITERS)
            && !name.is_empty()
            && name != "/dev/stdin";
        let is_new = opened.iter().all(|known| known.name != name);
        if (is_argument || (looks_like_one && has(&code, &READERS))) && is_input && is_new {
            opened.push(Opened { name, line });
        }
    }
    opened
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
