//! Tries sets of slips on one answer, each in every usual method.

use std::borrow::Cow;
use std::collections::HashMap;

use shuffle::{Part, Technique};

use super::arithmetic::Powers;
use super::form::{Form, Passes};
use super::method::Method;
use super::solution::{Composed, Solution};
use super::table;
use crate::case::Setting;

/// The greatest count of passes that is looked for. On the large deck, one number in twelve million
/// has such a count by chance.
const MOST_PASSES: u32 = 10_000_000;

/// The smallest sets of forms that `explain` has something to say about, and what it says. A set has
/// at `most` this many.
pub(super) fn smallest<T>(
    part: Part,
    most: usize,
    mut explain: impl FnMut(&[Form]) -> Option<T>,
) -> Vec<T> {
    let forms: Vec<Form> = table::forms(part).collect();
    let mut found = Vec::new();
    for size in 1..=most {
        if found.is_empty() {
            extend(&mut Vec::new(), &forms, size, &mut |set| found.extend(explain(set)));
        }
    }
    found
}

/// Visits every set of `size` that adds some of `forms` to `set`.
fn extend(set: &mut Vec<Form>, forms: &[Form], size: usize, visit: &mut dyn FnMut(&[Form])) {
    // Three slips are worth their time only if they are plain ones, or all but one are.
    let sums = set.iter().filter(|form| form.spoils_sums()).count();
    if size > 2 && (sums > 1 || set.iter().any(|form| matches!(form, Form::Formula(_)))) {
        return;
    }
    if set.len() == size {
        return visit(set);
    }
    for (index, &form) in forms.iter().enumerate() {
        if set.iter().all(|&other| form.mixes_with(other)) {
            set.push(form);
            extend(set, &forms[index + 1..], size, visit);
            set.pop();
        }
    }
}

/// An answer to be explained, with the work that the sets of slips share.
pub struct Trial {
    setting: Setting,
    techniques: Vec<Technique>,
    answer: i128,
    /// By the forms that shape a pass.
    composed: HashMap<Vec<Form>, Composed>,
    /// By the forms before the last step.
    results: HashMap<Vec<Form>, Vec<i64>>,
    powers: Powers,
}

/// What one method comes to, with some slips.
pub(super) struct Outcome {
    /// As a number of the deck.
    pub(super) number: i64,
    /// The size of the deck that it took.
    pub(super) deck: i64,
    pub(super) gives_answer: bool,
}

impl Trial {
    /// There must be at least one technique.
    pub fn new(setting: Setting, techniques: Vec<Technique>, answer: i128) -> Self {
        let (composed, results, powers) = Default::default();
        Self { setting, techniques, answer, composed, results, powers }
    }

    /// `set`, with any false cycle replaced by the count of passes that fits the answer. It is `None`
    /// if no count does.
    pub(super) fn with_count_of_passes<'a>(&mut self, set: &'a [Form]) -> Option<Cow<'a, [Form]>> {
        let Some(cycle) = set.iter().position(|&form| form == Form::Passes(Passes::FalseCycle))
        else {
            return Some(set.into());
        };
        let solution = Solution::new(self.setting, &self.techniques, set, &self.powers);
        let composed = self.composed.entry(those(set, Form::shapes_a_pass)).or_default();
        let count = |method| passes_that_give(solution, self.answer, method, composed);
        let mut counted = set.to_vec();
        counted[cycle] =
            Form::Passes(Passes::Exactly(Method::all(set, 2).into_iter().find_map(count)?));
        Some(counted.into())
    }

    /// What each method comes to with a `set` whose count of passes is known.
    pub(super) fn outcomes<'a>(
        &'a mut self,
        set: &'a [Form],
    ) -> impl Iterator<Item = Outcome> + 'a {
        let Self { setting, techniques, answer, composed, results, powers } = self;
        let solution = Solution::new(*setting, techniques, set, powers);
        let solve =
            || solution.results(composed.entry(those(set, Form::shapes_a_pass)).or_default());
        let results = results.entry(those(set, |form| !form.is_last_step())).or_insert_with(solve);
        results.iter().map(move |&result| Outcome {
            number: solution.finish(result),
            deck: solution.sums.size(),
            gives_answer: solution.prints(result, *answer),
        })
    }

    /// Whether some method gives the answer with a `set` whose count of passes is known.
    pub(super) fn is_given_by(&mut self, set: &[Form]) -> bool {
        self.outcomes(set).any(|outcome| outcome.gives_answer)
    }
}

fn those(set: &[Form], wanted: fn(Form) -> bool) -> Vec<Form> {
    set.iter().copied().filter(|&form| wanted(form)).collect()
}

/// The count of passes, from 2 up, after which a `solution` with sound sums would give `answer`.
///
/// Each pass moves the result k times as far as the last did. So the first two moves show k, and m
/// passes move it 1 + k + … + kᵐ⁻¹ times as far as the first, which leaves a logarithm to take.
fn passes_that_give(
    mut solution: Solution,
    answer: i128,
    method: Method,
    composed: &mut Composed,
) -> Option<u64> {
    let deck = solution.sums.deck;
    // On a small deck, some count gives any number.
    if deck.get() < u64::from(MOST_PASSES).pow(2) {
        return None;
    }
    let mut after = |passes: u64| {
        solution.passes = passes;
        solution.solve(method, composed).map(|result| deck.residue(solution.finish(result)))
    };
    let (start, one, two) = (after(0)?, after(1)?, after(2)?);
    let k = ((two - one) / (one - start))?;
    let series = ((deck.residue(answer) - start) / (one - start))?;
    let count = match k.get() {
        1 => series.get(),
        base => deck.log_below(base, (series * (k - 1) + 1).get(), MOST_PASSES + 1)?,
    };
    (2..=MOST_PASSES.into()).contains(&count).then_some(count)
}
