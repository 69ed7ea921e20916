//! A solution together with all that it started: a process group, or on Windows a job.

pub use platform::{cpu_time, cpu_time_so_far, end, memory, spawn, try_wait};

pub struct Exit {
    pub status: std::process::ExitStatus,
    /// In bytes. A short peak would fall between two looks at [`memory`].
    pub peak_memory: u64,
}

#[cfg(unix)]
mod platform {
    use super::Exit;
    use std::ffi::c_long;
    use std::os::unix::process::{CommandExt, ExitStatusExt};
    use std::process::{Child, Command};
    use std::time::Duration;
    use std::{fs, io};

    const SIGKILL: i32 = 9;
    const WNOHANG: i32 = 1;
    const RUSAGE_CHILDREN: i32 = -1;

    extern "C" {
        fn kill(pid: i32, signal: i32) -> i32;
        fn getrusage(who: i32, usage: *mut [c_long; 32]) -> i32;
        fn wait4(pid: i32, status: *mut i32, options: i32, usage: *mut [c_long; 32]) -> i32;
    }

    /// After an exit, the child may not be killed or waited for.
    pub fn try_wait(child: &mut Child) -> io::Result<Option<Exit>> {
        const UNIT: u64 = if cfg!(target_os = "macos") { 1 } else { 1 << 10 };
        let (mut status, mut usage) = (0, [0; 32]);
        // SAFETY: there is room for a `rusage`. The peak follows its two times.
        let ended = unsafe { wait4(child.id() as i32, &mut status, WNOHANG, &mut usage) };
        if ended < 0 {
            return Err(io::Error::last_os_error());
        }
        let status = ExitStatusExt::from_raw(status);
        Ok((ended > 0).then_some(Exit { status, peak_memory: usage[4] as u64 * UNIT }))
    }

    pub fn spawn(command: &mut Command) -> io::Result<Child> {
        command.process_group(0).spawn()
    }

    pub fn end(child: &Child) {
        // SAFETY: takes no pointers, and the group is the one that we started.
        unsafe { kill(-(child.id() as i32), SIGKILL) };
    }

    /// Of all the children that have ended, and of those that they have waited for.
    pub fn cpu_time_so_far() -> Option<Duration> {
        let mut usage = [0; 32];
        // SAFETY: there is room for a `rusage`. It opens with the user's time and the system's.
        if unsafe { getrusage(RUSAGE_CHILDREN, &mut usage) } != 0 {
            return None;
        }
        // On macOS the microseconds have only 32 bits.
        let time = |at: usize| Duration::new(usage[at] as u64, usage[at + 1] as u32 * 1000);
        Some(time(0) + time(2))
    }

    /// Of the group as it runs: nobody will wait for a script's child once both are killed.
    pub fn cpu_time(child: &Child) -> Duration {
        const TICK: Duration = Duration::from_millis(10);
        let ticks = members(child).flat_map(|member| (14..=17).map(move |at| stat(&member, at)));
        TICK * ticks.flatten().sum()
    }

    /// Resident bytes, because Java and sanitizers reserve far more than they use.
    pub fn memory(child: &Child) -> u64 {
        members(child).filter_map(|member| resident_kibibytes(&member)).sum::<u64>() << 10
    }

    /// None without `/proc`.
    fn members(child: &Child) -> impl Iterator<Item = fs::DirEntry> + '_ {
        const GROUP: usize = 5;
        let processes = fs::read_dir("/proc").into_iter().flatten().flatten();
        processes.filter(|process| stat(process, GROUP) == Some(child.id()))
    }

    /// Linux cuts a program's name at 15 bytes, even within a character, so this may not be UTF-8.
    fn read(process: &fs::DirEntry, file: &str) -> Option<String> {
        Some(String::from_utf8_lossy(&fs::read(process.path().join(file)).ok()?).into_owned())
    }

    /// A `field` as `man proc` numbers them. The third follows the name, which ends in `)`.
    fn stat(process: &fs::DirEntry, field: usize) -> Option<u32> {
        read(process, "stat")?.rsplit(')').next()?.split_whitespace().nth(field - 3)?.parse().ok()
    }

    fn resident_kibibytes(process: &fs::DirEntry) -> Option<u64> {
        read(process, "status")?.split_once("VmRSS:")?.1.split_whitespace().next()?.parse().ok()
    }
}

#[cfg(windows)]
mod platform {
    use super::Exit;
    use std::io;
    use std::mem::size_of_val;
    use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle, RawHandle};
    use std::process::{self, Child, Command};
    use std::ptr::{null, null_mut};
    use std::sync::OnceLock;
    use std::time::Duration;

    const BASIC_ACCOUNTING: u32 = 1;
    const BASIC_PROCESS_ID_LIST: u32 = 3;
    const TERMINATE_QUERY_READ_AND_WAIT: u32 = 0x1 | 0x400 | 0x10 | 0x10_0000;

    #[repr(C)]
    struct Members {
        assigned: u32,
        listed: u32,
        ids: [usize; 256],
    }

    #[repr(C)]
    #[derive(Default)]
    struct MemoryCounters {
        size_and_faults: [u32; 2],
        peak_working_set: usize,
        working_set: usize,
        others: [usize; 6],
    }

    #[link(name = "kernel32")]
    extern "system" {
        fn CreateJobObjectW(security: *const u8, name: *const u16) -> usize;
        fn GetCurrentProcess() -> RawHandle;
        fn AssignProcessToJobObject(job: usize, process: RawHandle) -> i32;
        fn QueryInformationJobObject(
            job: usize,
            class: u32,
            to: *mut u8,
            size: u32,
            used: *mut u32,
        ) -> i32;
        fn OpenProcess(access: u32, inherit: i32, id: u32) -> RawHandle;
        fn TerminateProcess(process: RawHandle, status: u32) -> i32;
        fn WaitForSingleObject(process: RawHandle, milliseconds: u32) -> u32;
        fn K32GetProcessMemoryInfo(process: RawHandle, to: *mut MemoryCounters, size: u32) -> i32;
    }

    /// We join the job ourselves, so that every process is in it from its start.
    fn job() -> Option<usize> {
        static JOB: OnceLock<Option<usize>> = OnceLock::new();
        // SAFETY: both pointers may be null, and a null job only makes the call fail.
        *JOB.get_or_init(|| unsafe {
            let job = CreateJobObjectW(null(), null());
            (AssignProcessToJobObject(job, GetCurrentProcess()) != 0).then_some(job)
        })
    }

    /// The job's processes, but for this one.
    fn members() -> Vec<OwnedHandle> {
        let mut list = Members { assigned: 0, listed: 0, ids: [0; 256] };
        let size = size_of_val(&list) as u32;
        // SAFETY: the list has the size that is passed, and each handle is ours alone.
        unsafe {
            if let Some(job) = job() {
                let to = (&mut list as *mut Members).cast();
                QueryInformationJobObject(job, BASIC_PROCESS_ID_LIST, to, size, null_mut());
            }
            let ids = list.ids.iter().take(list.listed as usize).map(|&id| id as u32);
            let open = |id| OpenProcess(TERMINATE_QUERY_READ_AND_WAIT, 0, id);
            let handles =
                ids.filter(|&id| id != process::id()).map(open).filter(|handle| !handle.is_null());
            handles.map(|handle| OwnedHandle::from_raw_handle(handle)).collect()
        }
    }

    pub fn spawn(command: &mut Command) -> io::Result<Child> {
        job();
        command.spawn()
    }

    pub fn end(_: &Child) {
        for member in members() {
            // SAFETY: the handle is open. Until a process is gone, its files cannot be removed.
            unsafe {
                TerminateProcess(member.as_raw_handle(), 1);
                WaitForSingleObject(member.as_raw_handle(), 1000);
            }
        }
    }

    /// Of the whole job. Our own share is small, because we sleep while a solution runs.
    pub fn cpu_time_so_far() -> Option<Duration> {
        let mut accounts = [0u64; 6];
        let size = size_of_val(&accounts) as u32;
        let to = accounts.as_mut_ptr().cast();
        // SAFETY: the size is passed. The user's time and the system's come first, in 100 ns.
        unsafe { QueryInformationJobObject(job()?, BASIC_ACCOUNTING, to, size, null_mut()) };
        let time = Duration::from_nanos(100 * (accounts[0] + accounts[1]));
        (!time.is_zero()).then_some(time)
    }

    /// The job counts the processes that still run too.
    pub fn cpu_time(_: &Child) -> Duration {
        Duration::ZERO
    }

    pub fn try_wait(child: &mut Child) -> io::Result<Option<Exit>> {
        let status = child.try_wait()?;
        let exit = |status| Exit { status, peak_memory: counters(child).peak_working_set as u64 };
        Ok(status.map(exit))
    }

    pub fn memory(_: &Child) -> u64 {
        members().iter().map(|member| counters(member).working_set as u64).sum()
    }

    fn counters(process: &impl AsRawHandle) -> MemoryCounters {
        let mut counters = MemoryCounters::default();
        let size = size_of_val(&counters) as u32;
        // SAFETY: the handle is open, and the counters have the size that is passed.
        unsafe { K32GetProcessMemoryInfo(process.as_raw_handle(), &mut counters, size) };
        counters
    }
}
