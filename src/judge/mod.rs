//! A judge's text, in and out. Knows neither puzzle.

pub mod answers;
mod error;
mod fields;
mod puzzle;
pub mod reader;

pub use error::{quote, Error, Note};
pub use fields::{flip, Field, Numbers, Table};
pub use puzzle::{write_input, Oddity, Puzzle};
