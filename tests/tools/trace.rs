//! `trace`, replayed with the plain solvers, and its page in a browser.

use crate::common::inputs::{boj_input, swea_case, Dice, Rows};
use crate::common::plain::{self, blocks, bricks};
use crate::common::*;
use std::fs;
use std::path::Path;
use std::process::Command;

struct Shown {
    text: String,
    rows: Rows,
    marked: usize,
}

/// The boards of a text trace, each with the lines above it.
fn boards(trace: &str) -> Vec<Shown> {
    let board = |paragraph: &str| {
        let (text, rows): (Vec<_>, Vec<_>) =
            paragraph.lines().partition(|line| line.starts_with(char::is_alphabetic));
        let cell = |cell: &str| {
            cell.trim_matches(['[', ']', '<', '>'].as_slice()).parse().unwrap_or(blocks::EMPTY)
        };
        Shown {
            text: text.join("\n"),
            marked: rows.concat().matches(['[', '<']).count(),
            rows: rows.iter().map(|row| row.split_whitespace().map(cell).collect()).collect(),
        }
    };
    trace.split("\n\n").skip(1).map(board).filter(|shown| !shown.rows.is_empty()).collect()
}

/// Size, rainbow blocks, and the anchor's row and column.
fn rank(board: &Rows, group: &[blocks::Place]) -> (usize, usize, (usize, usize)) {
    let anchor = blocks::anchor(group);
    (group.len(), blocks::rainbows(board, group), (anchor.row, anchor.column))
}

/// The best one last.
fn ranked_groups(board: &Rows) -> Vec<Vec<blocks::Place>> {
    let mut groups = blocks::pieces(board);
    groups.retain(|group| group.len() >= 2);
    groups.sort_by_key(|group| rank(board, group));
    groups
}

#[test]
fn every_board_of_a_game_is_the_plain_one() {
    let mut dice = Dice(1);
    for _ in 0..200 {
        let side = dice.between(1, 7);
        let mut board = dice.blocks(side, 4);
        let (input, answer) = (boj_input(4, &board), blocks::score(board.clone()));
        let trace = BOJ.run(&["trace"], &input).quiet();
        assert!(trace.ends_with(&format!("\nAnswer: {answer}\n")), "on\n{input}");
        for round in boards(&trace)[1..].chunks(5) {
            let mut groups = ranked_groups(&board);
            let group = groups.pop().unwrap();
            let (size, rainbows, anchor) = rank(&board, &group);
            let facts =
                format!("size {size}, rainbows {rainbows}, anchor {anchor:?}, +{}", size * size);
            assert!(round[0].text.contains(&facts) && round[0].marked == size, "on\n{input}");
            let reason = groups.last().map(|rival| match rank(&board, rival) {
                (smaller, ..) if smaller < size => "",
                (_, fewer, _) if fewer < rainbows => "more rainbows",
                (.., (row, _)) if row < anchor.0 => "the larger anchor row",
                _ => "the larger anchor column",
            });
            let told = round[0]
                .text
                .split_once("won by ")
                .map_or("", |(_, rest)| rest.split(':').next().unwrap());
            assert_eq!(told, reason.unwrap_or(""), "on\n{input}");

            let mut expected = vec![board.clone()];
            group.into_iter().for_each(|place| board[place.row][place.column] = blocks::EMPTY);
            for phase in [|_: &mut Rows| (), blocks::fall, blocks::turn, blocks::fall] {
                phase(&mut board);
                expected.push(board.clone());
            }
            assert!(round.iter().map(|shown| &shown.rows).eq(&expected), "on\n{input}");
        }
        assert!(ranked_groups(&board).is_empty(), "on\n{input}");
    }
}

#[test]
fn replaying_the_columns_gives_the_answer() {
    let mut dice = Dice(2);
    for run in 0..300 {
        let (marbles, width, height) = (dice.between(1, 4), dice.between(1, 6), dice.between(1, 8));
        let rows = if run % 4 == 0 {
            dice.loose_bricks(width, height)
        } else {
            dice.settled_bricks(width, height)
        };
        let (input, mut wall) =
            (format!("1\n{}", swea_case(marbles, &rows)), bricks::Wall::new(&rows));
        let answer = bricks::fewest_bricks(&wall, marbles);
        let trace = SWEA.run(&["trace"], &input).stdout;
        let shown = boards(&trace);
        assert!(
            shown.len() <= 1 + 2 * marbles && trace.ends_with(&format!("\nAnswer: #1 {answer}\n")),
            "on\n{input}"
        );
        for marble in shown[1..].chunks(2) {
            let column = marble[0].text.split_once("column ").unwrap().1.split_once(',').unwrap().0;
            let before = bricks::count(&wall);
            plain::drop(&mut wall, column.parse().unwrap());
            assert_eq!(marble[0].marked, before - bricks::count(&wall), "on\n{input}");
            assert_eq!(bricks::Wall::new(&marble[1].rows).at, wall.at, "on\n{input}");
        }
        assert_eq!(bricks::count(&wall), answer, "on\n{input}");
    }
}

#[test]
fn text_is_aligned_and_plain() {
    let expected = "\
[ ] is about to go, < > is the brick that the marble meets. Rows and columns count from 0.

Case 2

Start (bricks 4)
  1   1
  1   1

Marble 1: column 0, breaks 1 (bricks 4)
 <1>  1
  1   1

Marble 1: after the fall (bricks 3)
  0   1
  1   1

Answer: #2 3
";
    let input = SWEA.sample("each-case-starts-afresh").input;
    assert_eq!(SWEA.run(&["trace", "--case", "2"], &input).quiet(), expected);
    assert_eq!(SWEA.run(&["trace"], &input).quiet().matches("Answer").count(), 2);
    assert_eq!(SWEA.run(&["trace", "--case", "3"], &input).says(2, &["from 1 to 2"]), "");
}

#[test]
fn plays_the_columns_that_it_is_given() {
    let input = "1\n3 3 2\n0 0 1\n0 2 1\n";
    let trace = SWEA.run(&["trace", "--columns", "2,0"], input).quiet();
    let shown: Vec<_> = boards(&trace).into_iter().map(|shown| shown.text).collect();
    let expected = [
        "Start (bricks 3)",
        "Marble 1: column 2, breaks 1 (bricks 3)",
        "Marble 1: after the fall (bricks 2)",
        "Marble 2: column 0, breaks 0 (bricks 2)",
    ];
    assert_eq!(shown, expected);
    assert!(trace.ends_with("Answer: #1 2 with these columns, and #1 0 at best\n"), "{trace}");
    assert_eq!(SWEA.run(&["trace", "--columns", "3"], input).says(2, &["columns 0 to 2"]), "");
    assert_eq!(SWEA.run(&["trace", "--columns", "0,0,0,0"], input).says(2, &["N = 3"]), "");
}

#[test]
fn cases_are_counted_across_stacked_inputs() {
    let stacked = "1\n1 2 1\n1 1\n1\n1 3 1\n1 1 1\n";
    let trace = SWEA.run(&["trace", "--case", "2"], stacked).quiet();
    assert!(trace.contains("\nCase 2\n") && trace.ends_with("Answer: #1 2\n"), "{trace}");
    assert_eq!(SWEA.run(&["trace", "--case", "1"], stacked).quiet().matches("Answer").count(), 1);
}

#[test]
fn a_page_too_large_for_a_browser_is_refused() {
    let board = BOJ.beyond("largest-board").text();
    assert_eq!(BOJ.run(&["trace", "--html"], &board).says(1, &["browser; ask for text"]), "");
    BOJ.run(&["trace", "--html"], format!("1 1\n1\n{board}"))
        .says(1, &["pick one case with --case"]);
}

#[test]
fn the_page_says_what_decides_a_tie_and_why_the_play_ends() {
    let pages: [(_, &[_], _, _); 9] = [
        (BOJ, &[], "2 2  1 1  2 2", "2 groups have 2 blocks. Won by the larger anchor row, 1 against 0, over the group at (0, 0)."),
        (BOJ, &[], "2 2  1 2  0 0", "2 groups have 3 blocks. Won by the larger anchor column, 1 against 0, over the group at (0, 0)."),
        (
            BOJ,
            &[],
            "4 4  1 1 2 2  -1 -1 -1 -1  3 0 -1 4  -1 -1 -1 0",
            "4 groups have 2 blocks. Won by more rainbows, 1 against 0, over the groups at (0, 2), (0, 0). \
             Won by the larger anchor column, 3 against 0, over the group at (2, 0).",
        ),
        (
            BOJ,
            &[],
            "4 2  1 1 2 2  2 2 1 1  1 1 2 2  2 2 1 1",
            "8 groups have 2 blocks. Won by the larger anchor row, 3 against 2 or less, over the groups at (2, 2), (2, 0), (1, 2), (1, 0), \
             and 2 more. Won by the larger anchor column, 2 against 0, over the group at (3, 0).",
        ),
        (SWEA, &["--columns", "0"], "1  2 4 1  1 0 2 1", "A best play: --columns 2,0"),
        (BOJ, &[], "1 1  1", "No group is left."),
        (SWEA, &[], "1  2 2 1  2 1", "The wall is clear."),
        (SWEA, &["--columns", "0"], "1  1 2 1  1 1", "The marbles are used up."),
        (SWEA, &["--columns", "0"], "1  2 2 1  1 1", "The given columns are used up."),
    ];
    for (binary, options, input, sentence) in pages {
        let page = binary.run(&[&["trace", "--html"], options].concat(), input).quiet();
        assert!(page.contains(&format!("\"{sentence}\"")), "{input}");
    }
}

#[test]
fn a_page_fetches_nothing() {
    let page = BOJ.run(&["trace", "--html"], BOJ.sample("one-cell").input).quiet();
    assert!(page.len() < 12 << 10);
    for fetch in ["http", "src=", "url(", "@import", "fetch("] {
        assert!(!page.contains(fetch), "{fetch}");
    }
}

/// What the `fixture` reports of the `page`.
fn in_a_browser(fixture: &str, page: &str, folder: &Path) -> String {
    fs::write(folder.join("page.html"), page).unwrap();
    fs::copy(root().join("tests/fixtures").join(fixture), folder.join(fixture)).unwrap();

    let mut chromium = Command::new(std::env::var("CHROMIUM").unwrap_or("chromium".into()));
    chromium.args([
        "--headless",
        "--disable-gpu",
        "--no-first-run",
        "--disable-background-networking",
    ]);
    chromium.args([
        "--disable-component-update",
        "--disable-sync",
        "--allow-file-access-from-files",
        "--virtual-time-budget=60000",
    ]);
    if run(Command::new("id").arg("-u"), "").quiet() == "0\n" {
        chromium.arg("--no-sandbox");
    }
    chromium.arg(format!("--user-data-dir={}", folder.join("profile").display()));
    let dom = run(chromium.arg("--dump-dom").arg(folder.join(fixture)), "").stdout;
    let report =
        dom.split_once("<pre>").and_then(|(_, rest)| rest.split_once("</pre>")).expect(&dom).0;
    report.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&")
}

#[test]
#[ignore = "needs Chromium, on PATH or named by CHROMIUM"]
fn the_page_keeps_its_place_after_back_and_reload() {
    let folder = scratch("place");
    let input = "5  1 2 1  1 0  1 2 1  2 0  2 3 1  1 1 1  1 2 1  4 0  1 2 1  5 0";
    fs::write(folder.join("five.in"), input).unwrap();
    let page = SWEA.run(&["trace", "--html", folder.join("five.in").to_str().unwrap()], "").quiet();
    let expected = "\
five.in - SWEA 5656, Brick Breaking
chosen: #case=3&step=2 | Case 3 | Marble 1 of 2: column 0, breaks 1 | 111
back: #case=3&step=2 | Case 3 | Marble 1 of 2: column 0, breaks 1 | 111
reloaded: #case=3&step=2 | Case 3 | Marble 1 of 2: column 0, breaks 1 | 111
skip: #case=3&step=4 | Case 3 | Marble 2 of 2: column 1, breaks 1 | 11
skip: #case=3&step=6 | Case 3 | Answer: #3 1 | 1 | The marbles are used up. A best play: --case 3 --columns 0,1
undo: #case=3&step=4 | Case 3 | Marble 2 of 2: column 1, breaks 1 | 11
undo: #case=3&step=2 | Case 3 | Marble 1 of 2: column 0, breaks 1 | 111
typed: #case=2&step=4 | Case 2 | Answer: #2 0 |  | The wall is clear. A best play: --case 2 --columns 0
typed: #case=3&step=1 | Case 3 | Start | 111
typed: #case=2&step=1 | Case 2 | Start | 2
typed: #case=3&step=1 | Case 3 | Start | 111
typed: #case=1&step=1 | Case 1 | Start | 1 | Case 6 is not on this page. This is case 1.
";
    assert_eq!(in_a_browser("place.html", &page, &folder), expected);
}

#[test]
#[ignore = "needs Chromium, on PATH or named by CHROMIUM"]
fn the_board_can_be_read_in_any_window() {
    let one_round = boj_input(1, &vec![vec![1; 64]; 64]);
    let layouts = [(BOJ.sample("largest-at-the-judge").text(), "whole"), (one_round, "scrolls")];
    for (input, fit) in layouts {
        let page = BOJ.run(&["trace", "--html"], input).quiet();
        let expected = format!("1366: beside, {fit}, tall\n844: beside, {fit}, tall\n390: below, {fit}\nclear digits\n");
        // The first page has the dark colours in force.
        for page in [page.replace("(prefers-color-scheme: dark)", "all"), page] {
            assert_eq!(in_a_browser("window.html", &page, &scratch("window")), expected);
        }
    }
}

#[test]
#[ignore = "needs Chromium, on PATH or named by CHROMIUM"]
fn the_board_stays_and_its_marks_are_in_view_on_a_small_phone() {
    let mut corners = vec![vec![-1; 64]; 64];
    for (row, column) in [(0, 0), (0, 62), (63, 0), (63, 62), (30, 30)] {
        corners[row][column..column + 2].fill(1);
    }
    for input in [BOJ.sample("largest-at-the-judge").text(), boj_input(1, &corners)] {
        let rounds = BOJ.run(&["trace"], &input).quiet().matches("anchor (").count();
        let page = BOJ.run(&["trace", "--html"], input).quiet();
        let report = in_a_browser("marks.html", &page, &scratch("marks"));
        assert_eq!(report, format!("{rounds} rounds\n"));
    }
}

#[test]
#[ignore = "needs Chromium, on PATH or named by CHROMIUM"]
fn the_page_steps_through_the_same_boards_at_a_phones_width() {
    const NAME: &str = "<!--<script>\"'&PLAY_GOES_HERE\\ 예제.in";
    for (binary, sample) in [
        (BOJ, "tie-goes-to-more-rainbows"),
        (BOJ, "tie-goes-to-the-later-group"),
        (BOJ, "three-groups-tie"),
        (BOJ, "largest-at-the-judge"),
        (SWEA, "largest-at-the-judge"),
        (SWEA, "each-case-starts-afresh"),
    ] {
        let (folder, sample) =
            (scratch(&format!("{}-{sample}", binary.name)), binary.sample(sample));
        fs::write(folder.join(NAME), &sample.input).unwrap();
        let page = run(binary.command(&["trace", "--html", NAME]).current_dir(&folder), "").quiet();
        let report = in_a_browser("phone.html", &page, &folder);

        let mut expected = format!("{NAME}\n");
        for case in binary
            .run(&["trace"], &sample.input)
            .quiet()
            .split_inclusive("\nAnswer: ")
            .zip(sample.output.lines())
        {
            for Shown { text, rows, marked } in boards(case.0) {
                let is_empty = |cell: i8| cell == blocks::EMPTY || (binary == SWEA && cell == 0);
                let cells = rows.concat().into_iter().map(|cell| {
                    if is_empty(cell) {
                        String::new()
                    } else {
                        cell.to_string()
                    }
                });
                let text = text.split(", won by").next().unwrap();
                expected +=
                    &format!("{text}\n{} marked {marked}\n", cells.collect::<Vec<_>>().join(","));
            }
            expected += &format!("Answer: {}\n", case.1);
        }
        assert_eq!(report, expected);
    }
}

#[test]
fn one_case_is_shown_only_from_a_file_that_is_right_to_its_end() {
    let extra_row = "1\n2 4 2\n0 2 0 1\n1 1 1 1\n2 1 1 1\n";
    SWEA.run(&["trace", "--case", "1"], extra_row).says(1, &["stdin:5:", "extra row"]);
    let page = SWEA.run(&["trace", "--case", "1", "--html"], extra_row);
    assert_eq!(page.says(1, &["stdin:5:", "extra row"]), "");
}
