//! # [Shuttle Search](https://adventofcode.com/2020/day/13)
//!
//! Bus n leaves at every multiple of n, so all that matters of a time is its remainder [modulo] n.
//! At time 10, bus 7 is −10 ≡ 4 minutes away, which is all that part 1 needs.
//!
//! Part 2 wants the bus at index i to leave at t + i, which is t ≡ −i modulo its id. For `3,x,7`
//! that is t ≡ 0 modulo 3 and t ≡ 5 modulo 7. The first holds at 0, 3, 6, 9, 12, and 12 is the one
//! that meets the second. From there both hold every 21 minutes, so the two buses act as one, and
//! the next can be joined to it. That is the [Chinese remainder theorem].
//!
//! [modulo]: https://en.wikipedia.org/wiki/Modular_arithmetic
//! [Chinese remainder theorem]: https://en.wikipedia.org/wiki/Chinese_remainder_theorem
//!
//! ```
//! use aoc2020::day13::{parse, part1, part2};
//!
//! let notes = parse("10\n3,x,7")?;
//! assert_eq!((part1(&notes)?, part2(&notes)?), (3 * 2, 12));
//! # Ok::<(), aoc2020::Error>(())
//! ```
#![warn(missing_docs)]

mod shortcut;

use std::num::NonZeroU64;

use aoc_runner_derive::{aoc, aoc_generator};
use common::{Residue, crt};
use puzzle::{Line, trimmed_lines};

use crate::Error;

const ENTRY: &str = "`x` or a bus from 1 to 2^64-1";

/// The time now, if it was given, and at least one bus, in any order.
#[derive(Clone, Debug)]
pub struct Notes {
    now: Option<u64>,
    buses: Vec<Bus>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Bus {
    id: NonZeroU64,
    index: usize,
}

/// Reads the time and the list of buses, or the list alone.
#[aoc_generator(day13)]
pub fn parse(text: &str) -> Result<Notes, Error> {
    shortcut::notes(text).map_or_else(|| notes(text), Ok)
}

fn notes(text: &str) -> Result<Notes, Error> {
    let mut lines = trimmed_lines(text);
    let first = lines.next().ok_or(Error::Empty)?;
    let (now, list) = match (first.text.parse(), lines.next()) {
        (Ok(now), Some(list)) => (Some(now), list),
        (Ok(_), None) => return Err(Error::after(first, "the list of buses")),
        (Err(_), Some(_)) => return Err(Error::at(first, "a time from 0 to 2^64-1")),
        (Err(_), None) => (None, first),
    };
    let buses = buses(list)?;
    lines.next().map_or(Ok(Notes { now, buses }), |extra| Err(Error::at(extra, "no more lines")))
}

fn buses(list: Line<'_>) -> Result<Vec<Bus>, Error> {
    let mut buses = Vec::new();
    for (index, entry) in list.text.split(',').map(str::trim).enumerate() {
        match entry.parse() {
            Ok(id) => buses.push(Bus { id, index }),
            Err(_) if entry.eq_ignore_ascii_case("x") => {}
            Err(_) => return Err(Error::syntax(list, ENTRY, entry)),
        }
    }
    if buses.is_empty() { Err(Error::at(list, "at least one bus")) } else { Ok(buses) }
}

/// The id of the next bus to leave, times the wait. In a tie, the first listed counts.
#[aoc(day13, part1)]
pub fn part1(notes: &Notes) -> Result<u128, Error> {
    let now = notes.now.ok_or(Error::NoTime)?;
    let waits = notes.buses.iter().map(|bus| (-Residue::new(now, bus.id), bus.index));
    // One wide key compares with no branch, where a tuple would take two.
    let first = waits.min_by_key(|&(wait, index)| u128::from(wait.get()) << 64 | index as u128);
    let (wait, _) = first.expect("`parse` wants a bus");
    Ok(u128::from(wait.modulus()) * u128::from(wait.get()))
}

/// The first time from which each bus leaves after as many minutes as its index.
#[aoc(day13, part2)]
pub fn part2(notes: &Notes) -> Result<u128, Error> {
    Ok(crt(notes.buses.iter().map(|bus| -Residue::new(bus.index, bus.id)))?)
}
