//! Common slips, and the one lead that each must get.

use super::reports::report;
use super::simulated::*;
use crate::boj21609::plain::{self as blocks, BLACK, EMPTY};
use crate::boj21609::Case as Board;
use crate::cli::tools::stress::report::Report;
use crate::swea5656::plain as bricks;
use crate::swea5656::Case as Wall;
use crate::tools::language::Language;
use crate::tools::stress::diagnosis::Lead;
use crate::tools::stress::solution::{Ending, Run};
use crate::tools::stress::stages::Staged;
use crate::tools::stress::Stress;

/// The report has each of `words`, and none of `absent`.
#[track_caller]
fn assert_says<P: Stress>(session: &Session<P>, words: &[&str], absent: &[&str]) {
    let text = report(session, None).text();
    let count = |word: &&str| text.matches(word).count();
    assert!(words.iter().all(|word| count(word) == 1), "{words:?}\n{text}");
    assert!(absent.iter().all(|word| count(word) == 0), "{absent:?}\n{text}");
}

/// What only the lead of a stage has.
const RULES: &[&str] = &["\n  - ", " right\n", "takes", "likely mistake"];

fn failing(run: Run, stderr: &str) -> Run {
    Run { ending: crashing().ending, stderr: stderr.into(), ..run }
}

const TRACEBACK: &str = "Traceback:\n  File \"Main.py\", line 22, in <module>\nAssertionError";

#[test]
fn a_score_that_is_printed_in_the_loop_or_never() {
    let in_the_loop = stress(|boards: &[Board]| match right(&boards[0]) {
        0 => printing(String::new()),
        _ => answering(boards, right),
    });
    let never = stress(|_: &[Board]| printing(String::new()));
    for session in [in_the_loop, never] {
        assert_says(&session, &["no score here. Print it once, after the last round"], RULES);
    }
}

#[test]
fn a_wrong_loop_over_the_cases_or_a_wrong_label() {
    type Slip = fn(Vec<String>) -> Vec<String>;
    let slips: [(Slip, _); 5] = [
        (|lines| lines[..lines.len() - 1].into(), "1 answer for 2 cases, and no label #2."),
        (|lines| lines[lines.len() - 1..].into(), "1 answer for 2 cases, and no label #1."),
        (
            |lines| {
                lines
                    .iter()
                    .map(|line| "#1".to_owned() + &line[line.find(' ').unwrap()..])
                    .collect()
            },
            "2 answers for 2 cases, and no label #2.",
        ),
        (|lines| [&lines[..], &["#1 77".into()]].concat(), "3 answers for 2 cases."),
        (|_| Vec::new(), "0 answers for 16 cases."),
    ];
    for (slip, counts) in slips {
        let session = stress(|walls: &[Wall]| {
            let output = String::from_utf8(answering(walls, right).stdout).unwrap();
            printing(slip(output.lines().map(String::from).collect()).join("\n"))
        });
        assert_says(&session, &[counts, "the loop over T and the label"], RULES);
    }
    let always_ten = stress(|walls: &[Wall]| match walls.get(..10) {
        Some(ten) => answering(ten, right),
        None => failing(answering(walls, right), TRACEBACK),
    });
    let words =
        ["wrong answer on input 1;", "10 answers for 16 cases, and no label #11.", "  #11 8\n"];
    assert_says(&always_ten, &words, RULES);
}

#[test]
fn right_numbers_and_another_exit_status() {
    fn check<P: Stress>() {
        let session = stress(|cases: &[P]| failing(answering(cases, right), ""));
        assert_says(&session, &["right, but the exit status must be 0", "int main"], RULES);
    }
    check::<Board>();
    check::<Wall>();
}

#[test]
fn a_large_board_whose_crash_has_a_line_is_hardly_shrunk() {
    let crash_with = |stderr| {
        stress(|boards: &[Board]| {
            let pieces = blocks::pieces(&boards[0].blocks.rows());
            match pieces.iter().filter(|piece| piece.len() >= 2).count() {
                ..=31 => answering(boards, right),
                _ => failing(crashing(), stderr),
            }
        })
    };
    for stderr in
        [TRACEBACK, "\tat Main.fall(Main.java:31)", "panicked at Main.rs:3:5:", "/a/sol.js:12"]
    {
        let session = crash_with(stderr);
        assert_says(&session, &["its stderr"], RULES);
        assert!(session.log.len() <= session.failed().first.number + 9);
    }
    let no_line = crash_with("Segmentation fault: see a.c: none");
    assert_says(&no_line, &["sizes of arrays", "recursion"], &["counter", "minimum", "the line"]);
}

#[test]
fn a_hang_on_another_board_is_told_once() {
    let session = stress(|boards: &[Board]| match boards[0].blocks.width {
        1 => Run { time: FOR_EVER, ..crashing() },
        _ => answering(boards, |board| right(board) + 1),
    });
    assert_says(&session, &["Your program did not end on another board"], &["ran out"]);
}

/// The steps of the plain game that a slip can change.
#[derive(Clone, Copy)]
struct Game {
    pieces: fn(&blocks::Board) -> Vec<Vec<blocks::Place>>,
    /// How many blocks of a group are not removed.
    kept: usize,
    removed_cell: i8,
    fall: fn(&mut blocks::Board),
}

const GAME: Game =
    Game { pieces: blocks::pieces, kept: 0, removed_cell: EMPTY, fall: blocks::fall };

impl Game {
    fn score(self, mut board: blocks::Board) -> i64 {
        let mut score = 0;
        loop {
            let groups = (self.pieces)(&board).into_iter().filter(|piece| piece.len() >= 2);
            let rank = |group: &Vec<_>| {
                (group.len(), blocks::rainbows(&board, group), blocks::anchor(group))
            };
            let Some(group) = groups.max_by_key(rank) else { return score };
            score += group.len().pow(2) as i64;
            for place in &group[self.kept..] {
                board[place.row][place.column] = self.removed_cell;
            }
            (self.fall)(&mut board);
            blocks::turn(&mut board);
            (self.fall)(&mut board);
        }
    }

    fn stress(self) -> Session<Board> {
        stress(|boards: &[Board]| answering(boards, |board| self.score(board.blocks.rows())))
    }
}

#[test]
fn a_fixed_board_keeps_its_stage_when_it_is_shrunk() {
    fn fall_over_black(board: &mut blocks::Board) {
        let mut floors = vec![board.len(); board.len()];
        for blocks::Place { row, column } in blocks::places(board.len()).rev() {
            if board[row][column] > BLACK {
                floors[column] -= 1;
                board[floors[column]][column] = std::mem::replace(&mut board[row][column], EMPTY);
            }
        }
    }
    let session = Game { kept: 1, fall: fall_over_black, ..GAME }.stress();
    assert_eq!(session.failed().trial.cases[0].stage().name, "rainbows");
    assert_says(&session, &["rainbows          6 of 6 right\n", "every block of the group"], &[]);
    assert_eq!(session.stage().name, "several rounds");
}

#[test]
fn a_removed_cell_that_turns_black_has_an_item() {
    assert_says(&Game { removed_cell: BLACK, ..GAME }.stress(), &["not -1"], &["likely mistake"]);
}

#[test]
fn rows_that_share_their_visited_marks_have_an_item() {
    fn with_one_mark_a_column(board: &blocks::Board) -> Vec<Vec<blocks::Place>> {
        let mut seen = vec![false; board.len()];
        let mut pieces = blocks::pieces(board);
        for piece in &mut pieces {
            piece.retain(|place| !std::mem::replace(&mut seen[place.column], true));
        }
        pieces
    }
    let session = Game { pieces: with_one_mark_a_column, ..GAME }.stress();
    assert_says(&session, &["its own visited mark"], &["likely mistake", "Python"]);
    let in_python = Report { language: Some(Language::Python), ..report(&session, None) };
    assert!(in_python.text().contains("[[False] * n] * n"));
}

#[test]
fn sizes_come_first_in_each_list_where_they_can_first_show() {
    assert!(Board::STAGES[1..3].iter().all(|stage| stage.checks[0].text.contains("by their size")));
    for words in ["smallest group", "sizes of the groups"] {
        let rules = mistaken::<Board>(words);
        let session = stress(|boards: &[Board]| playing(&rules, boards));
        assert_says(&session, &["likely mistake: ", words], &["\n  - ", " right\n"]);
    }
}

/// The plain search, with another count and another gravity. `fall` gets the marble's column.
fn fewest(
    wall: &bricks::Wall,
    marbles: usize,
    count: fn(&bricks::Wall) -> usize,
    fall: fn(&mut bricks::Wall, usize),
) -> usize {
    let tops =
        (0..wall.width).filter(|_| marbles > 0).filter_map(|column| bricks::top(wall, column));
    let after = |top: bricks::Place| {
        let mut next = *wall;
        bricks::blast(&mut next, top);
        fall(&mut next, top.column);
        fewest(&next, marbles - 1, count, fall)
    };
    tops.map(after).fold(count(wall), usize::min)
}

fn stress_search(
    count: fn(&bricks::Wall) -> usize,
    fall: fn(&mut bricks::Wall, usize),
) -> Session<Wall> {
    let answer =
        |case: &Wall| fewest(&bricks::Wall::new(&case.bricks.rows()), case.marbles, count, fall);
    stress(|walls: &[Wall]| answering(walls, |case| answer(case) as i64))
}

#[test]
fn added_values_and_a_wrong_number_of_marbles_have_items() {
    let sum = |wall: &bricks::Wall| wall.at.iter().flatten().map(|&value| value as usize).sum();
    assert_says(&stress_search(sum, |wall, _| bricks::fall(wall)), &["add up their values"], &[]);
    for marbles in [|marbles| marbles + 1, |_| 3] as [fn(usize) -> usize; 2] {
        let answer = |wall: &Wall| right(&Wall { marbles: marbles(wall.marbles), ..wall.clone() });
        let session = stress(|walls: &[Wall]| answering(walls, answer));
        assert_says(&session, &["Exactly N marbles"], &[]);
    }
}

#[test]
fn a_fall_in_only_some_columns_gets_no_name() {
    fn fall_within<const REACH: usize>(wall: &mut bricks::Wall, hit: usize) {
        let mut fallen = *wall;
        bricks::fall(&mut fallen);
        for column in (0..wall.width).filter(|column| column.abs_diff(hit) <= REACH) {
            (0..wall.height).for_each(|row| wall.at[row][column] = fallen.at[row][column]);
        }
    }
    for fall in [fall_within::<0>, fall_within::<1>] {
        assert_says(&stress_search(bricks::count, fall), &["of every column"], &["likely mistake"]);
    }
    assert_says(&stress_search(bricks::count, |_, _| ()), &["No brick falls"], &["top row"]);
}

#[test]
fn an_empty_column_of_the_largest_height_is_on_a_fixed_wall() {
    for empty in [0, 1] {
        let is_hit = |wall: &Wall| wall.bricks.height == 15 && wall.bricks.rows()[14][empty] == 0;
        let session =
            stress(|walls: &[Wall]| answering(walls, |wall| right(wall) + i64::from(is_hit(wall))));
        assert_says(&session, &["on input 1;", "sizes of arrays"], &[]);
    }
}

#[test]
fn no_list_has_more_than_seven_items() {
    // A wall of the judge's largest side adds one. Such a board of `boj21609` is large.
    assert!(Wall::STAGES.iter().all(|stage| stage.checks.len() <= 6));
    assert!(Board::STAGES.iter().all(|stage| stage.checks.len() <= 7));
}

#[test]
fn a_crash_in_a_thread_is_the_lead() {
    let stderr = format!("Exception in thread Thread-1:\n{TRACEBACK}");
    for stdout in ["", "0\n"] {
        let session =
            stress(|_: &[Board]| Run { stderr: stderr.clone().into(), ..printing(stdout.into()) });
        assert_says(&session, &["A thread crashed"], &[RULES, &["no score"]].concat());
    }
}

#[test]
fn boards_with_no_score_get_no_rule() {
    let session = stress(|boards: &[Board]| {
        printing(format!("{}\n", text(boards).split_once('|').unwrap().1.replace('|', "\n")))
    });
    assert_says(&session, &["prints no score"], RULES);
}

#[test]
fn the_headline_gives_no_number_if_the_case_alone_fails_in_another_way() {
    let session = stress(|walls: &[Wall]| match walls.len() {
        1 => crashing(),
        _ => answering(walls, |wall| right(wall) + i64::from(wall.marbles == 2)),
    });
    assert_says(&session, &["runtime error (", ") on a single case;"], &["on input"]);
}

#[test]
fn a_limit_is_told_no_rule_of_the_puzzle() {
    for ending in [Ending::OutOfTime, Ending::OutOfMemory, Ending::TooMuchOutput] {
        let session = stress(|boards: &[Board]| match boards[0].blocks.width {
            3 => Run { ending, ..crashing() },
            _ => answering(boards, right),
        });
        assert_eq!(session.failed().lead, Some(Lead::Limit));
        assert_says(&session, &["never ends"], &["group", "trace"]);
    }
}
