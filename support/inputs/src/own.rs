//! Whether a text is the user's own input. Every command, and sync, asks here.

use crate::layout::YearFolder;
use crate::sample;
use crate::text::{is_blank, is_space};

/// How the pages start that `curl` may save in place of an input, in any letter case.
const ERROR_PAGES: [&str; 6] = [
    "Puzzle inputs differ by user",
    "Please don't repeatedly request",
    "404 Not Found",
    "500 Internal Server Error",
    "<!DOCTYPE html",
    "<html",
];

/// What the place of a day's input may hold.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// The user's own input, which is anything but the other three.
    Own,
    Blank,
    Sample,
    ErrorPage,
}

impl Kind {
    /// What `text` is, as an input for this `day` of the year in `folder`.
    pub fn of(text: &str, folder: &YearFolder, day: u8) -> Self {
        let start = text.trim_start_matches(is_space);
        let is_start =
            |page: &str| start.get(..page.len()).is_some_and(|it| it.eq_ignore_ascii_case(page));
        if is_blank(text) {
            Self::Blank
        } else if ERROR_PAGES.into_iter().any(is_start) {
            Self::ErrorPage
        } else if sample::has_text(folder, day, text.as_bytes()) {
            Self::Sample
        } else {
            Self::Own
        }
    }
}
