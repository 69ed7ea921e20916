//! `cargo bench`: our binaries against the plain C baseline, whole process against
//! whole process, and the grid against plain arrays. `docs/performance.md` has the method.

#[allow(dead_code)]
#[path = "../../tests/common/inputs.rs"]
mod inputs;
mod race;
mod workloads;

use inputs::Dice;
use race::{peak_memory, race, Program, Timing};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::time::Duration;
use workloads::{boards, walls, Workload, BOJ, SWEA};

const USAGE: &str =
    "usage: cargo bench -- [--seed N] [--puzzle boj21609|swea5656] [--peer COMMAND...]";

struct Options {
    seed: u64,
    puzzle: Option<String>,
    peer: Option<Program>,
}

fn options() -> Option<Options> {
    let mut options = Options { seed: 1, puzzle: None, peer: None };
    // Cargo adds `--bench`.
    let mut words = std::env::args().skip(1).filter(|word| word != "--bench");
    while let Some(word) = words.next() {
        match (word.as_str(), &mut options.peer) {
            ("--puzzle", _) => {
                options.puzzle = Some(words.next().filter(|name| name == BOJ || name == SWEA)?)
            }
            ("--seed", None) => options.seed = words.next()?.parse().ok()?,
            ("--peer", None) => {
                let command = words.next().filter(|command| !command.trim().is_empty())?;
                let split = command.split_whitespace().map(String::from).collect();
                options.peer =
                    Some(if Path::new(&command).exists() { vec![command] } else { split });
            }
            (_, Some(peer)) => peer.push(word),
            (_, None) => return None,
        }
    }
    (options.peer.is_none() || options.puzzle.is_some()).then_some(options)
}

fn main() -> ExitCode {
    let Some(options) = options() else {
        eprintln!("{USAGE}\n--peer needs --puzzle.");
        return ExitCode::from(2);
    };
    match bench(&options) {
        Ok(()) => ExitCode::SUCCESS,
        Err(message) => {
            eprintln!("error: {message}");
            ExitCode::FAILURE
        }
    }
}

fn bench(options: &Options) -> Result<(), String> {
    let mut dice = Dice(options.seed.wrapping_mul(0x9e37_79b9_7f4a_7c15) | 1);
    let puzzles =
        [SWEA, BOJ].into_iter().filter(|&name| options.puzzle.as_deref().unwrap_or(name) == name);
    let others = if options.peer.is_some() {
        "| peer | peer / ours |"
    } else {
        "| Rust submission / ours | baseline / C++ submission |"
    };
    println!("| Workload | baseline | ours | baseline / ours {others}\n|---|--:|--:|--:|--:|--:|");
    let mut notes = Vec::new();
    for puzzle in puzzles {
        let ours = if puzzle == BOJ {
            env!("CARGO_BIN_EXE_boj21609")
        } else {
            env!("CARGO_BIN_EXE_swea5656")
        };
        let ours = vec![ours.to_owned()];
        let c = std::fs::read_to_string(format!("benches/baseline/{puzzle}.c"))
            .map_err(|cause| cause.to_string())?;
        let mut programs =
            vec![compile("cc -O2", &format!("{puzzle}-baseline.c"), &c)?, ours.clone()];
        if let Some(peer) = &options.peer {
            programs.push(peer.clone());
        } else {
            let submission =
                |language| output(Command::new(&ours[0]).args(["submission", "--lang", language]));
            programs.push(compile(
                "rustc --edition 2021 -O",
                &format!("{puzzle}_rust.rs"),
                &submission("rust")?,
            )?);
            if puzzle == SWEA {
                match compile("c++ -std=c++14 -O2", "swea5656-cpp.cpp", &submission("cpp")?) {
                    Ok(cpp) => programs.push(cpp),
                    Err(cause) => notes.push(format!("- the C++ submission is left out: {cause}")),
                }
            }
        }
        for workload in workloads::of(puzzle, options.peer.is_some(), &mut dice) {
            row(&workload, &programs, options.peer.is_some())?;
        }
        if options.peer.is_none() {
            notes.extend(footprint(puzzle, &ours, &mut dice)?);
        }
    }
    if !notes.is_empty() {
        println!("\n{}", notes.join("\n"));
    }
    if options.puzzle.is_none() {
        println!("\n{}", grid_table()?);
    }
    Ok(())
}

/// The pasted grid against plain arrays, in a program of its own.
fn grid_table() -> Result<String, String> {
    let grid = output(Command::new(env!("CARGO_BIN_EXE_boj21609")).args(["submission", "--grid"]))?;
    let source = include_str!("grid.rs").to_owned() + &grid;
    let table = |compiler, source: &str| {
        output(&mut Command::new(&compile(compiler, "grid.rs", source)?[0]))
    };
    let narrow = table("rustc --edition 2021 -O", &source)?;
    let with_u128 = source.replace("type Word = u64;", "type Word = u128;");
    let wide = table("rustc --edition 2021 -O --cfg wide", &with_u128)?;
    Ok(narrow.lines().zip(wide.lines()).map(|(left, right)| format!("{left}{right}\n")).collect())
}

/// `programs` is the baseline, our binary, and then the peer or the submissions.
fn row(workload: &Workload, programs: &[Program], has_peer: bool) -> Result<(), String> {
    let saved = workload
        .inputs
        .iter()
        .enumerate()
        .map(|(at, input)| save(&format!("input-{at}.in"), input));
    let files = saved.collect::<Result<Vec<_>, _>>()?;
    let timings = race(&programs.iter().collect::<Vec<_>>(), &files)
        .map_err(|cause| format!("{}: {cause}", workload.name))?;
    let peer_stopped = has_peer && timings[2].output.is_none();
    let finished = &timings[..timings.len() - usize::from(peer_stopped)];
    let is_wrong = |timing: &Timing| timing.output.is_none() || timing.output != timings[0].output;
    if let Some(at) = finished.iter().position(is_wrong) {
        return Err(format!(
            "{}: {} did not give the baseline's answers",
            workload.name,
            programs[at].join(" ")
        ));
    }
    let ratio = |over: usize, under: usize| match (timings.get(over), timings.get(under)) {
        (Some(over), Some(under)) => times(over.time, under.time),
        _ => String::new(),
    };
    let others = match has_peer {
        true if peer_stopped => {
            [format!("over {:?}", timings[2].time), format!("over {}", ratio(2, 1))]
        }
        true => [ms(timings[2].time), ratio(2, 1)],
        false => [ratio(2, 1), ratio(0, 3)],
    };
    println!(
        "| {} | {} | {} | {} | {} |",
        workload.name,
        ms(timings[0].time),
        ms(timings[1].time),
        ratio(0, 1),
        others.join(" | ")
    );
    Ok(())
}

/// Start-up, memory, the plain submission, and the worst known case.
fn footprint(puzzle: &str, ours: &Program, dice: &mut Dice) -> Result<Vec<String>, String> {
    const CASES: usize = 20_000;
    let memory = |input, answers| {
        peak_memory(ours, input, answers)
            .map_or("not measured".into(), |peak| format!("{peak:.1} MB"))
    };
    let (small, many) = match puzzle {
        BOJ => (boards("five", 6, 1, dice), boards("five", 20, CASES, dice)),
        _ => (walls("sparse", 5, dice), walls("sparse", CASES, dice)),
    };
    let empty = compile("rustc -O", "empty.rs", "fn main() {}")?;
    let timings = race(&[ours, &empty], &[save("small.in", &small)?])?;
    let mut notes = vec![
        format!(
            "- {puzzle}, a sample-sized input: {}, {} an empty Rust program",
            ms(timings[0].time),
            times(timings[0].time, timings[1].time)
        ),
        format!(
            "- {puzzle}, peak memory over {CASES} of the judge's largest cases: {}",
            memory(many, CASES)
        ),
    ];
    let plain = output(Command::new(&ours[0]).args(["submission", "--plain"]))?;
    let plain = compile("rustc -O", "plain.rs", &plain)?;
    let largest = if puzzle == BOJ { boards("five", 20, 1, dice) } else { walls("mid", 50, dice) };
    let time = ms(race(&[&plain], &[save("largest.in", &largest)?])?[0].time);
    notes.push(format!("- {puzzle}, the plain submission on the judge's largest input: {time}"));
    if puzzle == SWEA {
        let worst = include_str!("worst.in");
        let time = race(&[ours], &[save("worst.in", worst)?])?[0].time;
        notes.push(format!(
            "- {puzzle}, the worst known 16×16 wall with 6 marbles: {}, {}",
            ms(time),
            memory(worst.into(), 1)
        ));
    }
    Ok(notes)
}

fn ms(time: Duration) -> String {
    format!("{:.1} ms", time.as_secs_f64() * 1e3)
}

fn times(over: Duration, under: Duration) -> String {
    let ratio = over.as_secs_f64() / under.as_secs_f64();
    format!("{ratio:.*}×", if ratio < 2.0 { 2 } else { usize::from(ratio < 10.0) })
}

fn save(name: &str, text: &str) -> Result<PathBuf, String> {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    std::fs::write(&path, text).map_err(|cause| format!("{}: {cause}", path.display()))?;
    Ok(path)
}

fn compile(compiler: &str, name: &str, source: &str) -> Result<Program, String> {
    let (source, words) = (save(name, source)?, compiler.split(' ').collect::<Vec<_>>());
    let program = source.with_extension(std::env::consts::EXE_EXTENSION);
    output(Command::new(words[0]).args(&words[1..]).arg("-o").args([&program, &source]))?;
    Ok(vec![program.to_string_lossy().into_owned()])
}

fn output(command: &mut Command) -> Result<String, String> {
    match command.output() {
        Ok(output) if output.status.success() => {
            Ok(String::from_utf8_lossy(&output.stdout).into_owned())
        }
        Ok(output) => Err(format!("{command:?}: {}", String::from_utf8_lossy(&output.stderr))),
        Err(cause) => Err(format!("{command:?}: {cause}")),
    }
}
