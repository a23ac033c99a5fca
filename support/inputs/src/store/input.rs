//! Reading a file or standard input as clean text.

use std::borrow::Cow;
use std::path::{Path, PathBuf};
use std::{fmt, io};

use super::disk;
use super::error::Error;
use super::settings::Settings;
use crate::text::{is_same, trimmed, with_lf};

const STANDARD_INPUT: &str = "standard input";

/// The content of a file or of standard input. It displays as the name to give in a message.
#[derive(Debug)]
pub struct Input {
    path: Option<PathBuf>,
    /// The text, or why it is none.
    text: Result<String, String>,
    /// The content, unless it is just that text.
    bytes: Option<Vec<u8>>,
}

impl Input {
    pub fn new(path: Option<&Path>, bytes: Vec<u8>) -> Self {
        let text = decode(&bytes);
        let is_clean = text.as_ref().is_ok_and(|text| text.as_bytes() == bytes);
        Self { path: path.map(PathBuf::from), text, bytes: (!is_clean).then_some(bytes) }
    }

    pub fn from_stdin() -> Result<Self, Error> {
        let bytes =
            disk::read_up_to_limit(io::stdin()).map_err(|e| Error::at(STANDARD_INPUT, e))?;
        Ok(Self::new(None, bytes))
    }

    /// A file that the user names, as [`disk::read_if_there`] finds it.
    pub fn if_present(path: &Path) -> Result<Option<Self>, Error> {
        Ok(disk::read_if_there(path)?.map(|bytes| Self::new(Some(path), bytes)))
    }

    /// A file of the store, as [`disk::read_stored`] finds it.
    pub fn stored(path: &Path) -> Result<Option<Self>, Error> {
        Ok(disk::read_stored(path)?.map(|bytes| Self::new(Some(path), bytes)))
    }

    /// `None` for standard input.
    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    /// The content as text, with LF line ends and no byte order mark. The file is UTF-16 if it
    /// starts with that mark, or else UTF-8.
    pub fn text(&self) -> Result<&str, Error> {
        self.text.as_deref().map_err(|cause| Error::at(self, cause))
    }

    /// The text, or else the content as an editor would show it.
    pub fn lossy(&self) -> Cow<'_, str> {
        self.text.as_deref().map_or_else(|_| String::from_utf8_lossy(self.bytes()), Cow::from)
    }

    /// The content as it was saved.
    pub fn bytes(&self) -> &[u8] {
        self.bytes.as_deref().unwrap_or(self.text.as_deref().unwrap_or_default().as_bytes())
    }

    /// Its name and these `settings`, for a message.
    pub fn with(&self, settings: &Settings) -> String {
        self.to_string() + &settings.after(" with ")
    }

    /// Whether the stored file at `path` would give a solver the same text.
    pub fn has_text_of(&self, path: &Path) -> Result<bool, Error> {
        let Some(other) = Self::stored(path)? else { return Ok(false) };
        Ok(
            matches!((&self.text, &other.text), (Ok(a), Ok(b)) if is_same(a.as_bytes(), b.as_bytes())),
        )
    }
}

impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.path().unwrap_or(Path::new(STANDARD_INPUT)).display().fmt(f)
    }
}

/// Stands for a text: two files have the same one if a solver gets the same text from both.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fingerprint(u64);

impl Fingerprint {
    /// This is FNV-1a. The result is stored, so it cannot come from Rust's hasher, which may change.
    pub fn of(input: &Input) -> Self {
        let mut hash: u64 = 0xcbf2_9ce4_8422_2325;
        for &byte in input.text.as_ref().map_or(input.bytes(), |text| trimmed(text.as_bytes())) {
            hash = (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        }
        Self(hash)
    }
}

impl fmt::Display for Fingerprint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

fn decode(bytes: &[u8]) -> Result<String, String> {
    let (text, encoding, is_damaged) = encoding_rs::UTF_8.decode(bytes);
    let text = with_lf(&text).into_owned();
    if is_damaged {
        let line = line_after(text.split(char::REPLACEMENT_CHARACTER).next().unwrap_or_default());
        let found = format!("expected {} text, found other bytes", encoding.name());
        return Err(format!("line {line}: {found}: save the file as UTF-8"));
    }
    Ok(text)
}

/// The number of the line that clean `text` ends on.
pub(super) fn line_after(text: &str) -> usize {
    1 + text.matches('\n').count()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The value is FNV-1a's published one for `foobar`.
    #[test]
    fn a_fingerprint_stays_the_same_however_the_text_was_saved() {
        for saved in [&b"foobar"[..], b"\xef\xbb\xbffoobar\r\n", b"\xff\xfef\0o\0o\0b\0a\0r\0"] {
            let fingerprint = Fingerprint::of(&Input::new(None, saved.into()));
            assert_eq!(fingerprint.to_string(), "85944171f73967e8");
        }
    }
}
