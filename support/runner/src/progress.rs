//! Shows on a terminal what a slow command is running.

use std::fmt::{Display, Write};
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressState, ProgressStyle};
use puzzle::host::escaped;

const SECOND: Duration = Duration::from_secs(1);

/// When the first work began. Many quick solvers make a slow command too.
static START: LazyLock<Instant> = LazyLock::new(Instant::now);

/// Does `work`. Once the command has run for a second, `label` is on show until the work ends.
pub fn showing<T>(label: impl Display, work: impl FnOnce() -> T) -> T {
    let label = escaped(&label.to_string());
    let line = move |state: &ProgressState, out: &mut dyn Write| {
        if START.elapsed() >= SECOND {
            let _ = write!(out, "{}s: running {label}", state.elapsed().as_secs());
        }
    };
    let style = ProgressStyle::with_template("{line}").expect("the template is valid");
    // Dropping it wipes the line.
    let bar = ProgressBar::new_spinner().with_style(style.with_key("line", line));
    bar.enable_steady_tick(SECOND);
    work()
}
