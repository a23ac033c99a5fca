//! What any day needs of its input.
//!
//! | For | Use |
//! |---|---|
//! | A constant that an example changes | [`setting`] |
//! | Numbered lines, however the file was saved | [`lines()`], [`trimmed_lines`] |
//! | Showing a bad line in an error | [`quote`] |
#![warn(missing_docs)]

mod escape;
mod lines;
mod settings;

pub use lines::{Line, lines, quote, split_line, strip_mark, trimmed_lines};
pub use settings::setting;

/// What the workspace's own programs need: the other end of [`setting`], and safe text.
#[doc(hidden)]
pub mod host {
    pub use crate::escape::{escaped, quoted};
    pub use crate::settings::{install, take_refusal, unread};
}
