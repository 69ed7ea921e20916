//! Properties of the grid, at heights that pack into words in every way.

mod common;

use common::inputs::Dice;
use gravity_grid::grid::{Board, Cell, Cells, Turn};
use std::collections::{HashSet, VecDeque};

/// A random square board, which `Debug` prints as columns from the floor up.
#[derive(Debug)]
pub struct Picture(Vec<Vec<i8>>);

const FIXED: i8 = -1;

impl Picture {
    fn side(&self) -> usize {
        self.0.len()
    }

    fn at(&self, cell: Cell) -> i8 {
        self.0[cell.column][cell.level]
    }

    fn cells(&self) -> impl Iterator<Item = Cell> {
        let side = self.side();
        (0..side * side).map(move |at| Cell { column: at % side, level: side - 1 - at / side })
    }

    fn set<const H: usize, const WORDS: usize>(
        &self,
        test: impl Fn(Cell) -> bool,
    ) -> Cells<H, WORDS> {
        Cells::from_fn(self.side(), self.side(), test)
    }

    fn board<const H: usize, const WORDS: usize>(&self) -> Board<H, WORDS> {
        Board::from_fn(self.side(), self.side(), |cell| self.at(cell).max(0) as u8)
    }
}

/// The cells that are joined to `start`. It empties them in `columns`.
fn take_piece(columns: &mut [Vec<i8>], start: Cell) -> HashSet<Cell> {
    let mut piece = HashSet::new();
    let mut queue = VecDeque::from([start]);
    while let Some(cell @ Cell { column: x, level: y }) = queue.pop_front() {
        let value = columns.get_mut(x).and_then(|column| column.get_mut(y));
        if value.map_or(0, std::mem::take) > 0 {
            piece.insert(cell);
            queue.extend([x + 1, x.wrapping_sub(1)].map(|x| at(x, y)));
            queue.extend([y + 1, y.wrapping_sub(1)].map(|y| at(x, y)));
        }
    }
    piece
}

/// Makes a test that checks a property on many pictures, on each size of grid.
macro_rules! property {
    ($name:ident) => {
        property!($name: <3, 1> <7, 1> <15, 3> <16, 6> <20, 8> <31, 16> <32, 40> <63, 63> <64, 64>);
    };
    ($name:ident: $(<$height:literal, $words:literal>)*) => {
        #[test]
        fn $name() {
            $(for picture in pictures(Cells::<$height, $words>::WIDTH.min($height)) {
                properties::$name::<$height, $words>(&picture);
            })*
        }
    };
}

fn pictures(largest: usize) -> impl Iterator<Item = Picture> {
    let mut dice = Dice(largest as u64);
    (0..30).map(move |run| {
        let side = if run % 2 == 0 { largest } else { dice.between(1, largest) };
        let mut values: Vec<_> = (FIXED..=15).collect();
        values.extend(vec![0; dice.between(0, 30)]);
        Picture(dice.rows(side, side, &values))
    })
}

property!(sets_match_their_cells);
property!(four_rotations_change_nothing);
property!(a_square_turns_and_the_rest_stays: <3, 1> <7, 1> <15, 3> <20, 8> <31, 16> <40, 70> <64, 64>);
property!(rows_go_in_and_come_back: <3, 1> <15, 3> <20, 8> <64, 64>);
property!(gravity_keeps_order_and_is_idempotent);
property!(a_fill_equals_a_queue_based_bfs);

#[test]
fn pieces_equal_those_of_a_queue_on_any_width_and_height() {
    let mut dice = Dice(1);
    let sizes = [
        properties::pieces_equal_those_of_a_queue::<1, 13>,
        properties::pieces_equal_those_of_a_queue::<7, 1>,
        properties::pieces_equal_those_of_a_queue::<15, 14>,
        properties::pieces_equal_those_of_a_queue::<20, 8>,
        properties::pieces_equal_those_of_a_queue::<31, 16>,
        properties::pieces_equal_those_of_a_queue::<40, 70>,
        properties::pieces_equal_those_of_a_queue::<63, 63>,
        properties::pieces_equal_those_of_a_queue::<64, 3>,
        properties::pieces_equal_those_of_a_queue::<64, 64>,
    ];
    for check in sizes {
        // Near 60%, pieces wind the most. Near 100%, they have runs as long as a column.
        for percent in [20, 50, 58, 60, 62, 70, 90, 99, 100] {
            check(percent, &mut dice);
        }
    }
}

#[test]
fn a_piece_is_filled_from_any_cell_of_a_full_column() {
    let column = Cells::<64, 64>::from_fn(1, 64, |_| true);
    for seed in column {
        assert_eq!(column.next_piece(&mut Cells::only(seed), 1), Some(column), "{seed:?}");
    }
}

#[test]
fn a_seed_outside_the_set_is_ignored_and_stays() {
    let board = Board::<7, 1>::from_rows(&[[2, 1, 1]]);
    let mut unseen = board.over(0);
    assert_eq!(board.holding(1).next_piece(&mut unseen, 3), None);
    assert_eq!(unseen, board.holding(2));
}

/// The way that `docs/grid.md` gives for values over 15.
#[test]
fn two_boards_of_parts_fall_alike() {
    let mut dice = Dice(1);
    let mut value = |_| if dice.between(0, 1) == 0 { 0 } else { dice.between(1, 225) as u8 };
    let mut columns = [[0; 20]; 24].map(|column| column.map(&mut value));
    let before = columns;
    let part = |of: fn(u8) -> u8| {
        let mut board = Board::<20, 8>::from_fn(24, 20, |cell| {
            before[cell.column][cell.level].checked_sub(1).map_or(0, |less| of(less) + 1)
        });
        board.fall(Cells::EMPTY);
        board
    };
    let (highs, lows) = (part(|less| less / 15), part(|less| less % 15));
    columns.iter_mut().for_each(|column| column.sort_by_key(|&value| value == 0));
    for cell in Cells::<20, 8>::from_fn(24, 20, |_| true) {
        let value = highs.get(cell).saturating_sub(1) * 15 + lows.get(cell);
        assert_eq!(value, columns[cell.column][cell.level], "{cell:?} of {before:?}");
    }
}

fn at(column: usize, level: usize) -> Cell {
    Cell { column, level }
}

#[test]
fn debug_draws_the_part_in_use() {
    let mut board = Board::<7, 1>::from_fn(0, 0, |_| 0);
    assert_eq!(format!("{board:?}"), "\n.");
    board.set(at(2, 0), 7);
    board.set(at(0, 1), 12);
    assert_eq!(format!("{board:?}"), "\n12  .  .\n .  .  7");
    assert_eq!(format!("{:?}", board.over(0)), "\nx . .\n. . x");
}

#[test]
fn only_four_bits_of_a_value_are_kept() {
    let mut board = Board::<7, 1>::from_fn(2, 1, |_| 26);
    board.set(at(1, 0), 16);
    assert_eq!([board.get(at(0, 0)), board.get(at(1, 0))], [10, 0]);
}

#[test]
fn a_panic_says_what_is_wrong() {
    type Small = Board<7, 1>;
    fn empty() -> Small {
        Small::from_fn(0, 0, |_| 0)
    }
    let calls: [(fn(), &str); 10] = [
        (
            || empty().set(at(0, 7), 1),
            "outside the grid, which is 8 wide and 7 high: Cell { column: 0, level: 7 }",
        ),
        (|| empty().rotate(8), "high: a square of side 8"),
        (
            || empty().rotate_square(at(7, 6), 2, Turn::Clockwise),
            "side 2 from Cell { column: 7, level: 6 }",
        ),
        (|| empty().rotate_square(at(0, 0), 2, Turn::Clockwise), "outside the grid"),
        (|| empty().rotate_square(at(0, 7), 1, Turn::Clockwise), "outside the grid"),
        (|| empty().rotate_square(at(0, 0), 0, Turn::Clockwise), "outside the grid"),
        (|| _ = empty().to_rows(9, 1), "high: a board 9 wide and 1 high"),
        (|| _ = Small::from_rows(&[[0]; 8]), "high: a board 1 wide and 8 high"),
        (|| _ = Small::from_rows(&[&[1, 2][..], &[3]]), "row 1 has 1 cells, but row 0 has 2"),
        (|| _ = Small::from_rows(&[[15], [16]]), "row 1 has the value 16"),
    ];
    for (call, words) in calls {
        let panic = std::panic::catch_unwind(call).expect_err(words);
        let message = panic.downcast_ref::<String>().unwrap();
        assert!(message.contains(words), "{message}");
    }
}

#[test]
fn sets_can_be_changed_in_place_and_hashed() {
    let [a, b, c] = [0, 1, 2].map(|column| Cells::<7, 1>::only(at(column, 0)));
    let mut set = a | b;
    set |= b | c;
    set -= a;
    set &= a | c;
    assert_eq!(set.into_iter().collect::<Vec<_>>(), [at(2, 0)]);
    assert_eq!(HashSet::from([a, c, set]).len(), 2);
    let boards = [1, 9, 1].map(|value| Board::<7, 1>::from_fn(1, 1, |_| value));
    assert_eq!(HashSet::from(boards).len(), 2);
}

mod properties {
    use super::*;

    pub fn sets_match_their_cells<const H: usize, const WORDS: usize>(picture: &Picture) {
        let board = picture.board::<H, WORDS>();
        for value in [1, 6, 15, 16, 17, 127] {
            assert_eq!(
                board.holding(value),
                picture.set(|cell| picture.at(cell) == value as i8),
                "{picture:?}"
            );
            assert_eq!(
                board.over(value),
                picture.set(|cell| picture.at(cell) > value as i8),
                "{picture:?}"
            );
        }
        let set = board.over(12);
        assert_eq!(
            set.len(),
            picture.cells().filter(|&cell| set.contains(cell)).count(),
            "{picture:?}"
        );
        assert!(set.iter().eq(picture.cells().filter(|&cell| set.contains(cell))), "{picture:?}");
        let mut rebuilt = Board::from_fn(picture.side(), picture.side(), |_| 5);
        for cell in picture.cells() {
            rebuilt.set(cell, board.get(cell));
        }
        assert_eq!(rebuilt, board, "{picture:?}");
        assert_eq!(set.first(), picture.cells().find(|&cell| set.contains(cell)), "{picture:?}");

        let whole = |test: &dyn Fn(Cell) -> bool| {
            Cells::<H, WORDS>::from_fn(Cells::<H, WORDS>::WIDTH, H, test)
        };
        let moved = |right: isize, up: isize| {
            whole(&|Cell { column, level }| {
                set.contains(Cell {
                    column: column.wrapping_add_signed(-right),
                    level: level.wrapping_add_signed(-up),
                })
            })
        };
        let steps = [moved(0, 1), moved(0, -1), moved(-1, 0), moved(1, 0)];
        assert_eq!([set.up(), set.down(), set.left(), set.right()], steps, "{picture:?}");
        assert_eq!(set.neighbours(), steps[0] | steps[1] | steps[2] | steps[3], "{picture:?}");
        let above =
            whole(&|cell| (0..=cell.level).any(|level| set.contains(Cell { level, ..cell })));
        assert_eq!(set.and_above(), above, "{picture:?}");
    }

    pub fn four_rotations_change_nothing<const H: usize, const WORDS: usize>(picture: &Picture) {
        let (start, side) = (picture.board::<H, WORDS>(), picture.side());
        let mut board = start;
        board.rotate(side);
        for Cell { column, level } in picture.cells() {
            let before = start.get(Cell { column: level, level: side - 1 - column });
            assert_eq!(board.get(Cell { column, level }), before, "{picture:?}");
        }
        (0..3).for_each(|_| board.rotate(side));
        assert_eq!(board, start, "{picture:?}");

        let corner = side / 2 + 1;
        let inside = start.over(0) & Cells::from_fn(corner, corner, |_| true);
        assert_eq!(start.over(0).rotated(corner), inside.rotated(corner), "{picture:?}");
    }

    pub fn gravity_keeps_order_and_is_idempotent<const H: usize, const WORDS: usize>(
        picture: &Picture,
    ) {
        // A fixed cell may be empty, or hold a block.
        let is_fixed = |value| [FIXED, 9, 15].contains(&value);
        let mut settled = Picture(picture.0.clone());
        for shaft in
            settled.0.iter_mut().flat_map(|column| column.split_mut(|&cell| is_fixed(cell)))
        {
            shaft.sort_by_key(|&cell| cell == 0);
        }
        let mut board = picture.board::<H, WORDS>();
        for _ in 0..2 {
            board.fall(picture.set(|cell| is_fixed(picture.at(cell))));
            assert_eq!(board, settled.board(), "{picture:?}");
        }
    }

    pub fn a_square_turns_and_the_rest_stays<const H: usize, const WORDS: usize>(
        picture: &Picture,
    ) {
        // The whole grid, which may be wider than it is high, is tiled with the picture.
        let width = Cells::<H, WORDS>::WIDTH;
        let tile = |at: usize| at % picture.side();
        let value = |row, column| picture.0[tile(row)][tile(column)].max(0) as u8;
        let old: Vec<Vec<_>> =
            (0..H).map(|row| (0..width).map(|x| value(row, x)).collect()).collect();
        let mut dice = Dice(
            picture.0.concat().iter().map(|&value| value.unsigned_abs() as u64).sum::<u64>() + 1,
        );
        for turn in [Turn::Clockwise, Turn::CounterClockwise] {
            let side = dice.between(1, picture.side());
            let side = dice.choose(&[side, picture.side()]);
            let (top, left) = (dice.between(0, H - side), dice.between(0, width - side));
            let mut new = old.clone();
            for (row, column) in (0..side * side).map(|at| (at / side, at % side)) {
                new[top + row][left + column] = match turn {
                    Turn::Clockwise => old[top + side - 1 - column][left + row],
                    Turn::CounterClockwise => old[top + column][left + side - 1 - row],
                };
            }
            let mut board = Board::<H, WORDS>::from_rows(&old);
            let corner = at(left, H - 1 - top);
            let large = board.over(7).rotated_square(corner, side, turn);
            board.rotate_square(corner, side, turn);
            assert_eq!(large, board.over(7), "{turn:?}, {side} at ({top}, {left}) of {old:?}");
            assert_eq!(
                board.to_rows(width, H),
                new,
                "{turn:?}, {side} at ({top}, {left}) of {old:?}"
            );
        }
    }

    pub fn rows_go_in_and_come_back<const H: usize, const WORDS: usize>(picture: &Picture) {
        let (width, height) = (picture.side(), picture.side() / 2 + 1);
        let value = |cell| picture.at(cell).max(0) as u8;
        let row = |level| (0..width).map(|column| value(at(column, level))).collect();
        let rows: Vec<Vec<_>> = (0..height).rev().map(row).collect();
        let board = Board::<H, WORDS>::from_rows(&rows);
        assert_eq!(board, Board::from_fn(width, height, value), "{picture:?}");
        assert_eq!(board.to_rows(width, height), rows, "{picture:?}");
    }

    pub fn a_fill_equals_a_queue_based_bfs<const H: usize, const WORDS: usize>(picture: &Picture) {
        let blocks = picture.board::<H, WORDS>().over(0);
        let mut unseen = blocks;
        let mut columns = picture.0.clone();
        while let Some(start) = unseen.first() {
            let seen = take_piece(&mut columns, start);
            let piece = Cells::only(start).flood(|frontier| frontier.neighbours() & blocks);
            assert_eq!(piece.iter().collect::<HashSet<_>>(), seen, "{picture:?}");
            unseen -= piece;
        }
    }

    /// `percent` of the whole grid is in the set. Seeds lie anywhere, also outside the set.
    pub fn pieces_equal_those_of_a_queue<const H: usize, const WORDS: usize>(
        percent: usize,
        dice: &mut Dice,
    ) {
        let width = Cells::<H, WORDS>::WIDTH;
        let mut scatter = |percent| {
            let columns = dice.rows(H, width, &[vec![1; percent], vec![0; 100 - percent]].concat());
            (Cells::<H, WORDS>::from_fn(width, H, |at| columns[at.column][at.level] > 0), columns)
        };
        let (set, columns) = scatter(percent);
        for (seed_percent, least) in [(100, 0), (30, 4), (2, 1)] {
            let (seeds, _) = scatter(seed_percent);
            let input = format!("at least {least} in {set:?}\nfrom {seeds:?}");
            let mut columns = columns.clone();
            let mut unseen = seeds;
            let mut found = HashSet::new();
            while let Some(piece) = set.next_piece(&mut unseen, least) {
                assert!(found.insert(piece), "{input}");
                assert_eq!(piece.len(), piece.iter().count(), "{input}");
            }
            let wanted: HashSet<_> = (seeds & set)
                .iter()
                .map(|seed| take_piece(&mut columns, seed))
                .filter(|piece| piece.len() >= least.max(1))
                .map(|piece| piece.into_iter().fold(Cells::EMPTY, |all, at| all | Cells::only(at)))
                .collect();
            assert!(found == wanted, "{input}");
            assert_eq!(unseen, seeds - set, "{input}");
        }
    }
}
