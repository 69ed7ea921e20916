//! Runs a program once, in bounded time and memory, whatever it does.

use super::{group, interrupt};
use std::io::{self, Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::{mpsc, Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

/// Far more than any right answer takes.
const MOST_OUTPUT: usize = 1 << 20;
/// More than either judge allows, and little enough to spare a laptop.
pub const MOST_GIGABYTES: u64 = 2;
const WEIGHING_INTERVAL: Duration = Duration::from_millis(30);
/// How long a pipe may stay open after the program: a child that left its group holds it.
const PIPE_GRACE: Duration = Duration::from_secs(1);

#[derive(Clone)]
pub enum Ending {
    Succeeded,
    Failed(ExitStatus),
    /// With this many bytes in use.
    OutOfTime(u64),
    OutOfMemory,
    TooMuchOutput,
}

#[derive(Clone)]
pub struct Run {
    pub ending: Ending,
    pub time: Duration,
    pub stdout: Vec<u8>,
    /// Its start and its end.
    pub stderr: Vec<u8>,
}

/// Java and the sanitizers name the error at the start of stderr, and Python at its end.
fn keep_both_ends(kept: &mut Vec<u8>) {
    const EACH_END: usize = 4 << 10;
    if kept.len() > 3 * EACH_END {
        kept.splice(EACH_END..kept.len() - EACH_END, *b"\n...\n");
    }
}

pub fn run(command: &mut Command, input: Vec<u8>, limit: Duration) -> io::Result<Run> {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let start = Instant::now();
    let mut child = group::spawn(command)?;

    // A thread for each pipe, so that none can block us.
    let stdin = child.stdin.take();
    thread::spawn(move || stdin.map(|mut pipe| pipe.write_all(&input)));
    let (open, all_closed) = mpsc::channel();
    let stdout = collect(child.stdout.take(), open.clone(), |kept| kept.truncate(MOST_OUTPUT + 1));
    let stderr = collect(child.stderr.take(), open, keep_both_ends);
    let flooded = || stdout.lock().is_ok_and(|kept| kept.len() > MOST_OUTPUT);

    let ending = watch(&mut child, start, limit, flooded);
    let time = start.elapsed();
    group::end(&child);
    // It may have left its group. An error means that it has ended already.
    let _ = child.kill();
    child.wait()?;
    let _ = all_closed.recv_timeout(PIPE_GRACE);

    let ending = if flooded() { ending.and(Ok(Ending::TooMuchOutput)) } else { ending }?;
    let take =
        |kept: Kept| kept.lock().map(|mut kept| std::mem::take(&mut *kept)).unwrap_or_default();
    Ok(Run { ending, time, stdout: take(stdout), stderr: take(stderr) })
}

/// Waits until the program ends, or has to be ended.
fn watch(
    child: &mut Child,
    start: Instant,
    limit: Duration,
    flooded: impl Fn() -> bool,
) -> io::Result<Ending> {
    let mut weighed = start;
    loop {
        let status = child.try_wait()?;
        if interrupt::is_pending() {
            return Err(io::ErrorKind::Interrupted.into());
        } else if let Some(status) = status {
            return Ok(if status.success() { Ending::Succeeded } else { Ending::Failed(status) });
        } else if flooded() {
            return Ok(Ending::TooMuchOutput);
        } else if start.elapsed() > limit {
            return Ok(Ending::OutOfTime(group::memory(child)));
        } else if weighed.elapsed() > WEIGHING_INTERVAL {
            if group::memory(child) > MOST_GIGABYTES << 30 {
                return Ok(Ending::OutOfMemory);
            }
            weighed = Instant::now();
        }
        thread::sleep((start.elapsed() / 16).min(Duration::from_millis(10)));
    }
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
