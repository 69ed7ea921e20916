//! Tells the game step by step, by watching the real rules.

use super::{Mark, Step, Tile, Trace, View};
use crate::boj21609::format::{Case, BLACK, RAINBOW};
use crate::boj21609::rules::{Game, Group, Phase, Rank, ANY_COLOUR};
use crate::grid::Cell;
use crate::judge::{flip, Size};
use crate::tools::ties::Choice;
use std::io;

/// The grid that holds every board.
type AnyGame = Game<64, 64>;

impl Trace for Case {
    const EMPTY: &'static str = ".";
    const FOCUS: &'static str = "the anchor";

    fn play(&self, _: usize, _: Option<&[usize]>, view: &mut dyn View) -> io::Result<String> {
        let size = self.blocks.size();
        let mut game = AnyGame::new(self);
        view.step(draw("Start".into(), &game, size))?;
        for round in 1.. {
            let Some(Choice { winner, runner_up }) = Choice::of(&game) else { break };
            let before = game.clone();
            let mut phases = Vec::new();
            game.play_round(&winner, |phase, game| {
                phases.push(draw(format!("Round {round}: after {}", name(phase)), game, size));
            });
            let mut choice = choice(round, &before, &winner, game.score - before.score, size);
            choice.remark = runner_up.map(|rival| tie_break(winner.rank, rival.rank));
            view.step(choice)?;
            for phase in phases {
                view.step(phase)?;
            }
        }
        Ok(game.score.to_string())
    }
}

fn draw(caption: String, game: &AnyGame, size: Size) -> Step {
    Step::new(caption, format!("score {}", game.score), size, |cell| {
        let value = match game.loose.get(cell) {
            0 if game.black.contains(cell) => Some(BLACK),
            0 => None,
            ANY_COLOUR => Some(RAINBOW),
            colour => Some(colour as i8),
        };
        Tile { value, mark: Mark::None }
    })
}

/// The board with the `winner` marked on it.
fn choice(round: usize, game: &AnyGame, winner: &Group<64, 64>, points: usize, size: Size) -> Step {
    let Rank { size: blocks, rainbows, anchor_row, anchor_column } = winner.rank;
    let anchor = Cell { column: anchor_column, level: flip(size.height, anchor_row) };
    let colour = game.loose.get(anchor);
    let group = format!("colour {colour}, size {blocks}, rainbows {rainbows}");
    let place = format!("anchor ({anchor_row}, {anchor_column})");
    let caption = format!("Round {round}: {group}, {place}, +{points}");
    draw(caption, game, size).marked(winner.blocks, anchor)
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
    let reason = if winner.rainbows != rival.rainbows {
        format!("more rainbows: {} against {}", winner.rainbows, rival.rainbows)
    } else if winner.anchor_row != rival.anchor_row {
        format!("the larger anchor row: {} against {}", winner.anchor_row, rival.anchor_row)
    } else {
        let columns = format!("{} against {}", winner.anchor_column, rival.anchor_column);
        format!("the larger anchor column: {columns}")
    };
    format!(
        "Tie with the group at ({}, {}), won by {reason}",
        rival.anchor_row, rival.anchor_column
    )
}
