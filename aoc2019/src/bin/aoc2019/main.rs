//! The `aoc2019` program.

mod explain;
mod shuffle;

use std::process::ExitCode;

fn main() -> ExitCode {
    runner::main_with::<shuffle::Command>(runner::year!())
}
