//! A second process of this program, and the messages between the two.
//!
//! A message is a list of texts. It travels on the peer's standard input or output, which the peer
//! takes for itself before any other code runs. So nothing that is printed can get into a message.

use std::fs::File;
use std::io::{self, BufRead, BufReader, BufWriter, Write};
use std::process::{self, ChildStdin, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;
use std::{env, thread};

use super::group::Group;
use super::system;

/// The peer's only argument.
const FLAG: &str = "--as-peer";

/// These end a text and a message. UTF-8 has neither byte.
const END_OF_TEXT: u8 = 0xff;
const END_OF_MESSAGE: u8 = 0xfe;

/// How long a peer gets to exit by itself, as a coverage tool needs it to.
const GRACE: Duration = Duration::from_millis(200);

type Message = Vec<String>;

/// The parent's end. Dropping it ends the peer, and all that the peer started.
pub(crate) struct Peer {
    requests: ChildStdin,
    replies: Receiver<Message>,
    group: Group,
}

/// Why a peer did not reply.
pub(crate) enum Silence {
    Ended(Option<ExitStatus>),
    TimedOut,
}

impl Peer {
    /// Starts one that sends all it prints, on either stream, to `prints`.
    pub(crate) fn start(prints: Stdio) -> io::Result<Self> {
        let mut command = system::this_program()?;
        // A backtrace would be all that is shown of its output.
        command.arg(FLAG).env("RUST_BACKTRACE", "0");
        let mut group =
            Group::start(command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(prints))?;
        let streams = group.leader.stdin.take().zip(group.leader.stdout.take());
        let (requests, replies) = streams.expect("both are piped");

        let (sender, receiver) = mpsc::channel();
        thread::Builder::new().spawn(move || {
            // The first is a greeting, mixed with whatever a C library printed before `main`.
            messages(replies).skip(1).try_for_each(|reply| sender.send(reply))
        })?;
        Ok(Self { requests, replies: receiver, group })
    }

    /// If the peer has ended, the next [`Self::reply`] says so.
    pub(crate) fn send(&mut self, message: &[&str]) {
        let _ = write(message, &mut self.requests);
    }

    pub(crate) fn reply(&mut self, timeout: Option<Duration>) -> Result<Message, Silence> {
        self.replies.recv_timeout(timeout.unwrap_or(Duration::MAX)).map_err(|error| match error {
            RecvTimeoutError::Timeout => Silence::TimedOut,
            RecvTimeoutError::Disconnected => Silence::Ended(self.group.end().ok()),
        })
    }
}

impl Drop for Peer {
    fn drop(&mut self) {
        self.send(&[]);
        let _ = self.replies.recv_timeout(GRACE);
    }
}

/// The peer's end.
pub(crate) struct Parent {
    requests: Receiver<Message>,
    replies: File,
}

impl Parent {
    /// `None` unless this process is a peer.
    pub(crate) fn connect() -> io::Result<Option<Self>> {
        if !env::args_os().skip(1).eq([FLAG]) {
            return Ok(None);
        }
        let (requests, mut replies) = system::take_streams()?;
        write(&[], &mut replies)?;
        let (sender, receiver) = mpsc::channel();
        thread::Builder::new().spawn(move || {
            for request in messages(requests) {
                // An empty message is the goodbye.
                if request.is_empty() || sender.send(request).is_err() {
                    process::exit(0);
                }
            }
            // The parent was killed with no chance to clean up.
            system::kill_group(process::id());
            process::exit(1)
        })?;
        Ok(Some(Self { requests: receiver, replies }))
    }

    /// Waits for the next. When there are no more, the process ends.
    pub(crate) fn request(&self) -> Message {
        self.requests.recv().expect("the thread that reads them ends only with the process")
    }

    pub(crate) fn reply(&mut self, message: &[&str]) -> io::Result<()> {
        flush_prints();
        write(message, &mut self.replies)
    }
}

/// Sends on an unfinished line of `print!`, but does not wait for a thread that keeps the lock.
fn flush_prints() {
    let (flushed, done) = mpsc::channel();
    let _ = thread::Builder::new().spawn(move || flushed.send(io::stdout().flush()));
    let _ = done.recv_timeout(GRACE);
}

fn write(message: &[&str], to: impl Write) -> io::Result<()> {
    let mut to = BufWriter::new(to);
    for text in message {
        to.write_all(text.as_bytes())?;
        to.write_all(&[END_OF_TEXT])?;
    }
    to.write_all(&[END_OF_MESSAGE])?;
    to.flush()
}

/// The whole messages that come `from` a pipe, until it is closed.
fn messages(from: impl io::Read) -> impl Iterator<Item = Message> {
    let mut from = BufReader::new(from);
    std::iter::from_fn(move || {
        let mut bytes = Vec::new();
        from.read_until(END_OF_MESSAGE, &mut bytes).ok()?;
        let (mut rest, mut message) = (bytes.strip_suffix(&[END_OF_MESSAGE])?, Vec::new());
        while let Some(end) = memchr::memchr(END_OF_TEXT, rest) {
            message.push(String::from_utf8_lossy(&rest[..end]).into());
            rest = &rest[end + 1..];
        }
        Some(message)
    })
}
