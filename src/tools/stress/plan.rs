//! Which inputs a run tries: the known mistakes and the extremes, then random
//! ones from tiny to the largest.

use super::mistakes::exposing_cases;
use super::{most_cases, packed, Stress};
use crate::tools::generate::{Random, Shape};
use std::time::Duration;

pub const DEFAULT_RUNS: usize = 1500;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Fixed,
    Tiny,
    AnySize,
    Largest,
}

struct Stage {
    kind: Kind,
    inputs: usize,
    /// Without `--runs`, a slow solution moves on after this long, and so still
    /// meets every stage.
    share: Duration,
    /// Its own, so that cutting one stage short does not change the next.
    random: Random,
}

/// What a slow solution was spared.
#[derive(Clone, Copy, Default)]
pub struct Skipped {
    pub inputs: usize,
    /// At its pace so far.
    pub time: Duration,
}

pub struct Plan<P> {
    fixed: Vec<Vec<P>>,
    /// The current stage is the last.
    stages: Vec<Stage>,
    done: usize,
    spent: Duration,
    timed: bool,
    all_cases_at_once: bool,
    pub skipped: Skipped,
}

impl<P: Stress> Plan<P> {
    /// With `own_timeout` the user is asking about speed, so the largest inputs
    /// have the judge's full count of cases from the start.
    pub fn new(seed: u64, runs: Option<usize>, own_timeout: bool) -> Self {
        let fixed =
            [exposing_cases(), P::extremes(), P::doubtful()].map(|cases| packed(&cases)).concat();
        let total = runs.unwrap_or(DEFAULT_RUNS);
        let seeded = total.saturating_sub(fixed.len());
        let (largest, any_size) = ((seeded / 10).clamp(seeded.min(1), 12), seeded / 8);
        let mut seeds = Random::new(seed);
        let mut stage = |kind, inputs, seconds| Stage {
            kind,
            inputs,
            share: Duration::from_secs(seconds),
            random: Random::new(seeds.bits()),
        };
        let stages = vec![
            stage(Kind::Largest, largest, 4),
            stage(Kind::AnySize, any_size, 5),
            stage(Kind::Tiny, seeded - largest - any_size, 12),
            stage(Kind::Fixed, total - seeded, u64::MAX),
        ];
        let (spent, skipped) = Default::default();
        Self {
            fixed,
            stages,
            done: 0,
            spent,
            timed: runs.is_none(),
            all_cases_at_once: own_timeout,
            skipped,
        }
    }

    /// The next input, given how long the `last` one took.
    pub fn next(&mut self, last: Duration) -> Option<Vec<P>> {
        self.spent += last;
        let Stage { kind, inputs, share, .. } = *self.stages.last()?;
        if self.done == inputs || (self.timed && self.spent > share) {
            let cases = |inputs: std::ops::Range<_>| {
                inputs.map(|at| self.cases(kind, at) as u32).sum::<u32>()
            };
            if self.done < inputs {
                self.skipped.time += self.spent / cases(0..self.done) * cases(self.done..inputs);
            }
            self.skipped.inputs += inputs - self.done;
            (self.done, self.spent) = (0, Duration::ZERO);
            self.stages.pop();
            return self.next(Duration::ZERO);
        }
        let count = self.cases(kind, self.done);
        self.done += 1;
        let random = &mut self.stages.last_mut()?.random;
        let case: fn(&mut Random) -> P = match kind {
            Kind::Fixed => return Some(self.fixed[self.done - 1].clone()),
            Kind::Tiny => P::tiny,
            Kind::AnySize => |random| P::random(random, Shape::default()),
            Kind::Largest => P::largest,
        };
        let cases = std::iter::repeat_with(|| case(random)).filter(|case| !case.is_doubtful());
        Some(cases.take(count).collect())
    }

    /// How many cases a stage's input has: always several, so that state left over from one shows.
    fn cases(&self, kind: Kind, input: usize) -> usize {
        let wanted = match kind {
            Kind::AnySize => 2,
            Kind::Largest if !self.all_cases_at_once => 2 << input,
            _ => usize::MAX,
        };
        wanted.min(most_cases::<P>())
    }
}
