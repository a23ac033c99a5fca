//! The program that every year shares. It knows no day: a year's `main` is
//! `runner::main(runner::year!())`, which runs whatever the `#[aoc]` attributes registered.
//!
//! Its modules import one way: `commands`, then `check` and `outcome`, then `worker`, `source` and
//! `store`, then `process` and `solution`.
#![warn(missing_docs)]

mod aoc_cli;
mod check;
mod cli;
mod commands;
mod day;
mod failure;
#[cfg(feature = "tests")]
mod harness;
mod launch;
mod lineup;
mod outcome;
pub mod process;
mod progress;
mod solution;
mod source;
mod store;
mod terminal;
mod worker;
mod year;

pub use cli::{Extra, main, main_with};
pub use commands::seconds;
pub use day::Day;
pub use failure::Failure;
#[cfg(feature = "tests")]
pub use harness::tests;
pub use inputs::store::Input;
pub use progress::showing;
pub use source::Source;
pub use terminal::{quoted, shortened};
pub use year::{Solver, Year};
