//! Finds a Python for a source, and what the judge's Python would refuse in it.

use super::compilers::{first_that_works, Program};
use super::scratch::Scratch;
use super::{SetupError, Source};
use crate::tools::stress::judges::{Judge, Release};
use std::path::Path;

pub fn build(source: &Source, scratch: &Scratch) -> Result<Program, SetupError> {
    let coding = if needs_a_coding_line(source) { "# coding: cp949\n" } else { "" };
    scratch.write("Main.py", &[coding.as_bytes(), &source.bytes].concat())?;
    scratch.write("check.py", include_bytes!("check.py"))?;
    let mut arguments = vec!["check.py"];
    arguments.extend(source.judge.latest_python.map(|release| release.number));
    let built = first_that_works(&["python3", "py", "python"], &[arguments], scratch)?;

    let printed = String::from_utf8_lossy(&built.run.stdout);
    let added_lines = coding.lines().count();
    let changes = printed.lines().filter_map(|line| change(line, added_lines, source.judge));
    // `python3` and `py` are often launchers, which take longer than a small board does.
    let interpreter = printed.lines().last().filter(|path| Path::new(path).is_file());
    let command = vec![interpreter.unwrap_or(built.tool).into(), "Main.py".into()];
    Ok(Program { command, changes: changes.collect() })
}

fn needs_a_coding_line(source: &Source) -> bool {
    let names_its_encoding = |line: &str| {
        line.trim_start().starts_with('#') && (line.contains("coding:") || line.contains("coding="))
    };
    source.is_cp949() && !source.text().lines().take(2).any(names_its_encoding)
}

/// For a `finding` of `check.py`, such as `package 2 numpy`.
fn change(finding: &str, added_lines: usize, judge: &Judge) -> Option<String> {
    let (kind, rest) = finding.split_once(' ')?;
    let (line, what) = rest.split_once(' ')?;
    let line = line.parse::<usize>().ok()?.saturating_sub(added_lines);
    match (kind, judge.latest_python) {
        ("package", _) if !judge.has_python_packages => Some(format!(
            "Do not import {what} (line {line}). {} has only the standard library.",
            judge.name
        )),
        ("syntax", Some(Release { number, reason })) => {
            Some(format!("Use only Python {number}, {reason}. Line {line}: {what}"))
        }
        _ => None,
    }
}
