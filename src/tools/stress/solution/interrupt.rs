//! Puts Ctrl-C off until the solution has been stopped and its folder removed.

use std::sync::atomic::{AtomicI32, Ordering::SeqCst};

/// SIGINT and SIGBREAK on Windows; SIGHUP, SIGINT, SIGQUIT and SIGTERM on every Unix.
const SIGNALS: &[i32] = if cfg!(windows) { &[2, 21] } else { &[1, 2, 3, 15] };
const SIG_IGN: usize = 1;

extern "C" {
    fn raise(signal: i32) -> i32;
    fn signal(signal: i32, handler: usize) -> usize;
}

static PENDING: AtomicI32 = AtomicI32::new(0);

pub fn is_pending() -> bool {
    PENDING.load(SeqCst) != 0
}

/// Holds the handlers that were in place before.
pub struct Deferred(Vec<usize>);

pub fn defer() -> Deferred {
    extern "C" fn note(number: i32) {
        PENDING.store(number, SeqCst);
    }
    // SAFETY: the handler only stores to an atomic.
    let replace = |&number| unsafe {
        let before = signal(number, note as extern "C" fn(i32) as usize);
        if before == SIG_IGN {
            signal(number, SIG_IGN);
        }
        before
    };
    Deferred(SIGNALS.iter().map(replace).collect())
}

impl Drop for Deferred {
    fn drop(&mut self) {
        // SAFETY: puts the earlier handlers back, which end this process if a signal came.
        unsafe {
            for (&number, &before) in SIGNALS.iter().zip(&self.0) {
                signal(number, before);
            }
            if is_pending() {
                raise(PENDING.load(SeqCst));
            }
        }
    }
}
