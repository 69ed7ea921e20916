//! Boards from and to rows, which a puzzle's input lists from the top.
//!
//! ```text
//! rows[0]   1 0 0    level 1
//! rows[1]   2 3 4    level 0
//! ```

use super::{Board, Cell, Cells};

impl<const H: usize, const WORDS: usize> Board<H, WORDS> {
    /// A board of these `rows`, from the top. The last one lies on the floor.
    /// Panics if their lengths differ, a value is over 15, or they do not fit the grid.
    ///
    /// ```
    /// # use gravity_grid::grid::{Board, Cell};
    /// let board = Board::<7, 1>::from_rows(&[[1, 0, 0], [2, 3, 4]]);
    /// assert_eq!(board.get(Cell { column: 0, level: 1 }), 1);
    /// ```
    pub fn from_rows(rows: &[impl AsRef<[u8]>]) -> Self {
        let width = rows.first().map_or(0, |row| row.as_ref().len());
        for (number, row) in rows.iter().map(AsRef::as_ref).enumerate() {
            let length = row.len();
            assert!(
                length == width,
                "row {} has {} cells, but row 0 has {}",
                number,
                length,
                width
            );
            let most = row.iter().copied().max().unwrap_or(0);
            assert!(most <= 15, "row {} has the value {}, but the most is 15", number, most);
        }
        let height = rows.len();
        Self::from_fn(width, height, |cell| rows[height - 1 - cell.level].as_ref()[cell.column])
    }

    /// The bottom left part of this size, as rows from the top. Costs a step for each cell.
    /// Panics if the size does not fit the grid.
    ///
    /// ```
    /// # use gravity_grid::grid::Board;
    /// let board = Board::<7, 1>::from_rows(&[[2, 3]]);
    /// assert_eq!(board.to_rows(3, 2), [[0, 0, 0], [2, 3, 0]]);
    /// ```
    #[must_use]
    pub fn to_rows(self, width: usize, height: usize) -> Vec<Vec<u8>> {
        Cells::<H, WORDS>::check_size(width, height);
        let row = |level| (0..width).map(|column| self.get(Cell { column, level })).collect();
        (0..height).rev().map(row).collect()
    }
}
