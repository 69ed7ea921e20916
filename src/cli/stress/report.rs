//! What `stress` says of a solution that failed. Each sentence rests on runs that were made.

use super::excerpt;
use crate::cli::console::{printable, tell};
use crate::cli::output::Output;
use crate::cli::{is_swea, shell, Failure};
use crate::tools::stress::diagnosis::{Diagnosis, Step};
use crate::tools::stress::mistakes::Naming;
use crate::tools::stress::referee::Origin;
use crate::tools::stress::solution::Finding;
use crate::tools::stress::trial::{input, Trial, Verdict};
use crate::tools::stress::Stress;
use crate::tools::trace::{Look, Text, Trace, View};
use std::io;

/// The lines of a tall terminal.
const SCREEN: usize = 50;

/// The error is that of writing the failing input.
pub fn failure<P: Stress + Trace>(
    origin: &Origin,
    diagnosis: &Diagnosis<P>,
    crash_site: Option<Finding>,
    output: &mut Output,
) -> Result<(), Failure> {
    let trial = &diagnosis.trial;
    if let Some(inputs) = diagnosis.always_fails {
        same_on_every_input(trial, inputs);
        what_it_wrote(trial, crash_site);
        return Ok(());
    }
    headline(origin, diagnosis, output);
    let written = output.print(&input(&trial.cases));
    let answers =
        (1..).zip(&trial.right).map(|(number, answer)| P::answer_line(number, answer) + "\n");
    excerpt::output("expected", answers.collect::<String>().as_bytes(), SCREEN / 2);
    what_it_wrote(trial, crash_site);
    answers_found(trial);
    form(diagnosis);
    if trial.is_on_empty_walls() {
        tell("This wall has no bricks. The judge may never give such a wall.");
    }
    unfinished_steps(diagnosis, output);
    match &diagnosis.mistake {
        Some(Naming { advice, boards }) => {
            tell(&format!(
                "likely mistake: {advice} This fits your answers on all {boards} boards compared."
            ));
        }
        None if trial.verdict == Verdict::WrongAnswer => {
            right_play(trial, output);
            own_columns(trial, output);
        }
        None if trial.verdict == Verdict::WrongForm => {}
        None => trace_command(trial, output),
    }
    written
}

fn same_on_every_input<P>(trial: &Trial<P>, inputs: usize) {
    tell(&format!("{trial} on all {inputs} inputs tried, so no single board is shown"));
    if trial.verdict == Verdict::WrongAnswer && trial.run.stdout.is_empty() {
        tell("Your program printed nothing. Check that it reads stdin, and prints to stdout.");
    } else if trial.verdict == Verdict::WrongAnswer {
        tell("Your program printed the same each time. Check that it reads stdin.");
    }
}

fn headline<P>(origin: &Origin, diagnosis: &Diagnosis<P>, output: &Output) {
    let from = origin.file.as_ref().map_or(String::new(), |file| format!(", from {file}"));
    let first = format!("input {}{from}", origin.number);
    let place = output.file().map_or("follows on stdout".into(), |file| format!("goes to {file}"));
    let verdict = diagnosis.trial.to_string();
    match &diagnosis.replaces {
        None => tell(&format!("{verdict} on {first}; the failing input {place}")),
        Some(same) if *same == verdict => {
            tell(&format!("{verdict} on {first}; a small input fails too, and {place}"));
        }
        Some(other) => tell(&format!(
            "{verdict} on a small input, which {place}; before that, {other} on {first}"
        )),
    }
}

fn what_it_wrote<P>(trial: &Trial<P>, crash_site: Option<Finding>) {
    let has_debug_prints = trial.form.extra_lines || trial.verdict == Verdict::OutputLimit;
    excerpt::output("actual", &trial.run.stdout, if has_debug_prints { 6 } else { SCREEN / 2 });
    if !trial.run.stderr.is_empty() {
        excerpt::message("its stderr", &trial.run.stderr, 10);
    }
    if let Some(Finding { cause, line, code }) = crash_site {
        tell(&format!("The compiler's sanitizer stops at line {line}: {}", printable(&cause)));
        tell(&excerpt::clipped(&code, 160));
    }
}

/// Says which numbers were judged, where the output does not make that plain.
fn answers_found<P: Stress>(trial: &Trial<P>) {
    if let (Verdict::WrongForm, true, [Some(answer)]) =
        (trial.verdict, trial.form.extra_lines, &trial.given[..])
    {
        tell(&format!("stress takes {answer} as your answer."));
    }
    if trial.verdict != Verdict::WrongAnswer {
        return;
    }
    for at in trial.wrong_cases().take(3) {
        let case = if P::COUNT.is_some() { format!(" to case {}", at + 1) } else { String::new() };
        match trial.given[at] {
            None => tell(&format!("stress found no answer{case} in that output.")),
            Some(answer) if trial.form.any() => {
                tell(&format!("stress takes {answer} as your answer{case}."));
            }
            Some(_) => {}
        }
    }
}

fn form<P: Stress>(diagnosis: &Diagnosis<P>) {
    let is_only_fault = diagnosis.trial.verdict == Verdict::WrongForm;
    let label = if is_only_fault { "likely mistake" } else { "also" };
    if is_only_fault {
        tell("The numbers are right, but a judge refuses this output.");
    }
    let shown = diagnosis.trial.form;
    let place = |is_shown| if is_shown { "" } else { " on another board" };
    if diagnosis.form.extra_lines {
        let fault = format!("Your program prints extra lines{}.", place(shown.extra_lines));
        tell(&format!("{label}: {fault} Debug prints must be removed, or sent to stderr."));
    }
    if diagnosis.form.wrong_format {
        let fault = format!("Your output has the wrong form{}.", place(shown.wrong_format));
        let example = P::answer_line(1, diagnosis.trial.right[0]);
        tell(&format!("{label}: {fault} Print each answer as one line, like \"{example}\"."));
    }
}

fn unfinished_steps<P>(diagnosis: &Diagnosis<P>, output: &Output) {
    for step in &diagnosis.cut_short {
        let step = match step {
            Step::Probing => "Trying easy boards",
            Step::SmallSearch => "The search for a small board",
            Step::Naming => "The comparison with known mistakes",
            Step::Shrinking => "Shrinking",
        };
        tell(&format!(
            "{step} stopped early: your program needed too much time, memory or output."
        ));
    }
    if diagnosis.may_shrink_more {
        let Saved { file, first } = saved(output);
        let file = printable(&file);
        tell(&format!(
            "This input may shrink more. To go on, {first}run again with --input {file}"
        ));
    }
}

/// The file that holds the failing input.
struct Saved {
    file: String,
    /// What the user has to do first, if there is no such file yet.
    first: &'static str,
}

fn saved(output: &Output) -> Saved {
    match output.path() {
        Some(file) => Saved { file, first: "" },
        None => Saved { file: "fail.in".into(), first: "save it with -o fail.in, and " },
    }
}

fn right_play<P: Stress + Trace>(trial: &Trial<P>, output: &Output) {
    match draw(trial) {
        Ok(play) if play.lines().count() <= SCREEN => {
            tell("Compare your program's steps with the right play:");
            play.lines().for_each(|line| tell(format!("  {line}").trim_end()));
        }
        _ => trace_command(trial, output),
    }
}

/// The first case whose answer is wrong.
fn draw<P: Stress + Trace>(trial: &Trial<P>) -> io::Result<String> {
    let at = trial.wrong_cases().next().unwrap_or(0);
    let mut text = Vec::new();
    let mut view = Text::new::<P>(&mut text, Look::default());
    view.begin_case(at + 1)?;
    let answer = trial.cases[at].play(at + 1, None, &mut view)?;
    view.end_case(&answer)?;
    Ok(String::from_utf8_lossy(&text).into())
}

fn trace_command<P: Stress>(trial: &Trial<P>, output: &Output) {
    let Saved { file, first } = saved(output);
    let mut words = vec!["trace".into(), file];
    if let (2.., Some(at)) = (trial.cases.len(), trial.wrong_cases().next()) {
        words.extend(["--case".into(), (at + 1).to_string()]);
    }
    tell(&format!(
        "To see the right play of this input, {first}type: {}",
        shell::own_command(&words)
    ));
}

/// No play leaves fewer bricks than the right answer, so one of the user's moves is played wrongly.
fn own_columns<P: Stress>(trial: &Trial<P>, output: &Output) {
    let is_too_low = |at: usize| trial.given[at].is_some_and(|answer| answer < trial.right[at]);
    if is_swea::<P>() && trial.wrong_cases().any(is_too_low) {
        let Saved { file, first } = saved(output);
        let command = shell::own_command(&["trace".into(), file, "--columns".into(), "0".into()]);
        tell("Your answer is too low. Print the columns that your program chose, as in 2,0,1.");
        tell(&format!("To see what they really leave, {first}put them after --columns: {command}"));
    }
}
