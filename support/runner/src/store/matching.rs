//! Which of a day's entries are about an input.

use inputs::store::{Answers, Input};
use inputs::text::is_alike;

use super::Known;
use crate::failure::Failure;

/// Those that have the text of `input`, whatever their settings.
pub(crate) fn same_text(entries: &[Known], input: &Input) -> Result<Vec<Known>, Failure> {
    those(entries, |known| Ok(input.has_text_of(&known.path())?))
}

/// Those whose text is that of `input` but for white space.
pub(crate) fn alike(entries: &[Known], input: &Input) -> Result<Vec<Known>, Failure> {
    those(entries, |known| {
        Ok(Input::stored(&known.path())?.is_some_and(|own| is_alike(&own.lossy(), &input.lossy())))
    })
}

/// What an answer to `input` is held to: the entries with the `same_text`, and then the refusals alone
/// of the others that are [`alike`]. A stray space does not change the site's mind.
pub(crate) fn bearing_on(
    entries: &[Known],
    same_text: &[Known],
    input: &Input,
) -> Result<Vec<Known>, Failure> {
    let is_other = |known: &&Known| same_text.iter().all(|same| same.path() != known.path());
    let others = entries.iter().filter(|known| !known.refusals.is_empty()).filter(is_other);
    let others = alike(&Vec::from_iter(others.cloned()), input)?.into_iter();
    let refusals = others.map(|known| Known { answers: Answers::new(), ..known });
    Ok(same_text.iter().cloned().chain(refusals).collect())
}

/// Fails if a personal entry has lost its file. What it says could be about any text.
pub(crate) fn require_texts(entries: &[Known]) -> Result<(), Failure> {
    let is_lost = |known: &&Known| !known.is_shared() && !known.path().exists();
    entries.iter().filter(is_lost).try_for_each(|known| known.read().map(drop))
}

fn those(
    entries: &[Known],
    is_wanted: impl Fn(&Known) -> Result<bool, Failure>,
) -> Result<Vec<Known>, Failure> {
    let mut wanted = Vec::new();
    for known in entries {
        if is_wanted(known)? {
            wanted.push(known.clone());
        }
    }
    Ok(wanted)
}
