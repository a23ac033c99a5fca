//! Running a program so that it cannot stop or garble this one, and nothing of it is left behind.
//!
//! This folder knows nothing of solvers. [`run`] runs any command once, and a `Peer` is a second
//! process of this same program, which answers messages.

mod cleanup;
mod group;
mod output;
mod peer;
#[cfg_attr(not(unix), path = "process/windows.rs")]
mod system;

use std::io::{self, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::thread;
use std::time::Duration;

pub use cleanup::TempFolder;
pub(crate) use cleanup::clean_up_on_signals;
use group::Group;
pub use output::last_words;
pub(crate) use output::{Tail, last_lines};
pub(crate) use peer::{Parent, Peer, Silence};

/// What became of a command.
#[derive(Debug)]
pub struct Ended {
    /// `None` if it ran past its time, and was killed.
    pub status: Option<ExitStatus>,
    /// The end of its standard output, not escaped.
    pub stdout: String,
    /// The same for its standard error.
    pub stderr: String,
}

/// Runs `command` with `input` as its standard input, and then ends whatever it started. It fails
/// only if the command cannot start.
pub fn run(command: &mut Command, input: String, timeout: Duration) -> io::Result<Ended> {
    let (stdout, stderr) = (Tail::new()?, Tail::new()?);
    command.stdin(Stdio::piped()).stdout(stdout.inlet()?).stderr(stderr.inlet()?);
    let mut group = Group::start(command)?;
    let mut feed = group.leader.stdin.take().expect("it is piped");
    // A command need not read its input, so an error in writing it is none.
    thread::spawn(move || feed.write_all(input.as_bytes()));

    let status = group.wait(timeout)?;
    drop(group);
    Ok(Ended { status, stdout: stdout.take(), stderr: stderr.take() })
}
