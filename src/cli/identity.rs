//! Tells whether two names are one file, whatever paths or links lead to it.

use std::fs::{self, File};
use std::io;
use std::path::Path;

/// Only regular files have one: writing to a terminal or a pipe destroys nothing.
#[derive(PartialEq)]
pub struct Identity {
    device: u64,
    number: u64,
}

impl Identity {
    pub fn of_path(path: &Path) -> Option<Self> {
        // Opening a named pipe would wait for its other end.
        if !fs::metadata(path).ok()?.is_file() {
            return None;
        }
        Self::of_file(&File::open(path).ok()?)
    }
}

#[cfg(unix)]
impl Identity {
    pub fn of_stdin() -> Option<Self> {
        use std::os::fd::AsFd;
        Self::of_file(&io::stdin().as_fd().try_clone_to_owned().ok()?.into())
    }

    fn of_file(file: &File) -> Option<Self> {
        use std::os::unix::fs::MetadataExt;
        let metadata = file.metadata().ok().filter(fs::Metadata::is_file)?;
        Some(Self { device: metadata.dev(), number: metadata.ino() })
    }
}

#[cfg(windows)]
impl Identity {
    pub fn of_stdin() -> Option<Self> {
        use std::os::windows::io::AsHandle;
        Self::of_file(&io::stdin().as_handle().try_clone_to_owned().ok()?.into())
    }

    #[allow(unsafe_code)]
    fn of_file(file: &File) -> Option<Self> {
        use std::os::windows::io::{AsRawHandle, RawHandle};

        #[repr(C)]
        #[derive(Default)]
        struct Information {
            attributes_and_times: [u32; 7],
            volume: u32,
            size_and_links: [u32; 3],
            index_high: u32,
            index_low: u32,
        }

        #[link(name = "kernel32")]
        extern "system" {
            fn GetFileInformationByHandle(file: RawHandle, to: *mut Information) -> i32;
        }

        let mut found = Information::default();
        // SAFETY: the handle is open, and `Information` is laid out as Windows expects.
        if unsafe { GetFileInformationByHandle(file.as_raw_handle(), &mut found) } == 0 {
            return None;
        }
        let number = u64::from(found.index_high) << 32 | u64::from(found.index_low);
        Some(Self { device: found.volume.into(), number })
    }
}
