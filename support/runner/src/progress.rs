//! Shows what a slow command is running, or waiting for.

use std::fmt::Display;
use std::io::{self, IsTerminal};
use std::sync::LazyLock;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use console::{Term, truncate_str};
use puzzle::host::escaped;

use crate::terminal::tell;

const SECOND: Duration = Duration::from_secs(1);
const MINUTE: Duration = Duration::from_secs(60);

/// When the first work began. Many quick solvers make a slow command too.
static START: LazyLock<Instant> = LazyLock::new(Instant::now);

/// Does `work`. Once the command has run for a second, a terminal shows `label` until the work ends.
pub fn showing<T>(label: impl Display, work: impl FnOnce() -> T) -> T {
    let label = escaped(&label.to_string());
    with_line(work, |seconds| {
        (START.elapsed() >= SECOND).then(|| format!("{seconds}s: running {label}"))
    })
}

/// Sleeps for so many `seconds`, while a terminal shows how many are left until what `label` says.
pub(crate) fn count_down(seconds: u64, label: &str) {
    let sleep = || thread::sleep(Duration::from_secs(seconds));
    with_line(sleep, |past| {
        Some(format!("{label} in {}s, unless you press Ctrl-C", seconds.saturating_sub(past)))
    });
}

/// Does `work`, while a terminal shows the `line` for the seconds that have passed. It is then wiped.
fn with_line<T>(work: impl FnOnce() -> T, line: impl Fn(u64) -> Option<String> + Sync) -> T {
    let (term, began, line) = (Term::stderr(), Instant::now(), &line);
    if !term.is_term() || console::is_dumb() {
        return work();
    }
    let (working, ended) = mpsc::channel::<()>();
    let show = move || {
        let mut goes_on = true;
        while goes_on {
            // A line that wraps could not be wiped.
            let width = usize::from(term.size().1).saturating_sub(1);
            let line = line(began.elapsed().as_secs());
            let shown = line.map(|line| term.write_str(&truncate_str(&line, width, "…")));
            goes_on = ended.recv_timeout(SECOND) == Err(RecvTimeoutError::Timeout);
            let _ = shown.map(|_| term.clear_line());
        }
    };
    thread::scope(|scope| {
        let _working = working;
        let _ = thread::Builder::new().spawn_scoped(scope, show);
        work()
    })
}

/// Does `work`. Away from a terminal, a note names it once it has taken a minute, so that the log
/// of a job that is cut off says what hung.
pub(crate) fn naming_if_slow<T>(label: String, work: impl FnOnce() -> T) -> T {
    let (_working, ended) = mpsc::channel::<()>();
    if !io::stderr().is_terminal() {
        let _ = thread::Builder::new().spawn(move || {
            if ended.recv_timeout(MINUTE) == Err(RecvTimeoutError::Timeout) {
                tell("note", format!("{label} has run for a minute, and is still running"));
            }
        });
    }
    work()
}
