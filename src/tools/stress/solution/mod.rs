//! Someone's solution: a command, or a source file built in a scratch folder.

#[allow(unsafe_code)]
mod group;
mod habits;
#[allow(unsafe_code)]
mod interrupt;
mod languages;
mod process;

pub use habits::Opened;
pub use languages::extensions;
pub use process::{Ending, Run, MOST_GIGABYTES};

use std::collections::hash_map::RandomState;
use std::ffi::OsString;
use std::hash::{BuildHasher, Hasher};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{env, fs, io};

/// Why a solution cannot be judged.
pub enum Trouble {
    /// What is missing or cannot be opened.
    Unavailable(String),
    /// With the compiler's message.
    CompileError(Vec<u8>),
    /// The command did not start.
    NotStarted { program: OsString, cause: io::Error },
}

/// Dropping it removes its folder. Only then does a Ctrl-C take effect.
pub struct Solution {
    command: Vec<OsString>,
    folder: Option<PathBuf>,
    /// The files that its source opens in place of stdin.
    pub opened: Vec<Opened>,
    _interrupts: interrupt::Deferred,
}

impl Solution {
    pub fn command(command: Vec<OsString>) -> Self {
        Self { command, folder: None, opened: Vec::new(), _interrupts: interrupt::defer() }
    }

    /// `path` ends in one of the [`extensions`].
    pub fn build(path: &Path) -> Result<Self, Trouble> {
        let source = fs::read(path).map_err(unavailable("read", path))?;
        let mut solution = Self::command(Vec::new());
        let unique = RandomState::new().build_hasher().finish();
        let folder = env::current_dir().unwrap_or_default().join(env::temp_dir());
        let folder = folder.join(format!("stress-{unique:x}"));
        fs::create_dir(&folder).map_err(unavailable("create", &folder))?;
        solution.folder = Some(folder.clone());
        solution.command = languages::build(path, &source, &folder)?;
        solution.opened = habits::opened_files(path, &String::from_utf8_lossy(&source));
        Ok(solution)
    }

    pub fn run(&self, input: Vec<u8>, limit: Duration) -> Result<Run, Trouble> {
        let mut command = Command::new(&self.command[0]);
        if let Some(folder) = &self.folder {
            command = command_in(folder, &self.command[0]);
            for opened in self.opened.iter().filter(|opened| opened.stays_inside()) {
                let file = folder.join(&opened.name);
                fs::create_dir_all(file.parent().unwrap_or(folder))
                    .and_then(|()| fs::write(&file, &input))
                    .map_err(unavailable("write", &file))?;
            }
        }
        process::run(command.args(&self.command[1..]), input, limit)
            .map_err(|cause| Trouble::NotStarted { program: self.command[0].clone(), cause })
    }
}

impl Drop for Solution {
    fn drop(&mut self) {
        // If that fails, the system's own clean-up of temporary files is left.
        let _ = self.folder.as_ref().map(fs::remove_dir_all);
    }
}

fn command_in(folder: &Path, program: impl Into<OsString>) -> Command {
    let mut command = Command::new(program.into());
    // A compiler that is stopped leaves its temporary files behind.
    command.current_dir(folder).env("TMPDIR", folder);
    if cfg!(target_os = "linux") {
        // Java names class files in the locale's encoding, and classes have Korean names.
        command.env("LC_ALL", "C.UTF-8");
    }
    command
}

fn unavailable<'a>(verb: &'a str, path: &'a Path) -> impl Fn(io::Error) -> Trouble + 'a {
    move |cause| Trouble::Unavailable(format!("cannot {verb} {}: {cause}", path.display()))
}
