//! Tries every fault, then every two, then every three, each in every usual method.

use std::collections::{HashMap, HashSet};

use super::arithmetic::Powers;
use super::fault::{Fault, Passes};
use super::method::Method;
use super::slips::{self, Slip};
use super::solution::{Composed, Question, Solution};
use crate::day22::{Part, SMALL_DECK};

/// How many numbers of the small deck may have an explanation, in either part: 1.5% of them. Each
/// one is another chance to name a slip that was never made.
const MOST_SMALL_ANSWERS: usize = 150;

/// The greatest count of passes that is looked for. On the large deck, one number in twelve million
/// has such a count by chance.
const MOST_PASSES: u32 = 10_000_000;

pub(super) struct Search<'a> {
    question: Question<'a>,
    answer: i128,
    /// By the faults that shape a pass.
    composed: HashMap<Vec<Fault>, Composed>,
    /// By the faults before the last step.
    results: HashMap<Vec<Fault>, Vec<i64>>,
    powers: Powers,
    /// The small answers that have an explanation.
    small: HashSet<i64>,
    pub(super) found: Vec<Vec<Slip>>,
    /// Whether anything that was found has a small deck.
    pub(super) may_be_chance: bool,
}

impl<'a> Search<'a> {
    pub(super) fn new(question: Question<'a>, answer: i128) -> Self {
        let (composed, powers, results, small, found, may_be_chance) = Default::default();
        Self { question, answer, composed, powers, results, small, found, may_be_chance }
    }

    /// Finds the smallest sets of slips that give `answer`.
    pub(super) fn run(question: Question<'a>, answer: i128) -> Self {
        let mut search = Self::new(question, answer);
        let faults: Vec<Fault> = slips::faults(question.part).collect();
        for size in 1..=if question.part == Part::One { 2 } else { 3 } {
            if search.found.is_empty() {
                search.extend(&mut Vec::new(), &faults, size);
            }
        }
        search
    }

    /// Tries every set of `size` that adds some of `faults` to `set`.
    fn extend(&mut self, set: &mut Vec<Fault>, faults: &[Fault], size: usize) {
        // Three faults are worth their time only if they are plain ones, or all but one are.
        let sums = set.iter().filter(|fault| fault.spoils_sums()).count();
        if size > 2 && (sums > 1 || set.iter().any(|fault| matches!(fault, Fault::Formula(_)))) {
            return;
        }
        if set.len() == size {
            return self.try_set(set);
        }
        for (index, &fault) in faults.iter().enumerate() {
            if set.iter().all(|&other| fault.mixes_with(other)) {
                set.push(fault);
                self.extend(set, &faults[index + 1..], size);
                set.pop();
            }
        }
    }

    pub(super) fn try_set(&mut self, set: &[Fault]) {
        let (part, mut solution) =
            (self.question.part, Solution::new(self.question, set, &self.powers));
        let those = |wanted: fn(&Fault) -> bool| set.iter().copied().filter(wanted).collect();
        let composed = self.composed.entry(those(|fault| fault.shapes_a_pass())).or_default();
        let results: &[i64] = if set.contains(&Fault::Passes(Passes::FalseCycle)) {
            let count = |method| passes_that_give(solution, self.answer, method, composed);
            let Some(count) = Method::all(set, 2).into_iter().find_map(count) else { return };
            solution.passes = count;
            &solution.results(composed)
        } else {
            let early = those(|fault| !matches!(fault, Fault::LastStep(_)));
            self.results.entry(early).or_insert_with(|| solution.results(composed))
        };
        for &result in results {
            let number = solution.finish(result);
            if is_small(number.into()) && self.small.len() < MOST_SMALL_ANSWERS {
                self.small.insert(number);
            }
            // Any answer has some remainder by the small deck, but a large one to part 2 is not from it.
            let counts = !is_small(number.into())
                || self.small.contains(&number) && (part == Part::One || is_small(self.answer));
            if counts && solution.prints(result, self.answer) {
                let slips = set.iter().map(|&f| Slip::of(f, part, solution.passes)).collect();
                if !self.found.contains(&slips) {
                    self.found.push(slips);
                }
                self.may_be_chance |= part == Part::One || is_small(solution.sums.size().into());
            }
        }
    }
}

fn is_small(number: i128) -> bool {
    number.unsigned_abs() <= SMALL_DECK.get().into()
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::day22::generate;

    /// `tests/day22/slips.rs` checks the rows, and this checks that no fault lacks one.
    #[test]
    fn every_fault_has_an_independent_answer_that_no_other_way_to_make_its_slip_gives() {
        let sample: Vec<_> = generate(0, 10_007).unwrap().take(100).collect();
        let mut lacking: HashSet<Fault> =
            [Part::One, Part::Two].into_iter().flat_map(slips::faults).collect();
        for row in include_str!("../../../tests/day22/slips.tsv").lines().skip(1) {
            let row: Vec<&str> = row.split('\t').collect();
            let part = if row[0] == "1" { Part::One } else { Part::Two };
            let question = Question::of(part, &sample[..row[1].parse().unwrap()]);
            let is_named = |&fault: &Fault| Slip::of(fault, part, 9999991).name.contains(row[3]);
            let gives_it = |&fault: &Fault| {
                let mut search = Search::new(question, row[2].parse().unwrap());
                search.try_set(&[fault]);
                !search.found.is_empty()
            };
            let faults: Vec<_> = slips::faults(part).filter(is_named).filter(gives_it).collect();
            if let [fault] = faults[..] {
                lacking.remove(&fault);
            }
        }
        assert_eq!(lacking, HashSet::new());
    }

    #[test]
    fn part_1_explains_few_of_its_answers() {
        let techniques: Vec<_> = generate(0, 10_007).unwrap().take(100).collect();
        let search = |answer: i64| Search::run(Question::of(Part::One, &techniques), answer.into());
        let unexplained = (0..).map(search).find(|search| search.found.is_empty()).unwrap();
        let explained = unexplained.small;
        assert!((100..=10_007 * 15 / 1000).contains(&explained.len()));
        for answer in (0..10_007).step_by(97) {
            assert_eq!(search(answer).found.is_empty(), !explained.contains(&answer), "{answer}");
        }
    }
}
