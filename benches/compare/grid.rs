//! Times the grid beside plain arrays, and prints a table of plain time over grid time.
//! `main.rs` pastes the grid below this file, and builds it as a judge would.
//! With `--cfg wide` it gives one more column of the table, for a grid with `u128` words.

use grid::{Board, Turn};
use std::hint::black_box;
use std::time::{Duration, Instant};

/// Rows from the top.
type Array<const N: usize> = [[u8; N]; N];

const WALL: u8 = 9;
const COLOURS: u8 = 4;
/// With fewer boards, the processor would learn each one's branches.
const BOARDS: usize = 16;

#[derive(Clone, Copy)]
enum Work {
    LargestGroup,
    Gravity,
    /// With the side of a tile. One that is too large is cut to the board.
    TurnTiles(usize),
    /// Down, right, up and left. The grid has to turn for that, and an array does not.
    Tilt,
    /// Each cell is read and written alone.
    SpreadDust,
}

#[derive(Clone, Copy)]
enum Layout {
    /// Each cell is any of these.
    Random(&'static [u8]),
    Corridor,
}

const MIXED: Layout = Layout::Random(&[0, 1, 2, 3, 12]);
/// Falls are long here, which is the worst case for the grid's gravity.
const FEW_WALLS: Layout =
    Layout::Random(&[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, WALL]);
const TASKS: [(&str, Work, Layout); 10] = [
    ("Every group of four random colours", Work::LargestGroup, Layout::Random(&[1, 2, 3, 4])),
    ("One wide open area", Work::LargestGroup, Layout::Random(&[0, 1, 1, 1, 1])),
    ("One winding corridor", Work::LargestGroup, Layout::Corridor),
    ("Gravity among walls", Work::Gravity, Layout::Random(&[0, 1, 2, 3, 4, WALL])),
    ("Gravity on a half empty board", Work::Gravity, Layout::Random(&[0, 0, 0, 1, 2, 3])),
    ("Turn every 2×2 tile", Work::TurnTiles(2), MIXED),
    ("Turn every 4×4 tile", Work::TurnTiles(4), MIXED),
    ("Turn the whole board clockwise", Work::TurnTiles(usize::MAX), MIXED),
    ("Tilt rocks four ways, with few walls", Work::Tilt, FEW_WALLS),
    ("Spread dust, cell by cell", Work::SpreadDust, MIXED),
];

#[cfg(not(wide))]
fn main() {
    println!("| Plain time / grid time | 7×7 | 20×20 | 64×64 |\n|---|--:|--:|--:|");
    for (name, work, layout) in TASKS {
        let ratios = [ratio::<7, 1>, ratio::<20, 8>, ratio::<64, 64>].map(|of| of(work, layout));
        println!("| {name} | {} |", ratios.map(rounded).join(" | "));
    }
}

#[cfg(wide)]
fn main() {
    println!(" 100×100, `u128` |\n--:|");
    for (_, work, layout) in TASKS {
        println!(" {} |", rounded(ratio::<100, 100>(work, layout)));
    }
}

fn rounded(ratio: f64) -> String {
    format!("{ratio:.*}", if ratio < 2.0 { 2 } else { 1 })
}

fn ratio<const N: usize, const WORDS: usize>(work: Work, layout: Layout) -> f64 {
    let arrays = arrays::<N>(layout);
    let boards: Vec<Board<N, WORDS>> = arrays.iter().map(|rows| Board::from_rows(rows)).collect();
    for (mut array, mut board) in arrays.iter().copied().zip(boards.iter().copied()) {
        assert_eq!(on_array(work, &mut array), on_grid(work, &mut board));
        assert_eq!(board.to_rows(), array);
    }
    // They take turns, so that noise hits both alike.
    let pair = |_| time(&arrays, work, on_array) / time(&boards, work, on_grid);
    let mut ratios: Vec<f64> = (0..15).map(pair).collect();
    ratios.sort_by(f64::total_cmp);
    ratios[ratios.len() / 2]
}

/// Seconds for a fresh copy of each board.
fn time<B: Copy>(boards: &[B], work: Work, play: impl Fn(Work, &mut B) -> usize) -> f64 {
    const PASSES_PER_LOOK: usize = 8;
    let start = Instant::now();
    let mut passes = 0;
    while start.elapsed() < Duration::from_millis(8) {
        for _ in 0..PASSES_PER_LOOK {
            for mut board in boards.iter().copied() {
                black_box(play(work, black_box(&mut board)));
            }
        }
        passes += PASSES_PER_LOOK;
    }
    start.elapsed().as_secs_f64() / passes as f64
}

fn arrays<const N: usize>(layout: Layout) -> Vec<Array<N>> {
    let mut state = 0x9e37_79b9_u32;
    let mut cell = |row: usize, column: usize| match layout {
        Layout::Random(values) => {
            state ^= state << 13;
            state ^= state >> 17;
            state ^= state << 5;
            values[state as usize % values.len()]
        }
        // Every other row is open, and they are joined at the right and the left in turn.
        Layout::Corridor => match row % 4 {
            1 => u8::from(column == N - 1),
            3 => u8::from(column == 0),
            _ => 1,
        },
    };
    let array = |_| std::array::from_fn(|row| std::array::from_fn(|column| cell(row, column)));
    (0..BOARDS).map(array).collect()
}

/// Returns the size of the largest group, or 0 for other work.
fn on_grid<const N: usize, const WORDS: usize>(work: Work, board: &mut Board<N, WORDS>) -> usize {
    let mut largest = 0;
    match work {
        Work::LargestGroup => {
            for colour in 1..=COLOURS {
                for group in board.holding(colour).pieces() {
                    largest = largest.max(group.len());
                }
            }
        }
        Work::Gravity => board.fall(board.holding(WALL)),
        Work::TurnTiles(side) if side >= N => board.rotate(Turn::Clockwise),
        Work::TurnTiles(side) => for_each_tile(N, side, |top, left, side| {
            board.rotate_square((top, left), side, Turn::Clockwise);
        }),
        Work::Tilt => {
            for _ in 0..4 {
                board.fall(board.holding(WALL));
                board.rotate(Turn::Clockwise);
            }
        }
        Work::SpreadDust => {
            let old = *board;
            spread_dust(
                N,
                |row, column| old.get((row, column)),
                |row, column, dust| board.set((row, column), dust),
            );
        }
    }
    largest
}

fn on_array<const N: usize>(work: Work, array: &mut Array<N>) -> usize {
    match work {
        Work::LargestGroup => return largest_group(array),
        Work::Gravity => (0..N).for_each(|column| fall(array, |row| [row, column])),
        Work::TurnTiles(side) => {
            let old = *array;
            for_each_tile(N, side, |top, left, side| {
                for row in 0..side {
                    for column in 0..side {
                        array[top + column][left + side - 1 - row] = old[top + row][left + column];
                    }
                }
            });
        }
        Work::Tilt => {
            (0..N).for_each(|column| fall(array, |row| [row, column]));
            (0..N).for_each(|row| fall(array, |column| [row, column]));
            (0..N).for_each(|column| fall(array, |row| [N - 1 - row, column]));
            (0..N).for_each(|row| fall(array, |column| [row, N - 1 - column]));
        }
        Work::SpreadDust => {
            let old = *array;
            spread_dust(
                N,
                |row, column| old[row][column],
                |row, column, dust| array[row][column] = dust,
            );
        }
    }
    0
}

/// Each cell gives a fifth of its dust to each neighbour, and holds at most 15.
fn spread_dust(
    size: usize,
    get: impl Fn(usize, usize) -> u8,
    mut set: impl FnMut(usize, usize, u8),
) {
    for y in 0..size {
        for x in 0..size {
            let own = get(y, x);
            let mut dust = own;
            for [y, x] in around(y, x) {
                if y < size && x < size {
                    dust = dust - own / 5 + get(y, x) / 5;
                }
            }
            set(y, x, dust.min(15));
        }
    }
}

/// Past the top or the left edge, a number is huge.
fn around(y: usize, x: usize) -> [[usize; 2]; 4] {
    [[y.wrapping_sub(1), x], [y + 1, x], [y, x.wrapping_sub(1)], [y, x + 1]]
}

/// `turn` gets a tile's top row, left column and side. A judge's input would hide that side too.
fn for_each_tile(size: usize, side: usize, mut turn: impl FnMut(usize, usize, usize)) {
    let side = black_box(side.min(size));
    let tiles = size / side;
    for row in 0..tiles {
        for column in 0..tiles {
            turn(row * side, column * side, side);
        }
    }
}

fn largest_group<const N: usize>(array: &Array<N>) -> usize {
    let mut visited = [[false; N]; N];
    let mut queue = Vec::with_capacity(N * N);
    let mut largest = 0;
    for row in 0..N {
        for column in 0..N {
            let colour = array[row][column];
            if colour == 0 || visited[row][column] {
                continue;
            }
            visited[row][column] = true;
            queue.clear();
            queue.push([row, column]);
            let mut size = 0;
            while let Some(&[y, x]) = queue.get(size) {
                size += 1;
                for [y, x] in around(y, x) {
                    if y < N && x < N && !visited[y][x] && array[y][x] == colour {
                        visited[y][x] = true;
                        queue.push([y, x]);
                    }
                }
            }
            largest = largest.max(size);
        }
    }
    largest
}

/// `place` gives the row and the column of each cell of one line, in the direction of the fall.
fn fall<const N: usize>(array: &mut Array<N>, place: impl Fn(usize) -> [usize; 2]) {
    let mut support = N;
    for at in (0..N).rev() {
        let [row, column] = place(at);
        let value = array[row][column];
        if value == WALL {
            support = at;
        } else if value != 0 {
            support -= 1;
            array[row][column] = 0;
            let [row, column] = place(support);
            array[row][column] = value;
        }
    }
}
