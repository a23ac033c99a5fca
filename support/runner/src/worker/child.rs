//! A second process of this program that runs solvers, as its parent sees it.

use std::io::{self, BufReader, Write};
use std::process::{ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;
use std::{env, thread};

use inputs::store::Settings;

use super::message::{self, FLAG, Reply, Setup};
use crate::process::{Capture, Group, TICK, excerpt, wait_for};
use crate::solution::{Solution, Unsolved};
use crate::terminal::time;
use crate::year::Solver;

/// How long a child gets to exit by itself, as a coverage tool needs it to.
const GRACE: Duration = Duration::from_millis(200);

/// Of what a solver prints.
const KEPT_BYTES: usize = 1 << 20;

/// How solvers run in a child process.
#[derive(Clone, Copy)]
pub(crate) struct ChildOptions {
    /// For each solver.
    pub(crate) timeout: Option<Duration>,
    /// Whether what they print goes to standard output at once.
    pub(crate) shows_prints: bool,
    /// If not, an error ends with so many of the last lines.
    pub(crate) quoted_lines: usize,
    /// Whether a solution comes with more of the prints than those lines.
    pub(crate) keeps_prints: bool,
    /// Whether the note on a slow solver leaves out the input's name, as a public log needs.
    pub(crate) hides_input: bool,
    /// How long each solver is called over and over. The last call counts.
    pub(crate) repeat_for: Duration,
}

impl Default for ChildOptions {
    fn default() -> Self {
        Self {
            timeout: None,
            shows_prints: false,
            quoted_lines: 10,
            keeps_prints: false,
            hides_input: false,
            repeat_for: Duration::ZERO,
        }
    }
}

/// Dropping it ends the process, and all that the process started.
pub(super) struct Child {
    /// False once a solver has ended the process or run out of time.
    pub(super) is_usable: bool,
    requests: Option<ChildStdin>,
    replies: Receiver<Reply>,
    prints: Capture,
    options: ChildOptions,
    group: Group,
}

impl Child {
    pub(super) fn start(
        text: &str,
        settings: &Settings,
        options: ChildOptions,
    ) -> io::Result<Self> {
        let prints = Capture::keeping(KEPT_BYTES)?;
        let stderr: Stdio =
            if options.shows_prints { io::stdout().into() } else { prints.writer()?.into() };
        // Linux knows this program even if a build has replaced its file meanwhile.
        let program =
            if cfg!(target_os = "linux") { "/proc/self/exe".into() } else { env::current_exe()? };
        let mut command = Command::new(program);
        // A backtrace would be all that is shown of its output.
        command.arg(FLAG).env("RUST_BACKTRACE", "0");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(stderr);
        let mut group = Group::start(command)?;

        let mut requests = group.leader().stdin().take().expect("it is piped");
        let mut pipe = BufReader::new(group.leader().stdout().take().expect("it is piped"));
        let (sender, replies) = mpsc::channel();
        thread::Builder::new().spawn(move || {
            while message::receive(&mut pipe).is_some_and(|reply| sender.send(reply).is_ok()) {}
        })?;
        let (settings, repeat_for) = (settings.0.clone(), options.repeat_for);
        let setup = Setup { settings, input_length: text.len(), repeat_for };
        // If the child has ended, the wait for its reply finds out how.
        let _ = message::send(&setup, &requests).and_then(|()| requests.write_all(text.as_bytes()));
        Ok(Self { is_usable: true, requests: Some(requests), replies, prints, options, group })
    }

    /// What `solver` gave, together with what it printed.
    pub(super) fn solve(&mut self, solver: &Solver) -> io::Result<Reply> {
        let _ = message::send(&solver.title(), self.requests.as_ref().expect("it is not dropped"));
        let reply = wait_for(self.options.timeout, || match self.replies.recv_timeout(TICK) {
            Ok(reply) => Ok(Some(reply)),
            Err(RecvTimeoutError::Timeout) => Ok(None),
            Err(RecvTimeoutError::Disconnected) => {
                let cause = "the solver's process ended before it gave an answer";
                let cause = format!("{cause}, with {}", self.group.end()?);
                self.is_usable = false;
                Ok(Some(Err(format!("{}: {cause}", solver.title()).into())))
            }
        })?;
        let reply = reply.unwrap_or_else(|| {
            let timeout = time(self.options.timeout.unwrap_or_default());
            self.is_usable = false;
            Err(format!("{}: the solver ran past the timeout of {timeout}", solver.title()).into())
        });
        let printed = self.prints.take()?;
        let excerpt = excerpt(&printed, self.options.quoted_lines);
        let printed = if self.options.keeps_prints { printed } else { String::new() };
        Ok(match reply {
            Ok(solution) => Ok(Solution { printed, excerpt, ..solution }),
            Err(unsolved) => Err(Unsolved { cause: unsolved.cause + &excerpt, ..unsolved }),
        })
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        // Closing the pipe tells it to exit.
        self.requests = None;
        let _ = self.replies.recv_timeout(GRACE);
    }
}
