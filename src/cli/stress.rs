//! `stress`

use super::console::{self, printable, progress, tell, Source};
use super::{Arguments, Failure};
use crate::judge::reader::{Cases, Limits};
use crate::judge::write_input;
use crate::tools::stress::{Judge, Plan, Referee, Stress, Trial};
use std::ffi::OsString;
use std::io::{self, Write};
use std::time::Duration;

const DEFAULT_SEED: u64 = 1;

pub fn run<P: Stress>(mut arguments: Arguments) -> Result<(), Failure> {
    let seed = arguments.number("--seed", 0..=u64::MAX)?;
    let runs = arguments.count("--runs")?;
    let timeout = arguments.number("--timeout", 0.001..=1e6)?.map(Duration::from_secs_f64);
    let file = arguments.value("--input")?;
    let mut command = arguments.command()?;
    let judge = Judge { program: command.remove(0), arguments: command, timeout };
    let repeat = repeat_command(seed.is_none() && file.is_none());
    let referee = Referee { judge, progress, passed: 0, slowest: Duration::ZERO };
    let mut session = Session { referee, repeat };

    let mut skipped = 0;
    if file.is_some() {
        session.judge_file::<P>(Source::open::<P>(file)?)?;
    } else {
        let mut plan = Plan::<P>::new(seed.unwrap_or(DEFAULT_SEED), runs, timeout.is_some());
        plan.try_for_each(|cases| session.judge(cases))?;
        skipped = plan.skipped;
    }
    progress("");
    let Referee { passed, slowest, .. } = session.referee;
    let inputs = if passed == 1 { "input" } else { "inputs" };
    tell(&format!("{passed} {inputs} passed; the slowest took {:.3} s", slowest.as_secs_f64()));
    if skipped > 0 {
        tell(&format!(
            "{skipped} more were left out to save time; --runs {} runs them all",
            passed + skipped
        ));
    }
    Ok(())
}

struct Session {
    referee: Referee,
    repeat: String,
}

impl Session {
    /// Judges each input in the file. A solution owes nothing past the judge's limits.
    fn judge_file<P: Stress>(&mut self, source: Source) -> Result<(), Failure> {
        let mut cases = Cases::new(source.reader, Limits::Judge, source.is_terminal);
        let mut input = Vec::new();
        while let Some(next) = console::next_case::<P>(&mut cases, &source.name)? {
            if next.number == 1 && !input.is_empty() {
                self.judge(std::mem::take(&mut input))?;
            }
            input.push(next.case);
        }
        self.judge(input)
    }

    fn judge<P: Stress>(&mut self, cases: Vec<P>) -> Result<(), Failure> {
        let failure = self.referee.judge(cases).map_err(|cause| {
            progress("");
            Failure::Unavailable(format!("cannot run {:?}: {cause}", self.referee.judge.program))
        })?;
        failure.map_or(Ok(()), |failure| {
            progress("");
            self.report(failure)
        })
    }

    fn report<P: Stress>(
        &self,
        Trial { cases, expected, run, verdict }: Trial<P>,
    ) -> Result<(), Failure> {
        tell(&format!(
            "{verdict} on input {}; the failing input follows on stdout",
            self.referee.passed + 1
        ));
        let mut stdout = io::stdout().lock();
        let written = write_input(&mut stdout, cases.into_iter()).and_then(|()| stdout.flush());
        excerpt("expected", expected.as_bytes());
        excerpt("actual", &run.stdout);
        if !run.stderr_tail.is_empty() {
            let tail = String::from_utf8_lossy(&run.stderr_tail);
            let lines: Vec<_> = tail.lines().map(printable).collect();
            tell(&format!(
                "its stderr ends:\n  {}",
                lines[lines.len().saturating_sub(20)..].join("\n  ")
            ));
        }
        tell(&format!("repeat with: {}", self.repeat));
        match written {
            Err(cause) if cause.kind() != io::ErrorKind::BrokenPipe => Err(Failure::Output(cause)),
            _ => Err(Failure::WrongSolution),
        }
    }
}

/// The start of an output: room for the judge's 50 answers, but not for a flood.
fn excerpt(label: &str, output: &[u8]) {
    const LINES: usize = 52;
    const LETTERS: usize = 80;
    let output = String::from_utf8_lossy(output);
    tell(&format!("{label}:{}", if output.is_empty() { " nothing" } else { "" }));
    for line in output.lines().take(LINES) {
        let shown: String = line.chars().take(LETTERS).collect();
        let more = if shown.len() < line.len() { "..." } else { "" };
        tell(&format!("  {}{more}", printable(&shown).replace('\t', "\\t")));
    }
    if output.lines().nth(LINES).is_some() {
        tell("  ...");
    }
}

/// This very call, quoted for a shell.
fn repeat_command(add_seed: bool) -> String {
    let quote = |word: OsString| match word.to_string_lossy() {
        word if !word.is_empty()
            && word.chars().all(|c| c.is_alphanumeric() || "-_./:=+,@".contains(c)) =>
        {
            word.into_owned()
        }
        word if cfg!(windows) => format!("\"{word}\""),
        word => format!("'{}'", word.replace('\'', r"'\''")),
    };
    let mut words: Vec<_> = std::env::args_os().map(quote).collect();
    if add_seed {
        words.insert(2, format!("--seed {DEFAULT_SEED}"));
    }
    words.join(" ")
}
