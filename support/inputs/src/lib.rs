//! The `inputs/` folder: where each file lies, what an answers file says, which texts are the same
//! input or the user's own, and what git sees.
//!
//! It serves the other crates in `support/`, and is no part of what the workspace offers to a day.
#![doc(hidden)]

pub mod layout;
pub mod own;
pub mod sample;
#[cfg(feature = "store")]
pub mod store;
pub mod text;

/// The source of a build script that runs [`sample::tell_cargo_aoc`]. Its crates are in edition 2021 and
/// give it no dependencies, so these three modules must do without both newer syntax and libraries.
pub const NOTICE_SCRIPT: &str = concat!(
    "#![allow(dead_code)]\n",
    concat!("mod layout {\n", include_str!("layout.rs"), "}\n"),
    concat!("mod sample {\n", include_str!("sample.rs"), "}\n"),
    concat!("mod text {\n", include_str!("text.rs"), "}\n"),
    "fn main() { sample::tell_cargo_aoc() }\n",
);
