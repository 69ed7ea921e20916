//! The lead of a failure with no name: counts, a list to check, and the right play in brief.

use super::lead::{items, to_check};
use super::report::Report;
use crate::cli::console::printable;
use crate::cli::is_swea;
use crate::tools::stress::plan::Origin;
use crate::tools::stress::stages::{Count, Stage, LARGE};
use crate::tools::stress::trial::Trial;
use crate::tools::stress::Stress;
use crate::tools::trace::{moves, Trace};

const MOST_MOVES: usize = 10;

/// The play is cut, so that all fits in `room` lines.
pub fn lines<P: Stress + Trace>(report: &Report<P>, stage: Stage, room: usize) -> Vec<String> {
    let diagnosis = report.diagnosis;
    let checks = checks(stage, &diagnosis.trial);
    let mut lines = Vec::new();
    if let (Some(inputs), true) = (diagnosis.always_alike, diagnosis.trial.has_succeeded()) {
        lines.push(format!("Your program printed the same for all {inputs} inputs."));
    }
    if diagnosis.first.origin.is_given() {
        lines.extend(to_check(&format!("This board's stage is \"{}\".", stage.name), &checks));
    } else {
        let earlier = diagnosis.counts.0.iter().filter(|count| count.stage <= stage);
        lines.extend(earlier.map(|count| row(count, stage)));
        lines.extend(items(&checks));
    }
    let commands = commands(report);
    let room = room.saturating_sub(lines.len() + commands.len());
    [lines, right_play(&diagnosis.trial.cases[0], room), commands].concat()
}

fn row(Count { stage, right, tried }: &Count, shown: Stage) -> String {
    let mark = if *stage == shown { "   <- check these:" } else { "" };
    format!("  {:16}{right:3} of {tried} right{mark}", stage.name)
}

fn checks<P: Stress>(stage: Stage, trial: &Trial<P>) -> Vec<&'static str> {
    let header = trial.cases[0].header();
    let has_largest_side =
        P::SIDES.iter().any(|&at| header[at] == P::HEADER[at].judge_max as usize);
    let mut checks = stage.checks.to_vec();
    if stage == LARGE || has_largest_side {
        checks.insert(0, "The sizes of arrays and queues, and each index at their ends.");
    }
    if stage == LARGE && !trial.has_succeeded() {
        checks.push("The depth of recursion.");
    } else if stage == LARGE {
        checks.push("Each counter has a type that is wide enough.");
        checks.extend(is_swea::<P>().then_some("The minimum starts above every possible answer."));
    }
    checks
}

fn right_play<P: Trace>(case: &P, room: usize) -> Vec<String> {
    let mut moves = moves(case);
    let most = room.saturating_sub(1).clamp(1, MOST_MOVES);
    if moves.len() > most {
        let more = format!("... and {} more", moves.len() - (most - 1));
        moves.splice(most - 1.., [more]);
    }
    let moves = moves.iter().map(|line| format!("  {line}"));
    ["The right play:".into()].into_iter().chain(moves).collect()
}

/// What to type next.
fn commands<P: Stress + Trace>(report: &Report<P>) -> Vec<String> {
    let trial = &report.diagnosis.trial;
    let Saved { file, case, first_step } = saved(report);
    let mut words = vec!["trace".into(), file.clone()];
    if let Some(case) = case {
        words.extend(["--case".into(), case.to_string()]);
    }
    let trace = (report.command)(&words);
    let mut lines = vec![format!("To see each board, {first_step}type: {trace}")];

    // No play leaves fewer bricks than the right answer. So a step was played wrongly.
    let is_too_low =
        trial.has_succeeded() && trial.given[0].is_some_and(|own| own < trial.right[0]);
    let takes_two_marbles = is_swea::<P>() && trial.cases[0].check_columns(&[0, 0]).is_ok();
    if is_too_low && takes_two_marbles {
        lines.extend([
            "Your answer is too low. Print the columns that your program chose, as in 1,0.".into(),
            format!("To see what they really leave, put them after --columns: {trace} --columns 0"),
        ]);
    }
    if report.diagnosis.may_shrink_more {
        let again = format!("run again with --input {}", printable(&file));
        lines.push(format!("This input may shrink more. To go on, {first_step}{again}"));
    }
    lines
}

/// The file that holds the failing board.
struct Saved {
    file: String,
    /// Which case it is there, if there are others.
    case: Option<usize>,
    /// What the user has to do first, if there is no such file yet.
    first_step: &'static str,
}

fn saved<P: Stress>(report: &Report<P>) -> Saved {
    let first = &report.diagnosis.first;
    match (&report.saved_as, &first.origin, report.diagnosis.place_in_first_input()) {
        (Some(file), ..) => Saved { file: file.clone(), case: None, first_step: "" },
        (None, Origin::File { name, cases_before }, Some(place)) => {
            let has_others = cases_before + first.trial.cases.len() > 1;
            let case = has_others.then_some(cases_before + place + 1);
            Saved { file: name.clone(), case, first_step: "" }
        }
        _ => Saved {
            file: "fail.in".into(),
            case: None,
            first_step: "save it with -o fail.in, and ",
        },
    }
}
