//! Their working inputs: the files that `cargo aoc` reads.

use std::path::PathBuf;

use anyhow::Result;
use privacy::is_sample;

use super::files::warn_of_difference;
use super::package::Crate;
use super::text::is_alike;
use crate::disk;
use crate::draft::Draft;
use crate::terminal::tell;
use crate::year::Year;

/// Gives each day their input, if it has none or only its sample. Returns the texts of them all.
pub fn add_to_draft(theirs: &Crate, year: Year, draft: &mut Draft) -> Result<Vec<Vec<u8>>> {
    let their_folder = theirs.folder.join("input").join(year.0.to_string());
    let our_folder = PathBuf::from(format!("inputs/{}", year.0));
    let mut texts = Vec::new();
    for day in 1..=25 {
        let [from, to] = [&their_folder, &our_folder].map(|it| it.join(format!("day{day}.txt")));
        let Some(text) = disk::read_if_there(&from)? else { continue };
        match draft.read(&to)? {
            Some(old) if is_alike(&old, &text) => {}
            Some(_) if !is_sample(&draft.copy().join(&to)) => warn_of_difference(&to, &from),
            _ => {
                draft.write(&to, &text)?;
                draft.personal.insert(to);
            }
        }
        texts.push(text);
    }
    if texts.is_empty() {
        let (theirs, ours) = (their_folder.display(), our_folder.display());
        tell("note", format!("{theirs} has no input: save yours in {ours}"));
    }
    Ok(texts)
}
