//! The card shuffles of [2019 day 22](https://adventofcode.com/2019/day/22), on a deck of any size.
//!
//! Data flows one way: text, then a [`Technique`] for each line, then a [`Shuffle`], which is one
//! affine map and answers every question. The page of `aoc2019::day22` says why that is enough.
#![warn(missing_docs)]

mod compose;
mod error;
mod generate;
mod parser;
mod part;
mod shortcut;
mod shuffle;
mod technique;

pub use error::Error;
pub use generate::generate;
pub use parser::{for_each_step, steps};
pub use part::{BOTH_DECKS, CARD, LARGE_DECK, PASSES, POSITION, Part, SMALL_DECK};
pub use shuffle::Shuffle;
pub use technique::{Step, Technique};
