// No `//!` or `#![…]` here: `cargo aoc -g` puts a new day's `mod` line at the very top.
pub mod day13;
pub mod day25;
mod refusal;

pub use refusal::Error;

aoc_runner_derive::aoc_lib! { year = 2020 }
