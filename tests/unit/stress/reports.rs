//! Whole reports, against the text in `tests/fixtures/reports/`.

use super::simulated::*;
use crate::boj21609::Case as Board;
use crate::cli::tools::stress::report::Report;
use crate::cli::tools::stress::speed;
use crate::swea5656::Case as Wall;
use crate::tools::language::Language;
use crate::tools::stress::diagnosis::Lead;
use crate::tools::stress::plan::{Input, Origin, Plan, Planned};
use crate::tools::stress::referee::Outcome;
use crate::tools::stress::solution::{Ending, Finding, Run};
use crate::tools::stress::stages::Staged;
use crate::tools::stress::Stress;

#[track_caller]
fn assert_text(name: &str, actual: &str) {
    let path = format!("tests/fixtures/reports/{name}.txt");
    assert!(read(&path).trim_end() == actual, "{path} differs from:\n{actual}");
}

pub fn report<'a, P: Stress>(session: &'a Session<P>, saved_as: Option<&str>) -> Report<'a, P> {
    let command = |words: &[String]| format!("BIN {}", words.join(" "));
    let saved_as = saved_as.map(String::from);
    Report { diagnosis: session.failed(), language: None, saved_as, command }
}

/// The input comes first, on one line.
#[track_caller]
fn assert_report<P: Stress>(name: &str, report: Report<P>) {
    let cases = &report.diagnosis.trial.cases;
    let input = if report.diagnosis.shows_input() { text(cases) } else { "no input".into() };
    assert_text(name, &format!("{input}\n{}", report.text()));
}

fn hanging() -> Run {
    Run { time: FOR_EVER, ..crashing() }
}

#[test]
fn a_named_mistake() {
    let rules = mistaken::<Board>("stays visited");
    let session = stress(|boards: &[Board]| playing(&rules, boards));
    assert_report("named", report(&session, Some("fail.in")));
}

#[test]
fn an_answer_that_is_too_low_among_debug_prints() {
    let is_hit = |wall: &Wall| wall.marbles == 2 && wall.bricks.cells.contains(&3);
    let wrong = |wall: &Wall| right(wall) - i64::from(is_hit(wall));
    let session = stress(|walls: &[Wall]| {
        decorated(answering(walls, wrong), &format!("{}{{}}\n", "[0,\t1]\n".repeat(24)))
    });
    assert_report("too-low", report(&session, None));
}

#[test]
fn right_numbers_in_the_wrong_form() {
    let session = stress(|boards: &[Board]| match right(&boards[0]) {
        0 => printing("score 0\n".into()),
        _ => decorated(answering(boards, right), &format!("{}{{}}\n", "=\n".repeat(25))),
    });
    assert_report("form", report(&session, None));
}

#[test]
fn a_case_that_is_right_alone() {
    let session = stress(|walls: &[Wall]| {
        let mut fewest = i64::MAX;
        answering(walls, |wall| {
            fewest = fewest.min(right(wall));
            fewest
        })
    });
    assert_report("right-alone", report(&session, None));
}

#[test]
fn a_crash_that_needs_two_cases() {
    let session = stress(|walls: &[Wall]| match walls.len() {
        1 => answering(walls, right),
        _ => Run { ending: Ending::OutOfMemory, ..crashing() },
    });
    assert_report("each-right-alone", report(&session, None));
}

#[test]
fn an_output_that_varies() {
    let mut runs = 0;
    let session = stress(|boards: &[Board]| {
        runs += 1;
        answering(boards, |board| right(board) + i64::from(runs == 9))
    });
    assert_eq!(session.log.len(), 10);
    assert_report("varies", report(&session, None));
}

#[test]
fn a_hang_on_a_tiny_wall() {
    let has_chain = |wall: &Wall| wall.bricks.cells.iter().filter(|&&brick| brick == 4).count() > 0;
    let session = stress(|walls: &[Wall]| match walls.iter().any(has_chain) {
        true => hanging(),
        false => answering(walls, right),
    });
    assert!(session.clock < 30 * SECOND);
    assert_report("endless-loop", report(&session, Some("f.in")));
}

#[test]
fn a_stall_on_the_wall_of_twos() {
    let session = stress(|walls: &[Wall]| match walls[0].bricks.cells == [2; 180] {
        true => hanging(),
        false => answering(walls, right),
    });
    assert_report("queued-twice", report(&session, Some("f.in")));
}

#[test]
fn a_program_that_prints_nothing_or_the_same() {
    assert_report("nothing", report(&stress(|_: &[Wall]| printing(String::new())), None));
    assert_report("the-same", report(&stress(|_: &[Board]| printing("0\n".into())), None));
}

#[test]
fn a_crash_on_the_users_own_board() {
    let walls = Wall::parse_all("1: 11 11, 1: 20 21");
    let input = Input {
        cases: walls.clone(),
        origin: Origin::File { name: "a.in".into(), cases_before: 3 },
    };
    let mut session = judge(Plan::given(vec![input]), None, &mut |cases: &[Wall]| {
        if cases.contains(&walls[1]) {
            Run { stderr: "first\nlast".into(), ..crashing() }
        } else {
            answering(cases, right)
        }
    });
    assert_report("own-board", report(&session, None));
    let Outcome::Failed(diagnosis) = &mut session.outcome else { unreachable!() };
    let finding = Finding { cause: "index 9".into(), line: 7, code: "a[9] = 1;".into() };
    diagnosis.lead = Some(Lead::Sanitizer(finding));
    assert_report("sanitizer", report(&session, None));
}

#[test]
fn a_large_board_and_steps_that_time_ends() {
    let wrong = |board: &Board| right(board) + i64::from(board.blocks.width >= 19);
    let session =
        stress_on(Board::large_inputs().remove(0), |boards| match boards[0].blocks.width {
            7 => hanging(),
            _ => Run { time: SECOND, ..answering(boards, wrong) },
        });
    assert_text("out-of-time", &report(&session, None).text());
}

#[test]
fn a_wall_with_no_bricks() {
    let session = stress(|walls: &[Wall]| {
        let output = String::from_utf8(answering(walls, right).stdout).unwrap();
        printing(if walls[0].is_empty_wall() { output.replace(" 0", " inf") } else { output })
    });
    assert_report("no-bricks", report(&session, None));
}

/// A right solution that needs these `seconds` for the second timed wall.
fn timed(is_cpython: bool, seconds: f64, cpu_seconds: Option<f64>) -> Session<Wall> {
    let timed = Wall::timed_cases().remove(1);
    let allowance = Wall::JUDGE.allowance(is_cpython.then_some(Language::Python), is_cpython);
    judge_within(allowance, Plan::new(1, Some(60)), None, &mut |walls: &[Wall]| {
        let share = if walls[0] == timed { 1.0 } else { 0.01 };
        let cpu_time = cpu_seconds.map(|seconds| SECOND.mul_f64(share * seconds));
        Run { time: SECOND.mul_f64(share * seconds), cpu_time, ..answering(walls, right) }
    })
}

#[test]
fn a_warning_of_slowness_rests_on_cpu_time_or_on_the_clock_if_that_is_less() {
    let speed_report = |seconds, cpu_seconds| {
        speed::report::<Wall>(timed(false, seconds, cpu_seconds).passed(), 3 * SECOND, true)
    };
    assert_text("no-cpu-time", &speed_report(1.0, None));
    let runs = [
        (1.5, Some(1.5), false),
        (1.6, Some(1.6), true),
        (2.9, Some(0.5), false),
        (9.0, Some(0.5), false),
        (1.0, Some(4.0), false),
        (4.0, None, true),
    ];
    for (seconds, cpu_seconds, warns) in runs {
        let report = speed_report(seconds, cpu_seconds);
        assert_eq!(report.contains("\nwarning: "), warns, "{report}");
        assert_eq!(report.contains("was not measured"), seconds > 6.0, "{report}");
    }
}

#[test]
fn cpu_time_over_the_limit_fails_unless_the_judge_runs_something_faster() {
    assert_text("over-time", &report(&timed(false, 5.9, Some(5.9)), Some("f.in")).text());
    let stopped = report(&timed(false, 60.0, Some(60.0)), None).text();
    assert!(stopped.contains("6.000 s of CPU time, and was stopped"), "{stopped}");
    let on_cpython = timed(true, 40.0, Some(40.0));
    assert_text("slow", &speed::report::<Wall>(on_cpython.passed(), 15 * SECOND, false));
}

#[test]
fn cpython_over_the_limit_is_to_be_submitted_as_pypy_at_both_judges() {
    let change = |summary, limit| speed::change_to_pypy(summary, limit, "type: HOW");
    let allowance = Board::JUDGE.allowance(Some(Language::Python), true);
    let at_boj = judge_within(allowance, Plan::new(1, Some(1)), None, &mut |boards: &[Board]| {
        let time = SECOND * 14 / 10;
        Run { time, cpu_time: Some(time), ..answering(boards, right) }
    });
    assert_text("pypy", &change(at_boj.passed(), SECOND).unwrap());
    let at_swea = [(14.0, Some(14.0)), (16.0, Some(16.0)), (40.0, Some(40.0)), (16.0, None)]
        .map(|(seconds, cpu_seconds)| timed(true, seconds, cpu_seconds));
    let changes: Vec<_> =
        at_swea.iter().map(|run| change(run.passed(), 15 * SECOND).is_some()).collect();
    assert_eq!(changes, [false, true, true, false]);
}

#[test]
fn a_run_that_was_stopped_on_a_busy_machine_shows_both_times() {
    let report = speed::report::<Wall>(timed(true, 60.0, Some(10.0)).passed(), 15 * SECOND, true);
    let line = "\nspeed: 4 marbles on a 12 x 15 wall of 1s and 2s was not measured. \
        It was stopped after 30 s on the clock, and had worked for 5.000 s.\n";
    assert!(report.contains(line), "{report}");
}

#[test]
fn a_stopped_run_is_either_not_measured_or_slow() {
    for cpu_seconds in [1.0, 14.9, 15.1, 28.8, 59.0] {
        let session = timed(true, 60.0, Some(cpu_seconds));
        let report = speed::report::<Wall>(session.passed(), 15 * SECOND, true);
        assert_ne!(report.contains("not measured"), report.contains("warning"), "{report}");
    }
}

#[test]
fn memory_is_held_to_the_judges_limit_where_it_means_the_same() {
    let using = |megabytes, language| {
        let allowance = Wall::JUDGE.allowance(Some(language), language == Language::Python);
        judge_within(allowance, Plan::new(1, Some(2)), None, &mut |walls: &[Wall]| Run {
            megabytes,
            ..answering(walls, right)
        })
    };
    assert_text("over-memory", &report(&using(400, Language::C), Some("f.in")).text());
    using(256, Language::C).passed();
    using(400, Language::Java).passed();
    using(400, Language::Python).passed();
}

#[test]
fn a_wrong_number_comes_before_a_limit_of_the_judge() {
    let session = stress(|boards: &[Board]| {
        let wrong = |board: &Board| right(board) + i64::from(board.blocks.width == 20);
        let time = 2 * SECOND;
        Run { time, cpu_time: Some(time), megabytes: 1500, ..answering(boards, wrong) }
    });
    assert_eq!(session.failed().trial.to_string(), "wrong answer");
}

#[test]
fn a_slow_program_gets_fewer_boards_and_a_warning() {
    let session = stress_fully(|boards: &[Board]| Run {
        time: SECOND * 6 / 10,
        cpu_time: Some(SECOND),
        ..answering(boards, right)
    });
    assert_text("slow-board", &speed::report::<Board>(session.passed(), SECOND, true));
}
