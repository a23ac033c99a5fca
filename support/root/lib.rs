//! The year that `cargo aoc` runs from the root of the workspace.

pub use year::*;
