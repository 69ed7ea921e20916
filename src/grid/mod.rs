//! A board of bit planes with flood-fill, gravity and rotation, for puzzles
//! up to 64 cells high with up to 15 kinds of block.
//!
//! [`Cells`] is a set of cells, and a [`Board`] holds a value from 0 (empty) to
//! 15 in each cell. Both are small `Copy` values, so a search copies them and
//! never undoes a move. Levels count up from the floor. Unless it says
//! otherwise, a method costs a few operations per word. `{:?}` draws a set or a board.
//!
//! # Choosing a size
//!
//! The size is part of the type, so that a small board does not pay for a large one.
//!
//! | Type | Width × height |
//! |---|---|
//! | `Cells<7, 1>` | 8 × 7 |
//! | `Cells<15, 4>` | 16 × 15 |
//! | `Cells<20, 8>` | 24 × 20 |
//! | `Cells<31, 16>` | 32 × 31 |
//! | `Cells<64, 64>` | 64 × 64 |
//!
//! # Example: chains in Puyo Puyo
//!
//! Four or more joined blobs of one colour pop, the rest fall, and that may pop
//! more. How long is the chain?
//!
//! ```
//! use gravity_grid::grid::{Board, Cells};
//!
//! let rows = [[2, 0, 0, 0], [1, 0, 0, 0], [1, 2, 0, 0], [1, 1, 2, 2]];
//! let mut board = Board::<7, 1>::from_rows(&rows);
//!
//! let mut chain = 0;
//! loop {
//!     let mut popped = Cells::EMPTY;
//!     for colour in 1..=2 {
//!         let blobs = board.holding(colour);
//!         let mut unseen = blobs;
//!         while let Some(group) = blobs.next_piece(&mut unseen, 4) {
//!             popped |= group;
//!         }
//!     }
//!     if popped.is_empty() {
//!         break;
//!     }
//!     board.remove(popped);
//!     board.fall(Cells::EMPTY);
//!     chain += 1;
//! }
//! assert_eq!(chain, 2);
//! ```
//!
//! # Example: where a knight can go
//!
//! [`Cells::flood`] takes any kind of step. On a 3 × 3 board, a knight in a
//! corner reaches every square but the centre.
//!
//! ```
//! use gravity_grid::grid::{Cell, Cells};
//!
//! let board = Cells::<7, 1>::from_fn(3, 3, |_| true);
//! let reached = Cells::only(Cell { column: 0, level: 0 }).flood(|at| {
//!     let tall = at.up().up() | at.down().down();
//!     let wide = at.left().left() | at.right().right();
//!     (tall.left() | tall.right() | wide.up() | wide.down()) & board
//! });
//! assert_eq!(board - reached, Cells::only(Cell { column: 1, level: 1 }));
//! ```
//!
//! # Example: tipping a box with a shelf in it
//!
//! ```
//! use gravity_grid::grid::{Board, Cell, Cells};
//!
//! // . . .   turn   . . 7   fall   . . .
//! // . . .    ->    . . .    ->    . . 7
//! // # . 7          . . #          . . #
//! let ball = Cell { column: 2, level: 0 };
//! let shelf = Cells::<7, 1>::only(Cell { column: 0, level: 0 });
//! let mut board = Board::from_fn(3, 3, |_| 0);
//! board.set(ball, 7);
//!
//! board.rotate(3);
//! board.fall(shelf.rotated(3));
//! assert_eq!(board.get(Cell { column: 2, level: 1 }), 7);
//! assert_eq!(format!("{board:?}"), "\n. . 7\n. . .");
//! ```

mod board;
mod cells;
#[allow(unsafe_code)]
mod cpu;
mod crosses;
mod draw;
mod find;
mod iter;
mod pieces;
mod rotation;
mod rows;
mod square;

pub use board::Board;
pub use cells::{Cell, Cells};
pub(crate) use cpu::fastest;
pub use iter::Iter;
pub use square::Turn;
