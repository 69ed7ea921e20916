//! Tells the game step by step, by watching the real rules.

use super::{Mark, Step, Tile, Trace};
use crate::boj21609::format::{Case, BLACK, RAINBOW};
use crate::boj21609::rules::{Game, Group, Phase, Rank, ANY_COLOUR};
use crate::grid::Cell;
use crate::judge::flip;

/// The grid that holds every board.
type AnyGame = Game<64, 64>;

pub struct Contest<const H: usize, const WORDS: usize> {
    pub winner: Group<H, WORDS>,
    /// The next best group, if it is as large.
    pub rival: Option<Rank>,
}

pub fn contest<const H: usize, const WORDS: usize>(
    game: &Game<H, WORDS>,
) -> Option<Contest<H, WORDS>> {
    let mut ranks = Vec::new();
    let winner = game.best_group(|rank| ranks.push(rank))?;
    let as_large = ranks.into_iter().filter(|rank| rank.size == winner.rank.size);
    Some(Contest { winner, rival: as_large.filter(|&rank| rank != winner.rank).max() })
}

impl Trace for Case {
    const EMPTY: char = '.';
    const FOCUS: &'static str = "the anchor";

    fn steps<E>(
        &self,
        _: usize,
        _: Option<&[usize]>,
        mut show: impl FnMut(Step) -> Result<(), E>,
    ) -> Result<String, E> {
        let side = self.blocks.width;
        let draw = |caption: String, game: &AnyGame, mark: &dyn Fn(Cell) -> Mark| {
            Step::new(caption, format!("score {}", game.score), &self.blocks, |cell| {
                let value = match game.loose.get(cell) {
                    0 => game.black.contains(cell).then_some(BLACK),
                    ANY_COLOUR => Some(RAINBOW),
                    colour => Some(colour as i8),
                };
                Tile { value, mark: mark(cell) }
            })
        };
        let mut game = AnyGame::new(self);
        show(draw("Start".into(), &game, &|_| Mark::None))?;
        for round in 1.. {
            let Some(Contest { winner, rival }) = contest(&game) else { break };
            let Rank { size, rainbows, anchor_row, anchor_column } = winner.rank;
            let anchor = Cell { column: anchor_column, level: flip(side, anchor_row) };
            let (mut after, mut phases) = (game.clone(), Vec::new());
            after.play_round(&winner, |phase, game| {
                phases.push(draw(format!("Round {round}: after {}", name(phase)), game, &|_| {
                    Mark::None
                }));
            });
            let mut chosen = draw(
            format!(
                "Round {round}: colour {}, size {size}, rainbows {rainbows}, anchor ({anchor_row}, {anchor_column}), +{}",
                game.loose.get(anchor),
                after.score - game.score,
            ),
            &game,
            &|cell| Mark::of(cell, anchor, &winner.blocks),
        );
            chosen.remark = rival.map(|rival| tie_break(winner.rank, rival));
            show(chosen)?;
            phases.into_iter().try_for_each(&mut show)?;
            game = after;
        }
        Ok(game.score.to_string())
    }
}

fn name(phase: Phase) -> &'static str {
    match phase {
        Phase::Removal => "removal",
        Phase::Gravity => "gravity",
        Phase::Rotation => "rotation",
        Phase::SecondGravity => "gravity again",
    }
}

fn tie_break(winner: Rank, rival: Rank) -> String {
    let (reason, ours, theirs) = if winner.rainbows != rival.rainbows {
        ("more rainbows", winner.rainbows, rival.rainbows)
    } else if winner.anchor_row != rival.anchor_row {
        ("the larger anchor row", winner.anchor_row, rival.anchor_row)
    } else {
        ("the larger anchor column", winner.anchor_column, rival.anchor_column)
    };
    let Rank { anchor_row, anchor_column, .. } = rival;
    format!("Tie with the group at ({anchor_row}, {anchor_column}), won by {reason}: {ours} against {theirs}")
}
