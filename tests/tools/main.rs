//! The commands of the `tools` feature. One program builds faster than one for each.

#[path = "../common/mod.rs"]
mod common;

mod cli;
mod generate;
mod mistakes;
mod sources;
mod stress;
mod submission;
mod trace;
mod validate;
