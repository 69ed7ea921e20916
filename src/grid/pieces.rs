//! The connected pieces of a set, one flood-fill each.
//!
//! ```text
//! x x . x      a a . b
//! . x . x  ->  . a . b
//! ```

use super::Cells;

impl<const H: usize, const WORDS: usize> Cells<H, WORDS> {
    /// A piece of this set, joined side by side, with one of `seeds` and `least`
    /// cells or more. It and the smaller pieces passed over leave `seeds`, so
    /// repeated calls give each piece once. `seeds` must lie within the set.
    #[inline(always)]
    pub fn next_piece(&self, seeds: &mut Self, least: usize) -> Option<Self> {
        loop {
            let piece = seeds.pick()?.flood(
                #[inline(always)]
                |frontier| frontier.neighbours() & *self,
            );
            *seeds -= piece;
            if piece.len() >= least {
                return Some(piece);
            }
        }
    }
}
