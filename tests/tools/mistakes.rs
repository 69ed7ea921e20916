//! `stress` on wrong solutions that are edits of the plain one, and not built from the catalogue.

use crate::common::*;

const RANK: &str = "(group.len(), rainbows(board, group), anchor(group))";
const PRINT: &str = r##"println!("#{} {}", number, fewest_bricks(&wall, marbles));"##;
const SCORE: &str = "let mut fewest = count(wall);";

/// Checks that the solution fails within 70 inputs, on a small one, and returns the report.
#[track_caller]
fn catch(binary: Binary, name: &str, edits: &[[&str; 2]]) -> Outcome {
    let outcome = binary.run(&["stress", "--runs", "70", &binary.learner(name, edits)], "");
    outcome.fails("wrong answer on input");
    binary.run(&["validate"], &outcome.stdout).quiet();
    for line in binary.run(&[], &outcome.stdout).quiet().lines() {
        assert!(outcome.stderr.contains(&format!("\n  {line}\n")), "{outcome:#?}");
    }
    outcome
}

#[track_caller]
fn assert_names(outcome: &Outcome, words: &[&str]) {
    let is_name = |line: &&str| line.starts_with("likely mistake: ");
    let lines: Vec<_> = outcome.stderr.lines().filter(is_name).collect();
    assert_eq!(lines.len(), words.len(), "{outcome:#?}");
    assert!(lines.iter().zip(words).all(|(line, word)| line.contains(word)), "{outcome:#?}");
}

#[test]
#[ignore = "slow"]
fn names_a_known_mistake_on_a_small_board() {
    let mistakes = [
        (["= board[place.row][place.column] != RAINBOW", "= true"], "stays visited"),
        (["group[0]", "*group.iter().min().unwrap()"], "rainbow block can be your anchor"),
        (["old[column][old.len() - 1 - row]", "old[old.len() - 1 - column][row]"], "clockwise"),
        (["while block > BLACK", "while block >= BLACK"], "black blocks"),
    ];
    for (edit, words) in mistakes {
        let outcome = catch(BOJ, "known", &[edit]);
        assert_names(&outcome, &[words]);
        assert!(outcome.stdout.lines().count() <= 5, "{outcome:#?}");
    }
}

#[test]
#[ignore = "slow"]
fn names_a_pair_of_mistakes() {
    let last =
        "(group.len(), group.iter().filter(|at| board[at.row][at.column] > 0).max().copied())";
    assert_names(&catch(BOJ, "pair", &[[RANK, last]]), &["last block", "The rainbow tie-break"]);
}

#[test]
fn names_the_lost_early_clear() {
    let edits = [
        [SCORE, "let mut fewest = if marbles == 0 { count(wall) } else { 999 };"],
        [PRINT, r##"println!("#{} {}", number, fewest_bricks(&wall, marbles) % 999);"##],
    ];
    let outcome = catch(SWEA, "early", &edits);
    assert_names(&outcome, &["cleared before the last marble"]);
    assert!(outcome.stdout.starts_with("1\n2 3 3\n"), "{outcome:#?}");
}

#[test]
#[ignore = "slow"]
fn names_a_wrong_form_debug_prints_and_a_cap() {
    let mistakes = [
        (["#{} {}", "# {} {}"], "wrong form"),
        ([r##""#{} {}", number"##, r##""{}""##], "wrong form"),
        ([PRINT, &format!(r#"println!("width {{}}", width); {PRINT}"#)], "Debug prints"),
        ([SCORE, "let mut fewest = count(wall).min(99);"], "capped at 99"),
    ];
    for (edit, words) in mistakes {
        assert_names(&catch(SWEA, "form", &[edit]), &[words]);
    }
}

#[test]
#[ignore = "slow"]
fn catches_but_does_not_name_other_mistakes() {
    let corner = "(group.len(), rainbows(board, group), anchor(group).row + anchor(group).column)";
    assert_names(&catch(BOJ, "unknown", &[[RANK, corner]]), &[]);
    let counter = ["score += group.len() * group.len();", "score += group.len().pow(2) % 65536;"];
    assert_names(&catch(BOJ, "unknown", &[counter]), &[]);
    assert_names(&catch(SWEA, "unknown", &[["in 1..value", "in 1..value.min(8)"]]), &[]);
}

#[test]
#[ignore = "slow"]
fn the_wall_with_no_bricks_is_shown_only_if_nothing_else_fails() {
    let unscored = [
        PRINT,
        &format!("if count(&wall) == 0 {{ println!(\"#{{}} 99\", number); continue; }} {PRINT}"),
    ];
    let alone = catch(SWEA, "empty", &[unscored]);
    assert!(alone.stdout.ends_with("\n0 0 \n0 0\n") && alone.stderr.contains("may never give"));
    assert_names(&alone, &["no bricks"]);

    // Only the random inputs, which come later, have a wall that is 6 by 6.
    let late = [SCORE, "let mut fewest = count(wall) + (wall.width * wall.height == 36) as usize;"];
    let both = catch(SWEA, "empty", &[unscored, late]);
    assert!(both.stdout.contains(" 6 6\n") || both.stdout.contains(" 12 3\n"), "{both:#?}");
}
