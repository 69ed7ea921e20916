//! Cutting boards down, for shrinking.

/// A run of rows, columns or cases to take out.
pub type Cut = std::ops::Range<usize>;

/// Ways to cut a run out of `length` things and keep at least `fewest`:
/// either half, then each one alone.
pub fn cuts(length: usize, fewest: usize) -> Vec<Cut> {
    let half = length / 2;
    let halves = [length - half..length, 0..half].into_iter().filter(|cut| cut.len() > 1);
    let singles = (0..length).map(|at| at..at + 1);
    halves.chain(singles).filter(|cut| length - cut.len() >= fewest).collect()
}
