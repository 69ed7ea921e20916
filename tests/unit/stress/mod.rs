//! `stress`, with simulated solutions.

mod anchors;
mod code;
mod diagnosis;
mod leads;
mod mistakes;
mod reports;
mod simulated;
mod stages;
