//! The sound ways to write a solution. They all agree until there is a fault.

use super::fault::Fault;
use Compose::*;
use Habit::*;

#[derive(Clone, Copy)]
pub(super) struct Method {
    pub(super) compose: Compose,
    /// Whether the passes come from the formula for a geometric series, or else from squaring.
    pub(super) by_series: bool,
    pub(super) habits: Habits,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Compose {
    /// Where a card goes, from the first line down.
    Forwards,
    /// Where a position comes from, from the last line up.
    Backwards,
    /// The top card and the step between cards, from the first line down.
    Cards,
    /// No map at all: the number goes through the lines, once.
    Follow,
}

/// A way to write the sums, which makes no difference until a product overflows.
#[derive(Clone, Copy)]
pub(super) enum Habit {
    /// Powers and inverses come from a library, which gets them right.
    Library,
    /// Inverses come from Euclid's algorithm, not from a power.
    Euclid,
    /// The same, and they may be negative.
    SignedEuclid,
    /// A power squares its result, from the top bit down.
    TopBitFirst,
    /// A power squares its base on the way into a recursion, and multiplies on the way out.
    Recursive,
    /// There is one remainder for each formula, not for each operation.
    FewRemainders,
    /// A difference is reduced before it is multiplied.
    ReduceFirst,
    /// The pass is inverted before its power, not after.
    InvertFirst,
    /// Squaring composes the square before its result, not after.
    SquareFirst,
    /// The series is (1 − kᵐ) / (1 − k), not (kᵐ − 1) / (k − 1).
    OneMinus,
    /// The series is divided before b multiplies it.
    DivideFirst,
}

impl Method {
    /// Those that can give different results with these `faults` and `passes`.
    pub(super) fn all(faults: &[Fault], passes: u64) -> Vec<Self> {
        let any = |test: fn(&Fault) -> bool| faults.iter().any(test);
        let inexact = any(|fault| matches!(fault, Fault::Numbers(_)));
        let once = passes == 1 && !any(|fault| matches!(fault, Fault::Series(_)));
        // The more faults there are, the fewer habits there is time to try.
        let most_habits = match faults.iter().filter(|f| !matches!(f, Fault::LastStep(_))).count() {
            _ if !inexact => 0,
            1 => u32::MAX,
            2 if any(|fault| matches!(fault, Fault::Direction | Fault::Order)) => 2,
            2 => 1,
            _ => once.into(),
        };
        let unscaled = any(|fault| fault.is_unscaled());
        let lopsided = any(|fault| fault.spoils_sums() || matches!(fault, Fault::Formula(_)));
        let composes = [
            (Forwards, true),
            (Backwards, unscaled || lopsided),
            (Cards, unscaled || most_habits > 1),
            (Follow, inexact && once),
        ];
        let series_differs = !once && (inexact || any(|fault| matches!(fault, Fault::Power(_))));

        let mut methods = Vec::new();
        for by_series in [false, true].into_iter().filter(|&series| !series || series_differs) {
            for habits in Habits::all(most_habits, by_series) {
                // A faulty loop that squares maps does not give inverses too.
                let habits = if inexact || by_series { habits } else { habits.with(Euclid) };
                let composes = composes.iter().filter(|(_, differs)| *differs);
                methods.extend(composes.map(|&(compose, _)| Self { compose, by_series, habits }));
            }
        }
        methods
    }
}

/// A set of habits, one bit for each.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Habits(u16);

impl Habits {
    /// Every set of at most `most` that a method with or without the series can have.
    fn all(most: u32, by_series: bool) -> Vec<Self> {
        let one_of_each: [&[Habit]; 6] = [
            &[Library, Euclid, SignedEuclid],
            &[TopBitFirst, Recursive],
            &[FewRemainders, ReduceFirst],
            &[InvertFirst],
            if by_series { &[OneMinus] } else { &[SquareFirst] },
            if by_series { &[DivideFirst] } else { &[] },
        ];
        let mut all = vec![Self::default()];
        for choice in one_of_each {
            for set in all.clone().into_iter().filter(|set| set.0.count_ones() < most) {
                all.extend(choice.iter().map(|&habit| set.with(habit)));
            }
        }
        all
    }

    fn with(self, habit: Habit) -> Self {
        Self(self.0 | 1 << habit as u16)
    }

    pub(super) fn has(self, habit: Habit) -> bool {
        self.with(habit) == self
    }

    /// Those that play a part in composing one pass: the ones declared before [`ReduceFirst`].
    pub(super) fn of_one_pass(self) -> Self {
        Self(self.0 % (1 << ReduceFirst as u16))
    }
}
