//! The sound ways to write a solution. They all agree until there is a fault.

use super::fault::Fault;
use Compose::*;
use Inverter::*;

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

/// Ways to write the sums, which make no difference until one goes wrong. Each is behind some real
/// player's overflow.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Habits {
    pub(super) inverter: Inverter,
    /// Whether there is one remainder for each formula, or else for each operation.
    pub(super) few_remainders: bool,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) enum Inverter {
    /// A power, by Fermat's little theorem, and so with the faults of the power.
    #[default]
    Fermat,
    Euclid,
    /// The same, but it leaves the inverse that is nearest to 0, which may be negative.
    SignedEuclid,
    /// A library, which gets powers right too.
    Library,
}

impl Method {
    /// Those that can give different results with these `faults` and `passes`.
    pub(super) fn all(faults: &[Fault], passes: u64) -> Vec<Self> {
        let any = |test: fn(&Fault) -> bool| faults.iter().any(test);
        let inexact = any(|fault| matches!(fault, Fault::Numbers(_)));
        let once = passes == 1 && !any(|fault| matches!(fault, Fault::Series(_)));
        // With three faults before the last step, there is time for habits only in a single pass.
        let early = faults.iter().filter(|fault| !matches!(fault, Fault::LastStep(_))).count();
        let habits_differ = inexact && (early < 3 || once);
        let series_differs = !once && (inexact || any(|fault| matches!(fault, Fault::Power(_))));
        let unscaled = any(|fault| fault.is_unscaled());
        let lopsided = any(|fault| fault.spoils_sums() || matches!(fault, Fault::Formula(_)));

        let mut composes = vec![Forwards];
        composes.extend((unscaled || lopsided).then_some(Backwards));
        composes.extend((unscaled || inexact && early < 3).then_some(Cards));
        composes.extend((inexact && once).then_some(Follow));
        let mut methods = Vec::new();
        for &by_series in &[false, true][..=series_differs.into()] {
            let inverters: &[Inverter] = match (habits_differ, inexact || by_series) {
                (true, _) => &[Fermat, Euclid, SignedEuclid, Library],
                (false, true) => &[Fermat],
                // A faulty loop that squares maps does not give inverses too.
                (false, false) => &[Euclid],
            };
            for &inverter in inverters {
                for &few_remainders in &[false, true][..=habits_differ.into()] {
                    let habits = Habits { inverter, few_remainders };
                    methods.extend(composes.iter().map(|&compose| Self {
                        compose,
                        by_series,
                        habits,
                    }));
                }
            }
        }
        methods
    }
}
