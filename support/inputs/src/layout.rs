//! Where each file lies.
//!
//! ```text
//! inputs/2021/day1.txt        the working input
//! inputs/2021/day1.md         the puzzle's text
//! inputs/2021/day1/           shared known inputs, and their answers.toml
//! inputs/2021/day1/personal/  personal ones, and theirs
//! ```

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::{fs, io, iter};

/// The folder's name, at the root of the workspace.
pub const INPUTS: &str = "inputs";
/// What `cargo aoc` calls it. At the root and in each year, that is a link to it.
pub const LINK: &str = "input";
pub const PERSONAL: &str = "personal";
pub const ANSWERS: &str = "answers.toml";
/// In a `personal/` folder: what `record` and `forget` did there since the last sync.
pub const JOURNAL: &str = ".journal";
pub const DAYS: RangeInclusive<u8> = 1..=25;

/// Which of a day's two folders holds a known input.
#[derive(Clone, Copy, PartialEq)]
pub enum Shelf {
    /// Tracked by git.
    Shared,
    /// Ignored by git.
    Personal,
}

/// One year's folder. It need not exist.
#[derive(Clone)]
pub struct YearFolder(pub PathBuf);

impl YearFolder {
    pub fn new(inputs: impl AsRef<Path>, year: impl Display) -> Self {
        Self(inputs.as_ref().join(year.to_string()))
    }

    /// The user's file for the day, which `cargo aoc` reads too.
    pub fn working_input(&self, day: impl Display) -> PathBuf {
        self.0.join(format!("day{day}.txt"))
    }

    /// Where `start` saves the puzzle's text.
    pub fn puzzle(&self, day: impl Display) -> PathBuf {
        self.working_input(day).with_extension("md")
    }

    pub fn shelf(&self, day: impl Display, shelf: Shelf) -> PathBuf {
        let shared = self.0.join(format!("day{day}"));
        if shelf == Shelf::Shared { shared } else { shared.join(PERSONAL) }
    }
}

/// Names for a file that wants this one: `day1.txt`, and then `day1-2.txt` and so on.
pub fn names_like(name: &str) -> impl Iterator<Item = String> + '_ {
    let (stem, extension) = name.split_at(name.rfind('.').unwrap_or(name.len()));
    iter::once(name.into()).chain((2..).map(move |copy| format!("{stem}-{copy}{extension}")))
}

pub fn is_year(name: &str) -> bool {
    name.len() == 4 && name.bytes().all(|byte| byte.is_ascii_digit())
}

/// The folder of each year that `inputs` has.
pub fn years(inputs: &Path) -> io::Result<Vec<YearFolder>> {
    let mut years = Vec::new();
    for entry in fs::read_dir(inputs)? {
        let name = entry?.file_name().display().to_string();
        if is_year(&name) {
            years.push(YearFolder::new(inputs, name));
        }
    }
    years.retain(|year| !year.0.is_file());
    Ok(years)
}
