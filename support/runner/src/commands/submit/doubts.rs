//! Signs that a guess would be wasted. Each wrong one locks the player out for a while.

use std::path::Path;

use inputs::own::Kind;
use inputs::store::{Answer, Input};
use inputs::text::{is_alike, without_space};
use itertools::Itertools;

use crate::commands::example::EXAMPLE;
use crate::day::Day;
use crate::failure::Failure;
use crate::store::{Known, Shelf, Store, with_answer};

/// Fails for a working `input` that the site cannot have given, whatever the options. It is of this
/// `kind`, and these `entries` have its text.
pub(super) fn refuse_example(input: &Input, kind: Kind, entries: &[Known]) -> Result<(), Failure> {
    let what = match entries.iter().find(|known| known.is_example()) {
        _ if kind == Kind::Sample => "the sample".into(),
        Some(known) => format!("the example {}", known.path().display()),
        None => return Ok(()),
    };
    Err(Failure::at(input, format!("this is {what}: save your own input there")))
}

/// Why the working `input` is probably not the one for the `day`.
pub(super) fn about_input(
    input: &Input,
    day: Day,
    store: &Store,
) -> Result<Option<String>, Failure> {
    if store.kind(day, input) == Kind::Blank {
        return Ok(Some("there is no input in it".into()));
    }
    let length = |input: &Input| without_space(&input.lossy()).len();
    let mut longer = Input::stored(Path::new(EXAMPLE))?.filter(|it| length(it) > length(input));
    for (year, other) in store.all_years()?.iter().cartesian_product(Day::all().collect_vec()) {
        let is_this_day = year.path() == store.path() && other == day;
        let mut paths = vec![year.folder.working_input(other)];
        paths.extend(year.texts_on(other, Shelf::Personal)?);
        paths.extend(year.texts_on(other, Shelf::Shared)?);
        for path in paths.iter().filter(|path| path.is_file()) {
            let Some(stored) = Input::stored(path)? else { continue };
            if !is_this_day && is_alike(&stored.lossy(), &input.lossy()) {
                return Ok(Some(format!("another day has this text too, as {}", path.display())));
            }
            // Once it is stored, it is known for what it is.
            longer.take_if(|example| is_alike(&stored.lossy(), &example.lossy()));
        }
    }
    Ok(longer.map(|_| format!("it is shorter than {EXAMPLE}, so the two may have changed places")))
}

/// Why `answer` to `part` is probably no answer, for an input with these `entries`.
pub(super) fn about_answer(answer: &Answer, part: u8, entries: &[Known]) -> Option<String> {
    let part_1 = with_answer(entries, 1).map(|known| &known.answers[&1]);
    if answer.to_string() == "0" {
        Some(format!("part {part} gives 0, as a solver does that is unfinished or only prints"))
    } else if part == 2 && part_1 == Some(answer) {
        Some("part 2 gives part 1's answer".into())
    } else {
        None
    }
}
