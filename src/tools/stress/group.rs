//! Ends a solution together with all that it started.

pub use platform::{end, spawn};

#[cfg(unix)]
mod platform {
    use std::io;
    use std::os::unix::process::CommandExt;
    use std::process::{Child, Command};
    use std::sync::atomic::{AtomicI32, Ordering::SeqCst};
    use std::sync::Once;

    // These numbers are the same on every Unix.
    const SIGKILL: i32 = 9;
    const HUP_INT_QUIT_TERM: [i32; 4] = [1, 2, 3, 15];
    const SIG_DFL: usize = 0;
    const SIG_IGN: usize = 1;

    extern "C" {
        fn kill(pid: i32, signal: i32) -> i32;
        fn raise(signal: i32) -> i32;
        fn signal(signal: i32, handler: usize) -> usize;
    }

    /// The running solution's process group, `NONE`, or `STARTING`.
    static GROUP: AtomicI32 = AtomicI32::new(NONE);
    const NONE: i32 = 0;
    const STARTING: i32 = -1;
    /// A signal that came while the group's number was not known yet.
    static PUT_OFF: AtomicI32 = AtomicI32::new(0);

    pub fn spawn(command: &mut Command) -> io::Result<Child> {
        // In a group of its own the solution misses Ctrl-C, so we pass it on.
        static HANDLERS: Once = Once::new();
        HANDLERS.call_once(|| {
            for number in HUP_INT_QUIT_TERM {
                // SAFETY: the handler only uses atomics and async-signal-safe calls.
                unsafe {
                    if signal(number, on_signal as extern "C" fn(i32) as usize) == SIG_IGN {
                        signal(number, SIG_IGN);
                    }
                }
            }
        });
        GROUP.store(STARTING, SeqCst);
        let child = command.process_group(0).spawn();
        GROUP.store(child.as_ref().map_or(NONE, |child| child.id() as i32), SeqCst);
        match PUT_OFF.load(SeqCst) {
            0 => {}
            number => on_signal(number),
        }
        child
    }

    pub fn end(child: &mut Child) {
        kill_group();
        // It may have left its group. An error means that it has ended already.
        let _ = child.kill();
    }

    fn kill_group() {
        let group = GROUP.load(SeqCst);
        if group > 0 {
            // SAFETY: takes no pointers, and the group is the one that we started.
            unsafe { kill(-group, SIGKILL) };
            GROUP.store(NONE, SeqCst);
        }
    }

    extern "C" fn on_signal(number: i32) {
        PUT_OFF.store(number, SeqCst);
        if GROUP.load(SeqCst) != STARTING {
            kill_group();
            // SAFETY: restores the default action, which ends this process.
            unsafe {
                signal(number, SIG_DFL);
                raise(number);
            }
        }
    }
}

#[cfg(not(unix))]
mod platform {
    use std::io;
    use std::process::{Child, Command};

    pub fn spawn(command: &mut Command) -> io::Result<Child> {
        command.spawn()
    }

    pub fn end(child: &mut Child) {
        // An error means that it has ended already.
        let _ = child.kill();
    }
}
