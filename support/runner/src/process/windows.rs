//! What `system.rs` is to Unix. There are no groups here: Ctrl-C reaches every process of the console
//! by itself, and a timeout ends only the child.

use std::fs::File;
use std::path::PathBuf;
use std::process::Command;
use std::{env, io};

use filedescriptor::{FileDescriptor, StdioDescriptor};

pub(super) fn this_program() -> io::Result<Command> {
    env::current_exe().map(Command::new)
}

pub(super) fn temporary_folder() -> io::Result<PathBuf> {
    tempfile::tempdir().map(tempfile::TempDir::keep)
}

pub(super) fn take_streams() -> io::Result<(File, File)> {
    let input = FileDescriptor::redirect_stdio(&File::open("NUL")?, StdioDescriptor::Stdin);
    let output = FileDescriptor::redirect_stdio(&io::stderr(), StdioDescriptor::Stdout);
    let [input, output] = [input, output].map(|old| old?.as_file());
    Ok((input.map_err(io::Error::other)?, output.map_err(io::Error::other)?))
}

pub(super) fn in_new_group(command: &mut Command) -> &mut Command {
    command
}

pub(super) fn kill_group(_leader: u32) {}

pub(super) fn adopt_orphans() {}

pub(super) fn children() -> Vec<u32> {
    Vec::new()
}

pub(super) fn end_child(_id: u32) -> bool {
    false
}

pub(super) enum Signal {}

pub(super) fn on_signals(_handle: fn(Signal)) -> io::Result<()> {
    Ok(())
}

impl Signal {
    pub(super) fn is_pause(&self) -> bool {
        match *self {}
    }

    pub(super) fn pause_with(&self, _groups: &[u32]) {}

    pub(super) fn obey(&self) {}
}
