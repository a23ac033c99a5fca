//! The ways in which the program ends without success.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use crate::terminal::{Escaping, tell};

/// Why a command failed, which decides the exit status.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Failure {
    /// Bad input or a wrong answer: status 1.
    #[error("{0}")]
    Wrong(String),
    /// The same, for a solver that reached a bare `todo!()`. That is no failure of a mere run.
    #[error("{input}: {cause}")]
    ToDo {
        /// What it ran on.
        input: String,
        /// Which solver it is, and where it stopped.
        cause: String,
    },
    /// Like `Wrong`, but the command has already said so: status 1.
    #[error("the command failed")]
    Reported,
    /// Arguments that make no sense: status 2.
    #[error("{0}")]
    Usage(String),
    /// Arguments that clap refuses, or a request for its help.
    #[error(transparent)]
    Arguments(#[from] clap::Error),
    /// Standard output could not be written: status 1, unless its reader had simply seen enough.
    /// `?` makes this of any I/O error, so give one from a file to [`Failure::at`].
    #[error("cannot write to standard output: {0}")]
    Output(#[from] io::Error),
}

impl Failure {
    /// A [`Wrong`](Self::Wrong) that names the place and the cause.
    pub fn at(place: impl Display, cause: impl Display) -> Self {
        Self::Wrong(format!("{place}: {cause}"))
    }

    pub(crate) fn report(self) -> ExitCode {
        match &self {
            Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            Self::Arguments(help) if !help.use_stderr() => help.exit(),
            Self::Arguments(error) => _ = write!(Escaping(io::stderr()), "{error}"),
            Self::Reported => {}
            _ => tell("error", &self),
        }
        ExitCode::from(if matches!(self, Self::Usage(_) | Self::Arguments(_)) { 2 } else { 1 })
    }
}

impl From<inputs::store::Error> for Failure {
    fn from(error: inputs::store::Error) -> Self {
        Self::Wrong(error.to_string())
    }
}
