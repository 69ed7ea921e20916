//! The table of walls seen, made so small that it is full and most walls collide.

use super::inputs::{swea_case, Dice};
use crate::judge::Table;
use crate::swea5656::plain;
use crate::swea5656::rules::Wall;
use crate::swea5656::search::Search;
use crate::swea5656::seen::Seen;

fn wall(width: usize, cells: Vec<i8>) -> Wall<15, 3> {
    Wall::new(&Table { width, height: cells.len() / width, cells })
}

#[test]
fn a_full_table_with_colliding_slots_gives_the_plain_answer() {
    let mut dice = Dice(1);
    for _ in 0..1500 {
        let (marbles, width, height) = (dice.between(3, 5), dice.between(3, 5), dice.between(4, 9));
        let rows = dice.settled_bricks(width, height);
        let expected = plain::fewest_bricks(&plain::Wall::new(&rows), marbles);
        for slots in [1, 3, 16] {
            let actual =
                Search::with_table(&wall(width, rows.concat()), marbles, Seen::new(slots)).best;
            assert_eq!(actual, expected, "{slots} slots, on\n{}", swea_case(marbles, &rows));
        }
    }
}

/// Six columns of 2s and 1s stand apart, so the order of the moves never matters.
#[test]
fn no_wall_is_searched_twice() {
    let towers = wall(12, [2, 1].map(|brick| [[brick, 0]; 6].concat()).concat().repeat(7));
    // There are 7, 28, 84, 210 and 462 ways to share up to 1, 2, 3, 4 and 5 moves among them.
    for (marbles, walls) in [(2, 7), (3, 28), (4, 84), (5, 210), (6, 462)] {
        // One more score is for the last marble, the first time that it beats the best.
        assert_eq!(Search::run(&towers, marbles).scored, walls + 1, "{marbles} marbles");
    }
}

#[test]
fn only_the_same_wall_with_no_more_marbles_is_passed_over() {
    // A 1 and a 9 have the same hash.
    let (mut seen, weak, strong) = (Seen::new(1), wall(2, vec![1, 1]), wall(2, vec![1, 9]));
    assert!(seen.insert(weak, 2));
    assert!(!seen.insert(weak, 2) && !seen.insert(weak, 1));
    assert!(seen.insert(weak, 3));
    assert!(seen.insert(strong, 1));
    assert!(!seen.insert(weak, 3), "a wall that shares its slot is kept");
}

#[test]
fn a_full_table_keeps_only_walls_with_many_marbles() {
    let (mut seen, brick) = (Seen::new(1), |value| wall(1, vec![value]));
    assert!(seen.insert(brick(1), 2) && seen.insert(brick(2), 3));
    assert!(seen.insert(brick(3), 1));
    assert!(!seen.insert(brick(2), 3) && !seen.insert(brick(3), 1));
    assert!(seen.insert(brick(1), 2));
}

#[test]
fn a_table_full_of_walls_with_many_marbles_still_makes_room() {
    let (mut seen, brick) = (Seen::new(1), |value| wall(1, vec![value]));
    assert!((1..=3).all(|value| seen.insert(brick(value), 3)));
    assert!(seen.insert(brick(2), 3));
}
