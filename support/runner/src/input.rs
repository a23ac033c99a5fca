//! Reading a file or standard input as text.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::{fmt, str};

use clap::Args;

use crate::folders::year_folder;
use crate::{Failure, Year};

const LIMIT_MIB: u64 = 256;
const LIMIT: u64 = LIMIT_MIB << 20;

/// The content of a file or of standard input. It displays as the name to give in a message.
#[derive(Debug)]
pub struct Input {
    /// `None` for standard input.
    pub(crate) path: Option<PathBuf>,
    pub(crate) bytes: Vec<u8>,
}

/// The options that say where a command finds its input.
#[derive(Args, Debug)]
pub struct Source {
    /// The input, or - for standard input [default: the day's file in inputs/]
    #[arg(short, long, value_name = "FILE")]
    pub(crate) input: Option<PathBuf>,
    /// The folder of inputs and known answers [default: the nearest inputs/]
    #[arg(long, value_name = "DIR")]
    pub(crate) inputs: Option<PathBuf>,
}

impl Source {
    /// Reads what `-i` names, or else the day's file in the inputs folder.
    pub fn read(&self, year: &Year, day: u8) -> Result<Input, Failure> {
        match self.input.as_deref() {
            Some(file) if file == Path::new("-") => {
                let bytes = read_up_to_limit(io::stdin().lock(), 0);
                Ok(Input { path: None, bytes: bytes.map_err(|e| Failure::at(STANDARD_INPUT, e))? })
            }
            Some(file) => Input::read(file),
            None => {
                let folder =
                    year_folder(self.inputs.as_deref(), year, "name an input with `-i FILE`")?;
                Input::read(&folder.join(format!("day{day}.txt")))
            }
        }
    }
}

impl Input {
    pub(crate) fn read(path: &Path) -> Result<Self, Failure> {
        let read = || -> io::Result<Vec<u8>> {
            let file = File::open(path)?;
            read_up_to_limit(&file, file.metadata()?.len())
        };
        let bytes = read().map_err(|error| match error.kind() {
            io::ErrorKind::NotFound => {
                Failure::at(path.display(), "no such file: save the input there, or name another")
            }
            _ if path.is_dir() => {
                Failure::at(path.display(), "this is a folder: name a file in it")
            }
            _ => Failure::at(path.display(), error),
        })?;
        Ok(Self { path: Some(path.to_owned()), bytes })
    }

    /// The content as text: UTF-16 if it starts with that byte order mark, or else UTF-8.
    pub fn text(&self) -> Result<Cow<'_, str>, Failure> {
        match &self.bytes[..] {
            [0xff, 0xfe, rest @ ..] => self.utf16(rest, u16::from_le_bytes),
            [0xfe, 0xff, rest @ ..] => self.utf16(rest, u16::from_be_bytes),
            bytes => str::from_utf8(bytes).map(Cow::from).map_err(|error| {
                let (valid, invalid) = bytes.split_at(error.valid_up_to());
                self.not_text(valid, &format!("UTF-8 text, found the byte {:#04x}", invalid[0]))
            }),
        }
    }

    fn utf16(&self, bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<Cow<'_, str>, Failure> {
        let broken = |before: &str| -> Failure {
            self.not_text(before.as_bytes(), "UTF-16 text, found half a character")
        };
        let (pairs, odd_byte) = bytes.as_chunks();
        let mut text = String::with_capacity(pairs.len());
        for decoded in char::decode_utf16(pairs.iter().copied().map(unit)) {
            text.push(decoded.map_err(|_| broken(&text))?);
        }
        if odd_byte.is_empty() { Ok(text.into()) } else { Err(broken(&text)) }
    }

    fn not_text(&self, before: &[u8], expected: &str) -> Failure {
        let line = line_after(before);
        Failure::at(self, format!("line {line}: expected {expected}: save the file as UTF-8"))
    }
}

const STANDARD_INPUT: &str = "standard input";

impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.path.as_deref().unwrap_or(Path::new(STANDARD_INPUT)).display().fmt(f)
    }
}

/// Reads `source`, which claims to hold `size` bytes. Pipes and devices claim 0.
fn read_up_to_limit(source: impl Read, size: u64) -> io::Result<Vec<u8>> {
    if size <= LIMIT {
        let mut bytes = Vec::with_capacity(size as usize);
        if source.take(LIMIT + 1).read_to_end(&mut bytes)? as u64 <= LIMIT {
            return Ok(bytes);
        }
    }
    Err(io::Error::other(format!("the input is larger than the limit of {LIMIT_MIB} MiB")))
}

/// The number of the line that `text` ends on. As in an editor, CRLF, LF and CR each end a line.
pub(crate) fn line_after(text: &[u8]) -> usize {
    let ends = text.iter().filter(|byte| b"\r\n".contains(byte)).count();
    1 + ends - text.windows(2).filter(|pair| pair == b"\r\n").count()
}
