//! Runs a program once, in bounded time and memory, whatever it does.

use super::{group, interrupt};
use std::fs::File;
use std::io::{self, Read, Seek};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

/// Far more than any right answer takes.
pub const MOST_OUTPUT: usize = 1 << 20;
/// More than either judge allows, and little enough to spare a laptop.
pub const MOST_GIGABYTES: u64 = 2;
const MEMORY_CHECK_INTERVAL: Duration = Duration::from_millis(30);
/// How long a pipe may stay open after the program: a child that left its group holds it.
const PIPE_GRACE: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    Succeeded,
    Failed(ExitStatus),
    OutOfTime,
    OutOfMemory,
    TooMuchOutput,
}

#[derive(Clone)]
pub struct Run {
    pub ending: Ending,
    /// On the clock.
    pub time: Duration,
    /// `None` where the system does not tell it.
    pub cpu_time: Option<Duration>,
    /// The most that was seen in use.
    pub megabytes: u64,
    pub stdout: Vec<u8>,
    /// Its start and its end.
    pub stderr: Vec<u8>,
    /// Whether it moved along stdin. Reading `/dev/stdin` may not show here.
    pub read_stdin: bool,
}

impl Run {
    /// The time that the program itself needed. A busy machine makes the clock
    /// time longer, and threads make the CPU time longer, so it is the less of the two.
    pub fn work(&self) -> Duration {
        self.time.min(self.cpu_time.unwrap_or(self.time))
    }

    /// Whether it ended in the same way as `other`, with the same output and the same error.
    pub fn is_like(&self, other: &Self) -> bool {
        let has_same_text = self.stdout == other.stdout && self.stderr == other.stderr;
        self.ending == other.ending && (has_same_text || self.ending == Ending::OutOfTime)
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
    let cpu_before = group::cpu_time_so_far().unwrap_or_default();
    let mut child = group::spawn(command)?;
    let start = Instant::now();

    let stdout = Box::new(child.stdout.take().expect("stdout is piped"));
    let stdout = Pipe::drain(stdout, |kept| kept.truncate(MOST_OUTPUT + 1));
    let stderr = Box::new(child.stderr.take().expect("stderr is piped"));
    let stderr = Pipe::drain(stderr, keep_both_ends);
    let flooded = || stdout.len() > MOST_OUTPUT;

    let mut memory = 0;
    let ending = watch(&mut child, start, limit, flooded, &mut memory);
    let time = start.elapsed();
    let is_stopped = matches!(ending, Ok(Ending::OutOfTime));
    let cpu_of_stopped = if is_stopped { group::cpu_time(&child) } else { Duration::ZERO };
    group::end(&child);
    if !matches!(ending, Ok(Ending::Succeeded | Ending::Failed(_))) {
        // It may have left its group. An error means that it has ended already.
        let _ = child.kill();
        child.wait()?;
    }
    let ended = Instant::now();
    while (stdout.is_open() || stderr.is_open()) && ended.elapsed() < PIPE_GRACE {
        pause(ended);
    }

    let ending = ending?;
    let ending = if flooded() { Ending::TooMuchOutput } else { ending };
    let position = stdin.as_mut().map_or(Ok(0), File::stream_position)?;
    let cpu_time =
        group::cpu_time_so_far().map(|now| now.saturating_sub(cpu_before).max(cpu_of_stopped));
    Ok(Run {
        ending,
        time,
        cpu_time,
        megabytes: memory >> 20,
        stdout: stdout.take(),
        stderr: stderr.take(),
        read_stdin: position > 0,
    })
}

/// Waits until the program ends, or has to be ended. `memory` rises to the most bytes seen.
fn watch(
    child: &mut Child,
    start: Instant,
    limit: Duration,
    flooded: impl Fn() -> bool,
    memory: &mut u64,
) -> io::Result<Ending> {
    let mut memory_checked = start;
    loop {
        if interrupt::is_pending() {
            return Err(io::ErrorKind::Interrupted.into());
        } else if let Some(group::Exit { status, peak_memory }) = group::try_wait(child)? {
            *memory = peak_memory.max(*memory);
            return Ok(if status.success() { Ending::Succeeded } else { Ending::Failed(status) });
        } else if flooded() {
            return Ok(Ending::TooMuchOutput);
        } else if start.elapsed() > limit {
            return Ok(Ending::OutOfTime);
        } else if memory_checked.elapsed() > MEMORY_CHECK_INTERVAL {
            *memory = group::memory(child).max(*memory);
            if *memory > MOST_GIGABYTES << 30 {
                return Ok(Ending::OutOfMemory);
            }
            memory_checked = Instant::now();
        }
        pause(start);
    }
}

/// A small part of the time since `start`, so that a quick run is timed exactly.
fn pause(start: Instant) {
    thread::sleep((start.elapsed() / 16).min(Duration::from_millis(10)));
}

/// A pipe that its own thread reads, so that it never blocks us.
struct Pipe {
    kept: Arc<Mutex<Vec<u8>>>,
    reader: JoinHandle<()>,
}

impl Pipe {
    /// `trim` keeps what was read from growing without end.
    fn drain(mut pipe: Box<dyn Read + Send>, trim: fn(&mut Vec<u8>)) -> Self {
        let kept = Arc::new(Mutex::new(Vec::new()));
        let shared = Arc::downgrade(&kept);
        let reader = thread::spawn(move || {
            let mut chunk = [0; 1 << 13];
            while let Ok(length @ 1..) = pipe.read(&mut chunk) {
                let Some(kept) = shared.upgrade() else { return };
                let Ok(mut kept) = kept.lock() else { return };
                kept.extend_from_slice(&chunk[..length]);
                trim(&mut kept);
            }
        });
        Self { kept, reader }
    }

    fn is_open(&self) -> bool {
        !self.reader.is_finished()
    }

    fn len(&self) -> usize {
        self.kept.lock().map_or(0, |kept| kept.len())
    }

    fn take(&self) -> Vec<u8> {
        self.kept.lock().map(|mut kept| std::mem::take(&mut *kept)).unwrap_or_default()
    }
}
