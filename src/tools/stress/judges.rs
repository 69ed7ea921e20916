//! What each judge takes, and what it allows.

use crate::tools::language::Language;
use std::time::Duration;

pub struct Judge {
    pub name: &'static str,
    pub seconds: u64,
    pub python_seconds: u64,
    pub megabytes: u64,
    pub has_cpython: bool,
    /// If Python's newer syntax is known to be refused.
    pub latest_python: Option<Release>,
    /// Such as `numpy`. If not, it has only the standard library.
    pub has_python_packages: bool,
    pub has_rust: bool,
    /// The judge's own comes first. In C++14, `visit` and `data` are still free names.
    pub cpp_standards: &'static [&'static str],
    pub has_later_cpp: bool,
    pub java_class: &'static str,
    pub latest_java: Release,
    pub java_stack: Option<&'static str>,
    /// Macros, Java properties and environment variables that tell a program where it runs.
    pub defines: &'static [&'static str],
    /// Some rows of its inputs end in a space.
    pub has_trailing_spaces: bool,
    /// Text that people report it to refuse, even in a comment.
    pub refused_anywhere: &'static [&'static str],
    /// The same, but only in the code: of Python, and of the other languages.
    pub refused_in_python: &'static [&'static str],
    pub refused_in_other_code: &'static [&'static str],
}

/// A version of a language.
#[derive(Clone, Copy)]
pub struct Release {
    pub number: &'static str,
    /// How we know. It ends the sentence "Use only Java 8, ...".
    pub reason: &'static str,
}

pub const BOJ: Judge = Judge {
    name: "BOJ",
    seconds: 1,
    python_seconds: 1,
    megabytes: 1024,
    has_cpython: true,
    latest_python: None,
    has_python_packages: false,
    has_rust: true,
    cpp_standards: &["gnu++17", "gnu++14", "gnu++2a", "gnu++2b", "gnu++2c"],
    has_later_cpp: true,
    java_class: "Main",
    latest_java: Release { number: "15", reason: "the latest on BOJ's last known menu" },
    java_stack: Some("-Xss512m"),
    defines: &["ONLINE_JUDGE", "BOJ"],
    has_trailing_spaces: false,
    // Its firewall takes these for HTML.
    refused_anywhere: &[
        "-->",
        "<!--",
        "<set<",
        "<std::set<",
        "<Set<",
        "<script",
        "<style",
        "<form",
    ],
    refused_in_python: &[],
    refused_in_other_code: &[],
};

pub const SWEA: Judge = Judge {
    name: "SWEA",
    seconds: 3,
    python_seconds: 15,
    megabytes: 256,
    has_cpython: false,
    latest_python: Some(Release { number: "3.7", reason: "as SWEA does" }),
    has_python_packages: false,
    has_rust: false,
    cpp_standards: &["gnu++14", "gnu++17", "gnu++2a", "gnu++2b"],
    has_later_cpp: false,
    java_class: "Solution",
    latest_java: Release { number: "8", reason: "as SWEA does" },
    java_stack: None,
    defines: &["ONLINE_JUDGE"],
    has_trailing_spaces: true,
    refused_anywhere: &["system"],
    refused_in_python: &["import sys", "from sys", ", sys", "import os", "from os", "open("],
    refused_in_other_code: &["freopen(", "fopen(", "fflush(", "exit("],
};

/// A judge's limits, as far as our measures mean the same as its own.
#[derive(Clone, Copy)]
pub struct Allowance {
    pub time: Duration,
    /// If not, more CPU time is no failure.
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
            // Both judges have PyPy, which is often several times as fast.
            is_time_binding: !is_cpython,
            megabytes: has_same_memory.then_some(self.megabytes),
        }
    }
}
