//! Runs a program once, in bounded time and memory, whatever it does.

use super::group;
use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::{mpsc, Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

/// Far more than any right answer takes.
const MOST_OUTPUT: usize = 1 << 20;
const STDERR_TAIL: usize = 2 << 10;
/// How long a pipe may stay open after the program: a child that left its group holds it.
const PIPE_GRACE: Duration = Duration::from_secs(1);

pub enum Ending {
    Exited(ExitStatus),
    OutOfTime,
    TooMuchOutput,
}

pub struct Run {
    pub ending: Ending,
    pub time: Duration,
    pub stdout: Vec<u8>,
    pub stderr_tail: Vec<u8>,
}

pub fn run(
    program: &OsString,
    arguments: &[OsString],
    input: Vec<u8>,
    limit: Duration,
) -> io::Result<Run> {
    let mut command = Command::new(program);
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let start = Instant::now();
    let mut child = group::spawn(&mut command)?;

    // A thread for each pipe, so that none can block us.
    let stdin = child.stdin.take();
    thread::spawn(move || stdin.map(|mut pipe| pipe.write_all(&input)));
    let (open, all_closed) = mpsc::channel();
    let stdout = collect(child.stdout.take(), open.clone(), |kept| kept.truncate(MOST_OUTPUT + 1));
    let stderr = collect(child.stderr.take(), open, |kept| {
        kept.drain(..kept.len().saturating_sub(STDERR_TAIL));
    });
    let flooded = || stdout.lock().is_ok_and(|kept| kept.len() > MOST_OUTPUT);

    let status = loop {
        match child.try_wait() {
            Ok(None) if start.elapsed() <= limit && !flooded() => {
                thread::sleep((start.elapsed() / 16).min(Duration::from_millis(10)));
            }
            status => break status,
        }
    };
    let time = start.elapsed();
    group::end(&mut child);
    child.wait()?;
    let _ = all_closed.recv_timeout(PIPE_GRACE);

    let ending = match status? {
        _ if flooded() => Ending::TooMuchOutput,
        Some(status) => Ending::Exited(status),
        None => Ending::OutOfTime,
    };
    let take =
        |kept: Kept| kept.lock().map(|mut kept| std::mem::take(&mut *kept)).unwrap_or_default();
    Ok(Run { ending, time, stdout: take(stdout), stderr_tail: take(stderr) })
}

type Kept = Arc<Mutex<Vec<u8>>>;

/// Drains `pipe` on a thread, and holds `open` until the pipe closes.
fn collect(
    pipe: Option<impl Read + Send + 'static>,
    open: mpsc::Sender<()>,
    trim: fn(&mut Vec<u8>),
) -> Kept {
    let kept = Kept::default();
    let shared = Arc::downgrade(&kept);
    thread::spawn(move || {
        let (_open, mut pipe, mut chunk) = (open, pipe?, [0; 1 << 13]);
        loop {
            let length = pipe.read(&mut chunk).ok().filter(|&length| length > 0)?;
            let kept = shared.upgrade()?;
            let Ok(mut kept) = kept.lock() else { return Some(()) };
            kept.extend_from_slice(&chunk[..length]);
            trim(&mut kept);
        }
    });
    kept
}
