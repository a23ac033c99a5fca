//! The table that `aoc2019 shuffle explain` prints.

use std::io::{self, Write};

use aoc2019::day22::{Shuffle, Step};
use itertools::Itertools;

/// The largest deck whose cards are shown.
const MOST_CARDS: u64 = 20;

const HEADINGS: [&str; 4] = ["k", "b", "offset", "increment"];

/// Prints the map after each of the `steps`, which make up `pass`, and then after all passes.
pub fn explain(
    steps: &[Step],
    pass: &Shuffle,
    passes: i128,
    out: &mut dyn Write,
) -> io::Result<()> {
    let deck = pass.deck();
    let all = format!("after {passes} {}", if passes == 1 { "pass" } else { "passes" });
    let techniques = steps.iter().map(|step| step.technique.to_string().len());
    let layout = Layout {
        line: steps.last().map_or(0, |step| digits(step.line as u64)).max("line".len()),
        label: techniques.fold(all.len(), usize::max),
        number: digits(deck - 1),
        show_cards: deck <= MOST_CARDS,
    };

    writeln!(out, "Modulo {deck}, card x goes to position k·x + b,")?;
    writeln!(out, "and position p holds card offset + increment·p.\n")?;
    layout.cells(out, "line", "technique", HEADINGS.map(String::from), "cards")?;
    let mut so_far = pass.repeat(0);
    layout.row(out, "", "new deck", &so_far)?;
    for &step in steps {
        so_far = so_far.then(step).expect("each step is part of a valid pass");
        layout.row(out, &step.line.to_string(), &step.technique.to_string(), &so_far)?;
    }
    let repeated = pass.repeat(passes);
    layout.row(out, "", &all, &repeated)?;
    layout.row(out, "", "its inverse", &repeated.inverse())
}

/// The widths of the columns. They are known in advance, so that rows need not be stored.
struct Layout {
    line: usize,
    label: usize,
    number: usize,
    show_cards: bool,
}

impl Layout {
    fn row(
        &self,
        out: &mut dyn Write,
        line: &str,
        label: &str,
        shuffle: &Shuffle,
    ) -> io::Result<()> {
        let (forwards, backwards) = (shuffle.map(), shuffle.inverse().map());
        let numbers =
            [forwards.multiplier, forwards.offset, backwards.offset, backwards.multiplier];
        let cards = if self.show_cards {
            shuffle.cards().map(|card| format!("{card:0$}", self.number)).join(" ")
        } else {
            String::new()
        };
        self.cells(out, line, label, numbers.map(|number| number.to_string()), &cards)
    }

    fn cells(
        &self,
        out: &mut dyn Write,
        line: &str,
        label: &str,
        numbers: [String; 4],
        cards: &str,
    ) -> io::Result<()> {
        write!(out, "{line:>0$}  {label:1$}", self.line, self.label)?;
        for (number, heading) in numbers.iter().zip(HEADINGS) {
            write!(out, "  {number:>0$}", self.number.max(heading.len()))?;
        }
        if self.show_cards { writeln!(out, "  {cards}") } else { writeln!(out) }
    }
}

fn digits(number: u64) -> usize {
    number.to_string().len()
}
