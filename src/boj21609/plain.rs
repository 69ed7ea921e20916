//! The game, played plainly, to study: an array, a queue, and one
//! function for each rule.

use std::collections::VecDeque;

pub const EMPTY: i8 = -2;
pub const BLACK: i8 = -1;
pub const RAINBOW: i8 = 0;

/// `board[row][column]`, with row 0 on top.
pub type Board = Vec<Vec<i8>>;

/// Ordered as one reads: by row, then by column.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    pub row: usize,
    pub column: usize,
}

pub fn score(mut board: Board) -> usize {
    let mut score = 0;
    while let Some(group) = best_group(&board) {
        score += group.len() * group.len();
        for place in group {
            board[place.row][place.column] = EMPTY;
        }
        fall(&mut board);
        turn(&mut board);
        fall(&mut board);
    }
    score
}

/// Tuples compare part by part, so one tuple holds every tie-break.
fn best_group(board: &Board) -> Option<Vec<Place>> {
    let groups = pieces(board).into_iter().filter(|piece| piece.len() >= 2);
    groups.max_by_key(|group| (group.len(), rainbows(board, group), anchor(group)))
}

/// Each coloured block with all that is joined to it, every piece once.
pub fn pieces(board: &Board) -> Vec<Vec<Place>> {
    let mut seen = vec![vec![false; board.len()]; board.len()];
    let mut pieces = Vec::new();
    for start in places(board.len()) {
        if board[start.row][start.column] > RAINBOW && !seen[start.row][start.column] {
            let piece = fill(board, start, &mut seen);
            // A rainbow block may join a group of another colour too.
            for place in &piece {
                seen[place.row][place.column] = board[place.row][place.column] != RAINBOW;
            }
            pieces.push(piece);
        }
    }
    pieces
}

/// Every place on a board of this `side`, in reading order.
pub fn places(side: usize) -> impl DoubleEndedIterator<Item = Place> {
    (0..side * side).map(move |at| Place { row: at / side, column: at % side })
}

/// Breadth-first search from `start`, through its colour and through rainbows.
pub fn fill(board: &Board, start: Place, seen: &mut [Vec<bool>]) -> Vec<Place> {
    let colour = board[start.row][start.column];
    let mut piece = Vec::new();
    let mut queue = VecDeque::from([start]);
    seen[start.row][start.column] = true;
    while let Some(place) = queue.pop_front() {
        piece.push(place);
        for (down, right) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
            // -1 becomes a huge usize, so one comparison checks both edges.
            let row = (place.row as isize + down) as usize;
            let column = (place.column as isize + right) as usize;
            let is_new = row < board.len() && column < board.len() && !seen[row][column];
            if is_new && (board[row][column] == colour || board[row][column] == RAINBOW) {
                seen[row][column] = true;
                queue.push_back(Place { row, column });
            }
        }
    }
    piece
}

pub fn rainbows(board: &Board, group: &[Place]) -> usize {
    group.iter().filter(|place| board[place.row][place.column] == RAINBOW).count()
}

/// The first coloured block in reading order is where the scan met the group.
pub fn anchor(group: &[Place]) -> Place {
    group[0]
}

/// Lowest blocks first, each falls while the cell below is empty. Black ones stay.
pub fn fall(board: &mut Board) {
    for Place { mut row, column } in places(board.len()).rev() {
        let block = board[row][column];
        while block > BLACK && row + 1 < board.len() && board[row + 1][column] == EMPTY {
            board[row + 1][column] = block;
            board[row][column] = EMPTY;
            row += 1;
        }
    }
}

/// A quarter counter-clockwise: the last column becomes the top row.
pub fn turn(board: &mut Board) {
    let old = board.clone();
    for Place { row, column } in places(old.len()) {
        board[row][column] = old[column][old.len() - 1 - row];
    }
}
