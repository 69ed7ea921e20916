//! BOJ 21609.

use super::Rows;

pub const EMPTY: i32 = -2;
pub const BLACK: i32 = -1;
pub const RAINBOW: i32 = 0;

/// Row and column.
pub type Place = (usize, usize);

pub fn score(mut board: Rows) -> usize {
    let mut score = 0;
    while let Some(group) = groups(&board).into_iter().max_by_key(|group| rank(&board, group)) {
        score += group.len() * group.len();
        for (row, column) in group {
            board[row][column] = EMPTY;
        }
        board = fall(turn(&fall(board)));
    }
    score
}

pub fn groups(board: &Rows) -> Vec<Vec<Place>> {
    let mut groups = pieces(board, false);
    groups.retain(|group| group.len() >= 2);
    groups
}

/// Every coloured block with all that is joined to it. With `claim_rainbows`, a
/// rainbow block stays with the first piece to reach it, which is a mistake.
pub fn pieces(board: &Rows, claim_rainbows: bool) -> Vec<Vec<Place>> {
    let n = board.len();
    let mut seen = vec![vec![false; n]; n];
    let mut pieces = Vec::new();
    for (row, column) in (0..n * n).map(|at| (at / n, at % n)) {
        let colour = board[row][column];
        if colour < 1 || seen[row][column] {
            continue;
        }
        seen[row][column] = true;
        let (mut piece, mut visited) = (vec![(row, column)], 0);
        while let Some(&(r, c)) = piece.get(visited) {
            visited += 1;
            for (r, c) in [(r + 1, c), (r.wrapping_sub(1), c), (r, c + 1), (r, c.wrapping_sub(1))] {
                if r < n && c < n && !seen[r][c] && [colour, RAINBOW].contains(&board[r][c]) {
                    seen[r][c] = true;
                    piece.push((r, c));
                }
            }
        }
        for &(r, c) in &piece {
            seen[r][c] = claim_rainbows || board[r][c] != RAINBOW;
        }
        pieces.push(piece);
    }
    pieces
}

/// Size, rainbow blocks, anchor.
pub fn rank(board: &Rows, group: &[Place]) -> (usize, usize, Place) {
    let coloured = || group.iter().filter(|&&(row, column)| board[row][column] != RAINBOW);
    (group.len(), group.len() - coloured().count(), *coloured().min().unwrap())
}

pub fn fall(mut board: Rows) -> Rows {
    let n = board.len();
    for (start, column) in (0..n * n).rev().map(|at| (at / n, at % n)) {
        let mut row = start;
        while ![EMPTY, BLACK].contains(&board[row][column])
            && row + 1 < n
            && board[row + 1][column] == EMPTY
        {
            board[row + 1][column] = std::mem::replace(&mut board[row][column], EMPTY);
            row += 1;
        }
    }
    board
}

pub fn turn(board: &Rows) -> Rows {
    let n = board.len();
    (0..n).map(|row| (0..n).map(|column| board[column][n - 1 - row]).collect()).collect()
}
