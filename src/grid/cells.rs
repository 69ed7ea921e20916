//! Sets of cells as bits.
//!
//! A column is a run of bits, floor first, with a spare bit on top that stops
//! carries. Columns are dealt to the words like cards, so a sideways step just
//! renames the words and shifts one. `Cells<15, 3>` holds 12 columns:
//!
//! ```text
//! word 0   | column  9 | column 6 | column 3 | column 0 |  <- bit 0
//! word 1   | column 10 | column 7 | column 4 | column 1 |
//! word 2   | column 11 | column 8 | column 5 | column 2 |
//! ```
//!
//! Flood-fill is a breadth-first search whose queue is such a set, so a whole
//! frontier (`o`) moves in one step:
//!
//! ```text
//! x x .      o . .      x o .      x x .
//! . x x  ->  . . .  ->  . . .  ->  . o .  -> and so on, until it is empty
//! ```

use std::fmt::Arguments;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

/// How many empty words a large grid skips at a time.
pub(super) const CHUNK: usize = 8;

/// A place on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell {
    /// Counts from 0 at the left.
    pub column: usize,
    /// Counts from 0 at the floor.
    pub level: usize,
}

/// A set of cells in a grid `H` high (1 to 64), stored in `WORDS` words.
/// `&`, `|` and `-` are intersection, union and difference, and `&=`, `|=` and `-=` assign them.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[must_use]
pub struct Cells<const H: usize, const WORDS: usize>(pub(super) [u64; WORDS]);

impl<const H: usize, const WORDS: usize> Cells<H, WORDS> {
    /// No cells.
    pub const EMPTY: Self = Self([0; WORDS]);
    /// The number of columns: each word holds `64 / (H + 1)`, or at least one.
    pub const WIDTH: usize = 64 / Self::PITCH * WORDS;

    /// `H`, checked. The other constants build on this, so a wrong height gives only this error.
    const HEIGHT: usize = {
        assert!(1 <= H && H <= 64, "the height of a grid is at most 64, and at least 1");
        H
    };
    /// The bits from one column of a word to the next.
    pub(super) const PITCH: usize = Self::HEIGHT + (H < 64) as usize;
    pub(super) const COLUMN: u64 = u64::MAX >> (64 - Self::HEIGHT);
    /// Bit 0 of every column in a word, just as 999999 / 99 = 10101.
    pub(super) const FLOOR: u64 = (!0 >> (64 % Self::PITCH)) / (!0 >> (64 - Self::PITCH));
    const INSIDE: u64 = Self::FLOOR * Self::COLUMN;

    /// The cells that pass `test`, which is called for each cell.
    /// Panics if the size does not fit the grid.
    pub fn from_fn(width: usize, height: usize, test: impl Fn(Cell) -> bool) -> Self {
        Self::planes::<1>(width, height, |cell| test(cell).into())[0]
    }

    /// For each of the low `P` bits, the cells whose value has it.
    pub(super) fn planes<const P: usize>(
        width: usize,
        height: usize,
        value: impl Fn(Cell) -> u8,
    ) -> [Self; P] {
        Self::check_size(width, height);
        let mut planes = [Self::EMPTY; P];
        // Moves bit i of a value to bit 16 * i, so one word gathers 16 levels of each plane.
        let spread = |cell| (u64::from(value(cell) & 15) * 0x2000_4000_8001) & 0x1_0001_0001_0001;
        for foot in (0..height).step_by(16) {
            for column in 0..width {
                let levels = (foot..height.min(foot + 16)).rev();
                let runs = levels.fold(0, |runs, level| 2 * runs + spread(Cell { column, level }));
                for (i, plane) in planes.iter_mut().enumerate() {
                    plane.add_column(column, ((runs >> (16 * i)) & 0xffff) << foot);
                }
            }
        }
        planes
    }

    /// Just `cell`. Panics if it lies outside the grid.
    pub fn only(cell: Cell) -> Self {
        Self::check_cell(cell);
        let mut cells = Self::EMPTY;
        cells.add_column(cell.column, 1 << cell.level);
        cells
    }

    pub(super) fn check_cell(cell: Cell) {
        if cell.column >= Self::WIDTH || cell.level >= H {
            Self::outside(format_args!("{:?}", cell));
        }
    }

    pub(super) fn check_size(width: usize, height: usize) {
        if width > Self::WIDTH || height > H {
            Self::outside(format_args!("a board {} wide and {} high", width, height));
        }
    }

    #[cold]
    pub(super) fn outside(what: Arguments) -> ! {
        panic!("outside the grid, which is {} wide and {} high: {}", Self::WIDTH, H, what)
    }

    #[inline(always)]
    pub(super) fn from_words(word: impl Fn(usize) -> u64) -> Self {
        let mut cells = Self::EMPTY;
        for i in 0..WORDS {
            cells.0[i] = word(i);
        }
        cells
    }

    #[inline(always)]
    pub(super) fn column(&self, x: usize) -> u64 {
        (self.0[x % WORDS] >> (x / WORDS * Self::PITCH)) & Self::COLUMN
    }

    #[inline(always)]
    pub(super) fn add_column(&mut self, x: usize, bits: u64) {
        self.0[x % WORDS] |= bits << (x / WORDS * Self::PITCH);
    }

    #[inline(always)]
    pub(super) fn remove_column(&mut self, x: usize, bits: u64) {
        self.0[x % WORDS] &= !(bits << (x / WORDS * Self::PITCH));
    }

    /// Whether `cell` is in the set.
    #[must_use]
    pub fn contains(&self, Cell { column, level }: Cell) -> bool {
        column < Self::WIDTH && level < H && (self.column(column) >> level) & 1 == 1
    }

    /// Whether the set has no cells.
    #[must_use]
    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        overlaid(&self.0) == 0
    }

    /// The number of cells.
    #[must_use]
    #[inline(always)]
    pub fn len(&self) -> usize {
        if WORDS < 4 * CHUNK {
            return count_ones(&self.0);
        }
        // A piece of a large grid leaves most words empty, and a test costs less than a count.
        let chunks = self.0.chunks_exact(CHUNK);
        let rest = count_ones(chunks.remainder());
        rest + chunks.filter(|words| overlaid(words) != 0).map(count_ones).sum::<usize>()
    }

    /// Any one of the cells, as a set.
    #[must_use]
    #[inline(always)]
    pub fn pick(&self) -> Option<Self> {
        let at = self.0.iter().position(|&word| word != 0)?;
        let bit = self.0[at] & self.0[at].wrapping_neg();
        Some(Self::from_words(|i| if i == at { bit } else { 0 }))
    }

    /// Every cell moved one step up. Cells that leave the grid are lost.
    #[inline(always)]
    pub fn up(self) -> Self {
        Self::from_words(|i| (self.0[i] << 1) & Self::INSIDE)
    }

    /// Every cell moved one step down.
    #[inline(always)]
    pub fn down(self) -> Self {
        Self::from_words(|i| (self.0[i] >> 1) & Self::INSIDE)
    }

    /// Every cell moved one step left.
    #[inline(always)]
    pub fn left(self) -> Self {
        let last = self.0[0].checked_shr(Self::PITCH as u32).unwrap_or(0);
        Self::from_words(|i| if i + 1 < WORDS { self.0[i + 1] } else { last })
    }

    /// Every cell moved one step right.
    #[inline(always)]
    pub fn right(self) -> Self {
        let first = self.0[WORDS - 1].checked_shl(Self::PITCH as u32).unwrap_or(0) & Self::INSIDE;
        Self::from_words(|i| if i > 0 { self.0[i - 1] } else { first })
    }

    /// The cells that share a side with one of these.
    #[inline(always)]
    pub fn neighbours(self) -> Self {
        // One pass over the words vectorises better than `up() | down()`.
        let left = self.left();
        let right = self.right();
        let upright = |word: u64| ((word << 1) | (word >> 1)) & Self::INSIDE;
        Self::from_words(|i| upright(self.0[i]) | left.0[i] | right.0[i])
    }

    /// These cells and all above them: `x | -x` in every column.
    #[inline(always)]
    pub fn and_above(self) -> Self {
        let negated = |i: usize| (self.0[i] ^ Self::INSIDE).wrapping_add(Self::FLOOR);
        Self::from_words(|i| (self.0[i] | negated(i)) & Self::INSIDE)
    }

    /// Flood-fill: these cells and all that they lead to, breadth first.
    /// `spread` takes a whole frontier and gives the cells one step on.
    ///
    /// **A grid does not know your board's size,** so `spread` has to keep inside it.
    ///
    /// ```
    /// # use gravity_grid::grid::{Board, Cell, Cells};
    /// let walls = Board::<7, 1>::from_rows(&[[0, 0, 0], [0, 9, 0], [0, 9, 0]]);
    /// let inside = Cells::from_fn(3, 3, |_| true);
    /// let empty = inside - walls.over(0);
    ///
    /// let goal = Cell { column: 2, level: 0 };
    /// let mut steps = 0;
    /// let mut steps_to_goal = None;
    /// let reached = Cells::only(Cell { column: 0, level: 0 }).flood(|frontier| {
    ///     if frontier.contains(goal) {
    ///         steps_to_goal = Some(steps);
    ///     }
    ///     steps += 1;
    ///     frontier.neighbours() & empty
    /// });
    /// assert_eq!(reached.len(), 7);
    /// assert_eq!(steps_to_goal, Some(6));
    /// ```
    #[inline(always)]
    pub fn flood(self, mut spread: impl FnMut(Self) -> Self) -> Self {
        let mut reached = self;
        let mut frontier = self;
        loop {
            frontier = spread(frontier) - reached;
            if frontier.is_empty() {
                return reached;
            }
            reached |= frontier;
        }
    }
}

#[inline(always)]
fn count_ones(words: &[u64]) -> usize {
    words.iter().map(|word| word.count_ones() as usize).sum()
}

/// The bits that any of the words has.
#[inline(always)]
pub(super) fn overlaid(words: &[u64]) -> u64 {
    words.iter().fold(0, |any, word| any | word)
}

/// An operator that works word by word, and its assigning form.
macro_rules! operator {
    ($Op:ident::$op:ident, $Assign:ident::$assign:ident, |$a:ident, $b:ident| $word:expr) => {
        impl<const H: usize, const WORDS: usize> $Op for Cells<H, WORDS> {
            type Output = Self;
            #[inline(always)]
            fn $op(mut self, other: Self) -> Self {
                self.$assign(other);
                self
            }
        }

        impl<const H: usize, const WORDS: usize> $Assign for Cells<H, WORDS> {
            #[inline(always)]
            fn $assign(&mut self, other: Self) {
                for i in 0..WORDS {
                    let ($a, $b) = (self.0[i], other.0[i]);
                    self.0[i] = $word;
                }
            }
        }
    };
}
operator!(BitAnd::bitand, BitAndAssign::bitand_assign, |a, b| a & b);
operator!(BitOr::bitor, BitOrAssign::bitor_assign, |a, b| a | b);
operator!(Sub::sub, SubAssign::sub_assign, |a, b| a & !b);
