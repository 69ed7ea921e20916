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
    Unknown,
    Bytes,
    Utf16(fn([u8; 2]) -> u16),
}

pub struct Lines<R> {
    source: R,
    encoding: Encoding,
    /// Half a UTF-16 unit, or what may be half a byte-order mark.
    undecoded: Vec<u8>,
    chunk: Vec<u8>,
    at: usize,
    after_cr: bool,
    ended: bool,
    /// How many lines have been read.
    pub count: u64,
}

impl<R: Read> Lines<R> {
    pub fn new(source: R) -> Self {
        Self {
            source,
            encoding: Encoding::Unknown,
            undecoded: Vec::new(),
            chunk: Vec::new(),
            at: 0,
            after_cr: false,
            ended: false,
            count: 0,
        }
    }

    /// Puts the next line into `line`, and never waits for a byte beyond its end.
    /// False at the end of the input.
    pub fn read(&mut self, line: &mut Vec<u8>) -> Result<bool, Error> {
        line.clear();
        loop {
            if self.has_arrived() {
                let rest = &self.chunk[self.at..];
                let end = rest.iter().position(|&byte| byte == b'\n' || byte == b'\r');
                let length = end.unwrap_or(rest.len());
                line.extend_from_slice(&rest[..length]);
                if line.len() > LONGEST_LINE {
                    return Err(too_long(self.count + 1));
                }
                self.at += length;
                if end.is_some() {
                    self.after_cr = rest[length] == b'\r';
                    self.at += 1;
                    break;
                }
            } else if !self.ended {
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

    /// Whether the next line has begun to arrive.
    pub fn has_arrived(&mut self) -> bool {
        if self.after_cr && self.at < self.chunk.len() {
            self.after_cr = false;
            self.at += usize::from(self.chunk[self.at] == b'\n');
        }
        self.at < self.chunk.len()
    }

    fn refill(&mut self) -> Result<(), Error> {
        let mut fresh = [0; CHUNK];
        let length = match self.source.read(&mut fresh) {
            Err(cause) if cause.kind() == ErrorKind::Interrupted => return Ok(()),
            result => result.map_err(Error::Read)?,
        };
        self.ended = length == 0;
        self.undecoded.extend_from_slice(&fresh[..length]);
        self.chunk.clear();
        self.at = 0;
        if let Encoding::Unknown = self.encoding {
            self.encoding = match self.undecoded[..] {
                [0xFF, 0xFE, ..] => Encoding::Utf16(u16::from_le_bytes),
                [0xFE, 0xFF, ..] => Encoding::Utf16(u16::from_be_bytes),
                [0xFE | 0xFF] if !self.ended => return Ok(()),
                _ => Encoding::Bytes,
            };
        }
        if let Encoding::Utf16(unit) = self.encoding {
            // Surrogate pairs can only be part of a note or a title.
            let letter = |pair: &[u8]| char::from_u32(unit([pair[0], pair[1]]).into());
            let letters = self.undecoded.chunks_exact(2).map(letter);
            let text: String = letters.map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)).collect();
            self.chunk = text.into_bytes();
            self.undecoded.drain(..self.undecoded.len() / 2 * 2);
        } else {
            std::mem::swap(&mut self.chunk, &mut self.undecoded);
        }
        Ok(())
    }
}
