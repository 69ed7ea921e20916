//! `stress`: what to judge, and on which inputs.

use super::console::{self, printable, progress, tell, Source};
use super::output::Output;
use super::{report, shell, Arguments, Failure};
use crate::judge::reader::{Cases, Limits};
use crate::judge::Error;
use crate::tools::stress::plan::Plan;
use crate::tools::stress::referee::{Given, Inputs, Referee};
use crate::tools::stress::solution::{extensions, Solution, Trouble};
use crate::tools::stress::verdict::Judge;
use crate::tools::stress::Stress;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs, io};

const DEFAULT_SEED: u64 = 1;

pub fn run<P: Stress>(mut arguments: Arguments) -> Result<(), Failure> {
    let seed = arguments.number("--seed", 0..=u64::MAX)?;
    let runs = arguments.count("--runs")?;
    let timeout = arguments.number("--timeout", 0.001..=1e6)?.map(Duration::from_secs_f64);
    let (paths, output) = (arguments.values("--input")?, Output::new(&mut arguments)?);
    let command = arguments.verbatim();
    let source = match &arguments.operands(usize::MAX)?[..] {
        [] if !command.is_empty() => None,
        [path] if command.is_empty() && is_source(path) => Some(PathBuf::from(path)),
        [.., extra] if !command.is_empty() => {
            return Err(Failure::Usage(format!("unexpected argument {extra:?}")))
        }
        _ => {
            let ends: Vec<_> = extensions().collect();
            let sources = format!("name one source file (.{})", ends.join(", ."));
            return Err(Failure::Usage(format!(
                "{sources}, or put a command after --, as in: stress -- ./a.out"
            )));
        }
    };

    let mut repeat: Vec<_> =
        env::args_os().map(|word| word.to_string_lossy().into_owned()).collect();
    let inputs = if paths.is_empty() {
        repeat
            .splice(2..2, seed.map_or(vec!["--seed".into(), DEFAULT_SEED.to_string()], |_| vec![]));
        Inputs::Planned(Plan::<P>::new(seed.unwrap_or(DEFAULT_SEED), runs, timeout.is_some()))
    } else {
        Inputs::Given(read_inputs(paths)?.into_iter())
    };
    let solution = source.as_deref().map_or_else(|| Ok(Solution::command(command)), build);
    let outcome = solution
        .and_then(|solution| Referee::new(Judge { solution, timeout }, progress).run(inputs));
    progress("");
    report::outcome(outcome.map_err(trouble::<P>)?, output, &shell::command(&repeat))
}

fn is_source(path: impl AsRef<Path>) -> bool {
    let extension = path.as_ref().extension().unwrap_or_default();
    extensions().any(|known| extension.eq_ignore_ascii_case(known))
}

fn build(source: &Path) -> Result<Solution, Trouble> {
    progress("building");
    let solution = Solution::build(source)?;
    progress("");
    for opened in &solution.opened {
        let advice = match opened.stays_inside() {
            true => "each input is put there too, but a judge gives stdin, so remove this line to submit",
            false => "stress does not write there, and a judge gives stdin, so remove this line",
        };
        let place = format!("{}:{}", source.display(), opened.line);
        tell(&printable(&format!("warning: {place}: this opens \"{}\"; {advice}", opened.name)));
    }
    Ok(solution)
}

/// Every input in these files and folders. A solution owes nothing past the judge's limits.
fn read_inputs<P: Stress>(paths: Vec<OsString>) -> Result<Vec<Given<P>>, Failure> {
    let mut inputs: Vec<Given<P>> = Vec::new();
    for path in paths.into_iter().map(files_in).collect::<Result<Vec<_>, _>>()?.concat() {
        let Source { name, reader, is_terminal } = Source::open::<P>(Some(path.into()))?;
        let mut cases = Cases::new(reader, Limits::Judge, is_terminal);
        while let Some(next) = console::next_case::<P>(&mut cases, &name)? {
            match inputs.last_mut() {
                Some(input) if next.number > 1 => input.cases.push(next.case),
                _ => inputs.push(Given { file: name.clone(), cases: vec![next.case] }),
            }
        }
    }
    Ok(inputs)
}

/// A folder's `.in` files, or the file itself.
fn files_in(path: OsString) -> Result<Vec<PathBuf>, Failure> {
    if !Path::new(&path).is_dir() {
        return Ok(vec![path.into()]);
    }
    let name = printable(&path.to_string_lossy());
    let files =
        fs::read_dir(path).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut files: Vec<PathBuf> =
        files.map_err(|cause| Failure::reading(&name, Error::Read(cause)))?;
    files.retain(|file| file.extension().is_some_and(|end| end.eq_ignore_ascii_case("in")));
    files.sort();
    match files.is_empty() {
        true => Err(Failure::Unavailable(format!("{name} has no .in files"))),
        false => Ok(files),
    }
}

fn trouble<P: Stress>(trouble: Trouble) -> Failure {
    match trouble {
        Trouble::Unavailable(reason) => Failure::Unavailable(printable(&reason)),
        Trouble::CompileError(message) => {
            report::both_ends("compile error, in a copy named Main", &message, 40);
            Failure::WrongSolution
        }
        Trouble::NotStarted { program, cause } => {
            let advice = what_to_type(&program.to_string_lossy(), &cause);
            let advice = advice.map(|words| format!("; type: {} stress {words}", P::NAME));
            Failure::Unavailable(format!(
                "cannot run {program:?}: {cause}{}",
                advice.unwrap_or_default()
            ))
        }
    }
}

/// For a command that does not start, though the user can see the file.
fn what_to_type(program: &str, cause: &io::Error) -> Option<String> {
    let (is_file, is_missing) =
        (Path::new(program).is_file(), cause.kind() == io::ErrorKind::NotFound);
    let words = match program.split_whitespace().map(String::from).collect::<Vec<_>>() {
        _ if is_file && is_source(program) => vec![program.into()],
        _ if is_file && is_missing && !program.contains('/') => {
            vec!["--".into(), format!("./{program}")]
        }
        words if !is_file && words.len() > 1 => [vec!["--".into()], words].concat(),
        _ => return None,
    };
    Some(shell::arguments(&words))
}
