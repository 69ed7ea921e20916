//! How a source file becomes a command.

use super::compilers::{first_that_works, Program};
use super::scratch::Scratch;
use super::{java, python, SetupError, Source};
use crate::tools::language::Language;
use crate::tools::stress::judges::Judge;
use std::env;

/// What stands in for GCC's `bits/stdc++.h` where the compiler has none, as on macOS.
const CPP_HEADERS: &str = "\
    algorithm array bitset cassert cctype cfloat chrono cinttypes climits cmath complex cstdarg \
    cstddef cstdint cstdio cstdlib cstring ctime deque forward_list fstream functional iomanip \
    iostream iterator limits list map memory numeric optional queue random regex set sstream \
    stack stdexcept string string_view tuple type_traits unordered_map unordered_set utility \
    valarray variant vector";

/// Builds a copy of `source` in the scratch folder.
pub fn build(source: &Source, scratch: &Scratch) -> Result<Program, SetupError> {
    match source.language {
        Language::Python => python::build(source, scratch),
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
    Program { command: vec![file.into()], changes: Vec::new() }
}

/// The name of the copy that is built.
pub fn c_or_cpp_copy(source: &Source) -> &'static str {
    if source.language == Language::C {
        "Main.c"
    } else {
        "Main.cpp"
    }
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
    let file = c_or_cpp_copy(source);
    scratch.write(file, &source.bytes)?;
    let mut common = [flags, &["-w", "-o", "Main", file]].concat();
    common.extend(source.judge.defines.iter().flat_map(|name| ["-D", name]));
    if source.language == Language::C {
        common.push("-lm");
        first_that_works(&["gcc", "clang"], &[[&C11[..], &common].concat(), common], scratch)?;
        return Ok(compiled(scratch));
    }
    let include = |name| format!("#if __has_include(<{name}>)\n#include <{name}>\n#endif\n");
    let header: String = CPP_HEADERS.split(' ').map(include).collect();
    scratch.write("headers/bits/stdc++.h", header.as_bytes())?;
    let Judge { name, cpp_standards, has_later_cpp, .. } = source.judge;
    let standards: Vec<_> = cpp_standards.iter().map(|name| format!("-std={name}")).collect();
    // This is searched last, so a compiler that has the header uses its own.
    common.extend(["-idirafter", "headers"]);
    let lists: Vec<_> = standards.iter().map(|std| [&[&**std], &common[..]].concat()).collect();
    let built = first_that_works(&["g++", "clang++"], &lists, scratch)?;
    let mut program = compiled(scratch);
    if !built.is_first_choice && !has_later_cpp {
        let own = cpp_standards[0].replace("gnu", "C");
        program.changes.push(format!("Make it build as {own}. {name} has no later C++."));
    }
    Ok(program)
}
