//! No slip publishes a personal text as an example. White space counts in neither rule.
//!
//! 1. An example may not be one of your personal texts, or share 100 characters in a row with one.
//! 2. An example needs `--force` unless the day has an input of your own that is at least as long.

use std::path::{Path, PathBuf};

use inputs::store::Input;
use inputs::text::without_space;
use itertools::Itertools;

use super::passages::{PASSAGE, Passages};
use crate::day::Day;
use crate::failure::Failure;
use crate::store::{Known, Shelf, Store};
use crate::terminal::quoted;

/// The first rule, for every day and year beside this `store`. The error ends with the `share` command.
pub(super) fn refuse_personal_text(
    example: &Input,
    store: &Store,
    share: &str,
) -> Result<(), Failure> {
    let text = without_space(example.text()?);
    let passages = Passages::of(&text);
    for (year, day) in store.all_years()?.iter().cartesian_product(Day::all().collect_vec()) {
        for path in personal_files(year, day)? {
            let Some(own) = year.own_text(day, &path)? else { continue };
            let (slip, cure) = if own == text {
                ("is the text of".into(), cure_for_copy(year, day, &path, store))
            } else if passages.any_is_in(&own) {
                let cure = "Paste only the puzzle's example here".into();
                (format!("has {PASSAGE} characters in a row from"), cure)
            } else {
                continue;
            };
            let slip = format!("this {slip} your input {}, which git must not see", path.display());
            let cause = format!("{slip}.\n  {cure}.\n  To publish it on purpose: {share}");
            return Err(Failure::at(example, cause));
        }
    }
    Ok(())
}

/// The second rule. It catches an input that is not saved yet, or has changed places with the example.
pub(super) fn require_longer_input(
    example: &Input,
    day: Day,
    store: &Store,
) -> Result<(), Failure> {
    let length = without_space(example.text()?).chars().count();
    let working = store.folder.working_input(day);
    let (own, working) = (store.own_text(day, &working)?, working.display());
    let doubt = match own {
        Some(own) if own.chars().count() >= length => return Ok(()),
        Some(_) => format!(
            "this is longer than your input {working}: see that neither holds the other's text"
        ),
        None => format!(
            "this cannot be told from your input until that is saved as {working}: save it first"
        ),
    };
    Err(Failure::at(example, doubt + ", or add `--force` if this is the puzzle's example"))
}

/// The day's working input, and then its other files that git does not see.
fn personal_files(year: &Store, day: Day) -> Result<Vec<PathBuf>, Failure> {
    let mut files = vec![year.folder.working_input(day)];
    files.extend(year.known(day)?.iter().filter(|known| !known.is_shared()).map(Known::path));
    files.extend(year.texts_on(day, Shelf::Personal)?);
    Ok(files.into_iter().unique().collect())
}

/// What to do if the personal file at `path` only holds the example. Our commands reach the `store`.
fn cure_for_copy(year: &Store, day: Day, path: &Path, store: &Store) -> String {
    let step = if path == year.folder.working_input(day) {
        "save your real input there".into()
    } else if year.path() == store.path() {
        format!("run `{}`", store.command(&format!("forget -d {day} {}", quoted(path.display()))))
    } else {
        "have that year's program `forget` it".to_owned()
    };
    format!("If that file only holds the example, {step}, and then run this again")
}
