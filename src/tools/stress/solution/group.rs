//! A solution together with all that it started: a process group, or on Windows a job.

pub use platform::{end, memory, spawn};

#[cfg(unix)]
mod platform {
    use std::os::unix::process::CommandExt;
    use std::process::{Child, Command};
    use std::{fs, io};

    const SIGKILL: i32 = 9;

    extern "C" {
        fn kill(pid: i32, signal: i32) -> i32;
    }

    pub fn spawn(command: &mut Command) -> io::Result<Child> {
        command.process_group(0).spawn()
    }

    pub fn end(child: &Child) {
        // SAFETY: takes no pointers, and the group is the one that we started.
        unsafe { kill(-(child.id() as i32), SIGKILL) };
    }

    /// Resident bytes, because Java and sanitizers reserve far more than they use.
    /// 0 without `/proc`.
    pub fn memory(child: &Child) -> u64 {
        let processes = fs::read_dir("/proc").into_iter().flatten().flatten();
        let members = processes.filter(|process| group_of(process) == Some(child.id()));
        members.filter_map(|process| resident_kibibytes(&process)).sum::<u64>() << 10
    }

    /// Linux cuts a program's name at 15 bytes, even within a character, so this may not be UTF-8.
    fn read(process: &fs::DirEntry, file: &str) -> Option<String> {
        Some(String::from_utf8_lossy(&fs::read(process.path().join(file)).ok()?).into_owned())
    }

    fn group_of(process: &fs::DirEntry) -> Option<u32> {
        // After the name come the state, the parent and the group.
        read(process, "stat")?.rsplit(')').next()?.split_whitespace().nth(2)?.parse().ok()
    }

    fn resident_kibibytes(process: &fs::DirEntry) -> Option<u64> {
        read(process, "status")?.split_once("VmRSS:")?.1.split_whitespace().next()?.parse().ok()
    }
}

#[cfg(windows)]
mod platform {
    use std::io;
    use std::mem::size_of_val;
    use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle, RawHandle};
    use std::process::{self, Child, Command};
    use std::ptr::{null, null_mut};
    use std::sync::OnceLock;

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
            to: *mut Members,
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
                QueryInformationJobObject(job, BASIC_PROCESS_ID_LIST, &mut list, size, null_mut());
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

    pub fn memory(_: &Child) -> u64 {
        let in_use = |member: OwnedHandle| {
            let mut counters = MemoryCounters::default();
            let size = size_of_val(&counters) as u32;
            // SAFETY: the handle is open, and the counters have the size that is passed.
            unsafe { K32GetProcessMemoryInfo(member.as_raw_handle(), &mut counters, size) };
            counters.working_set as u64
        };
        members().into_iter().map(in_use).sum()
    }
}
