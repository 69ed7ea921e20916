//! Stands in for `tools/` in a build without that feature.

#![allow(clippy::extra_unused_type_parameters)]

pub use super::help::Help as Program;

use super::{Arguments, Failure, Tool};

pub(super) fn run<P>(_: Tool, _: Arguments) -> Result<(), Failure> {
    let advice = "build again without --no-default-features";
    Err(Failure::Unavailable(format!("this command needs the feature \"tools\"; {advice}")))
}

pub fn usage<P>() -> String {
    String::new()
}
