//! The `aoc2019` program.

mod blame;
mod diagnose;
mod examine;
mod explain;
mod ladder;
mod number;
mod program;
mod shuffle;

use std::process::ExitCode;

fn main() -> ExitCode {
    runner::main_with::<shuffle::Command>(runner::year!())
}
