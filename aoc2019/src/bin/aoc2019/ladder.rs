//! The tiny cases of `shuffle test` and `shuffle examples`.
//!
//! Each rung changes one thing, so the first that a program gets wrong says where to look. The first
//! seven do not depend on the order of their lines. None has the multiplier 1, for which many sound
//! programs divide by zero.

use std::fmt;
use std::io::{self, Write};

use aoc2019::day22::Part::{self, One, Two};
use aoc2019::day22::Shuffle;

use Area::*;

/// A prime, so that Fermat's inverse holds, and too small to overflow 32 bits. It is twice another
/// prime plus 1, so no case comes round in few passes and hides a wrong count.
const TINY_DECK: u64 = 4007;

/// Where a fault is. These are the few stages that a program's answers can tell apart.
#[derive(Clone, Copy, PartialEq)]
pub enum Area {
    Reading,
    NewStack,
    Cut,
    Increment,
    Order,
    Direction,
    Deck,
    Repeating,
    LargeNumbers,
}

impl fmt::Display for Area {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Reading => "reading",
            NewStack => "new stack",
            Cut => "cut",
            Increment => "increment",
            Order => "order",
            Direction => "direction",
            Deck => "deck",
            Repeating => "repeating",
            LargeNumbers => "large numbers",
        })
    }
}

/// One question to a program.
#[derive(Clone, PartialEq)]
pub struct Case {
    pub text: String,
    pub part: Part,
    pub deck: u64,
    pub passes: i128,
}

impl Case {
    /// With the puzzle's own deck and passes.
    pub fn of(part: Part, text: &str) -> Self {
        Self { text: text.into(), part, deck: part.deck(), passes: part.passes() }
    }

    /// The same question about another input.
    pub fn with(&self, text: &str) -> Self {
        Self { text: text.into(), ..*self }
    }

    /// The card that part 1 follows, or the position that part 2 asks about.
    pub fn number(&self) -> u64 {
        if self.part == One { 2019 } else { 2020 }
    }

    pub fn answer(&self) -> i128 {
        let pass = Shuffle::parse(&self.text, self.deck).expect("every case is valid");
        let all = pass.repeat(if self.part == One { self.passes } else { -self.passes });
        all.position_of(self.number()).expect("every deck is larger than that").into()
    }

    pub fn setting(&self) -> String {
        format!(
            "{} cards, {} pass{}",
            self.deck,
            self.passes,
            if self.passes == 1 { "" } else { "es" }
        )
    }
}

/// Where to look, and a hint.
pub type Advice = (Area, &'static str);

pub struct Rung {
    parts: &'static [Part],
    text: &'static str,
    /// For part 1 and for part 2.
    deck: [u64; 2],
    passes: i128,
    pub advice: Advice,
    /// An input that lacks what this rung adds. If a program gets that wrong too, its fault is in what
    /// the two share, and the advice for its part is here.
    pub control: Option<(&'static str, [Advice; 2])>,
}

const fn rung(text: &'static str, area: Area, hint: &'static str) -> Rung {
    let deck = [One.deck(), TINY_DECK];
    Rung { parts: &[One, Two], text, deck, passes: 1, advice: (area, hint), control: None }
}

const fn part_2(deck: u64, passes: i128, rung: Rung) -> Rung {
    Rung { parts: &[Two], deck: [deck; 2], passes, ..rung }
}

const STACK: &str = "deal into new stack\n";
const CUT: &str = "deal with increment 7\ncut 3\ndeal with increment 7\n";
const TWO_LINES: &str = "cut 3\ndeal with increment 7\n";

/// Inputs to check a suspicion on. Their increments suit a deck that is off by one, too.
pub const MIXED: [&str; 2] = [
    "deal with increment 55\ncut -1234\ndeal into new stack\ndeal with increment 13\ncut 2500\n",
    "cut -56\ndeal with increment 7\ncut 1000\n",
];

const ALL_TECHNIQUES: [Advice; 2] = [
    (
        Direction,
        "Other techniques fail too. See that you print where card 2019 is, counted from 0.",
    ),
    (
        Repeating,
        "Other techniques fail too. Check the inverse, and that one pass leaves k and b as they are.",
    ),
];

#[rustfmt::skip]
static LADDER: &[Rung] = &[
    Rung { control: Some((STACK, ALL_TECHNIQUES)), ..rung("deal with increment 7\n", Increment,
        "`deal with increment n` takes position x to n·x. Undoing it takes the modular inverse of n.") },
    Rung { control: Some((CUT, ALL_TECHNIQUES)), ..rung(STACK, NewStack,
        "In a deck of N cards, it takes position x to N - 1 - x.") },
    Rung { control: Some(("cut 3\ndeal into new stack\n", [(Reading, "See that every line is read and applied, once."); 2])),
        ..rung("deal with increment 7\ndeal with increment 5\n", Increment,
        "The second increment works on the deck that the first has left, so the two multiply.") },
    rung("deal into new stack\ndeal into new stack\ndeal into new stack\n", NewStack,
        "It reverses the deck as it is by then: k·x + b becomes -k·x - b - 1."),
    Rung { control: Some((CUT, [(Increment, "An increment multiplies all of k·x + b, and so b too."); 2])),
        ..rung("deal with increment 7\ndeal into new stack\ndeal with increment 7\n", NewStack,
        "After an increment, the new top card is a whole increment away from the old one, not 1.") },
    rung(CUT, Cut,
        "`cut n` takes position x to x - n, and undoing it adds n."),
    rung("deal with increment 7\ncut -3\ndeal with increment 7\n", Cut,
        "`cut -n` moves n cards from the bottom to the top. See that you read its minus sign."),
    rung(TWO_LINES, Order,
        "Shuffle from the first line down, but undo from the last line up."),
    rung("deal with increment 11\ncut -1234\n", Reading,
        "A number can have several digits. Parse the whole last word of the line."),
    rung("cut 3500\ndeal with increment 7\ncut -3900\n", Cut,
        "A long cut takes a position past an end of the deck, and it must come round at the other."),

    Rung { parts: &[One], ..rung("deal with increment 9973\ndeal with increment 9973\n\
        deal with increment 9973\ndeal with increment 9973\ndeal with increment 9973\n", LargeNumbers,
        "Take the remainder after every line, or the position outgrows its type.") },
    Rung { parts: &[One], deck: [TINY_DECK; 2], ..rung("cut 3500\ndeal with increment 7\ncut -3900\n", Deck,
        "Only the size of the deck has changed. See that no 10007 or 10006 is left in the code.") },

    part_2(TINY_DECK, 2, rung(TWO_LINES, Repeating,
        "Two passes of k·x + b are k·k·x + k·b + b, all from the old k and b.")),
    part_2(TINY_DECK, 11, rung(TWO_LINES, Repeating,
        "m passes are kᵐ·x + b·(1 + k + … + kᵐ⁻¹). Check the power loop, and the division in the series.")),
    part_2(TINY_DECK, Two.passes(), rung(TWO_LINES, Repeating,
        "The count has 47 bits. Keep it in a wide type, and take the passes by squaring, not one by one.")),
    part_2(Two.deck(), 1, rung(TWO_LINES, LargeNumbers,
        "This deck is too large to deal, and its products need 94 bits: use 128-bit or big integers.")),
    part_2(Two.deck(), Two.passes(), rung(TWO_LINES, LargeNumbers,
        "The products in the power and the series need 94 bits: use 128-bit or big integers.")),
    part_2(Two.deck(), Two.passes(), rung(MIXED[0], LargeNumbers,
        "The products from line to line need 94 bits too: use 128-bit or big integers.")),
];

/// The ladder for a program that may be unable to vary its deck or its passes. It keeps the puzzle's
/// own then, and the rungs that this makes the same as earlier ones are left out.
pub fn rungs(part: Part, varies_deck: bool, varies_passes: bool) -> Vec<(Case, &'static Rung)> {
    let case = |rung: &Rung| Case {
        deck: if varies_deck { rung.deck[usize::from(part == Two)] } else { part.deck() },
        passes: if varies_passes { rung.passes } else { part.passes() },
        ..Case::of(part, rung.text)
    };
    let mut rungs = Vec::new();
    for rung in LADDER.iter().filter(|rung| rung.parts.contains(&part)) {
        if rungs.iter().all(|(earlier, _)| *earlier != case(rung)) {
            rungs.push((case(rung), rung));
        }
    }
    rungs
}

/// Prints the ladder for use by hand.
pub fn print(part: Part, out: &mut dyn Write) -> io::Result<()> {
    let question =
        if part == One { "where card 2019 ends up" } else { "the card at position 2020" };
    writeln!(out, "Run each input through your program, and ask for {question}.")?;
    writeln!(out, "The first that it gets wrong says where to look.")?;
    for (number, (case, Rung { advice: (area, hint), .. })) in (1..).zip(rungs(part, true, true)) {
        writeln!(
            out,
            "\n{number}. Tests {area}, with {}\n{}Answer: {}",
            case.setting(),
            case.text,
            case.answer()
        )?;
        let own = Case::of(part, &case.text);
        if own != case && part == Two {
            writeln!(out, "With the puzzle's deck and passes: {}", own.answer())?;
        }
        writeln!(out, "Hint: {hint}")?;
    }
    Ok(())
}
