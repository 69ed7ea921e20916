//! SplitMix64: the same numbers from a seed on every platform.

use crate::judge::Field;

pub struct Random(u64);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(seed)
    }

    pub fn bits(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ (mixed >> 31)
    }

    /// From `min` to `max`, both included.
    pub fn between(&mut self, min: usize, max: usize) -> usize {
        min + (self.bits() % (max - min + 1) as u64) as usize
    }

    pub fn judge_value(&mut self, field: Field) -> usize {
        self.between(field.judge_min as usize, field.judge_max as usize)
    }

    pub fn choose<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.between(0, options.len() - 1)]
    }

    pub fn percent(&mut self) -> usize {
        self.between(0, 99)
    }
}
