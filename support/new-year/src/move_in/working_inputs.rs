//! Their working inputs: the files that `cargo aoc` reads.

use anyhow::Result;
use inputs::layout::{DAYS, LINK, YearFolder};
use inputs::own::Kind;
use inputs::text::is_same;

use super::files::warn_of_difference;
use super::package::Crate;
use crate::disk;
use crate::draft::Draft;
use crate::terminal::tell;
use crate::year::Year;

/// Gives each day their input, unless it has one of the user's own. Returns the texts of them all.
pub fn add_to_draft(theirs: &Crate, year: Year, draft: &mut Draft) -> Result<Vec<Vec<u8>>> {
    let their_folder = YearFolder::new(theirs.folder.join(LINK), year.0);
    let our_folder = year.inputs();
    let in_checkout = YearFolder(draft.root().join(&our_folder.0));
    // The year's build may put a sample there.
    draft.open(&our_folder.0)?;
    let mut texts = Vec::new();
    for day in DAYS {
        let [from, to] = [&their_folder, &our_folder].map(|it| it.working_input(day));
        let Some(text) = disk::read_if_there(&from)? else { continue };
        let kind = |text: &[u8]| Kind::of(&String::from_utf8_lossy(text), &in_checkout, day);
        match draft.read(&to)? {
            Some(old) if is_same(&old, &text) => {}
            Some(old) if kind(&old) == Kind::Own => warn_of_difference(&to, &from),
            _ => {
                draft.write(&to, &text)?;
                draft.personal.insert(to);
            }
        }
        texts.push(text);
    }
    if texts.is_empty() {
        let (theirs, ours) = (their_folder.0.display(), our_folder.0.display());
        tell("note", format!("{theirs} has no input: save yours in {ours}"));
    }
    Ok(texts)
}
