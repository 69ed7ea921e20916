//! The walls that one search has met, so that it searches none twice.
//!
//! Many moves lead to one wall: the same moves in another order, or one long
//! chain set off from any of its columns. Walls that share a slot form a list.
//! If one replaced another, the same few could be searched over and over.
//!
//! ```text
//! hash -> slot -> wall, marbles -> wall, marbles -> END
//! ```
//!
//! This is exact. What can still be broken depends only on the wall and the
//! marbles, and more marbles never do worse. Whole walls are compared, so the hash
//! only picks a slot. A full table forgets walls, which only costs time.

use super::rules::Wall;

const END: u16 = u16::MAX;

struct Entry<const H: usize, const WORDS: usize> {
    wall: Wall<H, WORDS>,
    marbles: usize,
    next: u16,
}

pub struct Seen<const H: usize, const WORDS: usize> {
    /// Small indices, so that an easy case does not pay to clear a table of walls.
    slots: Vec<u16>,
    entries: Vec<Entry<H, WORDS>>,
}

impl<const H: usize, const WORDS: usize> Seen<H, WORDS> {
    /// Holds up to twice as many walls as `slots`, which is from 1 to 32767.
    pub fn new(slots: usize) -> Self {
        Self { slots: vec![END; slots], entries: Vec::new() }
    }

    /// Notes the wall. False if it has been met with as many marbles or more.
    #[inline(always)]
    pub fn insert(&mut self, wall: Wall<H, WORDS>, marbles: usize) -> bool {
        let slot = ((hash(&wall) >> 48) as usize * self.slots.len()) >> 16;
        let mut at = self.slots[slot];
        while let Some(entry) = self.entries.get_mut(usize::from(at)) {
            if entry.wall == wall {
                let more = marbles > entry.marbles;
                entry.marbles = entry.marbles.max(marbles);
                return more;
            }
            at = entry.next;
        }
        if self.entries.len() == 2 * self.slots.len() {
            self.make_room();
        }
        let next = std::mem::replace(&mut self.slots[slot], self.entries.len() as u16);
        self.entries.push(Entry { wall, marbles, next });
        true
    }

    /// Keeps only walls with many marbles left: they are few, and the slowest to search again.
    #[cold]
    fn make_room(&mut self) {
        let expensive = self.entries.drain(..).filter(|entry| entry.marbles > 2);
        let kept: Vec<_> = expensive.take(self.slots.len()).collect();
        self.slots.fill(END);
        for Entry { wall, marbles, .. } in kept {
            self.insert(wall, marbles);
        }
    }
}

/// A quick hash of each value's two low bits. Its own high bits are the best mixed.
#[inline(always)]
fn hash<const H: usize, const WORDS: usize>(wall: &Wall<H, WORDS>) -> u64 {
    const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
    let planes = &wall.0.planes;
    let word = |i: usize| planes[0].words[i] ^ planes[1].words[i].rotate_left(8);
    (0..WORDS).fold(0, |hash: u64, i| (hash.rotate_left(29) ^ word(i)).wrapping_mul(GOLDEN_RATIO))
}
