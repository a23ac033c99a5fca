//! The `aoc2019` program.

use std::process::ExitCode;

fn main() -> ExitCode {
    runner::main(runner::year!())
}
