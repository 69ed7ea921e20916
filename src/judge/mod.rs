//! A judge's text, in and out. It learns each format from the `Puzzle` trait. Only
//! `reader/titles.rs` knows a rule of a puzzle: which numbers can be a score of BOJ 21609.

pub mod answers;
mod error;
mod fields;
mod puzzle;
pub mod reader;
mod table;

pub use error::{quote, Error, Note};
pub use fields::{Field, Numbers};
pub use puzzle::{write_input, Oddity, Puzzle};
pub use table::{Size, Table};
