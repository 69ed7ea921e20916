//! Builds a Java source, whatever its package and its classes are called.

use super::compilers::{first_that_works, Program};
use super::scratch::Scratch;
use super::{unavailable, Ending, SetupError, Source};
use crate::tools::stress::judges::{Judge, Release};
use std::ffi::OsString;
use std::path::Path;
use std::{env, fs, io};

/// Each version of Java reads some of these. Without them it writes CP949 on Korean Windows.
const UTF_8: [&str; 5] = [
    "-Dfile.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
    "-Dstderr.encoding=UTF-8",
    "-Dsun.stdout.encoding=UTF-8",
    "-Dsun.stderr.encoding=UTF-8",
];

/// The serial collector grows its heap only for live data, so garbage never trips the memory limit.
/// With reserved pages, the overflow of a large stack takes gigabytes. Java 8 has no such option.
const OPTIONS: &str = "-XX:+UseSerialGC -XX:-UsePerfData -Xms64m \
    -XX:+IgnoreUnrecognizedVMOptions -XX:StackReservedPages=0 -cp classes";

pub fn build(source: &Source, scratch: &Scratch) -> Result<Program, SetupError> {
    let classes = scratch.folder.join("classes");
    fs::create_dir(&classes).map_err(unavailable("create", &classes))?;
    let mut copy = source.bytes.clone();
    let public = take_out_public(&mut copy);
    scratch.write("Main.java", &copy)?;
    let encoding = if source.is_cp949() { "MS949" } else { "UTF-8" };
    let arguments = ["-nowarn", "-d", "classes", "-encoding", encoding, "Main.java"];
    let mut changes = Vec::from_iter(compile(source.judge, &arguments, scratch)?);

    let mains = find_mains(&classes, "").map_err(unavailable("read", &classes))?;
    if !has_public_static_main(&source.code()) {
        changes.push("Write public static void main(String[] args).".into());
    }
    let stem = source.path.file_stem().unwrap_or_default().to_string_lossy();
    let expected = [source.judge.java_class, "Main", "Solution", &stem];
    let mut likely = public.iter().map(String::as_str).chain(expected);
    let named = |name| mains.iter().find(|main| main.rsplit('.').next() == Some(name));
    let main = likely.find_map(named).or(mains.iter().min());
    let main = main.ok_or(SetupError::Unavailable("no class has a main method".into()))?;

    let (package, class) = main.rsplit_once('.').unwrap_or(("", main));
    if !package.is_empty() {
        changes.push(format!("Remove the line \"package {package};\"."));
    }
    if class != source.judge.java_class {
        changes.push(format!("Rename the class {class} to {}.", source.judge.java_class));
    }

    let mut command = java_of_javac(source.judge, scratch);
    command.extend(UTF_8.into_iter().chain(OPTIONS.split(' ')).map(OsString::from));
    command.extend(source.judge.defines.iter().map(|name| format!("-D{name}=true").into()));
    command.push(main.into());
    Ok(Program { command, changes })
}

/// Java 25 also runs a `main` that lacks some of these words. In an interface, all is public.
fn has_public_static_main(code: &str) -> bool {
    code.split([';', '{', '}']).any(|statement| {
        let words: Vec<_> = statement.split(|letter: char| !letter.is_alphanumeric()).collect();
        let is_public = words.contains(&"public") || code.contains("interface ");
        is_public && ["static", "void", "main", "String"].iter().all(|word| words.contains(word))
    })
}

/// Returns what to change, if the source needs a later Java than the judge has.
fn compile(
    judge: &Judge,
    arguments: &[&str],
    scratch: &Scratch,
) -> Result<Option<String>, SetupError> {
    let for_its_java = UTF_8.map(|option| format!("-J{option}"));
    let usual: Vec<_> =
        for_its_java.iter().map(String::as_str).chain(arguments.iter().copied()).collect();
    let Release { number, reason } = judge.latest_java;
    let run = scratch.run_tool("javac", &[&["--release", number], &usual[..]].concat());
    if run.as_ref().is_some_and(|run| run.ending == Ending::Succeeded) {
        return Ok(None);
    }
    first_that_works(&["javac"], &[usual], scratch)?;
    // An older JDK fails too, because it does not know that release. It names no line.
    let errors = String::from_utf8_lossy(run.as_ref().map_or(&[], |run| &run.stderr));
    let first = errors.lines().find_map(|line| line.strip_prefix("Main.java:"));
    Ok(first.map(|at| format!("Use only Java {number}, {reason}. Line {at}")))
}

/// The `java` that belongs to `javac`, with its heap and stack. The one on `PATH` may be older.
fn java_of_javac(judge: &Judge, scratch: &Scratch) -> Vec<OsString> {
    let run = scratch.run_tool("javac", &["-J-XshowSettings:properties", "-version"]);
    let settings = String::from_utf8_lossy(run.as_ref().map_or(&[], |run| &run.stderr));
    let home = settings.lines().find_map(|line| line.trim().strip_prefix("java.home = "));
    let java =
        home.map(|home| Path::new(home).join(format!("bin/java{}", env::consts::EXE_SUFFIX)));
    let java = java.filter(|java| java.is_file()).unwrap_or("java".into());
    if settings.contains("sun.arch.data.model = 32") {
        return vec![java.into(), "-Xmx1g".into()];
    }
    [java.into(), "-Xmx3g".into()].into_iter().chain(judge.java_stack.map(OsString::from)).collect()
}

/// Takes `public` from each class, and returns their names. Then the file may have any name.
fn take_out_public(source: &mut [u8]) -> Vec<String> {
    const PUBLIC: &[u8] = b"public";
    let mut names = Vec::new();
    for at in 0..source.len() {
        if !source[at..].starts_with(PUBLIC) {
            continue;
        }
        let words = source[at..].split(|&byte| byte.is_ascii_whitespace() || byte == b'{');
        let mut words = words
            .filter(|word| !matches!(*word, b"" | PUBLIC | b"final" | b"abstract" | b"strictfp"));
        if let Some(b"class" | b"interface" | b"enum") = words.next() {
            names.extend(words.next().map(|name| String::from_utf8_lossy(name).into_owned()));
            source[at..at + PUBLIC.len()].fill(b' ');
        }
    }
    names
}

/// A class file lists each method's name, after its length.
fn find_mains(folder: &Path, package: &str) -> io::Result<Vec<String>> {
    let mut mains = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let name = format!("{package}{}", path.file_stem().unwrap_or_default().to_string_lossy());
        if path.is_dir() {
            mains.extend(find_mains(&path, &format!("{name}."))?);
        } else if String::from_utf8_lossy(&fs::read(path)?).contains("\x04main") {
            mains.push(name);
        }
    }
    Ok(mains)
}
