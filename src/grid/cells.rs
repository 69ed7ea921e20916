//! Sets of cells as bits.
//!
//! A column is a run of bits, with row 0 in the highest. A spare bit on top stops carries.
//! A board of fewer than `H` rows leaves the low bits unused, so a place has the same bit on
//! every board, and a set needs no size. Columns go to the words in turn, so a sideways step
//! just renames the words and shifts one. `Cells<15, 3>` holds 12 columns:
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

use super::size::{low_bits, pitch, Word, WORD_BITS};
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

/// A set of cells, in `WORDS` words with room for `H` rows. [`cells!`](crate::cells) picks both.
/// `&`, `|` and `-` are intersection, union and difference, and `&=`, `|=` and `-=` assign them.
///
/// A set has no size, so each move takes the cells `within` which it may end.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[must_use]
pub struct Cells<const H: usize, const WORDS: usize> {
    pub(crate) words: [Word; WORDS],
}

/// Where a cell is stored.
#[derive(Clone, Copy)]
pub(crate) struct Bit {
    pub word: usize,
    pub index: usize,
}

impl<const H: usize, const WORDS: usize> Cells<H, WORDS> {
    /// No cells.
    pub const EMPTY: Self = Self { words: [0; WORDS] };

    /// The bits from one column of a word to the next.
    pub(crate) const PITCH: usize = pitch(H);
    /// How many there is room for: each word holds as many as fit in it whole.
    pub(crate) const COLUMNS: usize = WORD_BITS / Self::PITCH * WORDS;
    /// Bit 0 of every column in a word, just as 999999 / 99 = 10101.
    pub(crate) const FEET: Word = (Word::MAX >> (WORD_BITS % Self::PITCH)) / low_bits(Self::PITCH);
    /// Every cell that there is room for.
    pub(crate) const ALL: Self = Self { words: [Self::FEET * low_bits(H); WORDS] };

    /// Whether the cell at `(row, column)` is in the set.
    #[must_use]
    pub fn contains(&self, (row, column): (usize, usize)) -> bool {
        row < H && column < Self::COLUMNS && (self.column(column) >> (H - 1 - row)) & 1 == 1
    }

    /// Whether the set has no cells.
    #[must_use]
    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        overlaid(&self.words) == 0
    }

    /// The number of cells.
    #[must_use]
    #[inline(always)]
    pub fn len(&self) -> usize {
        /// How many empty words a large set skips at a time.
        const CHUNK: usize = 8;
        if WORDS < 4 * CHUNK {
            return count_ones(&self.words);
        }
        // A piece of a large board leaves most words empty, and a test costs less than a count.
        let chunks = self.words.chunks_exact(CHUNK);
        let rest = count_ones(chunks.remainder());
        rest + chunks.filter(|words| overlaid(words) != 0).map(count_ones).sum::<usize>()
    }

    /// The cells of `within` that share a side with one of these.
    #[inline(always)]
    pub fn neighbours(self, within: Self) -> Self {
        let left = self.sideways(-1);
        let right = self.sideways(1);
        // One pass over the words vectorises better than a step up and a step down.
        let upright = |word: Word| (word << 1) | (word >> 1);
        within & Self::from_words(|i| upright(self.words[i]) | left.words[i] | right.words[i])
    }

    /// The cells of `within` that are `(down, right)` from one of these. `(-1, 0)` is one row up.
    #[inline(always)]
    pub fn step(self, (down, right): (isize, isize), within: Self) -> Self {
        if down.unsigned_abs() >= H || right.unsigned_abs() >= Self::COLUMNS {
            return Self::EMPTY;
        }
        let moved = self.sideways(right);
        // A shift moves the other rows into the next column of their word.
        let rows_in_reach = Self::FEET * (shifted(low_bits(H), -down) & low_bits(H));
        within & Self::from_words(|i| shifted(moved.words[i], -down) & rows_in_reach)
    }

    /// Flood-fill: these cells and all that they lead to, breadth first. `spread` takes a
    /// whole frontier and gives the cells one step on. It runs once for each distance, from 0.
    /// Any kind of step will do, such as a knight's move.
    ///
    /// ```
    /// # type Maze = gravity_grid::board!(3, 3, 1);
    /// let maze = Maze::from_rows(&[[0, 0, 0], [0, 1, 0], [0, 1, 0]]);
    /// let open = maze.holding(0);
    /// let mut by_distance = Vec::new();
    /// let reached = maze.only((2, 0)).flood(|frontier| {
    ///     by_distance.push(frontier);
    ///     frontier.neighbours(open)
    /// });
    /// assert_eq!(reached, open);
    /// assert!(by_distance[6].contains((2, 2)));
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

    /// Moved `right` columns. It may leave bits past the last column.
    #[inline(always)]
    fn sideways(self, right: isize) -> Self {
        let words = right.rem_euclid(WORDS as isize) as usize;
        let bits = right.div_euclid(WORDS as isize) * Self::PITCH as isize;
        Self::from_words(|i| match i.checked_sub(words) {
            Some(from) => shifted(self.words[from], bits),
            None => shifted(self.words[i + WORDS - words], bits + Self::PITCH as isize),
        })
    }

    /// Any one of the cells. For a search that needs no order.
    #[inline(always)]
    pub(crate) fn any_bit(&self) -> Option<Bit> {
        let word = self.words.iter().position(|&word| word != 0)?;
        Some(Bit { word, index: self.words[word].trailing_zeros() as usize })
    }

    #[inline(always)]
    pub(crate) fn just(bit: Bit) -> Self {
        Self::from_words(|i| if i == bit.word { 1 << bit.index } else { 0 })
    }

    #[inline(always)]
    pub(crate) fn from_words(word: impl Fn(usize) -> Word) -> Self {
        let mut cells = Self::EMPTY;
        for i in 0..WORDS {
            cells.words[i] = word(i);
        }
        cells
    }

    #[inline(always)]
    pub(crate) const fn bit((row, column): (usize, usize)) -> Bit {
        Bit { word: column % WORDS, index: column / WORDS * Self::PITCH + (H - 1 - row) }
    }

    #[inline(always)]
    pub(super) fn place(Bit { word, index }: Bit) -> (usize, usize) {
        (H - 1 - index % Self::PITCH, index / Self::PITCH * WORDS + word)
    }

    /// The bits of column `x`, at the low end of a word.
    #[inline(always)]
    pub(super) fn column(&self, x: usize) -> Word {
        (self.words[x % WORDS] >> (x / WORDS * Self::PITCH)) & low_bits(H)
    }

    /// Adds these `bits` of column `x` where they are missing, and removes them where they are not.
    #[inline(always)]
    pub(super) fn toggle(&mut self, x: usize, bits: Word) {
        self.words[x % WORDS] ^= bits << (x / WORDS * Self::PITCH);
    }
}

/// Moved towards the high bits, or the low ones if `by` is negative.
#[inline(always)]
fn shifted(word: Word, by: isize) -> Word {
    let shift = if by < 0 { word.checked_shr(-by as u32) } else { word.checked_shl(by as u32) };
    shift.unwrap_or(0)
}

#[inline(always)]
fn count_ones(words: &[Word]) -> usize {
    words.iter().map(|word| word.count_ones() as usize).sum()
}

/// The bits that any of the words has.
#[inline(always)]
pub(super) fn overlaid(words: &[Word]) -> Word {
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
                    let ($a, $b) = (self.words[i], other.words[i]);
                    self.words[i] = $word;
                }
            }
        }
    };
}
operator!(BitAnd::bitand, BitAndAssign::bitand_assign, |a, b| a & b);
operator!(BitOr::bitor, BitOrAssign::bitor_assign, |a, b| a | b);
operator!(Sub::sub, SubAssign::sub_assign, |a, b| a & !b);
