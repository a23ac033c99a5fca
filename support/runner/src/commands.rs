//! The program's commands, and the options that they share.

pub(crate) mod check;
pub(crate) mod record;
mod report;
pub(crate) mod solve;
pub(crate) mod time;

use std::time::Duration;

use clap::Args;

use crate::child::seconds;
use crate::settings::Settings;

#[derive(Args)]
struct Set {
    /// Give a value to the day's `puzzle::setting(NAME, …)`; repeat it for each setting
    #[arg(long, value_name = "NAME=VALUE", value_parser = Settings::pair, conflicts_with = "all")]
    set: Vec<(String, String)>,
}

impl Set {
    fn settings(&self) -> Settings {
        Settings(self.set.iter().cloned().collect())
    }
}

#[derive(Args, Clone, Copy)]
struct Timeout {
    /// Fail a part that runs for longer than this [default: no limit]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,
}
