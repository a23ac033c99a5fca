// No `//!` or `#![…]` here: `cargo aoc -g` puts a new day's `mod` line at the very top.
#[warn(missing_docs)]
pub mod day13;
#[warn(missing_docs)]
pub mod day25;
#[warn(missing_docs)]
mod refusal;

pub use refusal::Error;

aoc_runner_derive::aoc_lib! { year = 2020 }
