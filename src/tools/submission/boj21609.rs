//! The files that make up each submission.

use super::{fast, plain, Module, Submission, Submit};
use crate::boj21609::Case;

impl Submit for Case {
    const SUBMISSIONS: &'static [Submission] = &[Submission {
        language: "rust",
        fast: joined,
        plain: Some(|| {
            plain(
                include_str!("templates/boj21609-plain.rs"),
                include_str!("../../boj21609/plain.rs"),
            )
        }),
    }];
}

fn joined() -> String {
    let puzzle = [
        Module { name: "format", source: include_str!("../../boj21609/format.rs") },
        Module { name: "rules", source: include_str!("../../boj21609/rules.rs") },
    ];
    let grid_extras = [
        Module { name: "find", source: include_str!("../../grid/find.rs") },
        Module { name: "pieces", source: include_str!("../../grid/pieces.rs") },
        Module { name: "rotation", source: include_str!("../../grid/rotation.rs") },
    ];
    fast(include_str!("templates/boj21609-fast.rs"), &puzzle, &grid_extras)
}
