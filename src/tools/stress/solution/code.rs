//! A source's code, without its comments and docstrings.
//!
//! ```text
//! mark = '#'; import sys  # slow     ->     mark = '#'; import sys
//! ```
//!
//! Strings stay. They are read too, because a `#` or a `//` in one starts no comment.

use crate::tools::language::Language::{self, *};

/// A comment becomes spaces and keeps its line breaks, so each line keeps its number.
pub fn without_comments(text: &str, language: Language) -> String {
    let mut code = String::new();
    let mut open_brackets = 0;
    let mut rest = text;
    while let Some(letter) = rest.chars().next() {
        let may_start_statement = language == Python && open_brackets == 0;
        let docstring =
            || docstring(rest).filter(|_| may_start_statement && starts_statement(&code));
        if let Some(length) = comment(rest, language).or_else(docstring) {
            code.extend(
                rest[..length].chars().map(|letter| if letter == '\n' { '\n' } else { ' ' }),
            );
            rest = &rest[length..];
            continue;
        }
        match letter {
            '(' | '[' | '{' => open_brackets += 1,
            ')' | ']' | '}' => open_brackets -= 1,
            _ => {}
        }
        let length = string(rest, language).or_else(|| word(rest)).unwrap_or(letter.len_utf8());
        code += &rest[..length];
        rest = &rest[length..];
    }
    code
}

// Each function below gives the length of its token, if `text` starts with one.

fn comment(text: &str, language: Language) -> Option<usize> {
    let to_line_end = || text.find('\n').unwrap_or(text.len());
    match language {
        Python => text.starts_with('#').then(to_line_end),
        _ if text.starts_with("//") => Some(to_line_end()),
        _ => text.starts_with("/*").then(|| block_comment(text, language == Rust)),
    }
}

/// Only Rust lets `/* one /* be */ in another */`.
fn block_comment(text: &str, may_nest: bool) -> usize {
    let mut depth = 1;
    let mut at = "/*".len();
    while depth > 0 && at < text.len() {
        match &text.as_bytes()[at..] {
            [b'*', b'/', ..] => depth -= 1,
            [b'/', b'*', ..] if may_nest => depth += 1,
            _ => {
                at += 1;
                continue;
            }
        }
        at += 2;
    }
    at
}

/// A string that is a whole statement. `"\n".join(lines)` only starts with one.
fn docstring(text: &str) -> Option<usize> {
    let quoted = text.strip_prefix(['r', 'R', 'u', 'U']).unwrap_or(text);
    let length = text.len() - quoted.len() + string(quoted, Python)?;
    let next = text[length..].trim_start_matches([' ', '\t']).chars().next();
    matches!(next, None | Some('\r' | '\n' | '#' | ';')).then_some(length)
}

/// Whether a Python statement can start after this `code`. A `\` joins two lines.
fn starts_statement(code: &str) -> bool {
    let before = code.trim_end_matches([' ', '\t']);
    let is_joined = before.ends_with("\\\n") || before.ends_with("\\\r\n");
    before.is_empty() || (before.ends_with(['\n', ';', ':']) && !is_joined)
}

fn string(text: &str, language: Language) -> Option<usize> {
    let quotes: &[&str] = match language {
        Python => &["\"\"\"", "'''", "\"", "'"],
        Java => &["\"\"\"", "\""],
        C | Cpp | Rust => &["\""],
    };
    match quotes.iter().find(|&quote| text.starts_with(quote)) {
        Some(quote) => Some(between_quotes(text, quote)),
        None => character(text).or_else(|| raw_string(text, language)),
    }
}

fn between_quotes(text: &str, quote: &str) -> usize {
    let mut at = quote.len();
    while at < text.len() && !text.as_bytes()[at..].starts_with(quote.as_bytes()) {
        at += if text.as_bytes()[at] == b'\\' { 2 } else { 1 };
    }
    text.len().min(at + quote.len())
}

/// `'"'` or `'\''`, but not the start of Rust's `'a` or of the `'000` in C++'s `1'000`.
fn character(text: &str) -> Option<usize> {
    let mut letters = text.strip_prefix('\'')?.chars();
    let is_character = letters.next()? == '\\' || letters.next()? == '\'';
    is_character.then(|| between_quotes(text, "'"))
}

/// `R"(C:\)"` in C++, and `r#"C:\"#` in Rust. A backslash means nothing in them.
fn raw_string(text: &str, language: Language) -> Option<usize> {
    let (inside, end) = match language {
        Cpp => {
            let (mark, inside) = text.strip_prefix("R\"")?.split_once('(')?;
            (inside, format!("){mark}\""))
        }
        Rust => {
            let after_r = text.strip_prefix('r')?;
            let quoted = after_r.trim_start_matches('#');
            (quoted.strip_prefix('"')?, format!("\"{}", &after_r[..after_r.len() - quoted.len()]))
        }
        _ => return None,
    };
    Some(text.len() - inside.len() + inside.find(&end)? + end.len())
}

/// A name is taken whole, so that its last letter starts no raw string.
fn word(text: &str) -> Option<usize> {
    let after = text.trim_start_matches(|letter: char| letter.is_alphanumeric() || letter == '_');
    Some(text.len() - after.len()).filter(|&length| length > 0)
}
