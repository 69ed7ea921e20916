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
pub type Contestant = Vec<String>;

pub struct Lap {
    pub time: Duration,
    /// `None` if it was stopped at `time`.
    pub output: Option<String>,
}

fn command(contestant: &Contestant) -> Command {
    let mut command = Command::new(&contestant[0]);
    command.args(&contestant[1..]).stdout(Stdio::piped()).stderr(Stdio::null());
    command
}

/// One process for each of `inputs`.
fn lap(contestant: &Contestant, inputs: &[PathBuf]) -> Result<Lap, String> {
    const MOST_OUTPUT: u64 = 1 << 20;
    let failed = |cause| format!("{}: {cause}", contestant[0]);
    let (start, mut output) = (Instant::now(), String::new());
    for input in inputs {
        let mut child = command(contestant)
            .stdin(File::open(input).map_err(failed)?)
            .spawn()
            .map_err(failed)?;
        let (stdout, (sender, receiver)) = (child.stdout.take().unwrap(), mpsc::channel());
        std::thread::spawn(move || sender.send(std::io::read_to_string(stdout.take(MOST_OUTPUT))));
        let Ok(text) = receiver.recv_timeout(TIME_LIMIT.saturating_sub(start.elapsed())) else {
            let _ = child.kill().and_then(|()| child.wait());
            return Ok(Lap { time: TIME_LIMIT, output: None });
        };
        output.extend(
            text.map_err(failed)?.trim_end().lines().flat_map(|line| [line.trim_end(), "\n"]),
        );
        match child.wait().map_err(failed)? {
            status if status.success() => {}
            status => return Err(format!("{}: {status}", contestant[0])),
        }
    }
    Ok(Lap { time: start.elapsed(), output: Some(output) })
}

/// Each contestant's median lap. They take turns, so that noise hits all alike:
/// three rounds unless that is very slow, and then more for up to three seconds.
pub fn race(contestants: &[&Contestant], inputs: &[PathBuf]) -> Result<Vec<Lap>, String> {
    let mut laps: Vec<Vec<Lap>> = contestants.iter().map(|_| Vec::new()).collect();
    let start = Instant::now();
    while start.elapsed() < if laps[0].len() < 3 { TIME_LIMIT } else { Duration::from_secs(3) } {
        for (laps, contestant) in laps.iter_mut().zip(contestants) {
            laps.push(lap(contestant, inputs)?);
        }
    }
    let median = |mut laps: Vec<Lap>| {
        laps.sort_by_key(|lap| lap.time);
        laps.swap_remove(laps.len() / 2)
    };
    Ok(laps.into_iter().map(median).collect())
}

/// Peak resident memory in MB, read from `/proc` while the solver waits for more input.
pub fn peak_memory(solver: &Contestant, input: String, answers: usize) -> Option<f64> {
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
