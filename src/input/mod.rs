//! Text to checked cases, with line numbers for what is wrong. Knows neither
//! puzzle. `docs/input.md` has the rules.
//!
//! Each layer reads from the one before: [`bytes`] finds the lines, [`mod@line`]
//! the items in one, [`reader`] headers and boards, and [`cases`] whole inputs,
//! with [`margins`] for what lies between them. [`strict`] is the twin that forgives nothing.

mod bytes;
mod cases;
mod error;
mod line;
mod margins;
mod reader;
mod strict;

pub use cases::{Cases, Numbered};
pub use error::{Error, Note};
pub use line::Limits;
pub use strict::validate;
