//! A judge's text, in and out. It learns each format from the `Puzzle` trait.

pub mod answers;
mod error;
mod fields;
mod limits;
mod puzzle;
pub mod reader;
mod table;

pub use error::{quote, Error, Note};
pub use fields::{Field, Numbers};
pub use limits::Limits;
pub use puzzle::{write_input, Oddity, Puzzle};
pub use table::{Size, Table};
