//! The arguments of `aoc2019 shuffle`, and the queries that take only a line or two to answer.

mod diagnose;
mod examples;
mod explain;
mod program;
mod report;
mod shell;
mod test;

use std::io::Write;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{ArgMatches, Args, CommandFactory, FromArgMatches, Parser, Subcommand};
use common::Modulus;
use itertools::Itertools;
use runner::{Day, Extra, Failure, Input, Source, Year};
use shuffle::{Error, Part, Shuffle};

use program::Program;

/// The most cards that `deck` prints.
const DECK_LIMIT: u64 = 1_000_000;

const EXAMPLES: &str = "Examples:
  aoc2019 shuffle position 2019                  Part 1
  aoc2019 shuffle card 2020 --part 2             Part 2
  aoc2019 shuffle diagnose 123 -p 2 -i my.txt    Why is my answer wrong?
  aoc2019 shuffle test -p 2 -- ./mine '{input}'  Where is the bug in my program?
  aoc2019 shuffle examples --part 2              The cases of `test`, to try by hand
  aoc2019 shuffle explain --follow 2019          Where card 2019 is after each line
  aoc2019 shuffle simplify --repeat -1           An input that undoes one pass";

const PLACEHOLDERS: &str = "These are filled in wherever COMMAND has them:
  {input}   A file that holds the case. Without it, the case comes on standard input
  {deck}    The number of cards
  {passes}  How many times to apply the input

The file that -i names is tried too. For example:
  aoc2019 shuffle test --part 2 -i my.txt -- python3 day22.py '{input}' '{deck}' '{passes}'";

/// The `shuffle` command, which a year's `main` gives to [`runner::main_with`].
pub const COMMAND: Extra = Extra { declare: Arguments::command, run };

const DAY: Day = Day::new(22).unwrap();

/// Ask about a day 22 shuffle on any deck, or find out why an answer is wrong
#[derive(Parser)]
#[command(name = "shuffle", after_help = EXAMPLES)]
#[command(subcommand_value_name = "QUERY", subcommand_help_heading = "Queries")]
struct Arguments {
    #[command(subcommand)]
    query: Query,
    #[command(flatten)]
    options: Options,
}

// Deferred, so that a plain run does not wait for clap to set up all these options.
#[derive(Subcommand)]
#[command(defer = true)]
enum Query {
    /// Where a card ends up
    Position {
        /// From 0 to one less than the deck
        #[arg(value_parser = unsigned, allow_negative_numbers = true)]
        card: u64,
    },
    /// Which card ends up at a position
    Card {
        /// From 0 at the top
        #[arg(value_parser = unsigned, allow_negative_numbers = true)]
        position: u64,
    },
    /// The cards from the top, for a deck of up to a million
    Deck,
    /// The least number of passes that restores the deck
    Period,
    /// An input of at most three lines that has the same effect
    Simplify,
    /// The map after each line and after all passes, and its inverse
    Explain {
        /// Add this card's position after each line, or with --part 2 this position's way back
        #[arg(long, value_name = "N", value_parser = unsigned, allow_negative_numbers = true)]
        follow: Option<u64>,
    },
    /// Whether an answer to --part is right, or which slips give it
    Diagnose {
        /// What your program printed
        #[arg(value_parser = diagnose::answer, allow_hyphen_values = true)]
        answer: diagnose::Answer,
    },
    /// Run your own program for --part on tiny cases, and say where its bug is
    #[command(after_help = PLACEHOLDERS)]
    Test {
        /// The time for each case
        #[arg(long, value_name = "SECONDS", value_parser = runner::seconds, default_value = "10")]
        timeout: Duration,
        /// The program and its arguments. It prints its answer on standard output
        #[arg(last = true, required = true)]
        command: Vec<String>,
    },
    /// The cases of `test` for --part with their answers, to try by hand
    Examples,
    /// A puzzle-shaped input that is valid for the deck
    Generate {
        /// The same seed gives the same input
        #[arg(long, value_name = "S", default_value_t = 0)]
        seed: u64,
        /// The number of techniques
        #[arg(long, value_name = "L", default_value_t = 100)]
        #[arg(value_parser = clap::value_parser!(u32).range(1..))]
        lines: u32,
    },
}

#[derive(Args)]
#[command(next_help_heading = "Shuffle options", mut_args = |option| option.global(true))]
struct Options {
    #[command(flatten)]
    source: Source,
    /// The number of cards, from 1 to 2^64-1 [default: 10007]
    #[arg(long, value_name = "N")]
    #[arg(value_parser = unsigned, allow_negative_numbers = true)]
    deck: Option<u64>,
    /// The number of passes; a negative one undoes them [default: 1]
    #[arg(long, value_name = "K", allow_negative_numbers = true)]
    repeat: Option<i128>,
    /// Take the defaults of --deck and --repeat from this part
    #[arg(short, long, value_parser = part())]
    part: Option<Part>,
}

impl Options {
    /// The part, for a query that is about the puzzle's own deck and passes.
    fn part_alone(&self) -> Result<Part, Failure> {
        let part = self.part.ok_or_else(|| usage("this query needs `--part 1` or `--part 2`"))?;
        if self.deck.is_some_and(|deck| deck != part.deck())
            || self.repeat.is_some_and(|passes| passes != part.passes())
        {
            return Err(usage(
                "this query sets the deck and the passes itself: leave out --deck and --repeat",
            ));
        }
        Ok(part)
    }
}

fn unsigned(text: &str) -> Result<u64, &'static str> {
    text.parse().map_err(|_| "expected a whole number, not negative and below 2^64")
}

fn part() -> impl TypedValueParser<Value = Part> {
    PossibleValuesParser::new(["1", "2"])
        .map(|part| if part == "1" { Part::One } else { Part::Two })
}

fn run(matches: &ArgMatches, year: &Year, out: &mut dyn Write) -> Result<(), Failure> {
    let Arguments { query, options } = Arguments::from_arg_matches(matches)?;
    let part = options.part.unwrap_or(Part::One);
    let deck = options.deck.unwrap_or(part.deck());
    let passes = options.repeat.unwrap_or(part.passes());
    let read = || -> Result<Input, Failure> { options.source.read(year, DAY) };
    let pass = || parse(&read()?, deck);

    match query {
        Query::Position { card } => {
            let position = pass()?.repeat(passes).position_of(card);
            writeln!(out, "{}", position.map_err(usage)?)?;
        }
        Query::Card { position } => {
            let card = pass()?.repeat(passes).card_at(position);
            writeln!(out, "{}", card.map_err(usage)?)?;
        }
        Query::Deck if deck > DECK_LIMIT => {
            let limit = format!("`deck` prints at most {DECK_LIMIT} cards, not {deck}");
            return Err(usage(format!("{limit}: ask for one with `card POSITION`")));
        }
        Query::Deck => writeln!(out, "{}", pass()?.repeat(passes).cards().format(" "))?,
        Query::Period => writeln!(out, "{}", pass()?.period())?,
        Query::Simplify => {
            let techniques = pass()?.repeat(passes).simplify();
            writeln!(out, "{}", techniques.iter().format("\n"))?;
        }
        Query::Explain { follow } => {
            let input = read()?;
            let pass = parse(&input, deck)?;
            follow.map(|number| pass.position_of(number)).transpose().map_err(usage)?;
            explain::print(input.text()?, pass, passes, follow.map(|n| (part, n)), out)?;
        }
        Query::Diagnose { answer } => {
            diagnose::run(answer, options.part_alone()?, &read()?, year, out)?;
        }
        Query::Test { timeout, command } => {
            let part = options.part_alone()?;
            let own = (!options.source.is_working_input()).then(read).transpose()?;
            test::run(&Program { words: command, timeout }, part, own.as_ref(), year, out)?;
        }
        Query::Examples => examples::print(options.part_alone()?, out)?,
        Query::Generate { seed, lines } => {
            let techniques = shuffle::generate(seed, deck).map_err(usage)?;
            writeln!(out, "{}", techniques.take(lines as usize).format("\n"))?;
        }
    }
    Ok(())
}

/// One pass of `input` on a deck of the user's choice.
fn parse(input: &Input, deck: u64) -> Result<Shuffle, Failure> {
    let text = input.text()?;
    Shuffle::parse(text, deck).map_err(|error| match error {
        Error::NoCards => usage(error),
        Error::SharedFactor { .. } => {
            Failure::at(input, format!("{error}; `--deck {}` suits this input", deck_for(text)))
        }
        _ => Failure::at(input, error),
    })
}

/// A small deck that no increment of `text` shares a factor with. The last resort is a prime
/// above them all.
fn deck_for(text: &str) -> u64 {
    let mut decks = (11..100).chain([Part::One.deck()]).filter(|&n| Modulus::prime(n).is_some());
    decks.find(|&deck| Shuffle::parse(text, deck).is_ok()).unwrap_or(u64::MAX - 58)
}

fn usage(message: impl ToString) -> Failure {
    Failure::Usage(message.to_string())
}
