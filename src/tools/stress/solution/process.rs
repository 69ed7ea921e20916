//! Runs a program once, in bounded time and memory, whatever it does.

use super::{group, interrupt};
use std::fs::File;
use std::io::{self, Read, Seek};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::{mpsc, Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

/// Far more than any right answer takes.
const MOST_OUTPUT: usize = 1 << 20;
/// More than either judge allows, and little enough to spare a laptop.
pub const MOST_GIGABYTES: u64 = 2;
const MEMORY_CHECK_INTERVAL: Duration = Duration::from_millis(30);
/// How long a pipe may stay open after the program: a child that left its group holds it.
const PIPE_GRACE: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, PartialEq)]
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
    /// Whether it moved along stdin. Reading `/dev/stdin` may not show here.
    pub read_stdin: bool,
}

impl Run {
    /// Whether it ended in the same way as `other`, with the same output and the same error.
    pub fn is_like(&self, other: &Self) -> bool {
        match (self.ending, other.ending) {
            (Ending::OutOfTime(_), Ending::OutOfTime(_)) => true,
            (own, others) => {
                own == others && self.stdout == other.stdout && self.stderr == other.stderr
            }
        }
    }
}

/// Java and the sanitizers name the error at the start of stderr, and Python at its end.
fn keep_both_ends(kept: &mut Vec<u8>) {
    const EACH_END: usize = 16 << 10;
    if kept.len() > 3 * EACH_END {
        kept.splice(EACH_END..kept.len() - EACH_END, *b"\n...\n");
    }
}

pub fn run(command: &mut Command, mut stdin: Option<File>, limit: Duration) -> io::Result<Run> {
    // The copy shares its position in the file with ours.
    let copy = stdin.as_ref().map(File::try_clone).transpose()?;
    command.stdin(copy.map_or(Stdio::null(), Stdio::from));
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    // On Korean Windows, Python would write CP949 to a pipe.
    command.env("PYTHONIOENCODING", "utf-8");
    let mut child = group::spawn(command)?;
    let start = Instant::now();

    // A thread for each pipe, so that none can block us.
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

    let ending = ending?;
    let ending = if flooded() { Ending::TooMuchOutput } else { ending };
    let position = stdin.as_mut().map_or(Ok(0), File::stream_position)?;
    Ok(Run { ending, time, stdout: take(stdout), stderr: take(stderr), read_stdin: position > 0 })
}

/// Waits until the program ends, or has to be ended.
fn watch(
    child: &mut Child,
    start: Instant,
    limit: Duration,
    flooded: impl Fn() -> bool,
) -> io::Result<Ending> {
    let mut memory_checked = start;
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
        } else if memory_checked.elapsed() > MEMORY_CHECK_INTERVAL {
            if group::memory(child) > MOST_GIGABYTES << 30 {
                return Ok(Ending::OutOfMemory);
            }
            memory_checked = Instant::now();
        }
        thread::sleep((start.elapsed() / 16).min(Duration::from_millis(10)));
    }
}

type Kept = Arc<Mutex<Vec<u8>>>;

fn take(kept: Kept) -> Vec<u8> {
    kept.lock().map(|mut kept| std::mem::take(&mut *kept)).unwrap_or_default()
}

/// Drains `pipe` on a thread, and holds `open` until the pipe closes.
fn collect(
    pipe: Option<impl Read + Send + 'static>,
    open: mpsc::Sender<()>,
    trim: fn(&mut Vec<u8>),
) -> Kept {
    let kept = Kept::default();
    let shared = Arc::downgrade(&kept);
    thread::spawn(move || {
        let _open = open;
        let mut pipe = pipe?;
        let mut chunk = [0; 1 << 13];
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
