//! `example`: shares one of the puzzle's examples, with the answer that the puzzle gives.

use clap::{Args, value_parser};

use super::report::Report;
use super::{Set, storing};
use crate::answer::{Answer, Answers};
use crate::day::Day;
use crate::failure::Failure;
use crate::input::Input;
use crate::source::Source;
use crate::store::{Record, Shelf, Store};
use crate::year::Year;

/// Store one of the puzzle's examples with its answer, where git and CI see it
#[derive(Args)]
#[command(mut_arg("input", |input| {
    input.default_value("example.txt").help("The example, or - for standard input")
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
    /// Replace a stored answer that differs, or take a text that another day has
    #[arg(long)]
    force: bool,
}

pub(crate) fn run(arguments: &Arguments, year: &Year) -> Result<(), Failure> {
    let &Arguments { ref answer, part, day: asked, ref source, ref set, force } = arguments;
    let (day, store) = (year.day(asked, Some(part))?, source.folder.store(year)?);
    let input = &source.read_to_store(year, day)?;
    let text = input.text()?;
    // With `--inputs`, the working inputs are still in the checkout.
    for store in Store::nearest(year)?.iter().filter(|_| source.folder.is_named()).chain([&store]) {
        refuse_own_input(input, store)?;
        if asked.is_none() {
            refuse_doubtful_day(day, store, year)?;
        }
    }
    if !force {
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
    let mut report = Report::default();
    report.line(format!("{input}: {}", summary(text)));
    storing::store(&store, year, day, &record, &mut report)?;
    report.finish()
}

/// Not even `--force` publishes a working input, or the copy that `record` keeps of one.
fn refuse_own_input(input: &Input, store: &Store) -> Result<(), Failure> {
    for day in Day::all() {
        for own in [store.folder.working_input(day), store.folder.recorded_input(day)] {
            if input.has_text_of(&own)? {
                let own = own.display();
                let cause = format!(
                    "this is the text of your input {own}, which git must not see: save the \
                     puzzle's small example here"
                );
                return Err(Failure::at(input, cause));
            }
        }
    }
    Ok(())
}

/// Whoever has just saved another day's input is probably playing that day, and not the `latest`.
fn refuse_doubtful_day(latest: Day, store: &Store, year: &Year) -> Result<(), Failure> {
    let saved = |day: Day| store.folder.working_input(day).metadata().ok()?.modified().ok();
    let newest = Day::all().filter(|&day| saved(day).is_some()).max_by_key(|&day| saved(day));
    let Some(newest) = newest.filter(|&newest| saved(newest) != saved(latest)) else {
        return Ok(());
    };
    let mut cause = format!(
        "the latest day is {latest}, but your newest input is day {newest}'s: name the example's \
         day, with `-d {latest}` or `-d {newest}`"
    );
    if year.solvers_of(newest, None).is_empty() {
        cause += &format!(". Day {newest} needs a solver first");
    }
    Err(Failure::Wrong(cause))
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
