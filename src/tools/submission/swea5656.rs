//! The files that make up each submission.

use super::{fast, lf, plain, Module, Submission, Submit};
use crate::swea5656::Case;

impl Submit for Case {
    const SUBMISSIONS: &'static [Submission] = &[
        Submission {
            language: "rust",
            fast: joined,
            plain: Some(|| {
                plain(
                    include_str!("templates/swea5656-plain.rs"),
                    include_str!("../../swea5656/plain.rs"),
                )
            }),
        },
        Submission {
            language: "cpp",
            fast: || lf(include_str!("templates/swea5656.cpp")),
            plain: None,
        },
    ];
}

fn joined() -> String {
    let puzzle = [
        Module { name: "format", source: include_str!("../../swea5656/format.rs") },
        Module { name: "rules", source: include_str!("../../swea5656/rules.rs") },
        Module { name: "search", source: include_str!("../../swea5656/search.rs") },
        Module { name: "fences", source: include_str!("../../swea5656/fences.rs") },
        Module { name: "seen", source: include_str!("../../swea5656/seen.rs") },
    ];
    let grid_extras = [Module { name: "crosses", source: include_str!("../../grid/crosses.rs") }];
    fast(include_str!("templates/swea5656-fast.rs"), &puzzle, &grid_extras)
}
