//! A source file, and what its judge expects of it.

use crate::language::Language;
use std::path::PathBuf;
use std::{fs, io};

/// How a puzzle's judge builds a source.
#[derive(Clone, Copy)]
pub struct Dialect {
    /// The judge's own comes first. In `-std=gnu++14`, `visit` and `data` are still free names.
    pub cpp_standards: [&'static str; 3],
    /// For a source that needs another, if the judge has only one.
    pub cpp_warning: Option<&'static str>,
    pub java_classes: [&'static str; 2],
    /// Macros, Java properties and environment variables that tell a program where it runs.
    pub defines: &'static [&'static str],
}

#[derive(Clone)]
pub struct Source {
    pub path: PathBuf,
    pub language: Language,
    pub dialect: Dialect,
    /// Without a byte-order mark.
    pub bytes: Vec<u8>,
}

impl Source {
    pub fn read(path: PathBuf, language: Language, dialect: Dialect) -> io::Result<Self> {
        let bytes = fs::read(&path)?;
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes).to_vec();
        Ok(Self { path, language, dialect, bytes })
    }

    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.bytes).into_owned()
    }

    /// The name of the copy that is built.
    pub(super) fn copy_name(&self) -> &'static str {
        match self.language {
            Language::Python => "Main.py",
            Language::Java => "Main.java",
            Language::C => "Main.c",
            Language::Cpp => "Main.cpp",
            Language::Rust => "Main.rs",
        }
    }

    /// Korean Windows saves text as CP949, unless it is told to use UTF-8.
    pub(super) fn is_cp949(&self) -> bool {
        std::str::from_utf8(&self.bytes).is_err()
    }

    /// Whether an `error` is about a file of the user's that was not copied.
    pub fn lacks_a_file(&self, error: &[u8]) -> bool {
        let is_own_header = |name| self.text().contains(&format!("\"{name}\""));
        let has_class = |name| self.path.with_file_name(format!("{name}.java")).is_file();
        let error = String::from_utf8_lossy(error);
        error.lines().map(str::trim).any(|line| match self.language {
            Language::Python => {
                line.contains("ModuleNotFoundError") || line.contains("ImportError")
            }
            Language::Java if line.starts_with("symbol:") => {
                line.rsplit(' ').take(1).any(has_class)
            }
            Language::Java => line.contains("error: package") && line.ends_with("does not exist"),
            Language::C | Language::Cpp => missing_header(line).is_some_and(is_own_header),
            Language::Rust => line.contains("file not found for module"),
        })
    }
}

/// Visual Studio's own headers do not count: no judge has them either.
///
/// ```text
/// Main.c:1:10: fatal error: board.h: No such file or directory
/// Main.c:1:10: fatal error: 'board.h' file not found
/// ```
fn missing_header(error: &str) -> Option<&str> {
    let (_, rest) = error.split_once("fatal error: ")?;
    let name = rest.trim_start_matches('\'').split([':', '\'']).next()?;
    (!["pch.h", "stdafx.h"].contains(&name)).then_some(name)
}
