//! The child process: it runs the solvers that its parent asks for.

use std::fs::File;
use std::io::{self, BufReader, Read, Write};
use std::sync::mpsc;
use std::time::{Duration, Instant};
use std::{env, process, thread};

use aoc_runner::ArcStr;
use inputs::store::Settings;

use super::message::{self, FLAG, Setup};
use crate::solution::Solution;
use crate::year::Year;

pub(crate) fn is_child() -> bool {
    env::args_os().skip(1).eq([FLAG])
}

/// Answers requests until the parent closes the pipe.
pub(crate) fn serve(year: &Year) -> io::Result<()> {
    let (requests, replies) = take_streams()?;
    let mut requests = BufReader::new(requests);
    let Some(Setup { settings, input_length, repeat_for }) = message::receive(&mut requests) else {
        return Ok(());
    };
    let settings = Settings(settings);
    let text = ArcStr::from(&io::read_to_string((&mut requests).take(input_length as u64))?);

    let (sender, titles) = mpsc::channel::<String>();
    thread::Builder::new().spawn(move || {
        while message::receive(&mut requests).is_some_and(|title| sender.send(title).is_ok()) {}
        drop(sender);
        // If this process still runs in a moment, the parent was killed with no chance to end it.
        thread::sleep(Duration::from_secs(1));
        #[cfg(unix)]
        let _ = nix::sys::signal::killpg(nix::unistd::getpid(), nix::sys::signal::SIGKILL);
        process::exit(1)
    })?;
    for title in titles {
        let solver = year.solvers.iter().find(|solver| solver.title() == title);
        let (solver, began) = (solver.ok_or(io::ErrorKind::NotFound)?, Instant::now());
        let mut reply = Solution::of(solver, &text, &settings);
        while reply.is_ok() && began.elapsed() < repeat_for {
            reply = Solution::of(solver, &text, &settings);
        }
        flush_prints();
        message::send(&reply, &replies)?;
    }
    Ok(())
}

/// Sends on an unfinished line of `print!`, but does not wait for a thread that keeps the lock.
fn flush_prints() {
    let (flushed, done) = mpsc::channel();
    let _ = thread::Builder::new().spawn(move || flushed.send(io::stdout().flush()));
    let _ = done.recv_timeout(Duration::from_millis(200));
}

/// Takes standard input and output for messages. For a solver, the input is then empty and the
/// output goes to standard error, so nothing that it prints can get into a reply.
#[cfg(unix)]
fn take_streams() -> io::Result<(File, File)> {
    use std::os::fd::AsFd;
    let input = io::stdin().as_fd().try_clone_to_owned()?;
    let output = io::stdout().as_fd().try_clone_to_owned()?;
    nix::unistd::dup2_stdin(File::open("/dev/null")?)?;
    nix::unistd::dup2_stdout(io::stderr())?;
    Ok((input.into(), output.into()))
}

#[cfg(windows)]
fn take_streams() -> io::Result<(File, File)> {
    use filedescriptor::{FileDescriptor, StdioDescriptor};
    let input = FileDescriptor::redirect_stdio(&File::open("NUL")?, StdioDescriptor::Stdin);
    let output = FileDescriptor::redirect_stdio(&io::stderr(), StdioDescriptor::Stdout);
    let [input, output] = [input, output].map(|old| old?.as_file());
    Ok((input.map_err(io::Error::other)?, output.map_err(io::Error::other)?))
}
