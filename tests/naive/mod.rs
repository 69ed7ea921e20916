//! Both puzzles by the letter of the rules. Shares no code with the product.

pub mod blocks;
pub mod bricks;

/// Row by row, from the top.
pub type Rows = Vec<Vec<i32>>;
