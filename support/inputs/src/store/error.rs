//! What goes wrong with a stored file.

use std::fmt::{self, Display};

/// A message that names the place and the cause.
#[derive(Debug)]
pub struct Error(String);

impl Error {
    pub fn at(place: impl Display, cause: impl Display) -> Self {
        Self(format!("{place}: {cause}"))
    }
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Error {}
