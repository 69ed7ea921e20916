//! The files that make up each submission.

use super::{lf, rust, Module, Submission, Submit};
use crate::swea5656::Case;

impl Submit for Case {
    const SUBMISSIONS: &'static [Submission] = &[
        Submission { language: "rust", source: fast },
        Submission { language: "cpp", source: || lf(include_str!("templates/swea5656.cpp")) },
    ];
}

fn fast() -> String {
    let puzzle = [
        Module { name: "format", source: include_str!("../../swea5656/format.rs") },
        Module { name: "rules", source: include_str!("../../swea5656/rules.rs") },
        Module { name: "search", source: include_str!("../../swea5656/search.rs") },
    ];
    rust(include_str!("templates/swea5656-fast.rs"), &puzzle, &[])
}
