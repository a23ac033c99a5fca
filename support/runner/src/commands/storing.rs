//! What the commands that store answers share: their guards, and saying what was stored.

use std::env;
use std::path::PathBuf;
use std::time::{SystemTime, UNIX_EPOCH};

use inputs::store::git::would_see;
use itertools::Itertools;

use super::report::Report;
use crate::day::Day;
use crate::failure::Failure;
use crate::source::Folder;
use crate::store::{Known, Record, Shelf, Store, with_answer};
use crate::terminal::{quoted, tell};
use crate::year::Year;

pub(super) fn store(
    store: &Store,
    year: &Year,
    day: Day,
    record: &Record<'_>,
    report: &mut Report,
) -> Result<(), Failure> {
    let recorded = store.record(day, record)?;
    let verb = if recorded.is_changed { "recorded" } else { "already recorded" };
    report.line(format!("{} day {day}: {verb} as {}", year.number, recorded.entry.place()));
    for (part, answer) in record.answers {
        report.line(format!("part {part}:{}", answer.after_word()));
    }
    if recorded.has_replaced {
        report.line("It replaces that answer with no settings.");
    }
    let same_text = store.with_text(day, record.input)?;
    if let Some(other) = same_text.iter().find(|known| !known.settings.is_empty())
        && record.settings.is_empty()
    {
        tell("note", format!("no `--set` was given, though {} is known too", other.title()));
    }
    if record.shelf == Shelf::Shared {
        warn_if_ignored(store, &recorded.entry)?;
        let part = record.answers.keys().copied().exactly_one().ok();
        let cure = recorded.entry.forget_command(part);
        let effect = "git sees this, and so will whoever has the repository";
        tell("note", format!("{effect}. To undo it before you commit: {cure}"));
    } else if record.is_working_input {
        warn_if_published(store, day)?;
    }
    Ok(())
}

/// The working input may have been pasted as an example before it was saved as the input.
fn warn_if_published(store: &Store, day: Day) -> Result<(), Failure> {
    let Some(own) = store.own_text(day, &store.folder.working_input(day))? else {
        return Ok(());
    };
    for shared in
        store.known(day)?.iter().filter(|known| known.is_shared()).unique_by(|known| known.path())
    {
        if store.own_text(day, &shared.path())?.is_some_and(|text| text.contains(&own)) {
            let (file, cure) = (shared.path().display().to_string(), shared.forget_input_command());
            let risk = "If it was committed, git's history keeps it even after you remove it";
            tell(
                "warning",
                format!("git sees this input, as {file}. {risk}. To remove it: {cure}"),
            );
        }
    }
    Ok(())
}

fn warn_if_ignored(store: &Store, entry: &Known) -> Result<(), Failure> {
    for file in store.files(entry.day, entry.shelf, &entry.label()) {
        if would_see(&file, &file)? == Some(false) {
            let cure = format!("git add --force {}", quoted(file.display()));
            let file = file.display();
            tell("warning", format!("git ignores {file}, so a clone will lack it: use `{cure}`"));
        }
    }
    Ok(())
}

/// Fails if git would see a personal input of the `day`. A private repository may well see it,
/// so with `--inputs` only a workspace's counts: the one that this program runs in, or is from.
pub(super) fn keep_from_git(
    store: &Store,
    year: &Year,
    day: Day,
    folder: &Folder,
) -> Result<(), Failure> {
    let shelf = store.folder.shelf(day, Shelf::Personal);
    let places = if folder.is_named() {
        let here = env::current_dir().unwrap_or_default();
        let nearest = here.ancestors().find(|folder| folder.join("Cargo.toml").is_file());
        let own = Some(year.folder()).filter(|folder| folder.is_dir());
        nearest.map(PathBuf::from).into_iter().chain(own).dedup().collect()
    } else {
        vec![shelf.clone()]
    };
    let files = store.files(day, Shelf::Personal, "input.txt");
    for (place, file) in places.iter().cartesian_product(&files) {
        if would_see(place, file)? == Some(true) {
            let cause = "git would see a personal input there: have it ignore this folder, or \
                         name a private repository with `--inputs DIR`";
            return Err(Failure::at(shelf.display(), cause));
        }
    }
    Ok(())
}

/// Whoever has just saved another day's input is probably playing that day, and not the `latest`.
pub(super) fn refuse_doubtful_day(latest: Day, store: &Store, year: &Year) -> Result<(), Failure> {
    // The build dates a sample at the epoch, and so does sync an input that it brings.
    let saved = |day: Day| -> Option<SystemTime> {
        let time = store.folder.working_input(day).metadata().ok()?.modified().ok();
        time.filter(|&time| time > UNIX_EPOCH)
    };
    let newest = Day::all().filter(|&day| saved(day).is_some()).max_by_key(|&day| saved(day));
    let Some(newest) = newest.filter(|&newest| saved(newest) != saved(latest)) else {
        return Ok(());
    };
    // Nobody knows when such an input was saved, so only a day that is still open casts doubt on it.
    let own = |day: Day| store.own_input(day, &store.folder.working_input(day));
    if saved(latest).is_none()
        && let (Some(_), Some(other)) = (own(latest)?, own(newest)?)
        && with_answer(&store.with_text(newest, &other)?, 2).is_some()
    {
        return Ok(());
    }
    let mut cause = format!(
        "the latest day is {latest}, but your newest input is day {newest}'s: name the \
         day, with `-d {latest}` or `-d {newest}`"
    );
    if year.solvers_of(newest, None).is_empty() {
        cause += &format!(". Day {newest} needs a solver first");
    }
    Err(Failure::Wrong(cause))
}
