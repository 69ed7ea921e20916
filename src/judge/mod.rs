//! A judge's text, in and out. Knows neither puzzle.

pub mod answers;
mod error;
mod fields;
mod puzzle;
pub mod reader;
mod table;

pub use error::{quote, Error, Note};
pub use fields::{Field, Numbers};
pub use puzzle::{write_input, Oddity, Puzzle};
pub use table::{flip, Size, Table};
