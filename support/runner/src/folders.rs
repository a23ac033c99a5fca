//! The `inputs/` folder: where it is, and which known inputs it holds.
//!
//! A known input is a file of its own and is recognised by its content. So `dayN.txt` belongs to
//! the user, and saving over it cannot make a stored answer false.

use std::path::{Path, PathBuf};
use std::{env, fs};

use crate::answers::{self, Known};
use crate::{Failure, Input, Year};

/// The year's folder in `inputs`, or else in the nearest `inputs/` at or above the current folder.
/// If there is none, the error suggests the `alternative`.
pub(crate) fn year_folder(
    inputs: Option<&Path>,
    year: &Year,
    alternative: &str,
) -> Result<PathBuf, Failure> {
    let year = year.number.to_string();
    if let Some(inputs) = inputs {
        return Ok(inputs.join(year));
    }
    let depth = env::current_dir().map_or(1, |folder| folder.ancestors().count());
    let mut folders = (0..depth).map(|up| PathBuf::from("../".repeat(up) + "inputs/" + &year));
    folders.find(|folder| folder.is_dir()).ok_or_else(|| {
        let place = format!("there is no inputs/{year} in this folder or above");
        Failure::at(place, format!("run inside a checkout, or {alternative}"))
    })
}

/// The two folders that hold a day's known inputs, each with its answers file.
pub(crate) struct Day {
    /// Tracked by git.
    pub(crate) shared: PathBuf,
    /// Ignored by git.
    pub(crate) personal: PathBuf,
}

impl Day {
    pub(crate) fn new(year_folder: &Path, day: u8) -> Self {
        let shared = year_folder.join(format!("day{day}"));
        Self { personal: shared.join("personal"), shared }
    }

    pub(crate) fn known(&self) -> Result<Vec<Known>, Failure> {
        let mut known = answers::load(&self.shared)?;
        known.extend(answers::load(&self.personal)?);
        Ok(known)
    }
}

/// The first of the `known` inputs with the same bytes as `input`.
pub(crate) fn recognise<'a>(known: &'a [Known], input: &Input) -> Option<&'a Known> {
    known.iter().find(|known| {
        let path = known.path();
        fs::metadata(&path).is_ok_and(|file| file.len() == input.bytes.len() as u64)
            && Input::read(&path).is_ok_and(|file| file.bytes == input.bytes)
    })
}
