//! Builds a Java source, whatever its package and its classes are called.

use super::compilers::{first_that_works, Program};
use super::scratch::Scratch;
use super::{unavailable, SetupError, Source};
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
const OPTIONS: [&str; 5] = ["-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xms64m", "-cp", "classes"];

pub fn build(source: &Source, scratch: &Scratch) -> Result<Program, SetupError> {
    let classes = scratch.folder.join("classes");
    fs::create_dir(&classes).map_err(unavailable("create", &classes))?;
    let mut copy = source.bytes.clone();
    let public = take_out_public(&mut copy);
    scratch.write("Main.java", &copy)?;
    let encoding = if source.is_cp949() { "MS949" } else { "UTF-8" };
    javac(&["-nowarn", "-d", "classes", "-encoding", encoding, "Main.java"], scratch)?;

    let find =
        |signature| find_mains(&classes, "", signature).map_err(unavailable("read", &classes));
    let mut mains = find("([Ljava/lang/String;)V")?;
    let mut has_usual_main = has_public_static_main(&source.text());
    if mains.is_empty() {
        // Java 25 also runs `void main()`.
        mains = find("()V")?;
        has_usual_main = false;
    }
    let warning =
        (!has_usual_main).then_some("A judge needs public static void main(String[] args).");
    let stem = source.path.file_stem().unwrap_or_default().to_string_lossy();
    let expected = source.dialect.java_classes;
    let mut likely = public.iter().map(String::as_str).chain(expected).chain([&*stem]);
    let named = |name| mains.iter().find(|main| main.rsplit('.').next() == Some(name));
    let main = likely.find_map(named).or(mains.iter().min());
    let main = main.ok_or(SetupError::Unavailable("no class has a main method".into()))?;

    let mut command = java_of_javac(scratch);
    command.extend(UTF_8.iter().chain(&OPTIONS).map(OsString::from));
    command.extend(source.dialect.defines.iter().map(|name| format!("-D{name}=true").into()));
    command.push(main.into());
    Ok(Program { command, warning })
}

/// Java 25 also runs a `main` that lacks `public` or `static`.
fn has_public_static_main(source: &str) -> bool {
    let code =
        source.lines().flat_map(|line| line.split("//").next()).collect::<Vec<_>>().join(" ");
    code.split([';', '{', '}']).any(|statement| {
        let words: Vec<_> = statement.split(|letter: char| !letter.is_alphanumeric()).collect();
        ["public", "static", "void", "main"].iter().all(|word| words.contains(word))
    })
}

fn javac(arguments: &[&str], scratch: &Scratch) -> Result<(), SetupError> {
    let for_its_java = UTF_8.map(|option| format!("-J{option}"));
    let all = for_its_java.iter().map(String::as_str).chain(arguments.iter().copied());
    first_that_works(&["javac"], &[all.collect()], scratch).map(drop)
}

/// The `java` that belongs to `javac`, with its heap size. The one on `PATH` may be older.
fn java_of_javac(scratch: &Scratch) -> Vec<OsString> {
    let run = scratch.run_tool("javac", &["-J-XshowSettings:properties", "-version"]);
    let settings = String::from_utf8_lossy(run.as_ref().map_or(&[], |run| &run.stderr));
    let home = settings.lines().find_map(|line| line.trim().strip_prefix("java.home = "));
    let java =
        home.map(|home| Path::new(home).join(format!("bin/java{}", env::consts::EXE_SUFFIX)));
    let java = java.filter(|java| java.is_file()).unwrap_or("java".into());
    let is_32_bit = settings.contains("sun.arch.data.model = 32");
    vec![java.into(), if is_32_bit { "-Xmx1g" } else { "-Xmx3g" }.into()]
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
        let mut words =
            words.filter(|word| !matches!(*word, b"" | PUBLIC | b"final" | b"abstract"));
        if words.next() == Some(b"class") {
            names.extend(words.next().map(|name| String::from_utf8_lossy(name).into_owned()));
            source[at..at + PUBLIC.len()].fill(b' ');
        }
    }
    names
}

fn find_mains(folder: &Path, package: &str, signature: &str) -> io::Result<Vec<String>> {
    let mut mains = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let name = format!("{package}{}", path.file_stem().unwrap_or_default().to_string_lossy());
        if path.is_dir() {
            mains.extend(find_mains(&path, &format!("{name}."), signature)?);
            continue;
        }
        // A class file lists each method's name, after its length, and its signature.
        let class = String::from_utf8_lossy(&fs::read(path)?).into_owned();
        if class.contains("\x04main") && class.contains(signature) {
            mains.push(name);
        }
    }
    Ok(mains)
}
