//! The connected pieces of a set, one flood-fill each.
//!
//! Most pieces are small, so on a large grid a fill first tries a strip of
//! columns. A piece that touches neither end of the strip is whole.
//!
//! ```text
//! . . | . x x . | . .      . . | . . x x | x .
//! . . | . x . . | . .      . . | . . x . | . .
//!        whole              may go on: fill the whole grid
//! ```

use super::Cells;

/// The columns of a strip.
const STRIP: usize = 12;

impl<const H: usize, const WORDS: usize> Cells<H, WORDS> {
    /// A piece of this set, joined side by side, with one of `seeds` and `least`
    /// cells or more. It and the smaller pieces passed over leave `seeds`, so
    /// repeated calls give each piece once. `seeds` must lie within the set.
    #[inline(always)]
    pub fn next_piece(&self, seeds: &mut Self, least: usize) -> Option<Self> {
        loop {
            // From this height on, each word is one column.
            if H >= 32 && WORDS > STRIP {
                self.pass_over_narrow_pieces(seeds, least)?;
            }
            let piece = self.piece(seeds.pick()?);
            *seeds -= piece;
            if piece.len() >= least {
                return Some(piece);
            }
        }
    }

    #[inline(always)]
    fn piece(&self, seed: Self) -> Self {
        seed.flood(
            #[inline(always)]
            |frontier| frontier.neighbours() & *self,
        )
    }

    /// Stops at a piece that is large, or may go on beyond its strip. `None` if no seed is left.
    #[inline(always)]
    fn pass_over_narrow_pieces(&self, seeds: &mut Self, least: usize) -> Option<()> {
        let mut at = 0;
        loop {
            at += seeds.0[at..].iter().position(|&word| word != 0)?;
            let from = at.saturating_sub(STRIP / 3).min(WORDS - STRIP);
            let strip = |cells: &Self| Cells::<H, STRIP>::from_words(|i| cells.0[from + i]);
            let piece = strip(self).piece(strip(seeds).pick()?);
            let cut_left = from > 0 && piece.0[0] != 0;
            let cut_right = from + STRIP < WORDS && piece.0[STRIP - 1] != 0;
            if cut_left || cut_right || piece.len() >= least {
                return Some(());
            }
            let rest = strip(seeds) - piece;
            seeds.0[from..from + STRIP].copy_from_slice(&rest.0);
        }
    }
}
