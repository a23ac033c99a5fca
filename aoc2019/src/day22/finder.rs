//! The bug finder: why is somebody's answer to day 22 wrong? The solution needs none of this.
//!
//! It has two ways to find out. From a wrong number, `slips` makes known slips on purpose until one
//! gives that number. From a program, `exam` asks it the cases of the `ladder`, and reasons from its
//! replies to the `stage` that has the bug. Both are pure functions. Only `commands` runs a process
//! or prints.
//!
//! Imports go one way: `commands`, then `exam`, then `slips` and `ladder`, then `case`, `number` and
//! `stage`.

mod case;
#[cfg(feature = "cli")]
mod commands;
#[cfg(feature = "cli")]
mod exam;
mod ladder;
#[cfg(feature = "cli")]
mod number;
pub(super) mod released;
mod slips;
mod stage;

#[cfg(feature = "cli")]
pub use commands::FinderQuery;
pub use slips::{Slip, Verdict, investigate};
