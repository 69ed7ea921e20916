//! Which inputs a run tries: the edge cases, then from tiny to the largest.

use super::Stress;
use crate::tools::generate::{Random, Shape};
use std::marker::PhantomData;
use std::time::{Duration, Instant};

const DEFAULT_RUNS: usize = 1500;

#[derive(Clone, Copy)]
enum Kind {
    Edge,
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

pub struct Plan<P> {
    /// The current stage is the last.
    stages: Vec<Stage>,
    done: usize,
    began: Instant,
    timed: bool,
    all_cases_at_once: bool,
    /// Inputs left out for lack of time.
    pub skipped: usize,
    puzzle: PhantomData<P>,
}

impl<P: Stress> Plan<P> {
    /// With `own_timeout` the user is asking about speed, so the largest inputs
    /// have the judge's full count of cases from the start.
    pub fn new(seed: u64, runs: Option<usize>, own_timeout: bool) -> Self {
        let total = runs.unwrap_or(DEFAULT_RUNS);
        let edges = P::edge_cases().len().min(total);
        let seeded = total - edges;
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
            stage(Kind::Edge, edges, u64::MAX),
        ];
        Self {
            stages,
            done: 0,
            began: Instant::now(),
            timed: runs.is_none(),
            all_cases_at_once: own_timeout,
            skipped: 0,
            puzzle: PhantomData,
        }
    }
}

impl<P: Stress> Iterator for Plan<P> {
    type Item = Vec<P>;

    fn next(&mut self) -> Option<Vec<P>> {
        let stage = self.stages.last_mut()?;
        if self.done == stage.inputs || (self.timed && self.began.elapsed() > stage.share) {
            self.skipped += stage.inputs - self.done;
            (self.done, self.began) = (0, Instant::now());
            self.stages.pop();
            return self.next();
        }
        let (index, random) = (self.done, &mut stage.random);
        self.done += 1;
        // Several cases to an input, so that state left over from one shows.
        let count = match stage.kind {
            Kind::Edge | Kind::AnySize => 2,
            Kind::Tiny => 5,
            Kind::Largest if self.all_cases_at_once => usize::MAX,
            Kind::Largest => 2 << index,
        };
        let count = P::COUNT.map_or(1, |field| count.min(field.judge_max as usize));
        let case = |offset: usize| match stage.kind {
            Kind::Edge => {
                let edges = P::edge_cases();
                edges[(index + offset) % edges.len()].clone()
            }
            Kind::Tiny => P::tiny(random),
            Kind::AnySize => P::random(random, Shape::default()),
            Kind::Largest => P::largest(random),
        };
        Some((0..count).map(case).collect())
    }
}
