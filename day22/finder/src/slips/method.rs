//! The sound ways to write a solution. They all agree until there is a slip.

use itertools::iproduct;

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
        let any = |test: fn(Form) -> bool| forms.iter().copied().any(test);
        let is_inexact = any(|form| matches!(form, Form::Numbers(_)));
        let has_wrong_power = any(|form| matches!(form, Form::Power(_)));
        let is_unscaled = any(Form::is_unscaled);
        // Undoing a map then gives something else than composing it backwards.
        let undoes_wrongly = any(|form| form.spoils_sums() || matches!(form, Form::Formula(_)));
        let is_one_pass = passes == 1 && !any(|form| matches!(form, Form::Series(_)));
        // Sets with three slips before the last step are so many that each gets fewer methods.
        let has_three_slips = forms.iter().filter(|form| !form.is_last_step()).count() >= 3;

        let composes = [
            Some(Forwards),
            (is_unscaled || undoes_wrongly).then_some(Backwards),
            (is_unscaled || is_inexact && !has_three_slips).then_some(Cards),
            (is_inexact && is_one_pass).then_some(Follow),
        ];
        let series_differs = !is_one_pass && (is_inexact || has_wrong_power);
        let mut methods = Vec::new();
        for by_series in [Some(false), series_differs.then_some(true)].into_iter().flatten() {
            let (inverters, remainders): (&[_], &[_]) =
                if is_inexact && (is_one_pass || !has_three_slips) {
                    (&[Fermat, Euclid, SignedEuclid, Library], &[false, true])
                } else if is_inexact || by_series {
                    (&[Fermat], &[false])
                } else {
                    // A wrong loop that squares maps does not give inverses too.
                    (&[Euclid], &[false])
                };
            for (&inverter, &few_remainders) in iproduct!(inverters, remainders) {
                let habits = Habits { inverter, few_remainders };
                let method = |&compose| Self { compose, by_series, habits };
                methods.extend(composes.iter().flatten().map(method));
            }
        }
        methods
    }
}
