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

#[derive(Default)]
pub struct Lines {
    encoding: Option<Encoding>,
    /// Half a UTF-16 unit, or what may be half a byte-order mark.
    undecoded: Vec<u8>,
    chunk: Vec<u8>,
    at: usize,
    after_cr: bool,
    ended: bool,
    /// How many lines have been read.
    pub count: u64,
}

impl Lines {
    /// Reads the next line, and never waits for a byte beyond its end. False past the last.
    pub fn read(&mut self, source: &mut dyn Read, line: &mut Vec<u8>) -> Result<bool, Error> {
        line.clear();
        loop {
            let end = self.next_end();
            let rest = &self.chunk[self.at..];
            line.extend_from_slice(&rest[..end.unwrap_or(rest.len())]);
            if line.len() > LONGEST_LINE {
                return Err(too_long(self.count + 1));
            } else if let Some(end) = end {
                (self.after_cr, self.at) = (rest[end] == b'\r', self.at + end + 1);
            } else if !self.ended {
                self.refill(source)?;
                continue;
            } else if std::mem::take(&mut self.chunk).is_empty() && line.is_empty() {
                return Ok(false);
            }
            self.count += 1;
            return Ok(true);
        }
    }

    /// The next line's length, if all of it has arrived.
    pub fn next_end(&mut self) -> Option<usize> {
        if self.at < self.chunk.len() && std::mem::take(&mut self.after_cr) {
            self.at += usize::from(self.chunk[self.at] == b'\n');
        }
        self.chunk[self.at..].iter().position(|&byte| byte <= b'\r' && b"\n\r".contains(&byte))
    }

    /// How many items of the next line have arrived.
    pub fn items_ahead(&self) -> usize {
        self.chunk[self.at..].split(|&byte| byte == b' ').filter(|item| !item.is_empty()).count()
    }

    fn refill(&mut self, source: &mut dyn Read) -> Result<(), Error> {
        (self.chunk, self.at) = (Vec::new(), 0);
        let mut fresh = [0; CHUNK];
        let length = match source.read(&mut fresh) {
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
        if let Some(Encoding::Utf16(unit)) = self.encoding {
            // Surrogate pairs can only be part of a note or a title.
            let letter = |pair: &[u8]| char::from_u32(unit([pair[0], pair[1]]).into());
            let letters = self.undecoded.chunks_exact(2).map(letter);
            let text: String = letters.map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)).collect();
            self.chunk = text.into_bytes();
            self.undecoded.drain(..self.undecoded.len() / 2 * 2);
        } else if self.encoding.is_some() {
            self.chunk = std::mem::take(&mut self.undecoded);
        }
        Ok(())
    }
}
