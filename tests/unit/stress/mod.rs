//! `stress`, with simulated solutions.

mod anchors;
mod diagnosis;
mod leads;
mod mistakes;
mod reports;
mod simulated;
mod stages;
