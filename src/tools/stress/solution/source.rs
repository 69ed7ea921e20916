//! A source file, and the judge that it is for.

use super::code::without_comments;
use crate::tools::language::Language;
use crate::tools::stress::judges::Judge;
use std::path::PathBuf;
use std::{fs, io};

#[derive(Clone)]
pub struct Source {
    pub path: PathBuf,
    pub language: Language,
    pub judge: &'static Judge,
    /// Without a byte-order mark.
    pub bytes: Vec<u8>,
}

impl Source {
    pub fn read(path: PathBuf, language: Language, judge: &'static Judge) -> io::Result<Self> {
        let bytes = fs::read(&path)?;
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes).to_vec();
        Ok(Self { path, language, judge, bytes })
    }

    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.bytes).into_owned()
    }

    /// The text without its comments and docstrings, and with the same line numbers.
    pub fn code(&self) -> String {
        without_comments(&self.text(), self.language)
    }

    /// Korean Windows saves text as CP949, unless it is told to use UTF-8.
    pub(super) fn is_cp949(&self) -> bool {
        std::str::from_utf8(&self.bytes).is_err()
    }

    /// Whether an `error` is about a file or a folder that lies beside the source, and was not copied.
    pub fn lacks_a_file(&self, error: &[u8]) -> bool {
        let lies_beside = |name: &str| {
            let path = |ending| self.path.with_file_name(format!("{name}{ending}"));
            ["", ".py", ".java", ".rs"].map(path).iter().any(|path| path.exists())
        };
        String::from_utf8_lossy(error).lines().filter_map(missing_name).any(lies_beside)
    }
}

/// Visual Studio's own headers do not count: no judge has them either.
///
/// ```text
/// ModuleNotFoundError: No module named 'helper'
/// ImportError: cannot import name 'fall' from 'tools' (unknown location)
/// Main.java:1: error: package helper.grid does not exist
///   symbol:   class Helper
/// error[E0583]: file not found for module `helper`
/// Main.c:1:10: fatal error: board.h: No such file or directory
/// Main.c:1:10: fatal error: 'board.h' file not found
/// ```
fn missing_name(line: &str) -> Option<&str> {
    const BEFORE_A_MODULE: [&str; 4] =
        ["module named '", "' from '", "error: package ", "not found for module `"];
    if let Some((_, rest)) = line.split_once("fatal error: ") {
        let header = rest.trim_start_matches('\'').split([':', '\'']).next();
        return header.filter(|header| !["pch.h", "stdafx.h"].contains(header));
    }
    if line.trim_start().starts_with("symbol:") {
        return line.rsplit(' ').next();
    }
    let (_, rest) = BEFORE_A_MODULE.iter().find_map(|words| line.split_once(words))?;
    rest.split(['\'', '`', '.', ' ']).next()
}
