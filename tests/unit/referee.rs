//! What the referee finds out, and what it claims.

use super::simulated::*;
use crate::boj21609::Case as Board;
use crate::swea5656::Case as Wall;
use crate::tools::generate::Random;
use crate::tools::stress::diagnosis::Step;
use crate::tools::stress::judge::default_limit;
use crate::tools::stress::plan::{Plan, DEFAULT_RUNS};
use crate::tools::stress::referee::{Inputs, Timing};
use crate::tools::stress::solution::{Ending, Run};
use crate::tools::stress::trial::{Trial, Verdict};
use crate::tools::stress::Stress;

/// `run`, with each line of its output put in place of `{}`.
fn decorated(run: Run, template: &str) -> Run {
    let output = String::from_utf8(run.stdout).unwrap();
    printing(output.lines().map(|line| template.replace("{}", line)).collect())
}

mod numbers_first {
    use super::*;

    #[test]
    fn debug_prints_do_not_hide_a_wrong_number() {
        let rules = mistaken::<Board>("clockwise");
        let templates = [
            "==== round 1 ====\n[1, 0, 2]\n\n-1 -2 3\n7\n{}\n",
            "1 0 2 -1 {}",
            "score: {}.0\n",
            "{}\ntime: 0.012\n",
            "{}\n-1 -2\n3 -2\n",
            "{}\n4\n",
            "7\n답 {}\nrounds: 3\n",
        ];
        for template in templates {
            let session = stress(|boards: &[Board]| decorated(playing(&rules, boards), template));
            let found = session.failed();
            assert!(found.form.any() && session.advice().contains("clockwise"), "{template}");
            let printed = String::from_utf8(playing(&rules, &found.trial.cases).stdout).unwrap();
            assert_eq!(found.trial.given, [printed.trim().parse().ok()], "{template}");
            assert_eq!(found.trial.verdict, Verdict::WrongAnswer, "{template}");
        }
    }

    #[test]
    fn a_wrong_form_does_not_hide_a_wrong_number() {
        let rules = mistaken::<Wall>("goes off is not cleared");
        let forms: [fn(usize, &str) -> String; 6] = [
            |case, answer| format!("# {case} {answer}\n"),
            |_, answer| format!("{answer}\n"),
            |case, answer| format!("#{} {answer}\n", case - 1),
            |case, answer| format!("#{case} {answer} "),
            |case, answer| format!("[0, 2]\n#{case} {answer}\n1 2\n"),
            |case, answer| format!("#{case} 0 1 1\n0 0 2\n{answer}\n"),
        ];
        for form in forms {
            let session = stress(|walls: &[Wall]| {
                let output = String::from_utf8(playing(&rules, walls).stdout).unwrap();
                let answers = output.lines().map(|line| line.split_once(' ').unwrap().1);
                printing((1..).zip(answers).map(|(case, answer)| form(case, answer)).collect())
            });
            assert!(session.failed().form.any(), "{}", form(1, "0"));
            assert!(session.advice().contains("goes off is not cleared"), "{}", form(1, "0"));
        }
    }

    #[test]
    fn right_numbers_in_the_wrong_form_fail_after_a_short_search() {
        for template in ["1 2\n{}\n", "score {}\n", " {}\n", "\n{}\n", "{}\t\n", "{}\n-1 0\n"] {
            let session =
                stress_fully(|boards: &[Board]| decorated(answering(boards, right), template));
            let found = session.failed();
            assert!(
                found.trial.verdict == Verdict::WrongForm && found.mistake.is_none(),
                "{template}"
            );
            assert_eq!(found.form.extra_lines, template.contains("1"), "{template}");
            assert!(session.log.len() < 100, "{template}");
        }
        stress(|boards: &[Board]| decorated(answering(boards, right), "{}  \r\n\r\n")).passed();
    }

    #[test]
    fn a_right_debug_print_is_not_taken_for_a_wrong_answer_below_it() {
        let session =
            stress(|boards: &[Board]| decorated(answering(boards, right), "so far {}\n1\n"));
        assert_eq!(session.failed().trial.given, [Some(1)]);
    }

    #[test]
    fn prints_that_fill_the_output_do_not_hide_a_wrong_number() {
        let rules = mistaken::<Wall>("reverses");
        let session = stress(|walls: &[Wall]| match walls.len() {
            ..=2 => decorated(playing(&rules, walls), "1 2\n{}\n"),
            _ => Run { ending: Ending::TooMuchOutput, ..printing(String::new()) },
        });
        assert_eq!(session.failed().trial.verdict, Verdict::WrongAnswer);
        assert_eq!(session.failed().cut_short, [Step::Naming]);
    }
}

mod claims {
    use super::*;

    #[test]
    fn a_failure_on_every_input_is_claimed_after_several() {
        for run in [crashing(), printing("77\n".into())] {
            let session = stress(|_: &[Board]| run.clone());
            assert!(session.log.len() >= 6);
            assert_eq!(session.failed().always_fails, Some(session.log.len()));
        }
    }

    #[test]
    fn and_never_of_a_program_that_passes_one() {
        let hang = Run { time: FOR_EVER, ..crashing() };
        for failure in [crashing(), hang, printing("0\n".into())] {
            let session = stress(|boards: &[Board]| match text(boards).as_str() {
                "1 1|1" => printing("0\n".into()),
                _ => failure.clone(),
            });
            assert_eq!(session.failed().always_fails, None);
        }
        assert_eq!(stress(|_: &[Board]| printing("9\n".into())).failed().always_fails, None);
    }

    #[test]
    fn nor_of_a_slow_program_whose_output_changes() {
        let count_bytes = |boards: &[Board]| printing(format!("{}\n", text(boards).len()));
        let session = stress(|boards| Run { time: SECOND * 51 / 10, ..count_bytes(boards) });
        assert_eq!(session.failed().always_fails, None);
    }

    #[test]
    fn a_time_out_names_memory_that_no_judge_allows() {
        let verdict = |bytes| {
            let run = Run { ending: Ending::OutOfTime(bytes), ..crashing() };
            Trial::new(parse::<Board>("1 1 1"), SECOND, run, None).to_string()
        };
        assert_eq!(verdict(9 << 20), "time limit exceeded (1 s)");
        assert_eq!(verdict(900 << 20), "time limit exceeded (1 s, and 900 MB of memory in use)");
    }
}

mod the_clock {
    use super::*;

    #[test]
    fn a_busy_machine_gives_the_same_diagnosis() {
        let rules = mistaken::<Board>("stays visited");
        let board = parse::<Board>("4 3|1 0 2 2|3 0 2 1|3 3 1 1|0 2 1 0|");
        let [quiet, busy] = [SECOND / 100, SECOND]
            .map(|time| stress_on(board.clone(), |boards| Run { time, ..playing(&rules, boards) }));
        assert!(busy.advice().contains("stays visited") && busy.failed().cut_short.is_empty());
        assert!(busy.failed().trial.cases == quiet.failed().trial.cases);
    }

    #[test]
    fn a_step_that_time_ends_is_reported() {
        let wrong = |board: &Board| right(board) + i64::from(board.blocks.width >= 19);
        let longest_game = Board::extreme_inputs().pop().unwrap();
        let session =
            stress_on(longest_game, |boards| Run { time: SECOND, ..answering(boards, wrong) });
        assert_eq!(session.failed().cut_short, [Step::SmallSearch, Step::Shrinking]);
        assert!(session.failed().may_shrink_more);
    }

    #[test]
    fn hangs_on_other_boards_are_no_long_wait() {
        let board = parse::<Board>("3 2|1 2 1|1 2 2|1 1 1");
        let session = stress_on(board.clone(), |boards| match boards == board {
            true => printing("1\n".into()),
            false => Run { time: FOR_EVER, ..crashing() },
        });
        assert_eq!(session.failed().cut_short, [Step::Naming, Step::Shrinking]);
        assert!(session.clock < 15 * SECOND);
    }

    #[test]
    fn a_held_first_launch_is_no_time_out() {
        let mut hold = 5 * SECOND;
        let plan = Inputs::Planned(Plan::new(1, Some(3), true));
        let session = judge(plan, Some(SECOND), &mut |boards: &[Board]| Run {
            time: std::mem::take(&mut hold),
            ..answering(boards, right)
        });
        assert!(session.passed().slowest.is_zero());
    }

    #[test]
    fn a_slow_solution_skips_ahead_and_still_meets_the_largest_boards() {
        let session =
            stress_fully(|boards: &[Board]| Run { time: SECOND / 5, ..answering(boards, right) });
        let summary = session.passed();
        assert_eq!(summary.inputs + summary.skipped, DEFAULT_RUNS);
        assert!(session.clock < 35 * SECOND && session.log.last().unwrap()[0].blocks.width == 20);
    }

    #[test]
    fn a_number_of_runs_is_never_cut_short() {
        for runs in [1, 27, 200] {
            let mut plan = Plan::<Board>::new(1, Some(runs), false);
            assert_eq!(std::iter::from_fn(|| plan.next(FOR_EVER)).count(), runs);
        }
    }

    #[test]
    fn the_default_limit_grows_with_the_input() {
        let random = &mut Random::new(1);
        assert_eq!(default_limit(&parse::<Board>("1 1 1")), 10 * SECOND);
        assert_eq!(default_limit(&[Board::largest(random)]), 52 * SECOND);
        assert_eq!(default_limit(&vec![Wall::largest(random); 2]), 138 * SECOND);
    }
}

mod small_boards_first {
    use super::*;

    #[test]
    fn a_large_failure_gives_way_to_a_small_one() {
        let rules = mistaken::<Board>("clockwise");
        let large = Board::extreme_inputs().pop().unwrap();
        let session = stress_on(large, |boards| playing(&rules, boards));
        assert!(
            session.failed().trial.cases[0].blocks.width <= 3
                && session.failed().replaces.is_some()
        );
    }

    #[test]
    fn a_time_out_on_a_large_wall_does_not_hide_a_wrong_answer() {
        let wrong = |wall: &Wall| right(wall) + i64::from(wall.bricks.cells.len() == 25);
        let session = stress(|walls: &[Wall]| match walls[0].bricks.cells.len() {
            180 => Run { time: FOR_EVER, ..crashing() },
            _ => answering(walls, wrong),
        });
        let found = session.failed();
        assert_eq!(found.trial.verdict, Verdict::WrongAnswer);
        assert!(found.replaces.as_ref().is_some_and(|first| first.starts_with("time limit")));
    }

    #[test]
    fn shrinking_starts_from_the_case_that_differs() {
        let mut walls = vec![parse::<Wall>("1|1 2 2|1 1|1 1").remove(0); 12];
        walls[7].bricks.cells[0] = 7;
        let wrong = |wall: &Wall| right(wall) + i64::from(wall.bricks.cells.contains(&7));
        let session = stress_on(walls.clone(), |walls| answering(walls, wrong));
        assert_eq!(text(&session.failed().trial.cases), "1|1 2 2|0 0|7 0");
        assert!(session.log.contains(&vec![walls[7].clone()]) && session.log.len() < 30);
    }

    #[test]
    fn state_left_over_keeps_two_cases() {
        let rules = mistaken::<Wall>("carries over");
        assert_eq!(stress(|walls: &[Wall]| playing(&rules, walls)).failed().trial.cases.len(), 2);
    }

    #[test]
    fn an_input_of_the_catalogue_is_not_shrunk() {
        let rules = mistaken::<Wall>("cleared before the last marble");
        let session = stress(|walls: &[Wall]| playing(&rules, walls));
        assert!(session.advice().contains("cleared before") && session.log.len() <= 6);
    }

    #[test]
    fn the_wall_with_no_bricks_waits_its_turn() {
        let if_empty = |wall: &Wall| if wall.is_empty_wall() { 99 } else { right(wall) };
        let alone = stress(|walls| answering(walls, if_empty));
        assert!(alone.failed().trial.is_on_empty_walls() && alone.advice().contains("no bricks"));

        // Only the last inputs have 3 marbles on the largest wall.
        let is_late = |wall: &Wall| wall.marbles == 3 && wall.bricks.cells.len() == 180;
        let both =
            stress(|walls| answering(walls, |wall| if_empty(wall) + i64::from(is_late(wall))));
        assert!(
            both.origin().number > alone.origin().number && is_late(&both.failed().trial.cases[0])
        );
    }
}

mod speed {
    use super::*;

    /// A right solution that needs this many `seconds` for the timing case, and less for less effort.
    fn needing(seconds: f64) -> impl FnMut(&[Wall]) -> Run {
        let unit = Wall::timing_case().unwrap().effort() as f64;
        move |walls| {
            let effort = walls.iter().map(Wall::effort).sum::<usize>() as f64;
            Run { time: SECOND.mul_f64(seconds * effort / unit), ..answering(walls, right) }
        }
    }

    #[test]
    fn a_pass_ends_with_the_timing_case_which_stops_at_the_limit() {
        let quick = stress(needing(2.0));
        assert!(matches!(quick.passed().timing, Some(Timing::Took(time)) if time == 2 * SECOND));
        let slow = stress_fully(needing(26.0));
        assert!(matches!(slow.passed().timing, Some(Timing::StoppedAtTheLimit)));
        assert!(slow.clock < 45 * SECOND, "{:?}", slow.clock);
    }

    #[test]
    fn a_timeout_fails_only_what_the_judge_would() {
        let with_timeout = |seconds| {
            let plan = Inputs::Planned(Plan::new(1, Some(150), true));
            judge(plan, Some(3 * SECOND), &mut needing(seconds))
        };
        with_timeout(2.9).passed();
        let slow = with_timeout(3.1);
        assert_eq!(slow.failed().trial.verdict, Verdict::TimeLimit);
        assert!(slow.failed().trial.cases == [Wall::timing_case().unwrap()]);
    }
}
