//! What a round of `boj21609` had to choose between.

use crate::boj21609::rules::{Game, Group};

pub struct Choice<const H: usize, const WORDS: usize> {
    pub winner: Group<H, WORDS>,
    /// The next best group, if it is as large as the winner.
    pub runner_up: Option<Group<H, WORDS>>,
}

impl<const H: usize, const WORDS: usize> Choice<H, WORDS> {
    /// `None` if the game is over.
    pub fn of(game: &Game<H, WORDS>) -> Option<Self> {
        let mut others = Vec::new();
        let winner = game.best_group(&mut |group| others.push(*group))?;
        others.retain(|other| other.rank.size == winner.rank.size && other.rank != winner.rank);
        Some(Self { winner, runner_up: others.into_iter().max_by_key(|other| other.rank) })
    }
}
