//! Runs a solution on one input at a time, and remembers what it has seen.

use super::output::{AnswerLine, FormFaults, Pattern};
use super::solution::{Run, Runner, SetupError};
use super::trial::{input, Trial, Verdict};
use super::{cells, Stress};
use std::time::Duration;

/// How long Defender or macOS may hold a new program before its first launch.
const LONGEST_HOLD: Duration = Duration::from_secs(10);
/// No cell of a board is this large, so such an answer is not printed by chance.
const DISTINCT_ANSWER: i64 = 6;

pub struct Tester<'a, P> {
    runner: &'a mut dyn Runner,
    /// The user's `--timeout`.
    pub timeout: Option<Duration>,
    /// Shows what is going on.
    pub progress: fn(&str),
    pub history: Vec<Trial<P>>,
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
    Duration::from_secs((20 * failure.run.time).as_secs().max(3))
}

impl<'a, P: Stress> Tester<'a, P> {
    pub fn new(runner: &'a mut dyn Runner, timeout: Option<Duration>, progress: fn(&str)) -> Self {
        let form = FormFaults::default();
        let history = Vec::new();
        Self {
            runner,
            timeout,
            progress,
            history,
            form,
            answer_line: None,
            knows_answer_line: false,
        }
    }

    /// Runs it for `most_time`, or for the usual limit if that is less.
    pub fn try_input(
        &mut self,
        cases: Vec<P>,
        most_time: Duration,
    ) -> Result<Trial<P>, SetupError> {
        let limit = self.timeout.unwrap_or(default_limit(&cases)).min(most_time);
        let mut trial = if self.history.is_empty() && self.timeout.is_some() {
            self.first_launch(cases, limit)?
        } else {
            self.launch(cases, limit)?
        };
        let may_be_misread = trial.verdict == Verdict::WrongAnswer && trial.form.extra_lines;
        if may_be_misread && !self.knows_answer_line {
            self.answer_line = self.find_answer_line(limit.min(short_limit(&trial)))?;
            self.knows_answer_line = true;
            trial = Trial::new(trial.cases, limit, trial.run, self.answer_line.as_ref());
        }
        self.remember(&trial);
        Ok(trial)
    }

    fn remember(&mut self, trial: &Trial<P>) {
        if trial.verdict.has_right_numbers() {
            self.knows_answer_line |= trial.right.iter().any(|&answer| answer >= DISTINCT_ANSWER);
        }
        self.form.extra_lines |= trial.form.extra_lines;
        // Among debug prints, a wrong number may not be the answer at all.
        if trial.verdict.has_right_numbers() || !trial.form.extra_lines {
            self.form.wrong_format |= trial.form.wrong_format;
        }
        self.history.push(trial.clone());
    }

    /// A run that is not remembered.
    pub fn launch(&mut self, cases: Vec<P>, limit: Duration) -> Result<Trial<P>, SetupError> {
        let judge = |run: Run| Trial::new(cases.clone(), limit, run, self.answer_line.as_ref());
        let is_right = |run: &Run| judge(run.clone()).verdict.has_right_numbers();
        self.runner.run(&input(&cases), limit, &is_right).map(judge)
    }

    /// It gets the extra time that the default limit has anyway. If it needs that, it runs again.
    fn first_launch(&mut self, cases: Vec<P>, limit: Duration) -> Result<Trial<P>, SetupError> {
        let trial = self.launch(cases, limit + LONGEST_HOLD)?;
        if trial.run.time > limit && !trial.verdict.is_expensive() {
            return self.launch(trial.cases, limit);
        }
        Ok(Trial { limit, ..trial })
    }

    /// Runs a few boards of the first stage. If the last number printed is never
    /// their answer, returns the lowest line that has it at least twice.
    fn find_answer_line(&mut self, limit: Duration) -> Result<Option<AnswerLine>, SetupError> {
        let boards = P::parse_all(P::STAGES[0].boards).into_iter();
        let mut trials = Vec::new();
        for board in boards.filter(|board| board.answer() as i64 >= DISTINCT_ANSWER).take(3) {
            let trial = self.launch(vec![board], limit)?;
            if trial.verdict.has_right_numbers() {
                return Ok(None);
            } else if !trial.has_succeeded() {
                break;
            }
            trials.push(trial);
        }
        Ok(likeliest_answer_line(&trials))
    }

    /// The number of inputs, if it crashed alike on all of them, or printed the same for all.
    pub fn always_alike(&self) -> Option<usize> {
        let first = self.history.first()?;
        let is_alike = |trial: &Trial<P>| {
            let prints_the_same = trial.run.stdout == first.run.stdout;
            trial.run.ending == first.run.ending && (prints_the_same || !trial.has_succeeded())
        };
        let answers_differ = self.history.iter().any(|trial| trial.right != first.right);
        let is_seen = answers_differ && !first.verdict.is_expensive();
        (is_seen && self.history.iter().all(is_alike)).then_some(self.history.len())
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
