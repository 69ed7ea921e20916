//! A crash in C or C++ shows only a signal. The compiler's sanitizers can name the line.

use super::compilers::Program;
use super::languages::{c_or_cpp, c_or_cpp_copy};
use super::scratch::Scratch;
use super::Source;
use crate::tools::language::Language;

#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    /// Such as `index 20 out of bounds for type 'int [20]'`.
    pub cause: String,
    /// Counts from 1.
    pub line: usize,
    pub code: String,
}

/// `None` for another language, or for a compiler without sanitizers.
pub fn build(source: &Source, scratch: &Scratch) -> Option<Program> {
    // From GCC 15 on, the library would stop the program before a sanitizer sees the cause.
    const FLAGS: [&str; 4] = [
        "-g",
        "-D_GLIBCXX_NO_ASSERTIONS",
        "-fsanitize=address,undefined",
        "-fno-sanitize-recover=all",
    ];
    match source.language {
        Language::C | Language::Cpp => c_or_cpp(source, &FLAGS, scratch).ok(),
        _ => None,
    }
}

/// They make an uncaught exception, and a fault inside a header, print the calls that led there.
pub const OPTIONS: [[&str; 2]; 2] =
    [["ASAN_OPTIONS", "detect_leaks=0:handle_abort=1"], ["UBSAN_OPTIONS", "print_stacktrace=1"]];

/// ```text
/// Main.cpp:7:12: runtime error: index 20 out of bounds for type 'int [20]'
///
/// ==81==ERROR: AddressSanitizer: heap-buffer-overflow on address 0x6020
///     #0 0x55d0 in fall() /tmp/stress-1f/Main.cpp:7
/// ```
pub fn finding(source: &Source, stderr: &[u8]) -> Option<Finding> {
    let stderr = String::from_utf8_lossy(stderr);
    let mut report = stderr.lines().skip_while(|line| cause(line).is_none()).peekable();
    let cause = cause(report.peek()?)?.into();
    let marker = format!("{}:", c_or_cpp_copy(source));
    let line: usize = report.find_map(|text| {
        let place = text.split_once(&marker)?.1;
        place.split(|letter: char| !letter.is_ascii_digit()).next()?.parse().ok()
    })?;
    let code = source.text().lines().nth(line.checked_sub(1)?)?.trim().into();
    Some(Finding { cause, line, code })
}

fn cause(line: &str) -> Option<&str> {
    match line.split_once("ERROR: AddressSanitizer: ") {
        Some((_, rest)) => rest.split(" on ").next(),
        None => Some(line.split_once(": runtime error: ")?.1),
    }
}
