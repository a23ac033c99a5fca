//! What any day needs of its input.
//!
//! | For | Use |
//! |---|---|
//! | Numbered lines, however the file was saved | [`lines()`], [`trimmed_lines`] |
//! | Showing a bad line in an error | [`quote`] |
#![warn(missing_docs)]

mod lines;

pub use lines::{Line, lines, quote, split_line, strip_mark, trimmed_lines};
