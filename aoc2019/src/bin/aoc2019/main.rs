//! The `aoc2019` program.
#![forbid(unsafe_code)]
#![warn(clippy::allow_attributes, clippy::cast_lossless, clippy::doc_markdown)]
#![warn(clippy::print_stderr, clippy::print_stdout)]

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
