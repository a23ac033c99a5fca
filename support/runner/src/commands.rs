//! The program's commands, and the option that they share.

pub(crate) mod check;
pub(crate) mod record;
mod report;
pub(crate) mod solve;

use std::time::Duration;

use clap::Args;

use crate::child::seconds;

#[derive(Args, Clone, Copy)]
struct Timeout {
    /// Fail a part that runs for longer than this [default: no limit]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,
}
