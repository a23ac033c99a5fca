//! Running a program so that it cannot stop or garble this one, and nothing of it is left behind.
//! This folder knows nothing of solvers.

mod group;
mod leftovers;
mod output;
#[cfg(unix)]
mod signals;
#[cfg(target_os = "linux")]
mod strays;

use std::process::{Command, ExitStatus};
use std::time::{Duration, Instant};
use std::{io, thread};

pub(crate) use group::Group;
pub use leftovers::TempFolder;
pub(crate) use output::Capture;
pub use output::excerpt;
#[cfg(unix)]
pub(crate) use signals::clean_up_on_signals;

/// The variable that `cargo solve` sets. It speaks of this process alone, so no child gets it.
pub(crate) const BY_SOLVE: &str = "AOC_SOLVE";

/// How long one try of [`wait_for`] should take.
pub(crate) const TICK: Duration = Duration::from_millis(2);

/// What became of a command.
#[derive(Debug)]
pub struct Ended {
    /// `None` if it ran past its time, and was killed.
    pub status: Option<ExitStatus>,
    /// Its standard output, or what was rescued from that and then its last 16 MiB.
    pub stdout: String,
    /// Its standard error, or the last MiB of that.
    pub stderr: String,
}

/// Runs `command`, and then ends whatever it started. How the command ends is no error.
///
/// Before any standard output is dropped, `rescue` sees it. The last text that it gives is kept.
pub fn run(
    mut command: Command,
    timeout: Duration,
    rescue: impl Fn(&str) -> Option<String> + Send + 'static,
) -> io::Result<Ended> {
    let mut stdout = Capture::rescuing(16 << 20, Some(Box::new(rescue)))?;
    let mut stderr = Capture::keeping(1 << 20)?;
    command.stdout(stdout.writer()?).stderr(stderr.writer()?);
    let mut group = Group::start(command)?;
    let status = wait_for(Some(timeout), || {
        thread::sleep(TICK);
        group.leader().try_wait()
    })?;
    drop(group);
    Ok(Ended { status, stdout: stdout.take()?, stderr: stderr.take()? })
}

/// Calls `try_once` until it gives something, or until the `timeout` is used up. A try counts for a
/// tenth of a second at most, so the time after Ctrl-Z does not count.
pub(crate) fn wait_for<T>(
    timeout: Option<Duration>,
    mut try_once: impl FnMut() -> io::Result<Option<T>>,
) -> io::Result<Option<T>> {
    let mut used = Duration::ZERO;
    while timeout.is_none_or(|timeout| used < timeout) {
        let began = Instant::now();
        if let Some(result) = try_once()? {
            return Ok(Some(result));
        }
        used += began.elapsed().min(Duration::from_millis(100));
    }
    Ok(None)
}
