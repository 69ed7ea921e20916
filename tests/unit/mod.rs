//! Tests that need the library's private parts. `lib.rs` includes them.

mod anchors;
#[allow(dead_code)]
#[path = "../common/inputs.rs"]
mod inputs;
mod mistakes;
mod referee;
mod seen;
mod simulated;
