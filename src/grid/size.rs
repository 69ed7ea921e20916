//! A puzzle's limits as a type, so that a small board does not pay for a large one.

/// A column must fit in one word. For up to 128 rows, write `u128` here.
pub(crate) type Word = u64;

pub(crate) const WORD_BITS: usize = Word::BITS as usize;

/// The type of a board with room for `rows`, `columns`, and values up to `most`.
/// It has room for a quarter turn too, unless it is over 64 columns wide.
///
/// ```
/// type Digits = gravity_grid::board!(30, 30, 9);
/// assert_eq!(Digits::from_text(&["12", "34"], "0123456789").get((1, 0)), 3);
/// ```
#[macro_export]
macro_rules! board {
    ($rows:expr, $columns:expr, $most:expr) => {
        $crate::grid::Board<
            { $crate::grid::size::height($rows, $columns) },
            { $crate::grid::size::words($rows, $columns) },
            { $crate::grid::size::bits($most as usize) },
        >
    };
}

/// The type of the sets of a [`board!`] with the same `rows` and `columns`.
///
/// ```
/// # use gravity_grid::{board, cells};
/// fn walls(maze: &board!(9, 9, 1)) -> cells!(9, 9) {
///     maze.holding(1)
/// }
/// ```
#[macro_export]
macro_rules! cells {
    ($rows:expr, $columns:expr) => {
        $crate::grid::Cells<
            { $crate::grid::size::height($rows, $columns) },
            { $crate::grid::size::words($rows, $columns) },
        >
    };
}

/// The longer side, if that leaves room for a turn.
pub const fn height(rows: usize, columns: usize) -> usize {
    if rows < columns && columns <= WORD_BITS {
        columns
    } else {
        rows
    }
}

/// With room for as many columns as the longer side has, so that a turn fits.
pub const fn words(rows: usize, columns: usize) -> usize {
    let width = if rows < columns { columns } else { rows };
    let columns_per_word = WORD_BITS / pitch(height(rows, columns));
    (width - 1) / columns_per_word + 1
}

pub const fn bits(most: usize) -> usize {
    assert!(most <= 255, "a value of a board is at most 255");
    (usize::BITS - (most | 1).leading_zeros()) as usize
}

/// The bits from one column of a word to the next. A spare bit between them stops carries.
/// Each constant of a set builds on this, so a wrong height gives this error first.
pub(crate) const fn pitch(height: usize) -> usize {
    assert!(
        1 <= height && height <= WORD_BITS,
        "a board has 1 to 64 rows. For up to 128 rows, give `type Word` in the pasted grid u128"
    );
    height + (height < WORD_BITS) as usize
}

/// A word whose `count` lowest bits are set.
#[inline(always)]
pub(crate) const fn low_bits(count: usize) -> Word {
    if count < WORD_BITS {
        (1 << count) - 1
    } else {
        Word::MAX
    }
}
