//! The `aoc2019` program.

mod explain;
mod shuffle;

/// The half of the bug finder that the library does not need.
#[path = "../../day22/finder"]
mod finder {
    pub mod commands;
    mod exam;
    mod number;
}

use std::process::ExitCode;

fn main() -> ExitCode {
    runner::main_with::<shuffle::Command>(runner::year!())
}
