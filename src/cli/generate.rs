//! `generate`

use super::arguments::{number, Arguments};
use super::{help, Failure};
use crate::judge::Field;
use crate::tools::{write_input, Random, Shape, Size, Toolkit};
use std::collections::hash_map::RandomState;
use std::hash::{BuildHasher, Hasher};
use std::io::{self, BufWriter, Write};
use std::ops::RangeInclusive;

/// Part of what a seed stands for.
const DEFAULT_CASES: usize = 5;

pub fn run<P: Toolkit>(mut arguments: Arguments) -> Result<(), Failure> {
    let size = arguments.text("--size")?.map(|text| size::<P>(&text)).transpose()?;
    let mut option = |name, field: Option<Field>| {
        field.map_or(Ok(None), |field| arguments.number(name, range(field)))
    };
    let shape = Shape { size, marbles: option("--marbles", P::MARBLES)? };
    let count = option("--cases", P::COUNT)?.unwrap_or(P::COUNT.map_or(1, |_| DEFAULT_CASES));
    let seed = match arguments.operand()? {
        Some(seed) => number("SEED", &seed.to_string_lossy(), 0..=u64::MAX)?,
        None => RandomState::new().build_hasher().finish(),
    };

    let mut random = Random::new(seed);
    let mut output = BufWriter::new(io::stdout().lock());
    write_input(&mut output, (0..count).map(|_| P::random(&mut random, shape)))
        .and_then(|()| output.flush())
        .map_err(Failure::Output)
}

fn range(field: Field) -> RangeInclusive<usize> {
    field.min as usize..=field.max as usize
}

fn size<P: Toolkit>(text: &str) -> Result<Size, Failure> {
    let parts: Vec<_> = text.split(['x', 'X']).collect();
    if parts.len() != P::SIZE.len() {
        return Err(Failure::Usage(format!(
            "--size takes {}, but is {text:?}",
            help::size_format::<P>()
        )));
    }
    let part =
        |at: usize| number(&format!("--size {}", P::SIZE[at].name), parts[at], range(P::SIZE[at]));
    Ok(Size { width: part(0)?, height: part(parts.len() - 1)? })
}
