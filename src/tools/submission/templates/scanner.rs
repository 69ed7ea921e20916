//! A submission's reader: numbers between white space.

use crate::judge::{Field, Numbers, Table};
use std::io::{stdin, stdout, Read, Write};
use std::process::ExitCode;

pub struct Scanner<'a>(pub &'a str);

/// Gives stdin to `solve` and prints the lines that it adds. Bad input fails.
pub fn run(solve: fn(&mut Scanner, &mut Vec<String>) -> Result<(), ()>) -> ExitCode {
    let mut text = String::new();
    let mut lines = Vec::new();
    let solved =
        stdin().read_to_string(&mut text).is_ok() && solve(&mut Scanner(&text), &mut lines).is_ok();
    let printed = writeln!(stdout(), "{}", lines.join("\n")).is_ok();
    if solved && printed {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    }
}

impl Scanner<'_> {
    fn number(&mut self, field: Field) -> Result<isize, ()> {
        let text = &self.0[self.0.bytes().position(|byte| byte > b' ').ok_or(())?..];
        let (word, rest) = text.split_at(text.bytes().take_while(|&byte| byte > b' ').count());
        self.0 = rest;
        word.parse().ok().filter(|value| (field.min..=field.max).contains(value)).ok_or(())
    }
}

impl Numbers for Scanner<'_> {
    type Error = ();

    fn header<const K: usize>(&mut self, fields: [Field; K]) -> Result<[usize; K], ()> {
        let mut values = [0; K];
        for i in 0..K {
            values[i] = self.number(fields[i])? as usize;
        }
        Ok(values)
    }

    fn table(&mut self, width: usize, height: usize, cell: Field) -> Result<Table, ()> {
        let mut cells = vec![0; width * height];
        for value in &mut cells {
            *value = self.number(cell)? as i8;
        }
        Ok(Table { width, height, cells })
    }
}
