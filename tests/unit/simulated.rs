//! Solutions that run in this process, on a clock of their own. So no test depends on the machine.

use crate::judge::reader::{Cases, Limits};
use crate::tools::stress::diagnosis::Diagnosis;
use crate::tools::stress::judge::Judge;
use crate::tools::stress::mistakes::Prediction;
use crate::tools::stress::plan::Plan;
use crate::tools::stress::referee::{Given, Inputs, Origin, Outcome, Referee, Summary};
use crate::tools::stress::solution::{Ending, Run, Runner, SetupError};
use crate::tools::stress::trial::input;
use crate::tools::stress::Stress;
use std::time::Duration;

pub const SECOND: Duration = Duration::from_secs(1);
pub const FOR_EVER: Duration = Duration::from_secs(1 << 20);

pub fn parse<P: Stress>(text: &str) -> Vec<P> {
    let text = text.replace('|', "\n");
    let mut cases = Cases::new(text.as_bytes(), Limits::Judge, false);
    std::iter::from_fn(|| Some(cases.read().unwrap()?.case)).collect()
}

pub fn text<P: Stress>(cases: &[P]) -> String {
    String::from_utf8(input(cases)).unwrap().trim().replace('\n', "|")
}

pub fn printing(stdout: String) -> Run {
    let time = SECOND / 100;
    Run { ending: Ending::Succeeded, time, stdout: stdout.into(), stderr: vec![], read_stdin: true }
}

pub fn crashing() -> Run {
    Run { ending: Ending::Failed(failed_status()), ..printing(String::new()) }
}

#[cfg(unix)]
fn failed_status() -> std::process::ExitStatus {
    std::os::unix::process::ExitStatusExt::from_raw(1 << 8)
}

#[cfg(windows)]
fn failed_status() -> std::process::ExitStatus {
    std::os::windows::process::ExitStatusExt::from_raw(1)
}

/// One line for each case, with the number that `answer` gives.
pub fn answering<P: Stress>(cases: &[P], mut answer: impl FnMut(&P) -> i64) -> Run {
    let lines = (1..).zip(cases).map(|(number, case)| P::answer_line(number, answer(case)) + "\n");
    printing(lines.collect())
}

pub fn right<P: Stress>(case: &P) -> i64 {
    case.answer() as i64
}

/// What a solution with these rules prints.
pub fn playing<P: Stress>(rules: &P::Rules, cases: &[P]) -> Run {
    let mut predictions = P::predict(*rules, cases);
    answering(cases, |_| match predictions.next().unwrap() {
        Prediction::Exactly(answer) => answer,
        Prediction::AtMost(most) => most - 1,
        Prediction::Unscored | Prediction::Unknown => 999,
    })
}

/// The rules with the first variant of the mistake whose advice has these `words`.
pub fn mistaken<P: Stress>(words: &str) -> P::Rules {
    let mut rules = P::RIGHT;
    P::MISTAKES.iter().find(|mistake| mistake.advice.contains(words)).unwrap().variants[0](
        &mut rules,
    );
    rules
}

struct Simulated<'a, P> {
    program: &'a mut dyn FnMut(&[P]) -> Run,
    log: Vec<Vec<P>>,
    clock: Duration,
}

impl<P: Stress> Runner for Simulated<'_, P> {
    fn run(
        &mut self,
        input: &[u8],
        limit: Duration,
        _: &dyn Fn(&Run) -> bool,
    ) -> Result<Run, SetupError> {
        let cases = parse(std::str::from_utf8(input).unwrap());
        let mut run = (self.program)(&cases);
        if run.time > limit {
            run = Run { ending: Ending::OutOfTime(0), time: limit, ..printing(String::new()) };
        }
        self.log.push(cases);
        self.clock += run.time;
        Ok(run)
    }
}

pub struct Session<P> {
    pub outcome: Outcome<P>,
    /// Every input that the solution got.
    pub log: Vec<Vec<P>>,
    pub clock: Duration,
}

impl<P> Session<P> {
    #[track_caller]
    pub fn passed(&self) -> &Summary {
        match &self.outcome {
            Outcome::Passed(summary) => summary,
            Outcome::Failed(_, diagnosis) => panic!("{}", diagnosis.trial),
        }
    }

    #[track_caller]
    pub fn failed(&self) -> &Diagnosis<P> {
        let Outcome::Failed(_, diagnosis) = &self.outcome else { panic!("it passed") };
        diagnosis
    }

    #[track_caller]
    pub fn origin(&self) -> &Origin {
        let Outcome::Failed(origin, _) = &self.outcome else { panic!("it passed") };
        origin
    }

    pub fn advice(&self) -> &str {
        self.failed().mistake.as_ref().map_or("", |naming| &naming.advice)
    }
}

pub fn judge<P: Stress>(
    inputs: Inputs<P>,
    timeout: Option<Duration>,
    program: &mut dyn FnMut(&[P]) -> Run,
) -> Session<P> {
    let mut solution = Simulated { program, log: Vec::new(), clock: Duration::ZERO };
    let judge = Judge::new(&mut solution, timeout);
    let referee = Referee { judge, time_limit: P::time_limit(None), progress: |_| () };
    let Ok(outcome) = referee.run(inputs) else { unreachable!() };
    Session { outcome, log: solution.log, clock: solution.clock }
}

/// As `stress --runs 60` does.
pub fn stress<P: Stress>(mut program: impl FnMut(&[P]) -> Run) -> Session<P> {
    judge(Inputs::Planned(Plan::new(1, Some(60), false)), None, &mut program)
}

/// As `stress` does with no option.
pub fn stress_fully<P: Stress>(mut program: impl FnMut(&[P]) -> Run) -> Session<P> {
    judge(Inputs::Planned(Plan::new(1, None, false)), None, &mut program)
}

/// As `stress --input` does.
pub fn stress_on<P: Stress>(cases: Vec<P>, mut program: impl FnMut(&[P]) -> Run) -> Session<P> {
    let given = vec![Given { file: "a.in".into(), cases }];
    judge(Inputs::Given(given.into_iter()), None, &mut program)
}
