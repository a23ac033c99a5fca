//! Runs a program in a child process, so that nothing it does can stop or garble this one.

use std::io::{self, Read, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::{Arc, Mutex, PoisonError, mpsc};
use std::time::Duration;
use std::{mem, thread};

use itertools::Itertools;
use memchr::memmem;
use wait_timeout::ChildExt;

use crate::terminal::escaped;

/// What follows this on a child's standard output is its reply. No text has the byte 0xff, so a
/// solver that echoes its input cannot print it.
pub(crate) const REPLY: &[u8] = b"\xffreply to the runner\xff";

/// How much of the end of each stream is kept, since a child may print for ever.
const KEPT_BYTES: usize = 1 << 16;

/// How much of that a message shows.
const SHOWN_LINES: usize = 10;
const SHOWN_CHARACTERS: usize = 200;

/// How long to wait for the last output. A process that the child started may hold the pipes open.
const LAST_OUTPUT: Duration = Duration::from_secs(2);

/// What became of a child.
#[derive(Debug)]
pub struct Ended {
    /// `None` if it ran past its time, and was killed.
    pub status: Option<ExitStatus>,
    /// The end of its standard output, not escaped.
    pub stdout: String,
    stderr: String,
    pub(crate) reply: Vec<u8>,
}

/// Runs `command` with `input` as its standard input. It fails only if the command cannot start.
///
/// The child stays in our process group, so Ctrl-C reaches it.
pub fn run(
    command: &mut Command,
    input: Arc<String>,
    timeout: Option<Duration>,
) -> io::Result<Ended> {
    let ((source, mut feed), stdout, stderr) = (io::pipe()?, io::pipe()?, io::pipe()?);
    let spawned = command.stdin(source).stdout(stdout.1).stderr(stderr.1).spawn();
    // Let go of the child's ends of the pipes, or they would never close.
    command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    let mut child = spawned?;

    // A child need not read its input, so an error in writing it is none.
    thread::spawn(move || feed.write_all(input.as_bytes()));
    let (reading, all_read) = mpsc::channel::<()>();
    let outputs = [stdout.0, stderr.0].map(|pipe| {
        let kept = Arc::new(Mutex::new(Vec::new()));
        let (shared, reading) = (Arc::clone(&kept), reading.clone());
        thread::spawn(move || {
            keep_end(pipe, &shared);
            drop(reading);
        });
        kept
    });
    drop(reading);

    let status = match timeout {
        Some(timeout) => child.wait_timeout(timeout)?,
        None => Some(child.wait()?),
    };
    if status.is_none() {
        child.kill()?;
        child.wait()?;
    }
    let _ = all_read.recv_timeout(LAST_OUTPUT);

    let [mut stdout, stderr] =
        outputs.map(|kept| mem::take(&mut *kept.lock().unwrap_or_else(PoisonError::into_inner)));
    let mut reply = Vec::new();
    if let Some(start) = memmem::find(&stdout, REPLY) {
        reply = stdout.split_off(start + REPLY.len());
        stdout.truncate(start);
    }
    let [stdout, stderr] = [stdout, stderr].map(|bytes| String::from_utf8_lossy(&bytes).into());
    Ok(Ended { status, stdout, stderr, reply })
}

/// Reads `pipe` to its end, and keeps the last of it. A reply is kept whole.
fn keep_end(mut pipe: impl Read, kept: &Mutex<Vec<u8>>) {
    let mut chunk = vec![0; KEPT_BYTES];
    while let Ok(length @ 1..) = pipe.read(&mut chunk) {
        let mut kept = kept.lock().unwrap_or_else(PoisonError::into_inner);
        kept.extend_from_slice(&chunk[..length]);
        if kept.len() > 2 * KEPT_BYTES && memmem::find(&kept, REPLY).is_none() {
            *kept = kept[kept.len() - KEPT_BYTES..].to_vec();
        }
    }
}

impl Ended {
    /// The last lines that it printed, escaped, to go at the end of a message. They start on a new
    /// line, and are empty if it printed nothing.
    pub fn last_words(&self) -> String {
        let lines = [&self.stdout, &self.stderr].map(|text| text.trim_matches('\n').lines());
        let last = lines.into_iter().flat_map(|lines| lines.tail(SHOWN_LINES));
        let quoted: String = last.map(|line| format!("\n  | {}", shortened(line))).collect();
        if quoted.is_empty() { quoted } else { format!("\n  The end of what it printed:{quoted}") }
    }
}

/// Both ends of a long line: a panic names its place first, and a dump has its news last.
fn shortened(line: &str) -> String {
    let characters = line.chars().collect_vec();
    if characters.len() <= SHOWN_CHARACTERS {
        return escaped(line);
    }
    let (start, end) = (SHOWN_CHARACTERS / 2, characters.len() - SHOWN_CHARACTERS / 2);
    escaped(String::from_iter(characters[..start].iter().chain(&['…']).chain(&characters[end..])))
}

/// Reads the value of an option such as `--timeout SECONDS`.
pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (1e-9..=1e6).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected seconds, above 0 and up to a million")
}
