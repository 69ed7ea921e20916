//! How a source file becomes a command.

use super::compilers::{first_that_works, Program};
use super::scratch::Scratch;
use super::{java, SetupError, Source};
use crate::tools::language::Language;
use std::env;
use std::path::Path;

/// Builds a copy of `source` in the scratch folder.
pub fn build(source: &Source, scratch: &Scratch) -> Result<Program, SetupError> {
    match source.language {
        Language::Python => python(source, scratch),
        Language::Java => java::build(source, scratch),
        Language::C | Language::Cpp => c_or_cpp(source, &["-O2"], scratch),
        Language::Rust => {
            scratch.write("Main.rs", &source.bytes)?;
            let arguments = vec!["--edition", "2021", "-O", "-A", "warnings", "Main.rs"];
            first_that_works(&["rustc"], &[arguments], scratch)?;
            Ok(compiled(scratch))
        }
    }
}

fn compiled(scratch: &Scratch) -> Program {
    let file = scratch.folder.join(format!("Main{}", env::consts::EXE_SUFFIX));
    Program { command: vec![file.into()], warning: None }
}

fn python(source: &Source, scratch: &Scratch) -> Result<Program, SetupError> {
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
    let command = vec![interpreter.unwrap_or(built.tool).into(), "Main.py".into()];
    Ok(Program { command, warning: None })
}

pub fn c_or_cpp(source: &Source, flags: &[&str], scratch: &Scratch) -> Result<Program, SetupError> {
    /// New compilers refuse old C, of which the judges' compilers only warn.
    /// GCC needs `-fpermissive` for it, and clang the others.
    const C11: [&str; 8] = [
        "-std=gnu11",
        "-fpermissive",
        "-Wno-implicit-function-declaration",
        "-Wno-implicit-int",
        "-Wno-int-conversion",
        "-Wno-incompatible-pointer-types",
        "-Wno-return-mismatch",
        "-Wno-return-type",
    ];
    let file = source.copy_name();
    scratch.write(file, &source.bytes)?;
    let mut common = [flags, &["-w", "-o", "Main", file]].concat();
    common.extend(source.dialect.defines.iter().flat_map(|name| ["-D", name]));
    if source.language == Language::C {
        common.push("-lm");
        first_that_works(&["gcc", "clang"], &[[&C11[..], &common].concat(), common], scratch)?;
        return Ok(compiled(scratch));
    }
    // `-idirafter` is searched last, so a compiler that has this header uses its own.
    scratch.write("headers/bits/stdc++.h", include_bytes!("stdc++.h"))?;
    let arguments = |standard| [&[standard, "-idirafter", "headers"], &common[..]].concat();
    let argument_lists = source.dialect.cpp_standards.map(arguments);
    let built = first_that_works(&["g++", "clang++"], &argument_lists, scratch)?;
    let warning = source.dialect.cpp_warning.filter(|_| !built.is_first_choice);
    Ok(Program { warning, ..compiled(scratch) })
}
