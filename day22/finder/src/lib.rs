//! `aoc2019 shuffle`: questions about a day 22 shuffle, and why somebody's answer to it is wrong.
//!
//! It has two ways to find a bug. From a wrong number, `slips` makes known slips on purpose until one
//! gives that number. From a program, `exam` asks it the cases of the `ladder`, and reasons from its
//! replies to the `stage` that has the bug. Both are pure functions. Only `commands` runs a process
//! or prints.
//!
//! Imports go one way: `commands`, then `exam`, then `slips` and `ladder`, then `case`, `number` and
//! `stage`.
#![warn(missing_docs)]

mod case;
mod commands;
mod exam;
mod ladder;
mod number;
mod slips;
mod stage;
#[cfg(test)]
mod tests;

pub use commands::COMMAND;
pub use slips::{Slip, Verdict, investigate};
