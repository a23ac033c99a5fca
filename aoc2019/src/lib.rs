// No `//!` or `#![…]` here: `cargo aoc -g` puts a new day's `mod` line at the very top.
pub mod day22;

aoc_runner_derive::aoc_lib! { year = 2019 }
