//! How a source file becomes a command.

use super::scratch::Scratch;
use super::{java, Ending, Run, SetupError};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

#[derive(Clone, Copy, PartialEq)]
pub enum Language {
    Python,
    Java,
    C,
    Cpp,
    Rust,
}

impl Language {
    pub fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()?.to_lowercase().as_str() {
            "py" => Some(Self::Python),
            "java" => Some(Self::Java),
            "c" => Some(Self::C),
            "cpp" | "cc" => Some(Self::Cpp),
            "rs" => Some(Self::Rust),
            _ => None,
        }
    }

    /// The name of the copy that is built.
    pub fn file(self) -> &'static str {
        match self {
            Self::Python => "Main.py",
            Self::Java => "Main.java",
            Self::C => "Main.c",
            Self::Cpp => "Main.cpp",
            Self::Rust => "Main.rs",
        }
    }
}

/// What a puzzle's judge expects of a source. It is tried first.
#[derive(Clone, Copy)]
pub struct Dialect {
    /// Such as `-std=gnu++14`, in which `visit` and `data` are still free names.
    pub cpp_standards: [&'static str; 2],
    pub java_classes: [&'static str; 2],
}

#[derive(Clone)]
pub struct Source {
    pub path: PathBuf,
    pub language: Language,
    /// Without a byte-order mark.
    pub bytes: Vec<u8>,
}

impl Source {
    pub fn read(path: PathBuf, language: Language) -> io::Result<Self> {
        let bytes = fs::read(&path)?;
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes).to_vec();
        Ok(Self { path, language, bytes })
    }

    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.bytes).into_owned()
    }

    /// Korean Windows saves text as CP949, unless it is told to use UTF-8.
    pub(super) fn is_cp949(&self) -> bool {
        std::str::from_utf8(&self.bytes).is_err()
    }

    /// Whether an `error` is about a file that was not copied, such as `pch.h` or a module.
    pub fn lacks_a_file(&self, error: &[u8]) -> bool {
        let error = String::from_utf8_lossy(error);
        match self.language {
            Language::Python => {
                error.contains("ModuleNotFoundError") || error.contains("ImportError")
            }
            Language::Java => java::lacks_a_file(&error, &self.path),
            Language::C | Language::Cpp | Language::Rust => {
                error.contains("No such file or directory") || error.contains("file not found")
            }
        }
    }
}

/// Builds a copy of `source` in the scratch folder, and returns the command that runs it there.
pub fn build(
    source: &Source,
    dialect: Dialect,
    scratch: &Scratch,
) -> Result<Vec<OsString>, SetupError> {
    let file = source.language.file();
    match source.language {
        Language::Python => python(source, scratch),
        Language::Java => java::build(source, dialect, scratch),
        Language::C | Language::Cpp => c_or_cpp(source, dialect, &["-O2"], scratch),
        Language::Rust => {
            scratch.write(file, &source.bytes)?;
            let arguments = vec!["--edition", "2021", "-O", "-A", "warnings", file];
            first_that_works(&["rustc"], &[arguments], scratch)?;
            Ok(program(scratch))
        }
    }
}

fn program(scratch: &Scratch) -> Vec<OsString> {
    vec![scratch.folder.join(format!("Main{}", env::consts::EXE_SUFFIX)).into()]
}

fn python(source: &Source, scratch: &Scratch) -> Result<Vec<OsString>, SetupError> {
    // `python3` and `py` are often launchers, which take longer than a small board does.
    const CHECK: &str = "import sys, py_compile
try: py_compile.compile('Main.py', doraise=True)
except py_compile.PyCompileError as error: sys.exit(error.msg)
print(sys.executable)";
    let names_its_encoding = |line: &str| {
        line.trim_start().starts_with('#') && (line.contains("coding:") || line.contains("coding="))
    };
    let needs_cp949 = source.is_cp949() && !source.text().lines().take(2).any(names_its_encoding);
    let coding = if needs_cp949 { "# coding: cp949\n" } else { "" };
    scratch.write("Main.py", &[coding.as_bytes(), &source.bytes].concat())?;
    scratch.write("check.py", CHECK.as_bytes())?;
    let built = first_that_works(&["python3", "py", "python"], &[vec!["check.py"]], scratch)?;
    let printed = String::from_utf8_lossy(&built.run.stdout);
    let interpreter = printed.lines().last().filter(|path| Path::new(path).is_file());
    Ok(vec![interpreter.unwrap_or(built.tool).into(), "Main.py".into()])
}

pub(super) fn c_or_cpp(
    source: &Source,
    dialect: Dialect,
    flags: &[&str],
    scratch: &Scratch,
) -> Result<Vec<OsString>, SetupError> {
    let file = source.language.file();
    scratch.write(file, &source.bytes)?;
    let common = [flags, &["-w", "-DONLINE_JUDGE", "-o", "Main", file]].concat();
    if source.language == Language::C {
        first_that_works(&["gcc", "clang"], &[[&common[..], &["-lm"]].concat()], scratch)?;
    } else {
        // `-idirafter` is searched last, so a compiler that has this header uses its own.
        scratch.write("headers/bits/stdc++.h", include_bytes!("stdc++.h"))?;
        let arguments = |standard| [&[standard, "-idirafter", "headers"], &common[..]].concat();
        first_that_works(&["g++", "clang++"], &dialect.cpp_standards.map(arguments), scratch)?;
    }
    Ok(program(scratch))
}

pub(super) struct Built {
    tool: &'static str,
    run: Run,
}

/// Tries each tool with each list of arguments. If none works, the first error counts.
pub(super) fn first_that_works(
    tools: &[&'static str],
    argument_lists: &[Vec<&str>],
    scratch: &Scratch,
) -> Result<Built, SetupError> {
    let mut first_error = None;
    for &tool in tools {
        for arguments in argument_lists {
            let Some(run) = scratch.run_tool(tool, arguments) else { break };
            if run.ending == Ending::Succeeded {
                return Ok(Built { tool, run });
            }
            if first_error.is_none() && is_installed(tool, scratch) {
                first_error = Some(SetupError::CompileError(run.stderr));
            }
        }
    }
    Err(first_error.unwrap_or(SetupError::MissingTool(tools.into())))
}

/// macOS and Windows have stubs in place of missing tools. A stub cannot tell its version.
fn is_installed(tool: &str, scratch: &Scratch) -> bool {
    let option = if tool == "javac" { "-version" } else { "--version" };
    scratch.run_tool(tool, &[option]).is_some_and(|run| run.ending == Ending::Succeeded)
}
