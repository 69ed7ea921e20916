//! What a round of `boj21609` had to choose between.

use crate::boj21609::rules::{Game, Group};
use std::cmp::Reverse;

pub struct Choice<const H: usize, const WORDS: usize> {
    pub winner: Group<H, WORDS>,
    /// The other groups of its size, the next best first.
    pub rivals: Vec<Group<H, WORDS>>,
}

impl<const H: usize, const WORDS: usize> Choice<H, WORDS> {
    /// `None` if the game is over.
    pub fn of(game: &Game<H, WORDS>) -> Option<Self> {
        let mut rivals = Vec::new();
        let winner = game.best_group(&mut |group| rivals.push(*group))?;
        rivals.retain(|other| other.rank.size == winner.rank.size && other.rank != winner.rank);
        rivals.sort_by_key(|other| Reverse(other.rank));
        // The search may meet a group more than once.
        rivals.dedup_by_key(|other| other.rank);
        Some(Self { winner, rivals })
    }
}
