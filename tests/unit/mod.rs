//! Tests that need the library's private parts. `lib.rs` includes them.

#[allow(dead_code)]
#[path = "../common/inputs.rs"]
mod inputs;
mod seen;
#[cfg(feature = "tools")]
mod stress;
