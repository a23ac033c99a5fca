//! The bug finder: why is somebody's answer to day 22 wrong? The solution needs none of this.
//!
//! It has two ways to find out. From a wrong number, `slips` makes known slips on purpose until one
//! gives that number. From a program, `exam` asks it the cases of the `ladder`, and reasons from its
//! replies to the `stage` that has the bug. Both are pure functions. Only `commands` runs a process
//! or prints.
//!
//! Imports go one way: `commands`, then `exam`, then `slips` and `ladder`, then `case`, `number` and
//! `stage`.
//!
//! `commands`, `exam` and `number` are in this folder too, but the `aoc2019` program declares them.
//! In the library, `cargo aoc` would build them, and an edit to any day of this year would optimise
//! much of them again. The modules below are public only for those three.

pub mod case;
pub mod ladder;
pub(super) mod released;
pub mod slips;
pub mod stage;

pub use slips::{Slip, Verdict, investigate};
