//! Every public method of the grid against a plain array, and every panic.
//! `tools/submission.rs` runs this file again, on the pasted grid with `u128` words.

#[allow(dead_code)]
#[path = "common/inputs.rs"]
mod inputs;

use gravity_grid::grid::{Board, Cells, Turn};
use gravity_grid::{board, cells};
use inputs::Dice;
use std::collections::{BTreeSet, VecDeque};

const WORD_BITS: usize = 64;
const TURNS: [Turn; 2] = [Turn::Clockwise, Turn::CounterClockwise];
const SIDES: [(isize, isize); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

type Place = (usize, usize);
/// In reading order.
type Places = BTreeSet<Place>;
type Array = Vec<Vec<u8>>;

fn places(array: &Array, test: impl Fn(u8) -> bool) -> Places {
    let all = (0..array.len()).flat_map(|row| (0..array[0].len()).map(move |column| (row, column)));
    all.filter(|&(row, column)| test(array[row][column])).collect()
}

fn stepped(from: &Places, (down, right): (isize, isize), within: &Places) -> Places {
    let step = |&(row, column): &Place| {
        Some((row.checked_add_signed(down)?, column.checked_add_signed(right)?))
    };
    from.iter().filter_map(step).filter(|at| within.contains(at)).collect()
}

/// The piece of `start`, which leaves `open`.
fn take_piece(open: &mut Places, start: Place) -> Places {
    let mut piece = Places::new();
    let mut queue = VecDeque::from([start]);
    while let Some(at @ (row, column)) = queue.pop_front() {
        if open.remove(&at) {
            piece.insert(at);
            queue.extend([(row + 1, column), (row.wrapping_sub(1), column)]);
            queue.extend([(row, column + 1), (row, column.wrapping_sub(1))]);
        }
    }
    piece
}

fn fall(array: &mut Array, fixed: &Places) {
    for column in 0..array[0].len() {
        let mut support = array.len();
        for row in (0..array.len()).rev() {
            if fixed.contains(&(row, column)) {
                support = row;
            } else if array[row][column] != 0 {
                support -= 1;
                array[support][column] = std::mem::take(&mut array[row][column]);
            }
        }
    }
}

fn turned(array: &Array, turn: Turn) -> Array {
    let columns = 0..array[0].len();
    match turn {
        Turn::Clockwise => {
            columns.map(|x| array.iter().rev().map(|row| row[x]).collect()).collect()
        }
        _ => columns.rev().map(|x| array.iter().map(|row| row[x]).collect()).collect(),
    }
}

/// A board, and the array that it must equal.
struct Pair<const H: usize, const WORDS: usize, const BITS: usize> {
    board: Board<H, WORDS, BITS>,
    array: Array,
    /// For the message of a failure.
    start: Array,
    dice: Dice,
}

impl<const H: usize, const WORDS: usize, const BITS: usize> Pair<H, WORDS, BITS> {
    const MOST: usize = (1 << BITS) - 1;

    /// The whole type, one row, one column, one cell, and smaller rectangles.
    fn check_type() {
        let room = WORD_BITS / (H + 1).min(WORD_BITS) * WORDS;
        let mut dice = Dice((H * WORDS + BITS) as u64);
        let mut sizes = vec![(H, room), (H.min(room), H.min(room)), (1, room), (H, 1), (1, 1)];
        sizes.extend((0..8).map(|_| (dice.between(1, H), dice.between(1, room))));
        for (rows, columns) in sizes {
            let filled = dice.choose(&[30, 60, 90, 100]);
            let mut value = || match dice.between(1, 100) <= filled {
                true => dice.between(1, Self::MOST) as u8,
                false => 0,
            };
            let array: Array = (0..rows).map(|_| (0..columns).map(|_| value()).collect()).collect();
            let board = Board::from_rows(&array);
            let mut pair = Self { board, start: array.clone(), array, dice: Dice(dice.0) };
            pair.agrees("from_rows");
            pair.check_values();
            pair.check_sets();
            pair.check_pieces();
            pair.check_turns(room);
            pair.check_changes();
        }
    }

    #[track_caller]
    fn check(&self, what: &str, holds: bool) {
        let name = std::any::type_name::<Board<H, WORDS, BITS>>();
        assert!(holds, "{what} on {name}, from {:?}: {:?}", self.start, self.board);
    }

    /// `==` also sees a stray bit outside the board.
    #[track_caller]
    fn agrees(&self, what: &str) {
        let (rows, columns) = (self.array.len(), self.array[0].len());
        let fresh = Board::from_fn(rows, columns, |(row, column)| self.array[row][column]);
        self.check(what, (self.board.rows(), self.board.columns()) == (rows, columns));
        self.check(what, self.board.to_rows() == self.array && self.board == fresh);
    }

    #[track_caller]
    fn same(&self, what: &str, cells: Cells<H, WORDS>, expected: &Places) {
        self.check(what, cells.iter().eq(expected.iter().copied()));
        self.check(what, cells.len() == expected.len() && cells.is_empty() == expected.is_empty());
        self.check(what, cells.first() == expected.first().copied());
    }

    fn any_place(&mut self) -> Place {
        let row = self.dice.between(0, self.array.len() - 1);
        (row, self.dice.between(0, self.array[0].len() - 1))
    }

    /// Near 60%, pieces wind the most. Near 100%, they have runs as long as a column.
    fn any_set(&mut self) -> (Cells<H, WORDS>, Places) {
        let percent = self.dice.choose(&[0, 10, 50, 60, 60, 90, 99]);
        let mut chosen = places(&self.array, |_| true);
        chosen.retain(|_| self.dice.between(1, 100) <= percent);
        let cells = chosen.iter().fold(Cells::EMPTY, |cells, &at| cells | self.board.only(at));
        (cells, chosen)
    }

    fn check_values(&mut self) {
        self.same("cells", self.board.cells(), &places(&self.array, |_| true));
        let any = self.dice.between(0, Self::MOST);
        for value in [0, 1, any, Self::MOST, Self::MOST + 1, 255].map(|value| value.min(255) as u8)
        {
            self.same("holding", self.board.holding(value), &places(&self.array, |v| v == value));
            self.same("over", self.board.over(value), &places(&self.array, |v| v > value));
        }
    }

    fn check_sets(&mut self) {
        let (a, plain_a) = self.any_set();
        let (b, plain_b) = self.any_set();
        self.same("&", a & b, &(&plain_a & &plain_b));
        self.same("|", a | b, &(&plain_a | &plain_b));
        self.same("-", a - b, &(&plain_a - &plain_b));
        for at in [self.any_place(), self.any_place(), (H, 0), (0, usize::MAX)] {
            self.check("contains", a.contains(at) == plain_a.contains(&at));
        }
        let around = SIDES.iter().flat_map(|&by| stepped(&plain_a, by, &plain_b));
        self.same("neighbours", a.neighbours(b), &around.collect());
        let (down, right) = self.any_place();
        let (down, right) = (down as isize, right as isize);
        let far = [(down, -right), (-down, right), (H as isize, 0), (0, isize::MIN), (0, 0)];
        for by in SIDES.into_iter().chain(far) {
            self.same(&format!("step {by:?}"), a.step(by, b), &stepped(&plain_a, by, &plain_b));
        }
    }

    fn check_pieces(&mut self) {
        let (cells, mut open) = self.any_set();
        if let Some(&start) = open.last() {
            let filled = self.board.only(start).flood(|frontier| frontier.neighbours(cells));
            self.same("flood", filled, &take_piece(&mut open.clone(), start));
        }
        let mut pieces = cells.pieces();
        while let Some(&start) = open.first() {
            let piece = pieces.next().unwrap_or(Cells::EMPTY);
            self.same("pieces", piece, &take_piece(&mut open, start));
        }
        self.check("the end of pieces", pieces.next().is_none());
    }

    fn check_turns(&mut self, room: usize) {
        for turn in TURNS {
            if self.board.columns() <= H && self.board.rows() <= room {
                self.board.rotate(turn);
                self.array = turned(&self.array, turn);
                self.agrees(&format!("rotate {turn:?}"));
            }
            for (top, left) in [(0, 0), self.any_place(), self.any_place()] {
                let most = (self.board.rows() - top).min(self.board.columns() - left);
                let side = if top == 0 { most } else { self.dice.between(1, most) };
                self.board.rotate_square((top, left), side, turn);
                let rows = &mut self.array[top..top + side];
                let square = rows.iter().map(|row| row[left..left + side].to_vec()).collect();
                for (row, new) in rows.iter_mut().zip(turned(&square, turn)) {
                    row[left..left + side].copy_from_slice(&new);
                }
                self.agrees(&format!("rotate_square ({top}, {left}) {side} {turn:?}"));
            }
        }
    }

    fn check_changes(&mut self) {
        let (row, column) = self.any_place();
        let value = self.dice.between(0, Self::MOST) as u8;
        self.board.set((row, column), value);
        self.array[row][column] = value;
        self.check("get", self.board.get((row, column)) == value);
        self.agrees("set");

        let (cells, plain) = self.any_set();
        self.board.fall(cells);
        fall(&mut self.array, &plain);
        self.agrees("fall among fixed cells");

        let (cells, plain) = self.any_set();
        self.board.fill(cells, value);
        plain.iter().for_each(|&(row, column)| self.array[row][column] = value);
        self.agrees("fill");

        let (cells, plain) = self.any_set();
        self.board.remove(cells);
        plain.iter().for_each(|&(row, column)| self.array[row][column] = 0);
        self.agrees("remove");

        self.board.fall(Cells::EMPTY);
        fall(&mut self.array, &Places::new());
        self.agrees("fall");
    }
}

#[test]
fn small_types_equal_a_plain_array() {
    Pair::<1, 2, 1>::check_type();
    Pair::<7, 1, 2>::check_type();
    Pair::<15, 3, 3>::check_type();
    Pair::<16, 6, 8>::check_type();
    Pair::<20, 8, 4>::check_type();
}

#[test]
fn large_types_equal_a_plain_array() {
    Pair::<{ WORD_BITS - 28 }, { WORD_BITS - 28 }, 5>::check_type();
    Pair::<{ WORD_BITS - 1 }, 3, 7>::check_type();
    Pair::<WORD_BITS, WORD_BITS, 6>::check_type();
}

#[test]
fn the_macros_leave_room_for_their_limits_and_for_a_turn() {
    let mut wide = <board!(3, 50, 255)>::from_fn(3, 50, |_| 255);
    wide.rotate(Turn::Clockwise);
    let all: cells!(3, 50) = wide.holding(255);
    assert_eq!(all.iter().last(), Some((49, 2)));
    let mut high = <board!(WORD_BITS, 2, 16)>::from_fn(WORD_BITS, 2, |_| 16);
    high.rotate(Turn::Clockwise);
    assert_eq!(high.get((1, WORD_BITS - 1)), 16);
    assert_eq!(<board!(2, 300, 0)>::from_fn(2, 300, |_| 0).holding(0).len(), 600);
}

#[test]
fn a_board_may_have_no_cells() {
    let mut board = Board::<7, 1>::from_rows(&Array::new());
    board.fall(Cells::EMPTY);
    board.rotate(Turn::Clockwise);
    assert!(board.holding(0).is_empty() && board.to_rows().is_empty());
}

#[test]
fn debug_draws_the_whole_board() {
    let board = Board::<7, 1>::from_rows(&[[0, 0, 0], [12, 3, 0]]);
    assert_eq!(format!("{board:?}"), "\n .  .  .\n12  3  .");
    assert_eq!(format!("{:?}", board.holding(3)), "\n. .\n. x");
}

type Small = Board<7, 1>;

fn small() -> Small {
    Small::from_rows(&[[1, 0, 2], [0, 3, 3]])
}

#[test]
fn text_is_read_through_its_legend() {
    assert_eq!(Small::from_text(&["O.#", ".■■"], ".O#■"), small());
    assert_eq!(Small::from_text(&["102".to_owned(), "033".to_owned()], "0123456789"), small());
    assert_eq!(<board!(2, 2, b'Z')>::from_rows(&["AB", "CD"]).get((1, 0)), b'C');
}

#[test]
fn values_are_asked_for_once_each_in_reading_order() {
    let mut numbers = vec![1, 0, 2, 0, 3, 3].into_iter();
    assert_eq!(Small::from_fn(2, 3, |_| numbers.next().unwrap()), small());
}

macro_rules! panics {
    ($($name:ident: $call:expr => $message:literal,)*) => {$(
        #[test]
        #[should_panic(expected = $message)]
        fn $name() {
            let _ = $call;
        }
    )*};
}

panics! {
    get_outside: small().get((2, 0)) => "(2, 0) is outside a board of 2 rows and 3 columns",
    set_outside: small().set((0, 5), 1) => "(0, 5) is outside a board of 2 rows and 3 columns",
    only_outside: small().only((0, 3)) => "(0, 3) is outside",
    fill_outside: small().fill(Small::from_fn(3, 1, |_| 0).cells(), 1) => "(2, 0) is outside",
    set_too_large: small().set((0, 0), 16) => "16 does not fit this type: the most is 15",
    fill_too_large: small().fill(Cells::EMPTY, 16) => "16 does not fit this type: the most is 15",
    from_fn_too_large: Small::from_fn(1, 1, |_| 16) => "16 does not fit this type: the most is 15",
    from_rows_too_large: Board::<7, 1, 1>::from_rows(&[[2]]) => "the most is 1",
    not_in_the_legend: Small::from_text(&["..", "■x"], ".■") => "'x' at (1, 1) is not in the legend",
    line_end_in_a_row: Small::from_text(&[".\r"], ".") => "'\\r' at (0, 1)",
    from_text_too_large: Board::<7, 1, 1>::from_text(&["#"], ".O#") => "the most is 1",
    uneven_text: Small::from_text(&["■■", "■"], ".■") => "row 1 has 1 cells, but row 0 has 2",
    uneven_rows: Small::from_rows(&[vec![1, 1], vec![1]]) => "row 1 has 1 cells, but row 0 has 2",
    too_many_rows: Small::from_fn(8, 1, |_| 0) => "a board of 8 rows and 1 columns does not fit",
    too_many_columns: Small::from_fn(1, 17, |_| 0) => "1 rows and 17 columns does not fit",
    no_room_to_turn: Small::from_fn(1, 8, |_| 0).rotate(TURNS[0]) => "8 rows and 1 columns",
    corner_outside: small().rotate_square((2, 0), 1, TURNS[0]) => "(2, 0) is outside",
    square_past_the_floor: small().rotate_square((0, 0), 3, TURNS[0]) => "side 3 at (0, 0) does not",
    square_past_the_side: small().rotate_square((0, 2), 2, TURNS[0]) => "side 2 at (0, 2) does not",
    empty_square: small().rotate_square((0, 0), 0, TURNS[0]) => "side 0 at (0, 0) does not",
}
