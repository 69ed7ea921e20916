//! The walls that one search has met, so that it searches none twice.
//!
//! Many moves lead to one wall: the same moves in another order, or one long
//! chain set off from any of its columns.
//!
//! ```text
//! hash -> slots | - | 1 | - | 0 | -> entries | wall, marbles | wall, marbles |
//! ```
//!
//! This is exact. What can still be broken depends only on the wall and the
//! marbles, and more marbles never do worse. Whole walls are compared, so the hash
//! only picks a slot. A wall that loses its slot to another is just searched again.

use super::rules::Wall;

const VACANT: u16 = u16::MAX;

struct Entry<const H: usize, const WORDS: usize> {
    wall: Wall<H, WORDS>,
    marbles: usize,
}

pub struct Seen<const H: usize, const WORDS: usize> {
    /// Small indices, so that an easy case does not pay to clear a table of walls.
    slots: Vec<u16>,
    entries: Vec<Entry<H, WORDS>>,
}

impl<const H: usize, const WORDS: usize> Seen<H, WORDS> {
    /// Never holds more walls than `slots`, which is from 1 to 65535.
    pub fn new(slots: usize) -> Self {
        Self { slots: vec![VACANT; slots], entries: Vec::new() }
    }

    /// Notes the wall. False if it has been met with as many marbles or more.
    #[inline(always)]
    pub fn insert(&mut self, wall: Wall<H, WORDS>, marbles: usize) -> bool {
        let at = ((wall.0.hash() >> 48) as usize * self.slots.len()) >> 16;
        match self.entries.get_mut(usize::from(self.slots[at])) {
            Some(entry) if entry.wall == wall && entry.marbles >= marbles => return false,
            Some(entry) => *entry = Entry { wall, marbles },
            None => {
                self.slots[at] = self.entries.len() as u16;
                self.entries.push(Entry { wall, marbles });
            }
        }
        true
    }
}
