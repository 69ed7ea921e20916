//! Tells the game step by step, by watching the real rules.

use super::{Ending, Move, Step, TieBreak, Trace, View};
use crate::boj21609::format::{Case, BLACK, RAINBOW};
use crate::boj21609::rules::{Game, Phase, Rank, ANY_COLOUR};
use crate::grid::Cell;
use crate::judge::{flip, Size};
use crate::tools::ties::Choice;
use std::io;

/// The grid that holds every board.
type AnyGame = Game<64, 64>;

impl Trace for Case {
    const EMPTY: &'static str = ".";
    const FOCUS: &'static str = "the anchor";
    const MOVE: &'static str = "Round";
    const LEGEND: &'static str = "\
        0 is a rainbow block, -1 is a black block, and other numbers are colours. \
        A group scores its size squared. The board turns counter-clockwise. \
        The group with a solid outline is removed next. One with a dashed outline has lost a tie. \
        A circle is a group's anchor.";

    fn play(&self, _: usize, _: Option<&[usize]>, view: &mut dyn View) -> io::Result<Ending> {
        let size = self.blocks.size();
        let mut game = AnyGame::new(self);
        view.step(draw(&game, size))?;
        for number in 1.. {
            let Some(choice) = Choice::of(&game) else { break };
            let round = Move { number, of: None };
            let before = game.clone();
            let mut phases = Vec::new();
            game.play_round(&choice.winner, |phase, game| {
                phases.push(draw(game, size).during(round, format!("after {}", name(phase))));
            });
            let caption = describe(choice.winner.rank, &before, game.score - before.score, size);
            view.step(marked(draw(&before, size).during(round, caption), &choice, size))?;
            for phase in phases {
                view.step(phase)?;
            }
        }
        Ok(Ending { answer: game.score.to_string(), reason: "No group is left." })
    }
}

fn draw(game: &AnyGame, size: Size) -> Step {
    Step::new(format!("score {}", game.score), size, |cell| match game.loose.get(cell) {
        0 if game.black.contains(cell) => Some(BLACK),
        0 => None,
        ANY_COLOUR => Some(RAINBOW),
        colour => Some(colour as i8),
    })
}

fn anchor(rank: Rank, size: Size) -> Cell {
    Cell { column: rank.anchor_column, level: flip(size.height, rank.anchor_row) }
}

fn describe(winner: Rank, game: &AnyGame, points: usize, size: Size) -> String {
    let Rank { size: blocks, rainbows, anchor_row, anchor_column } = winner;
    let colour = game.loose.get(anchor(winner, size));
    let group = format!("colour {colour}, size {blocks}, rainbows {rainbows}");
    format!("{group}, anchor ({anchor_row}, {anchor_column}), +{points}")
}

fn marked(mut step: Step, Choice { winner, runner_up }: &Choice<64, 64>, size: Size) -> Step {
    step.mark(winner.blocks, anchor(winner.rank, size), |tile| &mut tile.mark);
    if let Some(loser) = runner_up {
        step.mark(loser.blocks, anchor(loser.rank, size), |tile| &mut tile.runner_up);
        step.tie_break = Some(tie_break(winner.rank, loser.rank));
    }
    step
}

fn name(phase: Phase) -> &'static str {
    match phase {
        Phase::Removal => "removal",
        Phase::Gravity => "gravity",
        Phase::Rotation => "rotation",
        Phase::SecondGravity => "gravity again",
    }
}

fn tie_break(winner: Rank, loser: Rank) -> TieBreak {
    let blocks = format!("Both have {} blocks", winner.size);
    let rainbows =
        format!("{} rainbow{}", winner.rainbows, if winner.rainbows == 1 { "" } else { "s" });
    let (reason, on_page);
    if winner.rainbows != loser.rainbows {
        let (won, lost) = (winner.rainbows, loser.rainbows);
        reason = format!("more rainbows: {won} against {lost}");
        on_page = format!("{blocks}. The group with {rainbows} beats the one with {lost}.");
    } else if winner.anchor_row != loser.anchor_row {
        let (won, lost) = (winner.anchor_row, loser.anchor_row);
        reason = format!("the larger anchor row: {won} against {lost}");
        on_page = format!("{blocks} and {rainbows}. Anchor row {won} beats row {lost}.");
    } else {
        let (won, lost) = (winner.anchor_column, loser.anchor_column);
        reason = format!("the larger anchor column: {won} against {lost}");
        let alike = format!("{blocks}, {rainbows} and anchor row {}", winner.anchor_row);
        on_page = format!("{alike}. Anchor column {won} beats column {lost}.");
    }
    let place = format!("({}, {})", loser.anchor_row, loser.anchor_column);
    TieBreak { in_text: format!("Tie with the group at {place}, won by {reason}"), on_page }
}
