//! Gravity is an addition: add 1 at the foot of every stack that rests on the floor or
//! on a fixed cell. The carry runs up the stack, clears it, and stops in the first
//! gap. The blocks that remain are those with a gap somewhere below them.
//!
//! ```text
//!                 floor ->
//! blocks          1 1 0 1 1 0
//! + feet          1 0 0 0 0 0
//! = sum           0 0 1 1 1 0
//! sum & blocks    0 0 0 1 1 0    these move down a row, in all columns at once
//! ```

use super::size::{Word, WORD_BITS};
use super::Cells;

/// No column needs another, so a large board falls in parts that fit in registers.
/// Vector registers cannot add `u128`s. So those fall one by one, and none waits for a longer fall.
const WORDS_IN_A_PART: usize = if WORD_BITS > 64 { 1 } else { 4 };

#[inline(always)]
pub(super) fn fall<const H: usize, const WORDS: usize, const BITS: usize>(
    planes: &mut [Cells<H, WORDS>; BITS],
    fixed: Cells<H, WORDS>,
    rows: u32,
) {
    // The lowest row of each column. A board of fewer than `H` rows ends above bit 0.
    let floor = Cells::<H, WORDS>::FEET.wrapping_shl(H as u32 - rows);
    if WORDS <= 2 * WORDS_IN_A_PART {
        return fall_together(planes, fixed, floor);
    }
    for start in (0..WORDS).step_by(WORDS_IN_A_PART) {
        // The last part may overlap the one before it.
        let start = start.min(WORDS.saturating_sub(WORDS_IN_A_PART));
        let part_of = |cells: &Cells<H, WORDS>| Cells::from_words(|i| cells.words[start + i]);
        let mut parts = [Cells::<H, WORDS_IN_A_PART>::EMPTY; BITS];
        for (part, plane) in parts.iter_mut().zip(planes.iter()) {
            *part = part_of(plane);
        }
        fall_together(&mut parts, part_of(&fixed), floor);
        for (part, plane) in parts.iter().zip(planes.iter_mut()) {
            plane.words[start..][..WORDS_IN_A_PART].copy_from_slice(&part.words);
        }
    }
}

#[inline(always)]
fn fall_together<const H: usize, const WORDS: usize>(
    planes: &mut [Cells<H, WORDS>],
    fixed: Cells<H, WORDS>,
    floor: Word,
) {
    let supported = |i: usize| (fixed.words[i] << 1) | floor;
    let mut loose = planes.iter().fold(Cells::EMPTY, |all, &plane| all | plane) - fixed;
    loop {
        let carried = |i: usize| loose.words[i].wrapping_add(loose.words[i] & supported(i));
        let falling = loose & Cells::from_words(carried);
        if falling.is_empty() {
            return;
        }
        // A bit that moves down a row loses half its value.
        let lower = |cells: Cells<H, WORDS>| {
            Cells::from_words(|i| cells.words[i] - ((cells.words[i] & falling.words[i]) >> 1))
        };
        loose = lower(loose);
        for plane in planes.iter_mut() {
            *plane = lower(*plane);
        }
    }
}
