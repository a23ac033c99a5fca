//! The table that `aoc2019 shuffle explain` prints.

use std::io::{self, Write};

use itertools::Itertools;
use shuffle::{Error, Shuffle, Step, for_each_step};

/// The largest deck whose cards are shown.
const MOST_CARDS: u64 = 20;

const HEADINGS: [&str; 4] = ["k", "b", "offset", "increment"];

/// A number to trace through the lines.
#[derive(Clone, Copy)]
pub enum Follow {
    /// From the new deck to where it ends up.
    Card(u64),
    /// From the shuffled deck back to the card that is there.
    Position(u64),
}

/// The table of a valid input. Its widths are known in advance, so that no row need be stored.
pub struct Table<'a> {
    text: &'a str,
    pass: Shuffle,
    passes: i128,
    /// With the card that it is about after one pass, and its number after all of them.
    follow: Option<(Follow, u64, u64)>,
    line: usize,
    label: usize,
    number: usize,
}

impl<'a> Table<'a> {
    pub fn new(
        text: &'a str,
        deck: u64,
        passes: i128,
        follow: Option<Follow>,
    ) -> Result<Self, Error> {
        let pass = Shuffle::parse(text, deck)?;
        let follow = match follow {
            None => None,
            Some(follow @ Follow::Card(n)) => {
                Some((follow, n, pass.repeat(passes).position_of(n)?))
            }
            Some(follow @ Follow::Position(n)) => {
                Some((follow, pass.card_at(n)?, pass.repeat(passes).card_at(n)?))
            }
        };
        let (mut last_line, mut label) = (0, all_passes(passes).len());
        for_each_step(text, |step| {
            (last_line, label) = (step.line, label.max(step.technique.to_string().len()));
        })?;
        let line = last_line.to_string().len().max("line".len());
        Ok(Self { text, pass, passes, follow, line, label, number: (deck - 1).to_string().len() })
    }

    /// Prints the map after each line, and then after all passes.
    pub fn print(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "Modulo {}, card x goes to position k·x + b,", self.pass.deck())?;
        writeln!(out, "and position p holds card offset + increment·p.")?;
        match self.follow {
            None => {}
            Some((Follow::Card(n), ..)) => writeln!(out, "`follow` is where card {n} is.")?,
            Some((Follow::Position(n), ..)) => {
                writeln!(out, "`follow` is the way back from position {n}: read it upwards.")?;
            }
        }
        writeln!(out)?;
        self.cells(out, "line", "technique", HEADINGS.map(String::from), "follow", "cards")?;

        let place = |shuffle: &Shuffle| shuffle.position_of(self.follow?.1).ok();
        let mut so_far = self.pass.repeat(0);
        let mut printed = self.row(out, "", "new deck", &so_far, place(&so_far));
        let row = |step: Step| {
            if printed.is_ok() {
                so_far = so_far.then(step).expect("each step is part of a valid pass");
                let (line, label) = (step.line.to_string(), step.technique.to_string());
                printed = self.row(out, &line, &label, &so_far, place(&so_far));
            }
        };
        for_each_step(self.text, row).expect("`new` has read the text");
        printed?;

        let (all, end) = (self.pass.repeat(self.passes), self.follow.map(|(.., end)| end));
        let back = matches!(self.follow, Some((Follow::Position(_), ..)));
        self.row(out, "", &all_passes(self.passes), &all, end.filter(|_| !back))?;
        self.row(out, "", "its inverse", &all.inverse(), end.filter(|_| back))
    }

    fn row(
        &self,
        out: &mut dyn Write,
        line: &str,
        label: &str,
        shuffle: &Shuffle,
        follow: Option<u64>,
    ) -> io::Result<()> {
        let (forwards, backwards) = (shuffle.map(), shuffle.inverse().map());
        let numbers =
            [forwards.multiplier, forwards.offset, backwards.offset, backwards.multiplier];
        let cards = if self.shows_cards() {
            shuffle.cards().map(|card| format!("{card:0$}", self.number)).join(" ")
        } else {
            String::new()
        };
        let follow = follow.map_or("-".into(), |number| number.to_string());
        self.cells(out, line, label, numbers.map(|number| number.to_string()), &follow, &cards)
    }

    fn cells(
        &self,
        out: &mut dyn Write,
        line: &str,
        label: &str,
        numbers: [String; 4],
        follow: &str,
        cards: &str,
    ) -> io::Result<()> {
        write!(out, "{line:>0$}  {label:1$}", self.line, self.label)?;
        for (number, heading) in numbers.iter().zip(HEADINGS) {
            write!(out, "  {number:>0$}", self.number.max(heading.len()))?;
        }
        if self.follow.is_some() {
            write!(out, "  {follow:>0$}", self.number.max("follow".len()))?;
        }
        if self.shows_cards() { writeln!(out, "  {cards}") } else { writeln!(out) }
    }

    fn shows_cards(&self) -> bool {
        self.pass.deck() <= MOST_CARDS
    }
}

fn all_passes(passes: i128) -> String {
    format!("after {passes} {}", if passes == 1 { "pass" } else { "passes" })
}
