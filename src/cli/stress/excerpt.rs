//! Shows what a program wrote: short, indented, and harmless to a terminal.

use crate::cli::console::{printable, tell};

/// Answers, or whatever was printed in their place. Tabs are spelt out, because a judge sees them.
pub fn output(label: &str, output: &[u8], each_end: usize) {
    if output.is_empty() {
        return tell(&format!("{label}: nothing"));
    }
    both_ends(label, &String::from_utf8_lossy(output).replace('\t', "\\t"), each_end, 80);
}

/// An error from a compiler or a program.
pub fn message(label: &str, message: &[u8], each_end: usize) {
    both_ends(label, &String::from_utf8_lossy(message), each_end, 160);
}

fn both_ends(label: &str, text: &str, each_end: usize, width: usize) {
    let mut lines: Vec<_> = text.lines().collect();
    if lines.len() > 2 * each_end {
        lines.splice(each_end..lines.len() - each_end, ["..."]);
    }
    tell(&format!("{label}:"));
    for line in lines {
        tell(&clipped(line, width));
    }
}

pub fn clipped(line: &str, width: usize) -> String {
    let shown: String = line.chars().take(width).collect();
    let more = if shown.len() < line.len() { "..." } else { "" };
    format!("  {}{more}", printable(&shown))
}
