//! Process groups, signals and standard streams on Unix. Strays can be found only on Linux.

use std::ffi::c_int;
use std::fs::{self, File};
use std::os::fd::AsFd;
use std::os::unix::process::CommandExt;
use std::path::{self, PathBuf};
use std::process::Command;
use std::{env, io, thread};

use nix::errno::Errno;
use nix::sys::signal::Signal::{SIGCONT, SIGKILL, SIGSTOP};
use nix::sys::signal::{kill, killpg};
use nix::sys::wait::waitpid;
use nix::unistd::{Pid, dup2_stdin, dup2_stdout, mkdtemp};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;

/// The command that starts this program again, even if a build has replaced its file meanwhile.
pub(super) fn this_program() -> io::Result<Command> {
    let path =
        if cfg!(target_os = "linux") { "/proc/self/exe".into() } else { env::current_exe()? };
    let mut command = Command::new(path);
    command.arg0(env::args_os().next().unwrap_or_default());
    Ok(command)
}

/// Makes a new folder. `tempfile` would do it too, but adds a few seconds to the first build.
pub(super) fn temporary_folder() -> io::Result<PathBuf> {
    Ok(mkdtemp(&path::absolute(env::temp_dir().join("aoc-XXXXXX"))?)?)
}

/// Takes standard input and output for the caller alone. For all other code in this process, and
/// for its children, the input is then empty and the output goes to standard error.
pub(super) fn take_streams() -> io::Result<(File, File)> {
    let input = io::stdin().as_fd().try_clone_to_owned()?;
    let output = io::stdout().as_fd().try_clone_to_owned()?;
    dup2_stdin(File::open("/dev/null")?)?;
    dup2_stdout(io::stderr())?;
    Ok((input.into(), output.into()))
}

pub(super) fn in_new_group(command: &mut Command) -> &mut Command {
    command.process_group(0)
}

/// The group may be gone already, so there is no error.
pub(super) fn kill_group(leader: u32) {
    let _ = killpg(pid(leader), SIGKILL);
}

/// Makes this process the parent of each descendant whose own parent ends.
pub(super) fn adopt_orphans() {
    #[cfg(target_os = "linux")]
    let _ = nix::sys::prctl::set_child_subreaper(true);
}

pub(super) fn children() -> Vec<u32> {
    let threads = fs::read_dir("/proc/self/task").into_iter().flatten().flatten();
    let lists: String =
        threads.flat_map(|t| fs::read_to_string(t.path().join("children"))).collect();
    lists.split_whitespace().flat_map(str::parse).collect()
}

/// Kills a child and waits for it, unless another thread has. Returns false if that is not allowed.
pub(super) fn end_child(id: u32) -> bool {
    kill(pid(id), SIGKILL).and_then(|()| waitpid(pid(id), None)) != Err(Errno::EPERM)
}

fn pid(id: u32) -> Pid {
    Pid::from_raw(id.cast_signed())
}

/// One that would end or pause this process.
pub(super) struct Signal(c_int);

/// Has a thread call `handle` for each [`Signal`], in place of what that would do.
pub(super) fn on_signals(handle: fn(Signal)) -> io::Result<()> {
    // What was ignored stays so, or `nohup` would not work.
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let ignored = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    let ignored = ignored.and_then(|mask| u128::from_str_radix(mask.trim(), 16).ok()).unwrap_or(0);
    let signals = [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP].into_iter();
    let mut signals = Signals::new(signals.filter(|signal| ignored & 1 << (signal - 1) == 0))?;
    thread::Builder::new().spawn(move || signals.forever().map(Signal).for_each(handle))?;
    Ok(())
}

impl Signal {
    pub(super) fn is_pause(&self) -> bool {
        self.0 == SIGTSTP
    }

    /// Pauses this process and these `groups`, which the terminal does not reach, until `fg`.
    pub(super) fn pause_with(&self, groups: &[u32]) {
        groups.iter().for_each(|&group| _ = killpg(pid(group), SIGSTOP));
        self.obey();
        groups.iter().for_each(|&group| _ = killpg(pid(group), SIGCONT));
    }

    /// Does what the signal would have done, so that the shell sees why the program ended.
    pub(super) fn obey(&self) {
        let _ = emulate_default_handler(self.0);
    }
}
