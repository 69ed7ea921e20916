//! Which inputs a run tries: an opening of mostly fixed ones, then random ones of every size.

use super::mistakes::exposing_cases;
use super::{most_cases, packed, Stress};
use crate::tools::generate::{Random, Shape};
use std::collections::VecDeque;
use std::time::Duration;

pub const DEFAULT_RUNS: usize = 1500;
/// The first of the largest inputs are lightened, so that a slow solution stops before the others.
const LIGHT_LARGEST: usize = 6;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Tiny,
    AnySize,
    Largest,
}

struct Stage {
    kind: Kind,
    inputs: usize,
    done: usize,
    /// Without `--runs`, a slow solution moves on after this long, and so still meets every stage.
    share: Duration,
    spent: Duration,
    /// Its own, so that cutting one stage short does not change the next.
    random: Random,
}

pub struct Plan<P> {
    opening: VecDeque<Vec<P>>,
    stages: VecDeque<Stage>,
    /// The user has chosen the number of inputs.
    is_exact: bool,
    /// With `--timeout`, no input may take longer than the judge's own.
    only_light: bool,
    /// The inputs that were left out to save time.
    pub skipped: usize,
}

pub fn small_fixed_inputs<P: Stress>() -> Vec<Vec<P>> {
    [packed(&exposing_cases()), packed(&[P::easy_cases(), P::tricky_cases()].concat())].concat()
}

pub fn tiny_input<P: Stress>(random: &mut Random) -> Vec<P> {
    random_input(most_cases::<P>(), || P::tiny(random))
}

/// Several cases where the judge allows it, so that state left over from one shows.
fn random_input<P: Stress>(count: usize, case: impl FnMut() -> P) -> Vec<P> {
    let cases = std::iter::repeat_with(case).filter(|case| !case.is_empty_wall());
    cases.take(count.min(most_cases::<P>())).collect()
}

/// The inputs that are never skipped. An extreme one can take until its time limit,
/// so some tiny ones come before all but the quickest.
fn opening<P: Stress>(random: &mut Random) -> Vec<Vec<P>> {
    let mut extremes = P::extreme_inputs().into_iter();
    let mut inputs = small_fixed_inputs();
    inputs.extend(extremes.next());
    inputs.extend((0..=P::SHORT_SEARCH / 4).map(|_| tiny_input(random)));
    inputs.extend(extremes);
    inputs.extend(packed(&P::empty_walls()));
    inputs
}

impl<P: Stress> Plan<P> {
    pub fn new(seed: u64, runs: Option<usize>, has_timeout: bool) -> Self {
        let total = runs.unwrap_or(DEFAULT_RUNS);
        let mut seeds = Random::new(seed);
        let opening: VecDeque<_> = opening(&mut seeds).into_iter().take(total).collect();
        let seeded = total - opening.len();
        let largest = (seeded / 10).clamp(seeded.min(1), 2 * LIGHT_LARGEST);
        let any_size = seeded / 8;
        let mut stage = |kind, inputs, seconds| Stage {
            kind,
            inputs,
            done: 0,
            share: if runs.is_some() { Duration::MAX } else { Duration::from_secs(seconds) },
            spent: Duration::ZERO,
            random: Random::new(seeds.bits()),
        };
        let stages = VecDeque::from([
            stage(Kind::Tiny, seeded - largest - any_size, 12),
            stage(Kind::AnySize, any_size, 4),
            stage(Kind::Largest, largest, 3),
        ]);
        Self { opening, stages, is_exact: runs.is_some(), only_light: has_timeout, skipped: 0 }
    }

    /// For a solution that has failed already: only a short search is left, whatever its speed.
    pub fn shorten(&mut self) {
        if self.is_exact {
            return;
        }
        for stage in &mut self.stages {
            let enough = if stage.kind == Kind::Tiny { P::SHORT_SEARCH } else { 1 };
            stage.inputs = stage.inputs.min(enough.max(stage.done));
            stage.share = Duration::MAX;
        }
    }

    /// The next input, given how long the `last` one took.
    pub fn next(&mut self, last: Duration) -> Option<Vec<P>> {
        if let Some(cases) = self.opening.pop_front() {
            return Some(cases);
        }
        let stage = self.stages.front_mut()?;
        if stage.done > 0 {
            stage.spent += last;
        }
        if stage.done == stage.inputs || stage.spent > stage.share {
            self.skipped += stage.inputs - stage.done;
            self.stages.pop_front();
            return self.next(Duration::ZERO);
        }
        stage.done += 1;
        let is_light = self.only_light || stage.done <= LIGHT_LARGEST;
        let random = &mut stage.random;
        Some(match stage.kind {
            Kind::Tiny => tiny_input(random),
            Kind::AnySize => random_input(2, || P::random(random, Shape::default()).lightened()),
            Kind::Largest if is_light => random_input(2, || P::largest(random).lightened()),
            Kind::Largest => random_input(2, || P::largest(random)),
        })
    }
}
