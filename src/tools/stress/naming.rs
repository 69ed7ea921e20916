//! Names a known mistake, or a pair, only if playing by it gives the solution's very numbers.

use super::shrink::Shrinker;
use super::Stress;

/// The mistakes that learners really make. Each is the plain solver with a rule changed.
pub trait Catalogue: Sized + 'static {
    type Rules: Copy + 'static;
    const RIGHT: Self::Rules;
    const MISTAKES: &'static [Mistake<Self::Rules>];

    /// Boards that tell the mistakes from each other.
    fn picking_boards() -> Vec<Self>;
    /// Other boards that do the same, and that also tell each from unlisted mistakes like it.
    fn confirming_boards() -> Vec<Self>;

    /// The answer by these `rules`. If they let a minimum start too low, it starts at `start`.
    fn play_by(&self, rules: &Self::Rules, start: i64) -> i64;
}

pub struct Mistake<R: 'static> {
    /// The ways in which people write it.
    pub variants: &'static [fn(&mut R)],
    /// `START` stands for where the minimum starts.
    pub advice: &'static str,
}

/// What the solution answered to a board.
pub struct Evidence<P> {
    board: P,
    answer: i64,
}

impl<P> Evidence<P> {
    /// A minimum that was never lowered may print as `inf`, which is no number.
    pub fn new(board: P, answer: Option<i64>) -> Self {
        Self { board, answer: answer.unwrap_or(i64::MAX) }
    }
}

/// One way to write one mistake.
#[derive(Clone)]
pub struct Variant<P: Stress> {
    advice: &'static str,
    apply: fn(&mut P::Rules),
}

/// One variant, or two of different mistakes.
type Suspect<P> = Vec<Variant<P>>;

pub struct Naming<P: Stress> {
    /// One for each mistake.
    pub sentences: Vec<String>,
    pub player: Player<P>,
}

/// Answers as a solution with some mistakes would.
pub struct Player<P: Stress> {
    rules: P::Rules,
    start: i64,
}

impl<P: Stress> Player<P> {
    fn new(variants: &[Variant<P>], start: i64) -> Self {
        let mut rules = P::RIGHT;
        variants.iter().for_each(|variant| (variant.apply)(&mut rules));
        Self { rules, start }
    }

    pub fn fits(&self, evidence: &[Evidence<P>]) -> bool {
        evidence.iter().all(|seen| seen.board.play_by(&self.rules, self.start) == seen.answer)
    }

    /// A simpler board on which the mistake still shows.
    pub fn shrink(&self, board: P) -> P {
        const MOST_PLAYS: usize = 1000;
        let mut shrinker = Shrinker::new(board);
        for _ in 0..MOST_PLAYS {
            let Some(simpler) = shrinker.next() else { break };
            if simpler.play_by(&self.rules, self.start) != simpler.answer() as i64 {
                shrinker.accept(simpler);
            }
        }
        shrinker.board
    }
}

/// The one constant that is read from the answers: the largest wrong one, if one below is right.
fn start<P: Stress>(evidence: &[Evidence<P>]) -> i64 {
    let (right, wrong): (Vec<_>, Vec<_>) =
        evidence.iter().partition(|seen| seen.answer == seen.board.answer() as i64);
    let largest = wrong.iter().map(|seen| seen.answer).max();
    largest.filter(|&largest| right.iter().any(|seen| seen.answer < largest)).unwrap_or(i64::MAX)
}

fn advice<P: Stress>(suspect: &Suspect<P>) -> Vec<&'static str> {
    suspect.iter().map(|variant| variant.advice).collect()
}

/// The variants that fit the `evidence`, or else the pairs. None, unless all have the same name.
pub fn pick<P: Stress>(evidence: &[Evidence<P>]) -> Vec<Suspect<P>> {
    let mut singles: Vec<Suspect<P>> = Vec::new();
    let mut pairs = Vec::new();
    for &Mistake { variants, advice } in P::MISTAKES {
        let own: Vec<_> = variants.iter().map(|&apply| vec![Variant { advice, apply }]).collect();
        for earlier in &singles {
            pairs.extend(own.iter().map(|variant| [&earlier[..], variant].concat()));
        }
        singles.extend(own);
    }
    let start = start(evidence);
    let fits = |variants: &[Variant<P>]| Player::new(variants, start).fits(evidence);
    let mut suspects: Vec<_> = singles.into_iter().filter(|single| fits(single)).collect();
    if suspects.is_empty() {
        // If the order matters, one of a pair undoes a part of the other.
        pairs.retain(|pair| fits(pair) && fits(&[pair[1].clone(), pair[0].clone()]));
        suspects = pairs;
    }
    if suspects.iter().any(|suspect| advice(suspect) != advice(&suspects[0])) {
        suspects.clear();
    }
    suspects
}

/// A suspect has to fit the `confirming` boards too, and only with all of its parts.
pub fn confirm<P: Stress>(
    suspects: Vec<Suspect<P>>,
    picking: &[Evidence<P>],
    confirming: &[Evidence<P>],
) -> Option<Naming<P>> {
    // Too many bugs make every answer 0 for that to show which one it is.
    if confirming.iter().all(|seen| seen.answer == confirming[0].answer) {
        return None;
    }
    let start = start(picking);
    let fits = |variants: &[Variant<P>]| Player::new(variants, start).fits(confirming);
    let is_confirmed = |suspect: &Suspect<P>| {
        fits(suspect) && !fits(&suspect[1..]) && !fits(&suspect[..suspect.len() - 1])
    };
    let suspect = suspects.into_iter().find(is_confirmed)?;
    let with_start = |advice: &str| advice.replace("START", &start.to_string());
    let mut sentences: Vec<_> = advice(&suspect).into_iter().map(with_start).collect();
    let subject = if suspect.len() == 1 { "This gives" } else { "Together, these two give" };
    let boards = confirming.len();
    *sentences.last_mut()? += &format!(" {subject} your answers on {boards} other boards too.");
    Some(Naming { sentences, player: Player::new(&suspect, start) })
}
