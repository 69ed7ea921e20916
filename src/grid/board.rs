//! A value in every cell, kept as one set of cells for each bit of a value. Such a set is a plane.
//! So the cells of a value are found with a few operations on words, and no loop over cells.
//!
//! ```text
//! 1 2 2      x . .      . x x
//! 2 1 3  =   . x x      x . x      The 2s are in plane 1, and not in plane 0.
//!            plane 0    plane 1
//! ```

use super::cells::Bit;
use super::gravity::fall;
use super::size::{low_bits, Word, WORD_BITS};
use super::turn::{turn_board, Square};
use super::{Cells, Turn};
use std::fmt::{self, Debug, Formatter};

/// A rectangle of values, where 0 is empty. [`board!`](crate::board) picks the type's numbers.
/// `{:?}` draws it.
///
/// # Panics
///
/// A method panics if it is given a place outside the board, or has to store a size or
/// a value that the type has no room for.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[must_use]
pub struct Board<const H: usize, const WORDS: usize, const BITS: usize = 4> {
    pub(crate) planes: [Cells<H, WORDS>; BITS],
    rows: u32,
    columns: u32,
}

impl<const H: usize, const WORDS: usize, const BITS: usize> Board<H, WORDS, BITS> {
    const MOST: u8 = {
        assert!(1 <= BITS && BITS <= 8, "a value of a board has 1 to 8 bits");
        u8::MAX >> (8 - BITS)
    };

    /// A board of these `rows`, from the top. Panics if their lengths differ.
    pub fn from_rows(rows: &[impl AsRef<[u8]>]) -> Self {
        let columns = rows.first().map_or(0, |row| row.as_ref().len());
        for (row, values) in rows.iter().enumerate() {
            let cells = values.as_ref().len();
            assert!(cells == columns, "row {} has {} cells, but row 0 has {}", row, cells, columns);
        }
        Self::from_fn(rows.len(), columns, |(row, column)| rows[row].as_ref()[column])
    }

    /// A board of these `rows` of text. A cell's value is the place of its character in `legend`,
    /// so the first one is empty. Panics at any other character, or if the rows' lengths differ.
    ///
    /// ```
    /// # type Rocks = gravity_grid::board!(2, 3, 2);
    /// let rocks = Rocks::from_text(&["O.#", "..O"], ".O#");
    /// assert_eq!(rocks.to_rows(), [[1, 0, 2], [0, 0, 1]]);
    /// ```
    #[track_caller]
    pub fn from_text(rows: &[impl AsRef<str>], legend: &str) -> Self {
        let mut values = vec![Vec::new(); rows.len()];
        for (row, text) in rows.iter().enumerate() {
            for (column, letter) in text.as_ref().chars().enumerate() {
                values[row].push(place_in_legend(legend, letter, (row, column)));
            }
        }
        Self::from_rows(&values)
    }

    /// A board of this size. `value` is called once for each place, in reading order.
    pub fn from_fn(
        rows: usize,
        columns: usize,
        mut value: impl FnMut((usize, usize)) -> u8,
    ) -> Self {
        Self::check_room(rows, columns);
        // Values come row by row, but bits are stored by column. In between, a column is kept
        // as bytes, so that one multiplication can pack eight rows.
        let mut by_column = vec![[[0; 8]; WORD_BITS / 8]; columns];
        for row in 0..rows {
            for (column, bytes) in by_column.iter_mut().enumerate() {
                bytes[row / 8][row % 8] = Self::checked(value((row, column)));
            }
        }
        let mut planes = [Cells::EMPTY; BITS];
        for (column, bytes) in by_column.iter().enumerate() {
            for (bit, plane) in planes.iter_mut().enumerate() {
                plane.toggle(column, Self::pack_column(bytes, bit));
            }
        }
        Self { planes, rows: rows as u32, columns: columns as u32 }
    }

    /// One `bit` of each of a column's `H` values, with row 0 in the highest place.
    fn pack_column(bytes: &[[u8; 8]], bit: usize) -> Word {
        let eights = (H - 1) / 8 + 1;
        let each = bytes[..eights].iter().map(|&eight| bit_of_each(eight, bit));
        let packed = each.fold(0, |above, bits| (above << 8) | bits);
        // 20 rows are packed as 24, so the 4 lowest bits are of no row.
        let rows_too_many = 8 * eights - H;
        packed >> rows_too_many
    }

    /// The rows, from the top. Costs a step for each cell.
    #[must_use]
    pub fn to_rows(self) -> Vec<Vec<u8>> {
        let row = |row| (0..self.columns()).map(|column| self.get((row, column))).collect();
        (0..self.rows()).map(row).collect()
    }

    /// The number of rows.
    #[must_use]
    pub fn rows(&self) -> usize {
        self.rows as usize
    }

    /// The number of columns.
    #[must_use]
    pub fn columns(&self) -> usize {
        self.columns as usize
    }

    /// The value at `(row, column)`.
    #[must_use]
    #[track_caller]
    #[inline]
    pub fn get(&self, at: (usize, usize)) -> u8 {
        self.check_place(at);
        let Bit { word, index } = Cells::<H, WORDS>::bit(at);
        let mask: Word = 1 << index;
        let digit = |bit: usize| u8::from(self.planes[bit].words[word] & mask != 0);
        (0..BITS).map(|bit| digit(bit) << bit).sum()
    }

    /// Puts `value` at `(row, column)`.
    #[track_caller]
    #[inline]
    pub fn set(&mut self, at: (usize, usize), value: u8) {
        let changed = self.get(at) ^ Self::checked(value);
        let Bit { word, index } = Cells::<H, WORDS>::bit(at);
        for (bit, plane) in self.planes.iter_mut().enumerate() {
            plane.words[word] ^= Word::from(has_bit(changed, bit)) << index;
        }
    }

    /// All cells of the board.
    pub fn cells(&self) -> Cells<H, WORDS> {
        let rows = Cells::<H, WORDS>::FEET * (low_bits(H) - low_bits(H - self.rows()));
        let first_columns = |count: usize| rows & low_bits(count * Cells::<H, WORDS>::PITCH);
        let shared = self.columns() / WORDS;
        let [fewer, more] = [shared, shared + 1].map(first_columns);
        Cells::from_words(|i| if i < self.columns() % WORDS { more } else { fewer })
    }

    /// The set of the one cell at `(row, column)`.
    #[track_caller]
    pub fn only(&self, at: (usize, usize)) -> Cells<H, WORDS> {
        self.check_place(at);
        Cells::just(Cells::<H, WORDS>::bit(at))
    }

    /// The cells that hold `value`. 0 gives the empty cells.
    #[inline(always)]
    pub fn holding(&self, value: u8) -> Cells<H, WORDS> {
        if value > Self::MOST {
            return Cells::EMPTY;
        }
        // Keep the cells that agree with `value` in every bit.
        let mut cells = if value == 0 { self.cells() } else { Cells::ALL };
        for (bit, plane) in self.planes.iter().enumerate() {
            let invert = if has_bit(value, bit) { 0 } else { Word::MAX };
            cells &= Cells::from_words(|i| plane.words[i] ^ invert);
        }
        cells
    }

    /// The cells that hold more than `value`.
    #[inline(always)]
    pub fn over(&self, value: u8) -> Cells<H, WORDS> {
        // Compare from the lowest bit up. Where `value` has a 1, a cell needs
        // one to stay ahead; where it has a 0, a 1 puts a cell ahead.
        let value = value.min(Self::MOST);
        let mut greater = Cells::EMPTY;
        for (bit, &plane) in self.planes.iter().enumerate() {
            greater = if has_bit(value, bit) { greater & plane } else { greater | plane };
        }
        greater
    }

    /// Puts `value` in each of `cells`.
    #[track_caller]
    pub fn fill(&mut self, cells: Cells<H, WORDS>, value: u8) {
        if let Some(outside) = (cells - self.cells()).first() {
            self.check_place(outside);
        }
        let value = Self::checked(value);
        for (bit, plane) in self.planes.iter_mut().enumerate() {
            *plane = if has_bit(value, bit) { *plane | cells } else { *plane - cells };
        }
    }

    /// Empties those of `cells` that are on the board.
    #[inline(always)]
    pub fn remove(&mut self, cells: Cells<H, WORDS>) {
        for plane in &mut self.planes {
            *plane -= cells;
        }
    }

    /// Lets every block fall until it rests on a block, a `fixed` cell or the floor.
    /// A block in a `fixed` cell stays there, and bears what is above it.
    /// Costs a step for each row of the longest fall.
    ///
    /// ```
    /// # type Shaft = gravity_grid::board!(4, 1, 9);
    /// let mut shaft = Shaft::from_rows(&[[1], [0], [9], [0]]);
    /// shaft.fall(shaft.holding(9));
    /// assert_eq!(shaft.to_rows(), [[0], [1], [9], [0]]);
    /// ```
    #[inline(always)]
    pub fn fall(&mut self, fixed: Cells<H, WORDS>) {
        fall(&mut self.planes, fixed, self.rows);
    }

    /// Turns the whole board a quarter, in O(H log H). Its rows and columns swap.
    ///
    /// ```
    /// # type Small = gravity_grid::board!(2, 3, 9);
    /// # use gravity_grid::grid::Turn;
    /// let mut board = Small::from_rows(&[[1, 2, 3], [4, 5, 6]]);
    /// board.rotate(Turn::Clockwise);
    /// assert_eq!(board.to_rows(), [[4, 1], [5, 2], [6, 3]]);
    /// ```
    #[inline(always)]
    #[track_caller]
    pub fn rotate(&mut self, turn: Turn) {
        Self::check_room(self.columns(), self.rows());
        turn_board(&mut self.planes, [self.rows, self.columns], turn);
        std::mem::swap(&mut self.rows, &mut self.columns);
    }

    /// Turns the square with this corner and `side` a quarter, in O(side log side).
    /// All other cells stay. Panics if the square is empty or crosses an edge.
    ///
    /// ```
    /// # type Small = gravity_grid::board!(3, 3, 9);
    /// # use gravity_grid::grid::Turn;
    /// let mut board = Small::from_rows(&[[9, 1, 2], [9, 3, 4], [9, 9, 9]]);
    /// board.rotate_square((0, 1), 2, Turn::Clockwise);
    /// assert_eq!(board.to_rows(), [[9, 3, 1], [9, 4, 2], [9, 9, 9]]);
    /// ```
    #[track_caller]
    pub fn rotate_square(&mut self, top_left: (usize, usize), side: usize, turn: Turn) {
        self.check_place(top_left);
        let (top, left) = top_left;
        assert!(
            1 <= side && side <= self.rows() - top && side <= self.columns() - left,
            "a square of side {} at {:?} does not fit a board of {} rows and {} columns",
            side,
            top_left,
            self.rows,
            self.columns
        );
        Square { top, left, side }.turn(&mut self.planes, turn);
    }

    #[track_caller]
    fn check_place(&self, (row, column): (usize, usize)) {
        if row >= self.rows() || column >= self.columns() {
            self.outside((row, column));
        }
    }

    /// Apart from its check, because the code that formats a message slows the loops around it.
    #[cold]
    #[track_caller]
    fn outside(&self, at: (usize, usize)) -> ! {
        panic!("{:?} is outside a board of {} rows and {} columns", at, self.rows, self.columns)
    }

    #[track_caller]
    fn check_room(rows: usize, columns: usize) {
        let most_columns = Cells::<H, WORDS>::COLUMNS;
        assert!(
            rows <= H && columns <= most_columns,
            "a board of {} rows and {} columns does not fit this type: it has room for {} and {}",
            rows,
            columns,
            H,
            most_columns
        );
    }

    #[track_caller]
    fn checked(value: u8) -> u8 {
        if value > Self::MOST {
            Self::too_large(value);
        }
        value
    }

    /// Apart from `checked`, for the same reason as `outside`.
    #[cold]
    #[track_caller]
    fn too_large(value: u8) -> ! {
        panic!("the value {} does not fit this type: the most is {}", value, Self::MOST)
    }
}

#[track_caller]
fn place_in_legend(legend: &str, letter: char, at: (usize, usize)) -> u8 {
    match legend.chars().zip(0..=u8::MAX).find(|&(known, _)| known == letter) {
        Some((_, value)) => value,
        None => panic!("{:?} at {:?} is not in the legend {:?}", letter, at, legend),
    }
}

fn has_bit(value: u8, bit: usize) -> bool {
    (value >> bit) & 1 == 1
}

/// One bit of each byte, the first byte's highest. The multiplication moves bit `8 * i` to `56 + i`.
fn bit_of_each(bytes: [u8; 8], bit: usize) -> Word {
    let apart = (u64::from_be_bytes(bytes) >> bit) & 0x0101_0101_0101_0101;
    (apart.wrapping_mul(0x0102_0408_1020_4080) >> 56) as Word
}

/// Each row starts a new line, so that the columns line up after any label.
impl<const H: usize, const WORDS: usize, const BITS: usize> Debug for Board<H, WORDS, BITS> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let rows = self.to_rows();
        let digits = rows.iter().flatten().max().map_or(1, |most| most.to_string().len());
        let mark = |&value: &u8| match value {
            0 => format!("{:>digits$}", "."),
            _ => format!("{value:>digits$}"),
        };
        let line = |row: &Vec<u8>| row.iter().map(mark).collect::<Vec<_>>().join(" ");
        rows.iter().try_for_each(|row| write!(f, "\n{}", line(row)))
    }
}
