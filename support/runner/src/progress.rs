//! Shows on a terminal what a slow command is running.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::sync::LazyLock;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use crate::terminal::escaped;

const SECOND: Duration = Duration::from_secs(1);

/// Short enough not to wrap, since only one line can be wiped.
const WIDTH: usize = 60;

/// When the first work began. Many quick solvers make a slow command too.
static START: LazyLock<Instant> = LazyLock::new(Instant::now);

/// Does `work`. Once the command has run for a second, `label` is on show until the work ends.
pub(crate) fn showing<T>(label: impl Display, work: impl FnOnce() -> T) -> T {
    if !io::stderr().is_terminal() {
        return work();
    }
    let label = escaped(label);
    let (working, done) = mpsc::channel();
    // The work stays on this thread, which has the deep stack.
    thread::scope(|scope| {
        scope.spawn(move || show(&label, &done));
        let _working = working;
        work()
    })
}

/// Shows `label` with a count of seconds, until the other end of `done` is dropped.
fn show(label: &str, done: &Receiver<()>) {
    let began = Instant::now();
    let lasts = |time: Duration| done.recv_timeout(time) == Err(RecvTimeoutError::Timeout);
    let draw = |line: &str| _ = write!(io::stderr(), "\r{line:WIDTH$.WIDTH$}\r");
    if lasts(SECOND.saturating_sub(START.elapsed())) {
        loop {
            draw(&format!("{}s: running {label}", began.elapsed().as_secs_f64().round()));
            if !lasts(SECOND) {
                return draw("");
            }
        }
    }
}
