//! The program that every year shares. It knows no day: a year's `main` is
//! `runner::main(runner::year!())`, which runs whatever the `#[aoc]` attributes registered.
#![warn(missing_docs)]

mod answers;
mod check;
mod cli;
mod failure;
mod folders;
mod input;
mod record;
mod solve;
mod year;

pub use cli::{Command, main, main_with};
pub use failure::Failure;
pub use input::{Input, Source};
pub use year::{Solver, Year};
