//! The sound ways to write a solution. They all agree until there is a slip.

use super::form::Form;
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
    /// A power, by Fermat's little theorem, and so with the slips of the power.
    #[default]
    Fermat,
    Euclid,
    /// The same, but it leaves the inverse that is nearest to 0, which may be negative.
    SignedEuclid,
    /// A library, which gets powers right too.
    Library,
}

impl Method {
    /// Those that can give different results with these `forms` and `passes`. To try the others too
    /// would only cost time.
    pub(super) fn all(forms: &[Form], passes: u64) -> Vec<Self> {
        let effects = Effects::of(forms, passes);
        let mut methods = Vec::new();
        for &by_series in effects.ways_to_repeat() {
            for habits in effects.habits(by_series) {
                methods.extend(effects.composes().map(|compose| Self {
                    compose,
                    by_series,
                    habits,
                }));
            }
        }
        methods
    }
}

/// What some slips do to a solution, as far as that decides which methods differ.
struct Effects {
    /// Products overflow, or are rounded.
    inexact: bool,
    /// The power loop is wrong.
    wrong_power: bool,
    /// Some b is not multiplied by the next k.
    unscaled: bool,
    /// Undoing a map gives something else than composing it backwards.
    lopsided: bool,
    /// There is one pass, and nothing is done to repeat it.
    once: bool,
    /// Three slips come before the last step. Such sets are so many that each gets fewer methods.
    crowded: bool,
}

impl Effects {
    fn of(forms: &[Form], passes: u64) -> Self {
        let any = |test: fn(Form) -> bool| forms.iter().copied().any(test);
        Self {
            inexact: any(|form| matches!(form, Form::Numbers(_))),
            wrong_power: any(|form| matches!(form, Form::Power(_))),
            unscaled: any(Form::is_unscaled),
            lopsided: any(|form| form.spoils_sums() || matches!(form, Form::Formula(_))),
            once: passes == 1 && !any(|form| matches!(form, Form::Series(_))),
            crowded: forms.iter().filter(|form| !form.is_last_step()).count() >= 3,
        }
    }

    fn composes(&self) -> impl Iterator<Item = Compose> {
        let differs = [
            (Forwards, true),
            (Backwards, self.unscaled || self.lopsided),
            (Cards, self.unscaled || self.inexact && !self.crowded),
            (Follow, self.inexact && self.once),
        ];
        differs.into_iter().filter_map(|(compose, differs)| differs.then_some(compose))
    }

    /// The values of [`Method::by_series`].
    fn ways_to_repeat(&self) -> &'static [bool] {
        if !self.once && (self.inexact || self.wrong_power) { &[false, true] } else { &[false] }
    }

    fn habits(&self, by_series: bool) -> Vec<Habits> {
        let with = |inverter, few_remainders| Habits { inverter, few_remainders };
        if self.inexact && (self.once || !self.crowded) {
            let both = |inverter| [with(inverter, false), with(inverter, true)];
            [Fermat, Euclid, SignedEuclid, Library].into_iter().flat_map(both).collect()
        } else if self.inexact || by_series {
            vec![with(Fermat, false)]
        } else {
            // A wrong loop that squares maps does not give inverses too.
            vec![with(Euclid, false)]
        }
    }
}
