//! What a program's behaviour shows, when no known slip gives its answers.

use crate::stage::Stage::{self, *};

/// Where to look, and a hint.
pub type Clue = (Stage, &'static str);

// It runs out of time or memory, or crashes.
pub const LOOPS: Clue = (
    Repeating,
    "No loop gets through so many passes or cards, and no cycle is short enough to find. One pass \
    takes position x to k·x + b: take the passes by squaring that.",
);
pub const DEALS: Clue =
    (Deck, "There are too many cards to deal. Follow only the one position through each line.");
pub const SEARCHES_FOR_INVERSE: Clue = (
    Increment,
    "It is quick with no increment. Do not search for the inverse of n: it is n to the power N - 2.",
);
pub const OVERFLOW_ERROR: Clue = (
    LargeNumbers,
    "Take the remainder after every step. In part 2 a product needs 94 bits even so: use 128-bit \
    or big integers.",
);

// Its answer is no card of the deck, or is one of another deck.
pub const NOT_A_NUMBER: Clue =
    (Reading, "NaN may come from a word that is not a number, or from a blank line.");
pub const NO_REMAINDER: Clue =
    (Deck, "That is right but for a last remainder, which must be from 0 to N - 1.");
pub const OUTSIDE_DECK: Clue =
    (Deck, "That is outside the deck. See that every remainder is by the number of cards.");
pub const KEEPS_10007: Clue =
    (Deck, "It is right with 10007 cards, so look for a 10007, 10006 or 10005 in the code.");
pub const SMALL_ANSWERS: Clue =
    (Deck, "Every answer is below 10007, so it seems to have part 1's deck.");

// Its answers have been compared with each other.
pub const INEXACT: Clue = (
    LargeNumbers,
    "It is right on a case with no large product, and its other answers jump about. A product needs \
    94 bits: use 128-bit or big integers.",
);
pub const ANSWERS_JUMP: &str = "Its answers do not move in step with the size of a cut. A product \
    may overflow or be rounded, b may be multiplied by itself, or a constant may suit only one input.";
pub const WRONG_QUESTION: Clue =
    (Direction, "See that you print where card 2019 is, counted from 0.");
pub const IGNORES_PASSES: Clue =
    (Repeating, "Its answer is the same for 1 pass and for 6. See that it uses {passes}.");
pub const INVERSE_OR_POWER: &str =
    "The lines seem to be composed soundly, so check the inverse of k, and the power.";
pub const WRONG_REPEATING: Clue = (
    Repeating,
    "The lines seem to be composed soundly. m passes of k·x + b are kᵐ·x + b·(1 + k + … + kᵐ⁻¹), \
    and part 2 undoes them.",
);

// Only a whole input is wrong.
pub const UNTIDY: Clue = (
    Reading,
    "It is right once the file is tidied. Look at blank lines, spaces and the last newline.",
);
pub const MULTIPLIER_1: Clue = (
    Repeating,
    "This input has the multiplier 1, which real ones do not. The series then divides by k - 1, \
    which is 0. Here m passes are x + m·b.",
);
pub const LONG_INPUT: Clue = (
    LargeNumbers,
    "Only long inputs fail. Take the remainder after every line, and check any limit on lines.",
);
pub const COMPARE_BY_HAND: &str = "Compare your numbers with the table of the query `explain`.";
