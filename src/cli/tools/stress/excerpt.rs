//! The indented parts of a report: what a program wrote, short and harmless, and lists.

use crate::cli::console::printable;

/// Answers, or whatever was printed in their place. Tabs are spelt out, because a judge sees them.
pub fn output(label: &str, output: &[u8], most_lines: usize) -> String {
    if output.is_empty() {
        return format!("{label}: nothing");
    }
    both_ends(label, &String::from_utf8_lossy(output).replace('\t', "\\t"), most_lines, 80)
}

/// An error from a compiler or a program.
pub fn message(label: &str, message: &[u8], most_lines: usize) -> String {
    both_ends(label, &String::from_utf8_lossy(message), most_lines, 160)
}

fn both_ends(label: &str, text: &str, most_lines: usize, width: usize) -> String {
    let mut lines: Vec<_> = text.lines().collect();
    if lines.len() > most_lines {
        lines.splice(most_lines / 2..lines.len() - most_lines / 2, ["..."]);
    }
    let lines: Vec<_> = lines.iter().map(|line| clipped(line, width)).collect();
    format!("{label}:\n{}", lines.join("\n"))
}

pub fn clipped(line: &str, width: usize) -> String {
    let shown: String = line.chars().take(width).collect();
    let more = if shown.len() < line.len() { "..." } else { "" };
    format!("  {}{more}", printable(&shown))
}

pub fn list(heading: &str, items: &[impl AsRef<str>]) -> String {
    let items = items.iter().map(|item| format!("\n  - {}", printable(item.as_ref())));
    heading.to_owned() + &items.collect::<String>()
}

pub fn to_check(seen: &str, checks: &[&str]) -> String {
    list(&format!("{seen} Things to check:"), checks)
}
