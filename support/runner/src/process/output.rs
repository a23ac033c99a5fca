//! Keeping what a process prints, and quoting its end.

use std::fs::File;
use std::io::{self, Read, Seek};

use itertools::Itertools;

use crate::terminal::shortened;

/// How much is kept, since a process may print for ever.
const KEPT_BYTES: usize = 16 << 20;

/// How much of a line a message shows.
const SHOWN_CHARACTERS: usize = 200;

/// A nameless file for a process to print into. Unlike a pipe, it can be read to its end while some
/// process still has it open.
pub(crate) struct Capture {
    writer: File,
    /// The same file, with a position of its own.
    reader: File,
    /// What has been moved out of the file.
    kept: Vec<u8>,
}

impl Capture {
    pub(crate) fn new() -> io::Result<Self> {
        let file = tempfile::Builder::new().append(true).tempfile()?;
        Ok(Self { reader: file.reopen()?, writer: file.into_file(), kept: Vec::new() })
    }

    /// What a process is to print into.
    pub(crate) fn writer(&self) -> io::Result<File> {
        self.writer.try_clone()
    }

    /// Call this often while the process runs, so that it cannot fill the disk.
    pub(crate) fn limit(&mut self) -> io::Result<()> {
        if self.reader.metadata()?.len() > KEPT_BYTES as u64 { self.empty() } else { Ok(()) }
    }

    /// What was printed since the last call.
    pub(crate) fn take(&mut self) -> io::Result<String> {
        self.empty()?;
        Ok(String::from_utf8_lossy(&std::mem::take(&mut self.kept)).into())
    }

    fn empty(&mut self) -> io::Result<()> {
        // A process may print faster than this reads.
        let most = self.reader.metadata()?.len() + KEPT_BYTES as u64;
        (&self.reader).take(most).read_to_end(&mut self.kept)?;
        self.reader.set_len(0)?;
        self.kept = self.kept.split_off(self.kept.len().saturating_sub(KEPT_BYTES));
        self.reader.rewind()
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
