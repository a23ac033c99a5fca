//! Keeping the end of what a process prints, and showing it.

use std::io::{self, ErrorKind, PipeReader, PipeWriter, Read, Write};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use itertools::Itertools;
use memchr::memmem;

use crate::terminal::escaped;

/// How much is kept at least, since a process may print for ever.
const KEPT_BYTES: usize = 1 << 16;

/// How much of a line a message shows.
const SHOWN_CHARACTERS: usize = 200;

/// We send this down the pipe ourselves. Once it comes out, so has all that was printed before, and
/// there is no need to wait for every writer to close the pipe. No text has the byte 0xff.
const MARK: &[u8] = b"\xffread up to here\xff";

/// A pipe of which only the end is kept.
pub(crate) struct Tail {
    inlet: PipeWriter,
    pieces: Receiver<Vec<u8>>,
}

impl Tail {
    pub(crate) fn new() -> io::Result<Self> {
        let ((outlet, inlet), (sender, pieces)) = (io::pipe()?, mpsc::channel());
        thread::Builder::new().spawn(move || read_pieces(outlet, &sender))?;
        Ok(Self { inlet, pieces })
    }

    /// What a process is to print into.
    pub(crate) fn inlet(&self) -> io::Result<PipeWriter> {
        self.inlet.try_clone()
    }

    /// The end of what was printed since the last call.
    pub(crate) fn take(&self) -> String {
        // So short a write is never split. It may be put off if the other process, as Node.js does,
        // has made the pipe non-blocking.
        while (&self.inlet).write_all(MARK).is_err_and(|e| e.kind() == ErrorKind::WouldBlock) {
            thread::yield_now();
        }
        String::from_utf8_lossy(&self.pieces.recv().unwrap_or_default()).into()
    }
}

/// Sends the end of what comes before each [`MARK`].
fn read_pieces(mut outlet: PipeReader, pieces: &Sender<Vec<u8>>) {
    let (mut kept, mut chunk) = (Vec::new(), vec![0; KEPT_BYTES]);
    while let Ok(length @ 1..) = outlet.read(&mut chunk) {
        let searched = kept.len().saturating_sub(MARK.len());
        kept.extend_from_slice(&chunk[..length]);
        if let Some(at) = memmem::find(&kept[searched..], MARK).map(|at| searched + at) {
            let _ = pieces.send(kept[..at].to_vec());
            kept.drain(..at + MARK.len());
        } else if kept.len() > 2 * KEPT_BYTES {
            kept.drain(..kept.len() - KEPT_BYTES);
        }
    }
}

/// The last ten lines that a process `printed`, escaped, to go at the end of a message. They start
/// on a new line, and are empty if it printed nothing.
pub fn last_words(printed: &str) -> String {
    last_lines(printed, 10)
}

/// [`last_words`] with another `count` of lines.
pub(crate) fn last_lines(printed: &str, count: usize) -> String {
    let last = printed.trim_matches('\n').lines().tail(count);
    let quoted: String = last.map(|line| format!("\n  | {}", shortened(line))).collect();
    if quoted.is_empty() { quoted } else { format!("\n  The end of what it printed:{quoted}") }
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
