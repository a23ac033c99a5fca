//! The program at work on made-up workspaces. `.ci/move-in` tries it with the real `cargo aoc`.
#![cfg(unix)]

mod dependencies;
mod helpers;
mod library;
mod mishaps;
mod personal;
mod sandbox;
