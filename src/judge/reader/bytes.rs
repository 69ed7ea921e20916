//! Bytes to lines, whatever the line ends, with UTF-16 turned into UTF-8.

use crate::judge::Error;
use std::io::{ErrorKind, Read};

pub const LONGEST_LINE: usize = 1 << 20;
const CHUNK: usize = 1 << 14;

pub fn too_long(line: u64) -> Error {
    Error::at(line, "the line is longer than 1 MiB".into())
}

#[derive(Clone, Copy)]
enum Encoding {
    Bytes,
    Utf16(fn([u8; 2]) -> u16),
}

pub struct Lines<'a> {
    source: Box<dyn Read + 'a>,
    encoding: Option<Encoding>,
    /// Half a UTF-16 unit, or what may be half a byte-order mark.
    undecoded: Vec<u8>,
    chunk: Vec<u8>,
    at: usize,
    after_cr: bool,
    ended: bool,
    count: u64,
}

impl<'a> Lines<'a> {
    pub fn new(source: Box<dyn Read + 'a>) -> Self {
        Self {
            source,
            encoding: None,
            undecoded: Vec::new(),
            chunk: Vec::new(),
            at: 0,
            after_cr: false,
            ended: false,
            count: 0,
        }
    }

    /// How many lines have been read.
    pub fn count(&self) -> u64 {
        self.count
    }

    /// Reads the next line, and never waits for a byte beyond its end. False past the last.
    pub fn read(&mut self, line: &mut Vec<u8>) -> Result<bool, Error> {
        line.clear();
        loop {
            let end = self.next_end();
            let rest = &self.chunk[self.at..];
            line.extend_from_slice(&rest[..end.unwrap_or(rest.len())]);
            if line.len() > LONGEST_LINE {
                return Err(too_long(self.count + 1));
            }
            if let Some(end) = end {
                self.after_cr = rest[end] == b'\r';
                self.at += end + 1;
                break;
            }
            self.chunk.clear();
            self.at = 0;
            if !self.ended {
                self.refill()?;
            } else if line.is_empty() {
                return Ok(false);
            } else {
                break;
            }
        }
        self.count += 1;
        Ok(true)
    }

    /// The next line's length, if all of it has arrived.
    pub fn next_end(&mut self) -> Option<usize> {
        if self.after_cr && self.at < self.chunk.len() {
            self.after_cr = false;
            if self.chunk[self.at] == b'\n' {
                self.at += 1;
            }
        }
        // Nearly every byte fails the first test, which is quicker.
        self.chunk[self.at..].iter().position(|&byte| byte <= b'\r' && b"\n\r".contains(&byte))
    }

    /// How many items of the next line have arrived.
    pub fn items_ahead(&self) -> usize {
        self.chunk[self.at..].split(|&byte| byte == b' ').filter(|item| !item.is_empty()).count()
    }

    fn refill(&mut self) -> Result<(), Error> {
        let mut fresh = [0; CHUNK];
        let length = match self.source.read(&mut fresh) {
            Err(cause) if cause.kind() == ErrorKind::Interrupted => return Ok(()),
            result => result.map_err(Error::Read)?,
        };
        self.ended = length == 0;
        self.undecoded.extend_from_slice(&fresh[..length]);
        self.encoding = self.encoding.or(match self.undecoded[..] {
            [0xFF, 0xFE, ..] => Some(Encoding::Utf16(u16::from_le_bytes)),
            [0xFE, 0xFF, ..] => Some(Encoding::Utf16(u16::from_be_bytes)),
            [0xFE | 0xFF] if !self.ended => None,
            _ => Some(Encoding::Bytes),
        });
        match self.encoding {
            Some(Encoding::Bytes) => std::mem::swap(&mut self.chunk, &mut self.undecoded),
            Some(Encoding::Utf16(unit)) => {
                self.chunk = from_utf16(&self.undecoded, unit).into_bytes();
                self.undecoded.drain(..self.undecoded.len() / 2 * 2);
            }
            None => {}
        }
        Ok(())
    }
}

/// Surrogate pairs are lost, but they can only be part of a note or a title.
fn from_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let letter = |pair: &[u8]| char::from_u32(unit([pair[0], pair[1]]).into());
    bytes.chunks_exact(2).map(|pair| letter(pair).unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}
