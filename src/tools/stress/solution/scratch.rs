//! The temporary folder. Nothing is written outside it.

use super::{interrupt, process, unavailable, Run, SetupError};
use std::collections::hash_map::RandomState;
use std::ffi::OsStr;
use std::fs::{self, File};
use std::hash::{BuildHasher, Hasher};
use std::io::Read;
use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;
use std::{env, io};

/// Dropping it removes the folder. Only then does a Ctrl-C take effect.
pub struct Scratch {
    pub folder: PathBuf,
    _interrupts: interrupt::Deferred,
}

impl Scratch {
    pub fn new() -> Result<Self, SetupError> {
        let _interrupts = interrupt::defer();
        let unique = RandomState::new().build_hasher().finish();
        let parent = env::current_dir().unwrap_or_default().join(env::temp_dir());
        let folder = parent.join(format!("stress-{unique:x}"));
        fs::create_dir(&folder).map_err(unavailable("create", &folder))?;
        Ok(Self { folder, _interrupts })
    }

    /// The path of `name`, unless that name or a link on the way could lead outside.
    fn path(&self, name: &str) -> io::Result<PathBuf> {
        let path = self.folder.join(name);
        let mut on_the_way = path.ancestors().take_while(|&part| part != self.folder);
        if stays_inside(name) && !on_the_way.any(|part| part.is_symlink()) {
            Ok(path)
        } else {
            Err(io::ErrorKind::PermissionDenied.into())
        }
    }

    /// Makes a new file, so that a hard link of that name is not written through.
    pub fn write(&self, name: &str, bytes: &[u8]) -> Result<PathBuf, SetupError> {
        self.remove(name);
        let write = || {
            let path = self.path(name)?;
            fs::create_dir_all(path.parent().unwrap_or(&self.folder))?;
            fs::write(&path, bytes).map(|()| path)
        };
        write().map_err(unavailable("write to", &self.folder))
    }

    pub fn remove(&self, name: &str) {
        // It may not be there.
        let _ = self.path(name).and_then(fs::remove_file);
    }

    /// The start of a file. Nothing, unless it is a plain one.
    pub fn read(&self, name: &str) -> Vec<u8> {
        let mut bytes = Vec::new();
        if let Some(Ok(file)) = self.path(name).ok().filter(|path| path.is_file()).map(File::open) {
            let _ = file.take(process::MOST_OUTPUT as u64).read_to_end(&mut bytes);
        }
        bytes
    }

    pub fn has(&self, name: &str) -> bool {
        self.path(name).is_ok_and(|path| path.exists())
    }

    /// `input` as a file, which is what a judge puts on stdin.
    pub fn stdin(&self, input: &[u8]) -> Result<File, SetupError> {
        let path = self.write(".stdin", input)?;
        File::open(&path).map_err(unavailable("read", &path))
    }

    /// A command that runs in the folder.
    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command.current_dir(&self.folder);
        // A compiler that is stopped leaves its temporary files behind.
        command.env("TMPDIR", &self.folder);
        if cfg!(target_os = "linux") {
            // Java names class files in the locale's encoding, and classes have Korean names.
            command.env("LC_ALL", "C.UTF-8");
        }
        command
    }

    /// Runs a compiler or another tool. `None` if it does not start.
    pub fn run_tool(&self, tool: &str, arguments: &[&str]) -> Option<Run> {
        const LONGEST_BUILD: Duration = Duration::from_secs(300);
        process::run(self.command(tool).args(arguments), None, LONGEST_BUILD).ok()
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        // If that fails, the system's own clean-up of temporary files is left.
        let _ = fs::remove_dir_all(&self.folder);
    }
}

/// Whether the name is relative and never leads up, on any system.
pub fn stays_inside(name: &str) -> bool {
    let leads_up = name.split(['/', '\\']).any(|part| part.starts_with(".."));
    !(name.starts_with(['/', '\\', '~']) || name.contains(':') || leads_up)
}
