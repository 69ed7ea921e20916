//! A board of bit planes with flood-fill, gravity and rotation.
//!
//! A [`Board`] knows its size, and holds a value in each cell. 0 is empty. [`Cells`] is
//! a set of cells. Both are `Copy`, so a search copies them and never undoes a move.
//! A place is `(row, column)`, from 0 at the top left. [`board!`](crate::board) picks the type.
//! Unless it says otherwise, a method costs a few operations for each word of a set.
//!
//! # Example: chains in Puyo Puyo
//!
//! Four or more joined blobs of one colour pop, the rest fall, and that may pop
//! more. How long is the chain?
//!
//! ```
//! use gravity_grid::{board, grid::Cells};
//!
//! type Field = board!(12, 6, 5);
//! let mut field = Field::from_text(&["G...", "R...", "RG..", "RRGG"], ".RGBPY");
//!
//! let mut chain = 0;
//! loop {
//!     let groups = (1..=5).flat_map(|colour| field.holding(colour).pieces());
//!     let large = groups.filter(|group| group.len() >= 4);
//!     let popped = large.fold(Cells::EMPTY, |all, group| all | group);
//!     if popped.is_empty() {
//!         break;
//!     }
//!     field.remove(popped);
//!     field.fall(Cells::EMPTY);
//!     chain += 1;
//! }
//! assert_eq!(chain, 2);
//! ```

mod board;
mod cells;
#[allow(unsafe_code)]
mod cpu;
mod gravity;
mod iter;
mod pieces;
#[doc(hidden)]
pub mod size;
mod turn;

pub use board::Board;
pub(crate) use cells::Bit;
pub use cells::Cells;
pub(crate) use cpu::fastest;
pub use iter::Iter;
pub use turn::Turn;
