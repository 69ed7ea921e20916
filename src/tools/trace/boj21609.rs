//! Tells the game step by step, by watching the real rules.

use super::{Ending, Move, Step, TieBreak, Trace, View};
use crate::boj21609::format::{Case, BLACK, RAINBOW};
use crate::boj21609::rules::{Game, Phase, Rank, BLACK_BLOCK, RAINBOW_BLOCK};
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
        A group needs two blocks or more, and one of them must be coloured. \
        The largest is removed, and scores its size squared. A tie goes to more rainbow blocks, \
        then to the larger anchor row, then to the larger anchor column. \
        A solid outline marks the winner, and a dashed one each group that lost the tie. \
        A circle is a group's anchor. The board turns counter-clockwise.";

    fn play(&self, _: usize, _: Option<&[usize]>, view: &mut dyn View) -> io::Result<Ending> {
        let mut game = AnyGame::new(self);
        view.step(draw(&game))?;
        for number in 1.. {
            let Some(choice) = Choice::of(&game) else { break };
            let round = Move { number, of: None };
            let before = game.clone();
            let mut phases = Vec::new();
            game.play_round(&choice.winner, |phase, game| {
                phases.push(draw(game).during(round, format!("after {}", name(phase))));
            });
            let caption = describe(choice.winner.rank, &before, game.score - before.score);
            view.step(marked(draw(&before).during(round, caption), &choice))?;
            for phase in phases {
                view.step(phase)?;
            }
        }
        let answer = game.score.to_string();
        Ok(Ending { answer, reason: "No group is left.", best_play: String::new() })
    }
}

fn draw(game: &AnyGame) -> Step {
    Step::new(format!("score {}", game.score), &game.board, |block| match block {
        BLACK_BLOCK => BLACK,
        RAINBOW_BLOCK => RAINBOW,
        colour => colour as i8,
    })
}

fn anchor(rank: Rank) -> (usize, usize) {
    (rank.anchor_row, rank.anchor_column)
}

fn describe(winner: Rank, game: &AnyGame, points: usize) -> String {
    let Rank { size: blocks, rainbows, .. } = winner;
    let colour = game.board.get(anchor(winner));
    let group = format!("colour {colour}, size {blocks}, rainbows {rainbows}");
    format!("{group}, anchor {}, +{points}", place(winner))
}

fn marked(mut step: Step, Choice { winner, rivals }: &Choice<64, 64>) -> Step {
    step.mark(winner.blocks, anchor(winner.rank), |tile| &mut tile.mark);
    for rival in rivals {
        step.mark(rival.blocks, anchor(rival.rank), |tile| &mut tile.rival);
    }
    let losers: Vec<_> = rivals.iter().map(|rival| rival.rank).collect();
    step.tie_break = losers.first().map(|&runner_up| TieBreak {
        in_text: against_one(winner.rank, runner_up),
        on_page: against_all(winner.rank, &losers),
    });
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

/// One of the numbers that break a tie.
struct Criterion {
    of: fn(Rank) -> usize,
    wins: &'static str,
}

const CRITERIA: [Criterion; 3] = [
    Criterion { of: |rank| rank.rainbows, wins: "more rainbows" },
    Criterion { of: |rank| rank.anchor_row, wins: "the larger anchor row" },
    Criterion { of: |rank| rank.anchor_column, wins: "the larger anchor column" },
];

/// The first in which two groups differ. No two have the same anchor.
fn deciding(winner: Rank, loser: Rank) -> &'static Criterion {
    let differs = |criterion: &&Criterion| (criterion.of)(winner) != (criterion.of)(loser);
    CRITERIA.iter().find(differs).expect("two groups differ")
}

fn place(rank: Rank) -> String {
    format!("({}, {})", rank.anchor_row, rank.anchor_column)
}

fn against_one(winner: Rank, loser: Rank) -> String {
    let Criterion { of, wins } = deciding(winner, loser);
    let (won, lost) = (of(winner), of(loser));
    format!("Tie with the group at {}, won by {wins}: {won} against {lost}", place(loser))
}

/// "2 groups have 2 blocks. Won by more rainbows, 1 against 0, over the group at (0, 1)."
fn against_all(winner: Rank, losers: &[Rank]) -> String {
    let mut text = format!("{} groups have {} blocks.", losers.len() + 1, winner.size);
    for Criterion { of, wins } in CRITERIA {
        let lost_by_this = |loser: &Rank| deciding(winner, *loser).wins == wins;
        let alike: Vec<_> = losers.iter().copied().filter(lost_by_this).collect();
        if let [best, ..] = alike[..] {
            let or_less =
                if alike.iter().any(|&loser| of(loser) < of(best)) { " or less" } else { "" };
            let counts = format!("{} against {}{or_less}", of(winner), of(best));
            text += &format!(" Won by {wins}, {counts}, over {}.", groups_at(&alike));
        }
    }
    text
}

fn groups_at(groups: &[Rank]) -> String {
    const MOST_PLACES: usize = 4;
    let mut places: Vec<_> = groups.iter().take(MOST_PLACES).map(|&group| place(group)).collect();
    if groups.len() > MOST_PLACES {
        places.push(format!("and {} more", groups.len() - MOST_PLACES));
    }
    let noun = if groups.len() == 1 { "group" } else { "groups" };
    format!("the {noun} at {}", places.join(", "))
}
