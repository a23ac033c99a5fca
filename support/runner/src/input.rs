//! Reading a file or standard input as clean text.

use std::borrow::Cow;
use std::fmt;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use inputs::text::{is_same, with_lf};

use crate::failure::Failure;
use crate::settings::Settings;

pub(crate) const LIMIT_MIB: u64 = 256;
pub(crate) const LIMIT: u64 = LIMIT_MIB << 20;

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
    fn new(path: Option<&Path>, bytes: Vec<u8>) -> Self {
        let text = decode(&bytes);
        let is_clean = text.as_ref().is_ok_and(|text| text.as_bytes() == bytes);
        Self { path: path.map(PathBuf::from), text, bytes: (!is_clean).then_some(bytes) }
    }

    pub(crate) fn from_stdin() -> Result<Self, Failure> {
        let bytes = read_up_to_limit(io::stdin()).map_err(|e| Failure::at(STANDARD_INPUT, e))?;
        Ok(Self::new(None, bytes))
    }

    /// The file at `path`, or `None` if there is none. A broken link on the way to it is an error:
    /// what it stood for may only be away.
    pub(crate) fn if_present(path: &Path) -> Result<Option<Self>, Failure> {
        match File::open(path).and_then(read_up_to_limit) {
            Ok(bytes) => Ok(Some(Self::new(Some(path), bytes))),
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                no_broken_link(path).map(|()| None)
            }
            Err(_) if path.is_dir() => {
                Err(Failure::at(path.display(), "this is a folder: name a file in it"))
            }
            Err(error) => Err(Failure::at(path.display(), error)),
        }
    }

    /// [`Self::if_present`] for a file that we come across in the store. A pipe or a device there
    /// could keep us waiting for ever.
    pub(crate) fn stored(path: &Path) -> Result<Option<Self>, Failure> {
        if path.metadata().is_ok_and(|found| !found.is_file() && !found.is_dir()) {
            return Err(Failure::at(path.display(), "expected a file, found a pipe or a device"));
        }
        Self::if_present(path)
    }

    /// `None` for standard input.
    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    /// The content as text, with LF line ends and no byte order mark. The file is UTF-16 if it
    /// starts with that mark, or else UTF-8.
    pub fn text(&self) -> Result<&str, Failure> {
        self.text.as_deref().map_err(|cause| Failure::at(self, cause))
    }

    /// The text, or else the content as an editor would show it.
    pub(crate) fn lossy(&self) -> Cow<'_, str> {
        self.text.as_deref().map_or_else(|_| String::from_utf8_lossy(self.bytes()), Cow::from)
    }

    /// The content as it was saved.
    pub fn bytes(&self) -> &[u8] {
        self.bytes.as_deref().unwrap_or(self.text.as_deref().unwrap_or_default().as_bytes())
    }

    /// Its name and these `settings`, for a message.
    pub(crate) fn with(&self, settings: &Settings) -> String {
        self.to_string() + &settings.after(" with ")
    }

    /// Whether the stored file at `path` would give a solver the same text.
    pub(crate) fn has_text_of(&self, path: &Path) -> Result<bool, Failure> {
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

/// Fails if `path`, or a folder on the way to it, is a link to nothing.
pub(crate) fn no_broken_link(path: &Path) -> Result<(), Failure> {
    path.ancestors().find(|step| step.is_symlink() && !step.exists()).map_or(Ok(()), |link| {
        Err(Failure::at(link.display(), "this link's target is missing: restore it, or the link"))
    })
}

fn read_up_to_limit(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    if source.take(LIMIT + 1).read_to_end(&mut bytes)? as u64 > LIMIT {
        let cause = format!("the input is larger than the limit of {LIMIT_MIB} MiB");
        return Err(io::Error::other(cause));
    }
    Ok(bytes)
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
pub(crate) fn line_after(text: &str) -> usize {
    1 + text.matches('\n').count()
}
