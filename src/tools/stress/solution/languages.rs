//! How a source file becomes a command.

use super::process::{self, Ending};
use super::{command_in, unavailable, Trouble};
use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;
use std::{env, fs, io};

struct Language {
    /// The copy that is built is `Main` with the first of these.
    extensions: &'static [&'static str],
    /// Tried in turn, until one works.
    builds: &'static [&'static str],
}

const LANGUAGES: [Language; 5] = [
    Language {
        extensions: &["py"],
        builds: &["python3 -m py_compile", "py -m py_compile", "python -m py_compile"],
    },
    Language { extensions: &["java"], builds: &["javac -nowarn -d classes -encoding ENCODING"] },
    Language { extensions: &["c"], builds: &["gcc -O2 -w -o Main", "clang -O2 -w -o Main"] },
    Language {
        extensions: &["cpp", "cc"],
        // SWEA has C++14, where `visit` and `data` are still free names.
        builds: &[
            "g++ -std=gnu++17 -O2 -w -o Main",
            "g++ -std=gnu++14 -O2 -w -o Main",
            "clang++ -std=gnu++17 -O2 -w -o Main",
        ],
    },
    Language { extensions: &["rs"], builds: &["rustc --edition 2021 -O -A warnings"] },
];

/// The serial collector grows its heap only for live data, so garbage never trips the memory limit.
const JAVA: &str = "java -XX:+UseSerialGC -XX:-UsePerfData -Xms64m -Xmx3g -cp classes";
/// What Windows' stand-in for Python exits with, and a version manager's for a missing tool.
const NOT_INSTALLED: [i32; 2] = [9009, 127];
const LONGEST_BUILD: Duration = Duration::from_secs(300);

pub fn extensions() -> impl Iterator<Item = &'static str> {
    LANGUAGES.iter().flat_map(|language| language.extensions).copied()
}

/// Builds a copy of `source` in `folder`, and returns the command that runs it there.
pub fn build(path: &Path, source: &[u8], folder: &Path) -> Result<Vec<OsString>, Trouble> {
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let language = LANGUAGES.iter().find(|language| language.extensions.contains(&&*extension));
    let language = language.ok_or(Trouble::Unavailable(format!("cannot build .{extension}")))?;
    let (extension, is_cp949) = (language.extensions[0], std::str::from_utf8(source).is_err());
    let source = source.strip_prefix("\u{feff}".as_bytes()).unwrap_or(source);
    let copy = match extension {
        "py" if is_cp949 => [b"# coding: cp949\n", source].concat(),
        "java" => without_public_classes(source),
        _ => source.to_vec(),
    };
    let file = format!("Main.{extension}");
    fs::create_dir(folder.join("classes"))
        .and_then(|()| fs::write(folder.join(&file), copy))
        .map_err(unavailable("write to", folder))?;

    let mut first_error = None;
    for build in language.builds {
        let build = build.replace("ENCODING", if is_cp949 { "MS949" } else { "UTF-8" });
        let (tool, flags) = build.split_once(' ').unwrap_or_default();
        let mut command = command_in(folder, tool);
        command.args(flags.split(' ')).arg(&file).args((extension == "c").then_some("-lm"));
        let Ok(run) = process::run(&mut command, Vec::new(), LONGEST_BUILD) else { continue };
        match run.ending {
            Ending::Succeeded => {
                return match extension {
                    "py" => Ok(vec![tool.into(), file.into()]),
                    "java" => java(&folder.join("classes"), &String::from_utf8_lossy(source)),
                    _ => Ok(vec![folder.join(format!("Main{}", env::consts::EXE_SUFFIX)).into()]),
                };
            }
            Ending::Failed(status) if NOT_INSTALLED.map(Some).contains(&status.code()) => {}
            _ => first_error = first_error.or(Some(Trouble::CompileError(run.stderr))),
        }
    }
    let mut tools: Vec<_> =
        language.builds.iter().filter_map(|build| build.split(' ').next()).collect();
    tools.dedup();
    let missing = format!("a .{extension} file needs {}, and none is on PATH", tools.join(" or "));
    Err(first_error.unwrap_or(Trouble::Unavailable(missing)))
}

/// A class that is not public may stand in a file of any name.
fn without_public_classes(source: &[u8]) -> Vec<u8> {
    let mut copy = source.to_vec();
    for at in (0..source.len()).filter(|&at| source[at..].starts_with(b"public")) {
        let mut words = source[at..].split(u8::is_ascii_whitespace).filter(|word| !word.is_empty());
        let is_modifier = |word: &&[u8]| matches!(*word, b"public" | b"final" | b"abstract");
        if words.find(|word| !is_modifier(word)) == Some(b"class") {
            copy[at..at + "public".len()].fill(b' ');
        }
    }
    copy
}

/// Runs the class that has a `main`, and of several the public one.
fn java(classes: &Path, source: &str) -> Result<Vec<OsString>, Trouble> {
    let mut mains = Vec::new();
    find_mains(classes, "", &mut mains).map_err(unavailable("read", classes))?;
    let is_public = |name: &str| {
        source.contains(&format!("public class {}", name.rsplit('.').next().unwrap_or(name)))
    };
    let main = mains.into_iter().min_by_key(|name| (!is_public(name), name.clone()));
    let main = main.ok_or(Trouble::Unavailable("no class has a main method".into()))?;
    Ok(JAVA.split(' ').chain([&*main]).map(OsString::from).collect())
}

fn find_mains(folder: &Path, package: &str, mains: &mut Vec<String>) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let name = format!("{package}{}", path.file_stem().unwrap_or_default().to_string_lossy());
        if path.is_dir() {
            find_mains(&path, &format!("{name}."), mains)?;
            continue;
        }
        // A class file lists each method's name, after its length, and its signature.
        let class = String::from_utf8_lossy(&fs::read(path)?).into_owned();
        if class.contains("\x04main") && class.contains("([Ljava/lang/String;)V") {
            mains.push(name);
        }
    }
    Ok(())
}
