//! The program that every year shares. It knows no day: a year's `main` is
//! `runner::main(runner::year!())`, which runs whatever the `#[aoc]` attributes registered.
//!
//! Its modules import one way: `commands`, then `source` and `store`, then the format of the
//! answers `file`, then `input`.
#![warn(missing_docs)]

mod answer;
// Public only for `aoc2019 shuffle test`.
#[doc(hidden)]
pub mod child;
mod cli;
mod commands {
    pub(crate) mod check;
    pub(crate) mod record;
    mod report;
    pub(crate) mod solve;
}
mod day;
mod failure;
mod input;
mod progress;
mod source;
mod store;
mod terminal;
mod year;

pub use cli::{Command, main, main_with};
pub use failure::Failure;
pub use input::Input;
pub use source::Source;
#[doc(hidden)]
pub use terminal::escaped;
pub use year::{Solver, Year};
