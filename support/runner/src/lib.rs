//! The program that every year shares. It knows no day: a year's `main` is
//! `runner::main(runner::year!())`, which runs whatever the `#[aoc]` attributes registered.
//!
//! Its modules import one way: `commands`, then `check` and `outcome`, then `job`, `source` and
//! `store`, then `child`, `solution` and `input`.
#![warn(missing_docs)]

mod answer;
mod check;
// Public only for `aoc2019 shuffle test`.
#[doc(hidden)]
pub mod child;
mod cli;
mod commands;
mod day;
mod failure;
#[cfg(feature = "tests")]
mod harness;
mod input;
mod job;
mod outcome;
mod progress;
mod settings;
mod solution;
mod source;
mod start;
mod store;
mod terminal;
mod year;

pub use cli::{Command, main, main_with};
pub use failure::Failure;
#[cfg(feature = "tests")]
pub use harness::tests;
pub use input::Input;
pub use source::Source;
#[doc(hidden)]
pub use terminal::escaped;
pub use year::{Solver, Year};
