//! `example`: shares one of the puzzle's examples, with the answer that the puzzle gives.

mod passages;
mod privacy;

use clap::{Args, value_parser};
use inputs::store::{Answer, Answers, Input};

use super::report::Report;
use super::{Set, storing};
use crate::day::Day;
use crate::failure::Failure;
use crate::source::Source;
use crate::store::{Record, Shelf, Store};
use crate::terminal::quoted;
use crate::year::Year;

/// Where the user pastes one.
pub(super) const EXAMPLE: &str = "example.txt";

/// Store one of the puzzle's examples with its answer, where git and CI see it
#[derive(Args)]
#[command(mut_arg("input", |input| {
    input.default_value(EXAMPLE).help("The example, or - for standard input")
}))]
pub(crate) struct Arguments {
    /// The answer that the puzzle gives. Quote a picture's lines as one argument
    #[arg(value_parser = Answer::typed, allow_negative_numbers = true)]
    answer: Answer,
    /// The part that it answers
    #[arg(short, long, value_parser = value_parser!(u8).range(1..=2))]
    part: u8,
    /// The day that it belongs to [default: the latest]
    #[arg(short, long)]
    day: Option<Day>,
    #[command(flatten)]
    source: Source,
    #[command(flatten)]
    set: Set,
    /// Replace a shared answer, take a text that another day has, or do without a longer input
    #[arg(long)]
    force: bool,
}

pub(crate) fn run(arguments: &Arguments, year: &Year) -> Result<(), Failure> {
    let &Arguments { ref answer, part, day: asked, ref source, ref set, force } = arguments;
    let (day, store) = (year.day(asked, Some(part))?, source.folder.store(year)?);
    let input = &source.read_to_store(year, day)?;
    let text = input.text()?;
    let share = store.command(&record_arguments(arguments, day, input));
    // Wherever it is to be stored, the user's own texts are in the checkout.
    for store in Store::nearest(year)?.iter().filter(|_| source.folder.is_named()).chain([&store]) {
        privacy::refuse_personal_text(input, store, &share)?;
    }
    if asked.is_none() {
        storing::refuse_doubtful_day(day, &store, year)?;
    }
    if !force {
        privacy::require_longer_input(input, day, &store)?;
        refuse_example_of_another_day(input, day, &store)?;
    }

    let record = Record {
        input,
        settings: &set.settings(),
        answers: &Answers::from([(part, answer.clone())]),
        is_expected: true,
        is_working_input: false,
        shelf: Shelf::Shared,
        force,
    };
    refuse_change_of_personal_answer(&record, day, &store)?;
    let mut report = Report::default();
    report.line(format!("{input}: {}", summary(text)));
    storing::store(&store, year, day, &record, &mut report)?;
    report.finish()
}

/// What makes `record` share the same, with none of this command's guards.
fn record_arguments(arguments: &Arguments, day: Day, input: &Input) -> String {
    let Arguments { answer, part, set, .. } = arguments;
    let file = input.path().map_or("-".into(), |path| quoted(path.display()));
    let (answer, settings) = (quoted(answer), set.settings().options());
    format!("record -d {day} -i {file} -p {part} -x {answer}{settings} --share")
}

/// Only a sample's text gets this far with personal answers.
fn refuse_change_of_personal_answer(
    record: &Record<'_>,
    day: Day,
    store: &Store,
) -> Result<(), Failure> {
    let same_text = store.with_text(day, record.input)?;
    let mut personal = same_text.iter().filter(|known| known.shelf == Shelf::Personal);
    let Some(known) = personal.find(|known| record.changes(known)) else { return Ok(()) };
    let forget = known.forget_command(record.answers.keys().next().copied());
    let cause =
        format!("this would change a personal answer: if that is wrong, run `{forget}` first");
    Err(Failure::at(known.place(), cause))
}

/// Two days may have one example, so once this `day` has the text too, it is no slip.
fn refuse_example_of_another_day(input: &Input, day: Day, store: &Store) -> Result<(), Failure> {
    if !store.with_text(day, input)?.is_empty() {
        return Ok(());
    }
    for other in Day::all() {
        if !store.with_text(other, input)?.is_empty() {
            let cause = format!(
                "this is an example of day {other}: save day {day}'s here, or add `--force` if \
                 it is the same"
            );
            return Err(Failure::at(input, cause));
        }
    }
    Ok(())
}

/// Enough of a `text` to see whether it is the one that was meant.
fn summary(text: &str) -> String {
    let (lines, first) = (text.lines().count(), text.lines().next().unwrap_or_default());
    let noun = if lines == 1 { "line" } else { "lines" };
    format!("{lines} {noun}, {} bytes, starting with `{}`", text.len(), puzzle::quote(first))
}
