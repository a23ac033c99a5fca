//! The program's commands, and the options that they share.

pub(crate) mod check;
pub(crate) mod example;
pub(crate) mod forget;
pub(crate) mod record;
mod report;
pub(crate) mod solve;
pub(crate) mod start;
mod storing;
pub(crate) mod submit;
pub(crate) mod time;

use std::time::Duration;

use clap::Args;
use inputs::store::Settings;

use crate::worker::ChildOptions;

#[derive(Args, Default)]
struct Set {
    /// Give a value to the day's `puzzle::setting(NAME, …)`; repeat it for each setting
    #[arg(long, value_name = "NAME=VALUE", value_parser = Settings::pair)]
    set: Vec<(String, String)>,
}

impl Set {
    fn settings(&self) -> Settings {
        Settings(self.set.iter().cloned().collect())
    }
}

#[derive(Args, Clone, Copy, Default)]
struct Timeout {
    /// Fail a part that runs for longer than this [default: no limit]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,
}

impl Timeout {
    fn options(self) -> ChildOptions {
        ChildOptions { timeout: self.timeout, ..ChildOptions::default() }
    }
}

/// Reads the value of an option such as `--timeout SECONDS`.
pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (1e-9..=1e6).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected seconds, above 0 and up to a million")
}
