//! What each judge takes, and what it allows.

use crate::tools::language::Language;
use std::time::Duration;

pub struct Judge {
    pub name: &'static str,
    pub seconds: u64,
    pub python_seconds: u64,
    pub megabytes: u64,
    pub has_cpython: bool,
    pub has_rust: bool,
    /// The judge's own comes first. In C++14, `visit` and `data` are still free names.
    pub cpp_standards: &'static [&'static str],
    pub has_later_cpp: bool,
    pub java_class: &'static str,
    /// Its only Java, if it has only one.
    pub java_release: Option<&'static str>,
    pub java_stack: Option<&'static str>,
    /// Macros, Java properties and environment variables that tell a program where it runs.
    pub defines: &'static [&'static str],
    /// Some rows of its inputs end in a space.
    pub has_trailing_spaces: bool,
    /// Text that people report it to refuse: anywhere, outside comments, and in Python's code.
    pub refused: &'static [&'static str],
    pub refused_in_code: &'static [&'static str],
    pub refused_in_python: &'static [&'static str],
}

pub const BOJ: Judge = Judge {
    name: "BOJ",
    seconds: 1,
    python_seconds: 1,
    megabytes: 1024,
    has_cpython: true,
    has_rust: true,
    cpp_standards: &["gnu++17", "gnu++14", "gnu++2a", "gnu++2b", "gnu++2c"],
    has_later_cpp: true,
    java_class: "Main",
    java_release: None,
    java_stack: Some("-Xss512m"),
    defines: &["ONLINE_JUDGE", "BOJ"],
    has_trailing_spaces: false,
    // Its firewall takes these for HTML.
    refused: &["-->", "<!--", "<set<", "<Set<", "<script", "<style", "<form"],
    refused_in_code: &[],
    refused_in_python: &[],
};

pub const SWEA: Judge = Judge {
    name: "SWEA",
    seconds: 3,
    python_seconds: 15,
    megabytes: 256,
    has_cpython: false,
    has_rust: false,
    cpp_standards: &["gnu++14", "gnu++17", "gnu++2a", "gnu++2b"],
    has_later_cpp: false,
    java_class: "Solution",
    java_release: Some("8"),
    java_stack: None,
    defines: &["ONLINE_JUDGE"],
    has_trailing_spaces: true,
    refused: &["system"],
    refused_in_code: &["freopen(", "fopen(", "fflush(", "exit("],
    refused_in_python: &["import sys", "from sys", ", sys", "import os", "from os", "open("],
};

/// A judge's limits, as far as our measures mean the same as its own.
#[derive(Clone, Copy)]
pub struct Allowance {
    pub time: Duration,
    /// If not, more CPU time is only worth a warning.
    pub is_time_binding: bool,
    pub megabytes: Option<u64>,
}

impl Judge {
    /// `None` is an unknown language.
    pub fn allowance(&self, language: Option<Language>, is_cpython: bool) -> Allowance {
        let is_python = language == Some(Language::Python);
        let runs_the_same = self.has_cpython || !is_cpython;
        // Java's memory depends on the options of its heap.
        let has_same_memory = runs_the_same && language != Some(Language::Java);
        Allowance {
            time: Duration::from_secs(if is_python { self.python_seconds } else { self.seconds }),
            is_time_binding: runs_the_same,
            megabytes: has_same_memory.then_some(self.megabytes),
        }
    }
}
