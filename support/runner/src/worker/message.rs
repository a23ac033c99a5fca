//! What a worker and its child process say to each other, as lines of JSON.
//!
//! The child gets a [`Setup`], and then the bytes of the input as they are. After that it gets a
//! solver's title whenever it is to run one, and sends a [`Reply`].

use std::collections::BTreeMap;
use std::io::{self, BufRead, Write};
use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_core::de::DeserializeOwned;

use crate::solution::{Solution, Unsolved};

/// The child's only argument.
pub(super) const FLAG: &str = "--as-child";

#[derive(Deserialize, Serialize)]
pub(super) struct Setup {
    pub(super) settings: BTreeMap<String, String>,
    pub(super) input_length: usize,
    pub(super) repeat_for: Duration,
}

pub(super) type Reply = Result<Solution, Unsolved>;

/// It starts a new line, in case a C library printed into the pipe before `main`.
pub(super) fn send(message: &impl Serialize, mut to: impl Write) -> io::Result<()> {
    to.write_all(format!("\n{}\n", serde_json::to_string(message)?).as_bytes())
}

/// The next line that is a message, or `None` once the pipe is closed.
pub(super) fn receive<T: DeserializeOwned>(from: &mut impl BufRead) -> Option<T> {
    from.split(b'\n').map_while(Result::ok).find_map(|line| serde_json::from_slice(&line).ok())
}
