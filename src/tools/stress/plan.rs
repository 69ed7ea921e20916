//! Which inputs a run tries: the stages in order, then large boards, then random ones.

use super::stages::Stage;
use super::{most_cases, packed, Stress};
use crate::tools::generate::{Generate, Random, Shape};
use std::collections::VecDeque;
use std::time::Duration;

pub const DEFAULT_RUNS: usize = 1500;
/// A random input gets no more cases after this much [`Planned::effort`]: an eighth of a timed case.
pub const MOST_EFFORT: usize = 2_000_000;
/// How many random inputs are tried on a solution that has failed already.
const SHORT_SEARCH: usize = 4;

pub trait Planned: Generate {
    /// They break limits and capacities. The quickest to solve comes first.
    fn large_inputs() -> Vec<Vec<Self>>;
    /// A small case that is likely to expose a mistake.
    fn tiny(random: &mut Random) -> Self;
    /// A case of the judge's largest size that is quick to solve.
    fn largest(random: &mut Random) -> Self;
    /// A case at every limit of the judge.
    fn hardest(random: &mut Random) -> Self {
        Self::largest(random)
    }
    /// About how many cells a slow but right solution visits.
    fn effort(&self) -> usize;

    /// This case, changed to need at most [`MOST_EFFORT`].
    fn lightened(self) -> Self {
        self
    }

    /// The cases whose time is shown after a pass.
    fn timed_cases() -> Vec<Self> {
        Vec::new()
    }

    /// Such as "a 20 x 20 board".
    fn describe(&self) -> String;
}

pub struct Input<P> {
    pub cases: Vec<P>,
    pub origin: Origin,
}

#[derive(Clone, PartialEq)]
pub enum Origin {
    Stage(Stage),
    LargeOrRandom,
    /// The user's own. It may be `stdin`.
    File {
        name: String,
        cases_before: usize,
    },
}

/// Random inputs of one kind.
struct Phase<P> {
    draw: fn(&mut Random) -> P,
    inputs: usize,
    done: usize,
    /// Without `--runs`, a slow solution moves on after this long, and so still meets every phase.
    share: Duration,
    spent: Duration,
    /// Its own, so that cutting one phase short does not change the next.
    random: Random,
}

pub struct Plan<P> {
    /// Never left out to save time.
    opening: VecDeque<Input<P>>,
    phases: VecDeque<Phase<P>>,
    /// The inputs that were left out to save time.
    pub skipped: usize,
    pub timed: Vec<P>,
}

/// A wall with no bricks has an input of its own, because a failure on it is shown last.
fn opening<P: Stress>() -> VecDeque<Input<P>> {
    let mut inputs = VecDeque::new();
    for stage in P::STAGES {
        let boards = P::parse_all(stage.boards);
        let (empty, others): (Vec<_>, Vec<_>) = boards.into_iter().partition(P::is_empty_wall);
        for cases in [packed(&others), packed(&empty)].concat() {
            inputs.push_back(Input { cases, origin: Origin::Stage(stage) });
        }
    }
    for cases in P::large_inputs() {
        inputs.push_back(Input { cases, origin: Origin::LargeOrRandom });
    }
    inputs
}

/// Several cases where the judge allows it, so that state left over from one shows.
fn random_input<P: Stress>(draw: fn(&mut Random) -> P, random: &mut Random) -> Vec<P> {
    let mut cases: Vec<P> = Vec::new();
    while cases.len() < most_cases::<P>()
        && cases.iter().map(P::effort).sum::<usize>() < MOST_EFFORT
    {
        cases.extend(Some(draw(random)).filter(|case| !case.is_empty_wall()));
    }
    cases
}

impl<P: Stress> Plan<P> {
    pub fn new(seed: u64, runs: Option<usize>) -> Self {
        let total = runs.unwrap_or(DEFAULT_RUNS);
        let mut opening = opening();
        opening.truncate(total);
        let seeded = total - opening.len();
        let hardest = (seeded / 10).clamp(seeded.min(1), 12);
        let largest = seeded / 4;
        let any_size = seeded / 8;
        let mut seeds = Random::new(seed);
        let mut phase = |draw, inputs, seconds| Phase {
            draw,
            inputs,
            done: 0,
            share: if runs.is_some() { Duration::MAX } else { Duration::from_secs(seconds) },
            spent: Duration::ZERO,
            random: Random::new(seeds.bits()),
        };
        let phases = VecDeque::from([
            phase(P::tiny as fn(&mut Random) -> P, seeded - any_size - largest - hardest, 8),
            phase(|random| P::random(random, Shape::default()).lightened(), any_size, 3),
            phase(P::largest, largest, 6),
            phase(P::hardest, hardest, 3),
        ]);
        Self { opening, phases, skipped: 0, timed: P::timed_cases() }
    }

    /// Only the user's own inputs.
    pub fn given(inputs: Vec<Input<P>>) -> Self {
        let opening = inputs.into();
        Self { opening, phases: VecDeque::new(), skipped: 0, timed: Vec::new() }
    }

    /// For a solution that has failed already. A number of runs that the user chose stays.
    pub fn shorten(&mut self) {
        if let Some(phase) = self.phases.front_mut().filter(|phase| phase.share < Duration::MAX) {
            phase.inputs = phase.inputs.min(phase.done + SHORT_SEARCH);
            phase.share = Duration::MAX;
            self.phases.truncate(1);
        }
    }

    pub fn repeat_one_by_one(&mut self, cases: &[P], origin: &Origin) {
        for case in cases.iter().rev() {
            self.opening.push_front(Input { cases: vec![case.clone()], origin: origin.clone() });
        }
    }

    /// The inputs of this `origin` that are still to come.
    pub fn rest_of(self, origin: &Origin) -> Vec<Vec<P>> {
        let rest = self.opening.into_iter().take_while(|input| input.origin == *origin);
        rest.map(|input| input.cases).collect()
    }

    /// The next input, given how long the `last` one took.
    pub fn next(&mut self, last: Duration) -> Option<Input<P>> {
        if let Some(input) = self.opening.pop_front() {
            return Some(input);
        }
        let is_hardest = self.phases.len() == 1;
        let phase = self.phases.front_mut()?;
        if phase.done > 0 {
            phase.spent += last;
        } else if is_hardest {
            // Its first input may take this much longer than the one before.
            phase.spent = last.saturating_mul(10);
        }
        if phase.done == phase.inputs || phase.spent > phase.share {
            self.skipped += phase.inputs - phase.done;
            self.phases.pop_front();
            return self.next(last);
        }
        phase.done += 1;
        let cases = random_input(phase.draw, &mut phase.random);
        Some(Input { cases, origin: Origin::LargeOrRandom })
    }
}
