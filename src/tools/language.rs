//! The languages of learners' solutions, known by the endings of their files.

use std::path::Path;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Language {
    Python,
    Java,
    C,
    Cpp,
    Rust,
}

impl Language {
    pub fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()?.to_lowercase().as_str() {
            "py" => Some(Self::Python),
            "java" => Some(Self::Java),
            "c" => Some(Self::C),
            "cpp" | "cc" => Some(Self::Cpp),
            "rs" => Some(Self::Rust),
            _ => None,
        }
    }
}
