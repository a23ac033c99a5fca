//! Keeping what a process prints, and quoting its end.

use std::io::{self, BufRead, BufReader, ErrorKind, PipeReader, PipeWriter, Read, Write};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Weak};
use std::{mem, thread};

use itertools::Itertools;

use crate::terminal::shortened;

/// How much of a line a message shows.
const SHOWN_CHARACTERS: usize = 200;

/// We print this into a pipe to learn when all before it has been read. The pipe's own end is no
/// use, since any descendant may keep it open. No text has the last byte.
const MARK: &[u8] = b"\0the end of the prints\xff";

/// A pipe for a process to print into. Only the end of what comes is kept, since it may print for ever.
pub(crate) struct Capture {
    writer: PipeWriter,
    /// What came before each [`MARK`].
    ends: Receiver<Vec<u8>>,
    /// Once this is dropped the pipe is closed, which ends whatever still prints.
    _in_use: Arc<()>,
}

impl Capture {
    pub(crate) fn keeping(bytes: usize) -> io::Result<Self> {
        let (reader, writer) = io::pipe()?;
        let (sender, ends) = mpsc::channel();
        let in_use = Arc::new(());
        let watch = Arc::downgrade(&in_use);
        thread::Builder::new().spawn(move || send_ends(reader, bytes, &sender, &watch))?;
        Ok(Self { writer, ends, _in_use: in_use })
    }

    /// What a process is to print into.
    pub(crate) fn writer(&self) -> io::Result<PipeWriter> {
        self.writer.try_clone()
    }

    /// The end of what was printed since the last call.
    pub(crate) fn take(&mut self) -> io::Result<String> {
        // A program such as Node makes the pipe refuse a write while it is full, for us too.
        while self.writer.write(MARK).is_err_and(|error| error.kind() == ErrorKind::WouldBlock) {}
        Ok(String::from_utf8_lossy(&self.ends.recv().map_err(io::Error::other)?).into())
    }
}

/// Reads the `pipe`, and at each [`MARK`] sends the last bytes before it, at `most` so many.
fn send_ends(pipe: PipeReader, most: usize, ends: &Sender<Vec<u8>>, in_use: &Weak<()>) {
    let (mut pipe, mut kept) = (BufReader::new(pipe), Vec::new());
    while in_use.strong_count() > 0
        && let Ok(1..) = (&mut pipe).take(most as u64).read_until(MARK[MARK.len() - 1], &mut kept)
    {
        if kept.ends_with(MARK) {
            kept.truncate(kept.len() - MARK.len());
            kept.drain(..kept.len().saturating_sub(most));
            let _ = ends.send(mem::take(&mut kept));
        } else if kept.len() >= 2 * most {
            kept.drain(..kept.len() - most);
        }
    }
}

/// The last lines that a process `printed`, to go at the end of a message. They start on a new line,
/// and are empty if it printed nothing.
pub fn excerpt(printed: &str, count: usize) -> String {
    let last = printed.trim_matches('\n').lines().rev().take(count).collect_vec();
    let quote = |line: &str| format!("\n  | {}", shortened(line, SHOWN_CHARACTERS));
    let quoted: String = last.into_iter().rev().map(quote).collect();
    if quoted.is_empty() { quoted } else { format!("\n  The end of what it printed:{quoted}") }
}
