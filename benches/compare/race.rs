//! Times whole processes side by side.

use std::fs::File;
use std::io::{BufRead, BufReader, Read, Write};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::time::{Duration, Instant};

/// Keeps a slow or hanging peer from holding up the table.
const TIME_LIMIT: Duration = Duration::from_secs(10);

/// A program and its arguments.
pub type Program = Vec<String>;

pub struct Timing {
    pub time: Duration,
    /// `None` if it was stopped at `time`.
    pub output: Option<String>,
}

fn command(program: &Program) -> Command {
    let mut command = Command::new(&program[0]);
    command.args(&program[1..]).stdout(Stdio::piped()).stderr(Stdio::null());
    command
}

/// One process for each of `inputs`.
fn measure(program: &Program, inputs: &[PathBuf]) -> Result<Timing, String> {
    const MOST_OUTPUT: u64 = 1 << 20;
    let failed = |cause| format!("{}: {cause}", program[0]);
    let start = Instant::now();
    let mut output = String::new();
    for input in inputs {
        let mut child =
            command(program).stdin(File::open(input).map_err(failed)?).spawn().map_err(failed)?;
        let stdout = child.stdout.take().unwrap();
        let (sender, receiver) = mpsc::channel();
        std::thread::spawn(move || sender.send(std::io::read_to_string(stdout.take(MOST_OUTPUT))));
        let Ok(text) = receiver.recv_timeout(TIME_LIMIT.saturating_sub(start.elapsed())) else {
            let _ = child.kill().and_then(|()| child.wait());
            return Ok(Timing { time: TIME_LIMIT, output: None });
        };
        output.extend(
            text.map_err(failed)?.trim_end().lines().flat_map(|line| [line.trim_end(), "\n"]),
        );
        match child.wait().map_err(failed)? {
            status if status.success() => {}
            status => return Err(format!("{}: {status}", program[0])),
        }
    }
    Ok(Timing { time: start.elapsed(), output: Some(output) })
}

/// Each program's median timing. They take turns, so that noise hits all alike:
/// three rounds unless that is very slow, and then more for up to three seconds.
pub fn race(programs: &[&Program], inputs: &[PathBuf]) -> Result<Vec<Timing>, String> {
    let mut timings: Vec<Vec<Timing>> = programs.iter().map(|_| Vec::new()).collect();
    let start = Instant::now();
    while start.elapsed() < if timings[0].len() < 3 { TIME_LIMIT } else { Duration::from_secs(3) } {
        for (timings, program) in timings.iter_mut().zip(programs) {
            timings.push(measure(program, inputs)?);
        }
    }
    let median = |mut timings: Vec<Timing>| {
        timings.sort_by_key(|timing| timing.time);
        timings.swap_remove(timings.len() / 2)
    };
    Ok(timings.into_iter().map(median).collect())
}

/// Peak resident memory in MB, read from `/proc` while the solver waits for more input.
pub fn peak_memory(solver: &Program, input: String, answers: usize) -> Option<f64> {
    let mut child = command(solver).stdin(Stdio::piped()).spawn().ok()?;
    let mut stdin = child.stdin.take()?;
    let writer = std::thread::spawn(move || stdin.write_all(input.as_bytes()).map(|()| stdin));
    let answered = BufReader::new(child.stdout.take()?).lines().take(answers).count();
    let status = std::fs::read_to_string(format!("/proc/{}/status", child.id()));
    drop(writer.join());
    assert!(child.wait().ok()?.success() && answered == answers, "{} failed", solver[0]);
    let kibibytes: f64 =
        status.ok()?.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()?;
    Some(kibibytes * 1024.0 / 1e6)
}
