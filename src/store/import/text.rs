//! A file's bytes as UTF-8, with the limits that keep a JSON parser's memory small.

use std::cell::Cell;
use std::io::{self, Read};

const CHUNK_BYTES: u64 = 1 << 16;
const LONGEST_STRING: usize = 1 << 20;
const DEEPEST_NESTING: usize = 64;

#[derive(Clone, Copy)]
pub(super) enum Encoding {
    Utf8,
    Utf16(fn([u8; 2]) -> u16),
}

impl Encoding {
    /// Windows editors and shells write UTF-16, with or without its mark.
    pub(super) fn of(start: &[u8]) -> Self {
        match start {
            [0xff, 0xfe, ..] | [1..=255, 0, ..] => Self::Utf16(u16::from_le_bytes),
            [0xfe, 0xff, ..] | [0, 1..=255, ..] => Self::Utf16(u16::from_be_bytes),
            _ => Self::Utf8,
        }
    }

    /// Takes the whole characters from the start of `bytes`.
    fn decode(self, bytes: &mut Vec<u8>) -> String {
        let (text, used) = match self {
            Self::Utf8 => {
                let valid = bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid());
                (valid.to_owned(), valid.len())
            }
            Self::Utf16(unit) => {
                let units = bytes.as_chunks().0.iter().copied().map(unit);
                let text = String::from_iter(char::decode_utf16(units).map_while(Result::ok));
                let used = 2 * text.encode_utf16().count();
                (text, used)
            }
        };
        bytes.drain(..used);
        text
    }
}

/// Gives out a byte at a time, as serde_json asks for them, so `line` is where the parser is.
pub(super) struct Text<'a, R> {
    input: R,
    encoding: Encoding,
    undecoded: Vec<u8>,
    decoded: std::vec::IntoIter<u8>,
    line: &'a Cell<usize>,
    /// The length so far of the string that is being read.
    string: Option<usize>,
    is_escaped: bool,
    depth: usize,
}

impl<'a, R: Read> Text<'a, R> {
    pub(super) fn new(input: R, encoding: Encoding, line: &'a Cell<usize>) -> Self {
        let (undecoded, decoded) = Default::default();
        Self {
            input,
            encoding,
            undecoded,
            decoded,
            line,
            string: None,
            is_escaped: false,
            depth: 0,
        }
    }

    /// The first byte that is neither a space nor part of a byte-order mark.
    pub(super) fn first_byte(&mut self) -> io::Result<Option<u8>> {
        loop {
            match self.next_byte()? {
                Some(b' ' | b'\t' | b'\r' | b'\n' | 0xef | 0xbb | 0xbf) => {}
                other => return Ok(other),
            }
        }
    }

    fn next_byte(&mut self) -> io::Result<Option<u8>> {
        if self.decoded.len() == 0 {
            self.refill()?;
        }
        self.decoded.next().map(|byte| self.watch(byte).map(|()| byte)).transpose()
    }

    fn refill(&mut self) -> io::Result<()> {
        self.input.by_ref().take(CHUNK_BYTES).read_to_end(&mut self.undecoded)?;
        self.decoded = self.encoding.decode(&mut self.undecoded).into_bytes().into_iter();
        match self.encoding {
            _ if self.decoded.len() > 0 || self.undecoded.is_empty() => Ok(()),
            Encoding::Utf8 => Err(self.fault("is not UTF-8 text; save the file as UTF-8")),
            Encoding::Utf16(_) => Err(self.fault("is UTF-16 text that is cut short or damaged")),
        }
    }

    fn watch(&mut self, byte: u8) -> io::Result<()> {
        match (&mut self.string, byte) {
            (Some(LONGEST_STRING..), _) => return Err(self.fault("has a text of over 1 MiB")),
            (Some(_), b'"') if !self.is_escaped => self.string = None,
            (Some(length), _) => {
                *length += 1;
                self.is_escaped = byte == b'\\' && !self.is_escaped;
            }
            (None, b'"') => self.string = Some(0),
            (None, b'[' | b'{') if self.depth == DEEPEST_NESTING => {
                return Err(self.fault("is nested more deeply than any export"));
            }
            (None, b'[' | b'{') => self.depth += 1,
            (None, b']' | b'}') => self.depth = self.depth.saturating_sub(1),
            (None, b'\n') => self.line.set(self.line.get() + 1),
            (None, _) => {}
        }
        Ok(())
    }

    fn fault(&self, what: &str) -> io::Error {
        io::Error::other(format!("line {} {what}", self.line.get()))
    }
}

impl<R: Read> Read for Text<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let Some(place) = buffer.first_mut() else { return Ok(0) };
        let Some(byte) = self.next_byte()? else { return Ok(0) };
        *place = byte;
        Ok(1)
    }
}
