//! Tests that need the library's private parts. `lib.rs` includes them.

mod anchors;
mod diagnosis;
#[allow(dead_code)]
#[path = "../common/inputs.rs"]
mod inputs;
mod mistakes;
mod reports;
mod seen;
mod simulated;
mod stages;
