//! What the referee finds out, and what it claims.

use super::simulated::*;
use crate::boj21609::Case as Board;
use crate::swea5656::Case as Wall;
use crate::tools::generate::Random;
use crate::tools::stress::diagnosis::Lead;
use crate::tools::stress::naming::Catalogue;
use crate::tools::stress::output::{find_answers, Finder};
use crate::tools::stress::plan::{Plan, Planned, DEFAULT_RUNS};
use crate::tools::stress::solution::{Ending, Run};
use crate::tools::stress::stages::Staged;
use crate::tools::stress::tester::default_limit;
use crate::tools::stress::trial::{Trial, Verdict};
use crate::tools::stress::Stress;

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
            "7\n답 {}\n",
            "7\n답 {}\nrounds: 3\n",
            "score: {}, rounds: 3\n",
        ];
        for template in templates {
            let session = stress(|boards: &[Board]| decorated(playing(&rules, boards), template));
            let found = session.failed();
            assert!(found.trial.form.any() && session.advice().contains("clockwise"), "{template}");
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
                found.trial.verdict == Verdict::WrongForm && found.lead.is_none(),
                "{template}"
            );
            assert_eq!(found.trial.form.extra_lines, template.contains("1"), "{template}");
            assert!((67..=72).contains(&session.log.len()), "{template}");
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
    fn the_right_number_among_others_is_no_evidence_against_a_rule() {
        // The argument stands for a count of rounds, which differs from board to board.
        let forms: [fn(i64, usize) -> String; 7] = [
            |score, rounds| format!("score: {score}\nrounds: {rounds}\n"),
            |score, rounds| format!("score: {score}, rounds: {rounds}\n"),
            |score, rounds| format!("{score}\n{rounds}\n"),
            |score, rounds| format!("{rounds}\n{score}\n{rounds}\n"),
            |score, _| format!("{score}\n{}\n", score.min(16)),
            |score, rounds| format!("{score}\n{}", "4\n".repeat(rounds)),
            |score, rounds| format!("{0}{score}\n{0}", "0\n".repeat(rounds)),
        ];
        for form in forms {
            let session = stress_fully(|boards: &[Board]| {
                printing(form(right(&boards[0]), boards[0].blocks.width / 2))
            });
            let found = session.failed();
            assert_eq!(found.trial.verdict, Verdict::WrongForm, "{}", form(16, 1));
            assert!(found.lead.is_none() && session.log.len() > 60, "{}", form(16, 1));
        }
    }

    #[test]
    fn nor_among_the_numbers_of_several_cases() {
        let forms: [fn(usize, i64) -> String; 3] = [
            |case, answer| format!("#{case} {answer}\n#{case} 999\n"),
            |_, answer| format!("left: {answer}\nplays: 999\n"),
            |case, answer| format!("# {case} {answer}\n# {case} took 7 ms\n"),
        ];
        for form in forms {
            let session = stress(|walls: &[Wall]| {
                printing((1..).zip(walls).map(|(case, wall)| form(case, right(wall))).collect())
            });
            assert_eq!(session.failed().trial.verdict, Verdict::WrongForm, "{}", form(1, 0));
        }
    }

    #[test]
    fn a_stray_number_does_not_hide_a_crash_on_the_next_board() {
        let session = stress(|boards: &[Board]| match boards[0].blocks.width {
            1 => Run { stderr: "0\n  File \"Main.py\", line 7".into(), ..crashing() },
            _ => decorated(answering(boards, right), "{}\n1\n"),
        });
        assert_eq!(session.failed().lead, Some(Lead::Traceback));
    }

    #[test]
    fn a_right_score_on_the_way_to_a_wrong_one_does_not_hide_it() {
        for mistake in ["single block", "clockwise", "stays visited"] {
            let rules = mistaken::<Board>(mistake);
            for before in ["", "4\n"] {
                let session = stress(|boards: &[Board]| {
                    // An earlier round has the right total only if the game goes on too long.
                    let (right, score) = (right(&boards[0]), boards[0].play_by(&rules, START));
                    let so_far = if 0 < right && right < score { right } else { score };
                    printing(format!("{before}{so_far}\n{score}\n"))
                });
                assert!(session.advice().contains(mistake), "{mistake} after {before:?}");
            }
        }
    }

    #[test]
    fn prints_that_fill_the_output_do_not_hide_a_wrong_number() {
        let rules = mistaken::<Wall>("reverses");
        let session = stress(|walls: &[Wall]| match walls.len() {
            ..=2 => decorated(playing(&rules, walls), "1 2\n{}\n"),
            _ => Run { ending: Ending::TooMuchOutput, ..printing(String::new()) },
        });
        assert_eq!(session.failed().trial.verdict, Verdict::WrongAnswer);
    }

    #[test]
    fn prints_that_fill_the_output_are_a_wrong_form() {
        for most_cases in [1, 20] {
            let session = stress(|walls: &[Wall]| match walls.len() <= most_cases {
                true => decorated(answering(walls, right), "1 2\n{}\n"),
                false => Run { ending: Ending::TooMuchOutput, ..printing(String::new()) },
            });
            let found = session.failed();
            assert!(found.trial.verdict == Verdict::WrongForm && found.trial.cases.len() == 1);
            assert!(found.lead.is_none());
        }
    }

    #[test]
    fn nor_do_prints_that_fill_it_only_on_large_boards() {
        let session = stress_fully(|boards: &[Board]| match boards[0].blocks.width {
            20 => Run { ending: Ending::TooMuchOutput, ..printing(String::new()) },
            _ => decorated(answering(boards, right), "1 2\n{}\n"),
        });
        assert_eq!(session.failed().trial.verdict, Verdict::WrongForm);
    }

    #[test]
    fn a_board_of_one_cell_after_the_answer_is_not_taken_for_it() {
        let session = stress(|boards: &[Board]| {
            let rows = text(boards).split_once('|').unwrap().1.replace('|', "\n");
            printing(format!("{}\n{rows}\n", right(&boards[0])))
        });
        assert_eq!(session.failed().trial.verdict, Verdict::WrongForm);
    }

    #[test]
    fn a_wrong_number_shows_a_wrong_form_only_without_debug_prints() {
        for (output, is_wrong_form) in [("score 1\n", true), ("1 2\nscore 1\n", false)] {
            let session = stress(|_: &[Board]| printing(output.into()));
            let text = super::super::reports::report(&session, None).text();
            assert_eq!(text.contains("wrong form"), is_wrong_form, "{text}");
        }
    }

    #[test]
    fn the_exact_line_comes_first_and_a_label_is_no_answer() {
        let outputs: [(&str, &[Option<i64>]); 10] = [
            ("#2 5\n", &[None, None]),
            ("#1 7\n#1 took 0 ms\n", &[Some(7)]),
            ("#1 9\n#1 7 \r\n# 1 0\n", &[Some(7)]),
            ("#1 inf\n", &[None]),
            ("#0 inf\n", &[None]),
            ("#1 inf\n#2 5\n", &[None, Some(5)]),
            ("#1 4\n", &[Some(4), None]),
            ("#0 0\n#1 4\n#2 5\n", &[Some(4), Some(5)]),
            ("#3\n#1\n", &[Some(3), Some(1)]),
            ("4 -1 7.0", &[Some(4), Some(-1), Some(7)]),
        ];
        for (output, answers) in outputs {
            let walls = vec![Wall::parse("1: 00 01"); answers.len()];
            let found = find_answers(&mut Finder::default(), output, &walls, &vec![0; walls.len()]);
            assert_eq!(found, answers, "{output}");
        }
    }

    #[test]
    fn a_row_of_a_board_is_no_score() {
        let outputs = [
            ("1 1\n-2 -2\n", None),
            ("round 1\n[1, 1]\n[-2, -2]\n\n", None),
            ("score: 16\n-2 -2\n-2 -2\n", Some(16)),
            ("9\n-2 -2\n-2 -2\n", Some(9)),
            ("1 1 -2 -2 9", Some(9)),
            ("16\nrounds: 1\n", Some(16)),
        ];
        for (output, score) in outputs {
            let found =
                find_answers(&mut Finder::default(), output, &[Board::parse("11 11")], &[16]);
            assert_eq!(found, [score], "{output}");
        }
    }
}

mod claims {
    use super::*;

    #[test]
    fn a_failure_on_every_input_is_claimed_after_several() {
        for run in [crashing(), printing("77\n".into())] {
            let session = stress(|_: &[Board]| run.clone());
            // One input is run twice.
            assert!(session.log.len() > 6);
            assert_eq!(session.failed().always_alike, Some(session.log.len() - 1));
        }
    }

    #[test]
    fn and_never_of_a_program_that_passes_one() {
        let hang = Run { time: FOR_EVER, ..crashing() };
        for failure in [crashing(), hang, printing("1\n".into())] {
            let session = stress(|boards: &[Board]| match text(boards).as_str() {
                "1 1|1" => printing("0\n".into()),
                _ => failure.clone(),
            });
            assert_eq!(session.failed().always_alike, None);
        }
    }

    #[test]
    fn nor_of_a_slow_program_whose_output_changes() {
        let count_bytes = |boards: &[Board]| printing(format!("{}\n", text(boards).len()));
        let session = stress(|boards| Run { time: SECOND * 51 / 10, ..count_bytes(boards) });
        assert_eq!(session.failed().always_alike, None);
    }

    #[test]
    fn a_time_out_names_memory_that_no_judge_allows() {
        let verdict = |megabytes| {
            let run = Run { ending: Ending::OutOfTime, megabytes, ..crashing() };
            Trial::new(parse::<Board>("1 1 1"), SECOND, run, &mut Finder::default()).to_string()
        };
        assert_eq!(verdict(9), "time limit exceeded (1 s)");
        assert_eq!(verdict(1500), "time limit exceeded (1 s, and 1500 MB of memory in use)");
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
        assert!(busy.advice().contains("stays visited") && !busy.failed().is_unfinished);
        assert!(busy.failed().trial.cases == quiet.failed().trial.cases);
    }

    #[test]
    fn hangs_on_other_boards_are_no_long_wait() {
        let board = parse::<Board>("3 2|1 2 1|1 2 2|1 1 1");
        let session = stress_on(board.clone(), |boards| match boards == board {
            true => printing("1\n".into()),
            false => Run { time: FOR_EVER, ..crashing() },
        });
        assert!(session.failed().stopped.is_some());
        assert!(session.clock < 7 * SECOND);
    }

    #[test]
    fn a_held_first_launch_is_no_time_out() {
        let mut hold = 5 * SECOND;
        let plan = Plan::new(1, Some(3));
        let session = judge(plan, Some(SECOND), &mut |boards: &[Board]| Run {
            time: std::mem::take(&mut hold),
            ..answering(boards, right)
        });
        assert!(session.passed().slowest.time.is_zero());
    }

    #[test]
    fn a_first_launch_that_hangs_is_reported_with_the_users_limit() {
        let hang = &mut |_: &[Board]| Run { time: FOR_EVER, ..crashing() };
        let session = judge(Plan::new(1, None), Some(SECOND), hang);
        assert_eq!(session.failed().trial.to_string(), "time limit exceeded (1 s)");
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
            let mut plan = Plan::<Board>::new(1, Some(runs));
            assert_eq!(std::iter::from_fn(|| plan.next(FOR_EVER)).count(), runs);
        }
    }

    #[test]
    fn the_default_limit_grows_with_the_input() {
        let random = &mut Random::new(1);
        assert_eq!(default_limit(&parse::<Board>("1 1 1")), 10 * SECOND);
        assert_eq!(default_limit(&[Board::largest(random)]), 52 * SECOND);
        assert_eq!(default_limit(&vec![Wall::hardest(random); 2]), 138 * SECOND);
    }
}

mod stages_and_shrinking {
    use super::*;

    #[test]
    fn a_time_out_ends_the_stages() {
        let session = stress(|boards: &[Board]| match boards[0].blocks.cells.contains(&0) {
            true => Run { time: FOR_EVER, ..crashing() },
            false => answering(boards, right),
        });
        assert_eq!(session.log.len(), session.failed().first.number);
        assert_eq!(session.first_stage_with_a_failure(), "rainbows");
    }

    #[test]
    fn after_a_crash_each_wall_of_the_stage_is_counted_alone() {
        let is_wide = |wall: &Wall| wall.bricks.width > wall.bricks.height;
        let session = stress(|walls: &[Wall]| match walls.iter().any(is_wide) {
            true => crashing(),
            false => answering(walls, right),
        });
        let walls = Wall::parse_all(Wall::STAGES[0].boards);
        let [count] = &session.failed().counts.0[..] else { panic!("one stage is enough") };
        assert_eq!(count.tried, walls.len());
        assert_eq!(count.tried - count.right, walls.iter().filter(|wall| is_wide(wall)).count());
        assert_eq!(text(&session.failed().trial.cases), "1|1 3 2|0 0 0|0 0 1");
    }

    #[test]
    fn the_users_board_is_shrunk_and_never_replaced() {
        let rules = mistaken::<Board>("stays visited");
        let board = parse::<Board>("4 3|1 0 2 2|3 0 2 1|3 3 1 1|0 2 1 0|");
        let session = stress_on(board, |boards| playing(&rules, boards));
        assert!(session.advice().contains("stays visited") && session.log.len() <= 13);
        assert_eq!(text(&session.failed().trial.cases), "2 2|2 1|0 1");
    }

    #[test]
    fn nor_shrunk_if_the_program_crashes_on_every_board() {
        let board = parse::<Board>("3 2|1 2 1|1 2 2|1 1 1");
        assert!(stress_on(board.clone(), |_| crashing()).failed().trial.cases == board);
    }

    #[test]
    fn shrinking_never_enters_a_later_stage() {
        let wrong = |wall: &Wall| right(wall) + i64::from(wall.marbles == 2);
        let session = stress_on(Wall::parse_all("2: 111 111"), |walls| answering(walls, wrong));
        assert_eq!(text(&session.failed().trial.cases), "1|2 2 2|0 0|1 1");
    }

    #[test]
    fn a_large_board_that_shrinks_into_a_stage_is_counted_there() {
        let wrong = |board: &Board| {
            right(board) + i64::from(board.blocks.cells.iter().all(|&block| block == 5))
        };
        let session = stress(|boards: &[Board]| answering(boards, wrong));
        let count = &session.failed().counts.0[0];
        assert!(session.failed().first.number > 12 && session.stage() == count.stage);
        assert_eq!(count.right + 1, count.tried);
    }

    #[test]
    fn a_wrong_number_is_not_shrunk_to_a_missing_one() {
        let session =
            stress_on(Board::parse_all("111 111 111"), |boards| match boards[0].blocks.width {
                3 => printing("1\n".into()),
                _ => printing(String::new()),
            });
        assert_eq!(text(&session.failed().trial.cases), "3 1|-1 -1 -1|-1 -1 -1|-1 -1 -1");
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
    fn state_left_over_keeps_the_cases_that_it_needs() {
        let walls = Wall::parse_all("1: 11 11, 1: 01 11, 1: 00 11, 1: 00 01");
        for (distance, kept) in [(1, &walls[1..3]), (2, &walls[..])] {
            let session = stress_on(walls.clone(), |cases| {
                let follows = |wall: &Wall| cases.iter().skip(distance).any(|case| case == wall);
                answering(cases, |wall| right(wall) + i64::from(*wall == walls[2] && follows(wall)))
            });
            assert!(
                session.failed().lead == Some(Lead::RightAlone)
                    && session.failed().trial.cases == kept
            );
        }
    }

    #[test]
    fn the_wall_with_no_bricks_waits_its_turn() {
        let if_empty = |wall: &Wall| if wall.is_empty_wall() { START } else { right(wall) };
        let alone = stress(|walls| answering(walls, if_empty));
        assert!(alone.failed().trial.is_on_empty_walls() && alone.advice().contains("no bricks"));

        // Only the last inputs have 4 marbles on the largest wall.
        let is_late = |wall: &Wall| wall.marbles == 4 && wall.bricks.cells.len() == 180;
        let both =
            stress(|walls| answering(walls, |wall| if_empty(wall) + i64::from(is_late(wall))));
        assert!(
            both.failed().first.number > alone.failed().first.number
                && is_late(&both.failed().trial.cases[0])
        );
    }
}

mod speed {
    use super::*;

    /// A right solution that needs this many `seconds` for a timed wall, and less for less effort.
    fn needing(seconds: f64) -> impl FnMut(&[Wall]) -> Run {
        let unit = Wall::timed_cases()[0].effort() as f64;
        move |walls| {
            let effort = walls.iter().map(Wall::effort).sum::<usize>() as f64;
            Run { time: SECOND.mul_f64(seconds * effort / unit), ..answering(walls, right) }
        }
    }

    #[test]
    fn a_slow_program_passes_without_a_long_wait() {
        let slow = stress_fully(needing(26.0));
        assert!(slow.passed().timings[0].stopped_after.is_some());
        assert!(slow.clock < 45 * SECOND, "{:?}", slow.clock);
    }

    /// A right solution whose first runs need these times, and whose later ones are quick.
    fn taking(seconds: &[f64]) -> Session<Board> {
        let mut seconds = seconds.iter();
        stress_on(Board::parse_all("11 11"), |boards| {
            let time = SECOND.mul_f64(*seconds.next().unwrap_or(&0.1));
            Run { time, cpu_time: Some(time), ..answering(boards, right) }
        })
    }

    #[test]
    fn the_fastest_of_up_to_three_runs_counts() {
        for (seconds, fastest) in
            [(&[0.75][..], 750), (&[1.25, 0.5], 500), (&[2.0, 1.5, 1.0], 1000)]
        {
            let session = taking(seconds);
            assert_eq!(session.passed().slowest.time.as_millis(), fastest);
            assert_eq!(session.log.len(), seconds.len());
        }
        for (seconds, fastest) in [(&[1.5, 1.25, 1.75][..], 1250), (&[2.5], 2500)] {
            let session = taking(seconds);
            assert_eq!(session.failed().trial.verdict, Verdict::OverTime(SECOND));
            assert_eq!(session.failed().trial.run.work().as_millis(), fastest);
            assert_eq!(session.log.len(), seconds.len());
        }
    }

    #[test]
    fn a_timeout_fails_only_what_the_judge_would() {
        let with_timeout = |seconds| {
            let plan = Plan::new(1, Some(150));
            judge(plan, Some(3 * SECOND), &mut needing(seconds))
        };
        with_timeout(2.9).passed();
        let slow = with_timeout(3.1);
        assert_eq!(slow.failed().trial.verdict, Verdict::TimeLimit);
        assert_eq!(slow.failed().trial.cases[0].marbles, 4);
    }
}
