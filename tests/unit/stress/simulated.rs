//! Solutions that run in this process, on a clock of their own. So no test depends on the machine.

use crate::judge::{reader::Cases, Limits};
use crate::tools::stress::diagnosis::{Diagnosis, Lead};
use crate::tools::stress::judges::Allowance;
use crate::tools::stress::plan::{Input, Origin, Plan};
use crate::tools::stress::referee::{self, Outcome, Summary};
use crate::tools::stress::solution::{Ending, Run, Runner, SetupError};
use crate::tools::stress::stages::Stage;
use crate::tools::stress::tester::Tester;
use crate::tools::stress::trial::input_without_spaces;
use crate::tools::stress::Stress;
use std::time::Duration;

pub const SECOND: Duration = Duration::from_secs(1);
pub const FOR_EVER: Duration = Duration::from_secs(1 << 20);
/// Where a solution's minimum starts, unless it starts too low.
pub const START: i64 = 999;
pub const LOW_START: i64 = 99;

/// A file of the project.
pub fn read(path: &str) -> String {
    let path = format!("{}/{path}", env!("CARGO_MANIFEST_DIR"));
    std::fs::read_to_string(&path).expect(&path).replace("\r\n", "\n")
}

/// A row of the known mistakes on a puzzle's page.
pub struct Listed<P> {
    pub stage: String,
    pub mistake: String,
    pub is_named: bool,
    pub sample: Vec<P>,
}

pub fn listed<P: Stress>() -> Vec<Listed<P>> {
    let page = read(&format!("docs/{}.md", P::NAME));
    let row = |row: &str| {
        let parts: Vec<_> =
            row.split('|').map(|part| part.trim_matches([' ', '`'].as_slice())).collect();
        let sample = parse(&read(&format!("samples/{}/{}.in", P::NAME, parts[3])));
        let is_named = !parts[2].ends_with("(no name)");
        Listed { stage: parts[1].into(), mistake: parts[2].into(), is_named, sample }
    };
    page.lines().filter(|line| line.ends_with("` |")).map(row).collect()
}

pub fn parse<P: Stress>(text: &str) -> Vec<P> {
    let text = text.replace('|', "\n");
    let mut cases = Cases::new(text.as_bytes(), Limits::Judge, false);
    std::iter::from_fn(|| Some(cases.read().unwrap()?.case)).collect()
}

pub fn text<P: Stress>(cases: &[P]) -> String {
    String::from_utf8(input_without_spaces(cases)).unwrap().trim().replace('\n', "|")
}

pub fn printing(stdout: String) -> Run {
    let time = SECOND / 100;
    Run {
        ending: Ending::Succeeded,
        time,
        cpu_time: Some(time),
        megabytes: 1,
        stdout: stdout.into(),
        stderr: vec![],
        read_stdin: true,
    }
}

/// `run`, with each line of its output put in place of `{}`.
pub fn decorated(run: Run, template: &str) -> Run {
    let output = String::from_utf8(run.stdout).unwrap();
    printing(output.lines().map(|line| template.replace("{}", line)).collect())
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
    let large = P::large_inputs().remove(0).remove(0);
    let is_capped = P::COUNT.is_some() && large.play_by(rules, LOW_START) == LOW_START;
    answering(cases, |case| case.play_by(rules, if is_capped { LOW_START } else { START }))
}

/// The rules with the mistake whose advice has these `words`.
pub fn mistaken<P: Stress>(words: &str) -> P::Rules {
    mistaken_in_way::<P>(words, 0)
}

pub fn mistaken_in_way<P: Stress>(words: &str, variant: usize) -> P::Rules {
    let mistake = P::MISTAKES.iter().find(|mistake| mistake.advice.contains(words)).unwrap();
    let mut rules = P::RIGHT;
    mistake.variants[variant](&mut rules);
    rules
}

struct Simulated<'a, P> {
    program: &'a mut dyn FnMut(&[P]) -> Run,
    log: Vec<Vec<P>>,
    clock: Duration,
}

impl<P: Stress> Runner for Simulated<'_, P> {
    fn run(&mut self, input: &[u8], limit: Duration) -> Result<Run, SetupError> {
        let cases = parse(std::str::from_utf8(input).unwrap());
        let mut run = (self.program)(&cases);
        if run.time > limit {
            let cpu_time =
                run.cpu_time.map(|time| time.mul_f64(limit.as_secs_f64() / run.time.as_secs_f64()));
            run =
                Run { ending: Ending::OutOfTime, time: limit, cpu_time, ..printing(String::new()) };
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

impl<P: Stress> Session<P> {
    #[track_caller]
    pub fn passed(&self) -> &Summary {
        match &self.outcome {
            Outcome::Passed(summary) => summary,
            Outcome::Failed(diagnosis) => panic!("{}", diagnosis.trial),
        }
    }

    #[track_caller]
    pub fn failed(&self) -> &Diagnosis<P> {
        let Outcome::Failed(diagnosis) = &self.outcome else { panic!("it passed") };
        diagnosis
    }

    #[track_caller]
    pub fn stage(&self) -> Stage {
        let Some(Lead::Stage(stage)) = self.failed().lead else { panic!("no stage") };
        stage
    }

    pub fn first_stage_with_a_failure(&self) -> &'static str {
        let mut counts = self.failed().counts.0.iter();
        counts.find(|count| count.right < count.tried).unwrap().stage.name
    }

    /// The named mistakes, one a line.
    pub fn advice(&self) -> String {
        let Some(Lead::Named(sentences)) = &self.failed().lead else { return String::new() };
        sentences.join("\n")
    }
}

pub fn judge<P: Stress>(
    plan: Plan<P>,
    timeout: Option<Duration>,
    program: &mut dyn FnMut(&[P]) -> Run,
) -> Session<P> {
    let mut allowance = P::JUDGE.allowance(None, false);
    allowance.is_time_binding &= timeout.is_none();
    judge_within(allowance, plan, timeout, program)
}

pub fn judge_within<P: Stress>(
    allowance: Allowance,
    plan: Plan<P>,
    timeout: Option<Duration>,
    program: &mut dyn FnMut(&[P]) -> Run,
) -> Session<P> {
    let mut solution = Simulated { program, log: Vec::new(), clock: Duration::ZERO };
    let mut tester = Tester::new(&mut solution, timeout, |_| ());
    let Ok(outcome) = referee::judge(&mut tester, plan, allowance) else { unreachable!() };
    Session { outcome, log: solution.log, clock: solution.clock }
}

/// As `stress --runs 70` does.
pub fn stress<P: Stress>(mut program: impl FnMut(&[P]) -> Run) -> Session<P> {
    judge(Plan::new(1, Some(70)), None, &mut program)
}

/// As `stress` does with no option.
pub fn stress_fully<P: Stress>(mut program: impl FnMut(&[P]) -> Run) -> Session<P> {
    judge(Plan::new(1, None), None, &mut program)
}

/// As `stress --input` does.
pub fn stress_on<P: Stress>(cases: Vec<P>, mut program: impl FnMut(&[P]) -> Run) -> Session<P> {
    let given = Input { cases, origin: Origin::File { name: "a.in".into(), cases_before: 0 } };
    judge(Plan::given(vec![given]), None, &mut program)
}
