//! My solutions.
//!
//! ```
//! assert_eq!(my_advent::YEAR, 2000);
//! ```
#[macro_use]
extern crate aoc_runner_derive;

mod days;
mod util;

aoc_lib! { year = 2000 }
