//! Runs a solution on one input at a time, and remembers what it has seen.

use super::output::{AnswerLine, FormFaults, Pattern};
use super::solution::{Ending, Run, Runner, SetupError};
use super::trial::{input, Trial, Verdict};
use super::{cells, Stress};
use std::time::Duration;

/// How long Defender or macOS may hold a new program before its first launch.
const LONGEST_HOLD: Duration = Duration::from_secs(10);
/// A first launch that took longer than this may have been held.
const QUICK_LAUNCH: Duration = Duration::from_millis(400);
/// How many trials are remembered. The opening of a plan is among them.
const HISTORY: usize = 60;
/// No cell of a board is this large, so such an answer is not printed by chance.
const DISTINCT_ANSWER: i64 = 6;

pub struct Judge<'a, P> {
    runner: &'a mut dyn Runner,
    /// The user's `--timeout`.
    pub timeout: Option<Duration>,
    /// The first trials.
    pub history: Vec<Trial<P>>,
    /// Whether it gave the right numbers for any input.
    pub has_passed: bool,
    /// What was wrong with the form of any output.
    pub form: FormFaults,
    /// Set if the solution prints more after its answer.
    answer_line: Option<AnswerLine>,
    knows_answer_line: bool,
}

/// It only ends a hang. The slowest right Python that we know needs a quarter of it.
pub fn default_limit<P: Stress>(cases: &[P]) -> Duration {
    let effort: usize = cases.iter().map(P::effort).sum();
    Duration::from_secs((10 + cells(cases) / 40 + effort / 250_000) as u64)
}

/// For the extra runs after a `failure`, so that a hang on another board is no long wait.
/// It grows with the time of the failure, and so with the load on the machine.
pub fn short_limit<P>(failure: &Trial<P>) -> Duration {
    Duration::from_secs(3).max(20 * failure.run.time)
}

impl<'a, P: Stress> Judge<'a, P> {
    pub fn new(runner: &'a mut dyn Runner, timeout: Option<Duration>) -> Self {
        Self {
            runner,
            timeout,
            history: Vec::new(),
            has_passed: false,
            form: FormFaults::default(),
            answer_line: None,
            knows_answer_line: false,
        }
    }

    pub fn limit(&self, cases: &[P]) -> Duration {
        self.timeout.unwrap_or(default_limit(cases))
    }

    pub fn try_input(&mut self, cases: Vec<P>, limit: Duration) -> Result<Trial<P>, SetupError> {
        let mut trial = if self.history.is_empty() {
            self.first_launch(cases, limit)?
        } else {
            self.launch(cases, limit)?
        };
        if trial.verdict == Verdict::WrongAnswer
            && trial.form.extra_lines
            && !self.knows_answer_line
        {
            self.answer_line = self.find_answer_line(limit.min(short_limit(&trial)))?;
            self.knows_answer_line = true;
            trial = Trial::new(trial.cases, limit, trial.run, self.answer_line.as_ref());
        }
        self.remember(&trial);
        Ok(trial)
    }

    fn remember(&mut self, trial: &Trial<P>) {
        if trial.verdict.has_right_numbers() {
            self.has_passed = true;
            self.knows_answer_line |= trial.right.iter().any(|&answer| answer >= DISTINCT_ANSWER);
        }
        self.form.extra_lines |= trial.form.extra_lines;
        // Among debug prints, a wrong number may not be the answer at all.
        if trial.verdict.has_right_numbers() || !trial.form.extra_lines {
            self.form.wrong_format |= trial.form.wrong_format;
        }
        if self.history.len() < HISTORY {
            self.history.push(trial.clone());
        }
    }

    fn launch(&mut self, cases: Vec<P>, limit: Duration) -> Result<Trial<P>, SetupError> {
        let judge = |run: Run| Trial::new(cases.clone(), limit, run, self.answer_line.as_ref());
        let is_right = |run: &Run| judge(run.clone()).verdict.has_right_numbers();
        self.runner.run(&input(&cases), limit, &is_right).map(judge)
    }

    /// The first launch gets extra time. If it was slow, only a second launch counts.
    fn first_launch(&mut self, cases: Vec<P>, limit: Duration) -> Result<Trial<P>, SetupError> {
        // The default limit already has that time to spare.
        let extended = self.timeout.map_or(limit, |timeout| timeout + LONGEST_HOLD);
        let trial = self.launch(cases, extended)?;
        if trial.run.time > limit.min(QUICK_LAUNCH) && !trial.verdict.is_expensive() {
            return self.launch(trial.cases, limit);
        }
        Ok(Trial { limit, ..trial })
    }

    /// Runs a few easy cases. If the last number printed is never their answer,
    /// returns the lowest line that has it at least twice.
    fn find_answer_line(&mut self, limit: Duration) -> Result<Option<AnswerLine>, SetupError> {
        let mut trials = Vec::new();
        for case in
            P::easy_cases().into_iter().filter(|case| case.answer() as i64 >= DISTINCT_ANSWER)
        {
            let trial = self.launch(vec![case], limit)?;
            if trial.verdict.has_right_numbers() {
                self.has_passed = true;
                return Ok(None);
            } else if trial.run.ending != Ending::Succeeded {
                break;
            }
            trials.push(trial);
        }
        let line = likeliest_answer_line(&trials);
        self.has_passed |= line.is_some();
        Ok(line)
    }
}

fn likeliest_answer_line<P: Stress>(trials: &[Trial<P>]) -> Option<AnswerLine> {
    let mut patterns = Vec::new();
    for trial in trials {
        patterns.extend(Pattern::ending_in(trial.right[0], &trial.output()).into_iter().take(4));
    }
    // Below `score: 16`, a bare number at the very end is the answer, even if it is wrong.
    let last_line = |trial: &Trial<P>| Pattern::last_in(&trial.output());
    if trials.iter().filter_map(last_line).all(|line| line.is_bare_number()) {
        patterns.retain(Pattern::is_bare_number);
    }
    let is_right = |line: &AnswerLine, trial: &Trial<P>| {
        line.read(&trial.output(), trial.right[0]) == Some(trial.right[0])
    };
    let lines = |pattern: Pattern| {
        [0, 1].map(|followers| AnswerLine { pattern: pattern.clone(), followers })
    };
    let mut lines = patterns.into_iter().flat_map(lines);
    lines.find(|line| trials.iter().filter(|trial| is_right(line, trial)).count() >= 2)
}
