//! The tools. Each has a small trait, which its `boj21609.rs` and `swea5656.rs`
//! implement. No solver knows of them.

pub mod generate;
pub mod stress;
pub mod submission;
pub mod trace;
pub mod validate;

/// A file of this project as the same text from a checkout with either line end.
fn lf(source: &str) -> String {
    source.replace("\r\n", "\n")
}
