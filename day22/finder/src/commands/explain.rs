//! The table that `aoc2019 shuffle explain` prints.

use std::io::{self, Write};

use itertools::Itertools;
use shuffle::{Part, Shuffle, Step, for_each_step};

/// The largest deck whose cards are shown.
const MOST_CARDS: u64 = 20;

/// Prints the map after each line of `text`, which makes one `pass`, and then after all `passes`.
/// For part 1 the number to `follow` is a card, and for part 2 a position.
pub fn print(
    text: &str,
    pass: Shuffle,
    passes: i128,
    follow: Option<(Part, u64)>,
    out: &mut dyn Write,
) -> io::Result<()> {
    writeln!(out, "Modulo {}, card x goes to position k·x + b,", pass.deck())?;
    writeln!(out, "and position p holds card offset + increment·p.")?;
    let all = pass.repeat(passes);
    // The card that is traced through one pass, and the numbers for the last two rows.
    let (card, forwards, backwards) = match follow {
        None => (None, None, None),
        Some((Part::One, n)) => {
            writeln!(out, "`follow` is where card {n} is.")?;
            (Some(n), all.position_of(n).ok(), None)
        }
        Some((Part::Two, n)) => {
            writeln!(out, "`follow` is the way back from position {n}: read it upwards.")?;
            (pass.card_at(n).ok(), None, all.card_at(n).ok())
        }
    };
    writeln!(out)?;

    // The widths are found in advance, so that no row need be stored.
    let last_label = format!("after {passes} {}", if passes == 1 { "pass" } else { "passes" });
    let (mut line_width, mut label_width) = ("line".len(), last_label.len());
    let measure = |step: Step| {
        line_width = line_width.max(step.line.to_string().len());
        label_width = label_width.max(step.technique.to_string().len());
    };
    for_each_step(text, measure).expect("the text has made a pass");
    let digits = (pass.deck() - 1).to_string().len();
    let headings = ["k", "b", "offset", "increment", "follow"];
    let shows_cards = pass.deck() <= MOST_CARDS;

    let mut print_cells = |line: &str, label: &str, numbers: [String; 5], cards: &str| {
        write!(out, "{line:>line_width$}  {label:label_width$}")?;
        for (number, heading) in numbers.iter().zip(headings).take(4 + follow.iter().len()) {
            write!(out, "  {number:>0$}", digits.max(heading.len()))?;
        }
        if shows_cards { writeln!(out, "  {cards}") } else { writeln!(out) }
    };
    print_cells("line", "technique", headings.map(String::from), "cards")?;
    let mut print_row = |line: &str, label: &str, shuffle: Shuffle, followed: Option<u64>| {
        let (map, inverse) = (shuffle.map(), shuffle.inverse().map());
        let [k, b, offset, increment] =
            [map.multiplier, map.offset, inverse.offset, inverse.multiplier].map(|n| n.to_string());
        let followed = followed.map_or("-".into(), |n| n.to_string());
        let cards = shuffle.cards().take_while(|_| shows_cards);
        let cards = cards.map(|card| format!("{card:digits$}")).join(" ");
        print_cells(line, label, [k, b, offset, increment, followed], &cards)
    };

    let mut so_far = pass.repeat(0);
    let mut printed = print_row("", "new deck", so_far, card);
    let print_step = |step: Step| {
        if printed.is_ok() {
            so_far = so_far.then(step).expect("each step is part of a valid pass");
            let place = card.and_then(|card| so_far.position_of(card).ok());
            printed = print_row(&step.line.to_string(), &step.technique.to_string(), so_far, place);
        }
    };
    for_each_step(text, print_step).expect("the text has made a pass");
    printed?;
    print_row("", &last_label, all, forwards)?;
    print_row("", "its inverse", all.inverse(), backwards)
}
