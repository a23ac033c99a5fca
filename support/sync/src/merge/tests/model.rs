//! The rules, for facts that carry a version. Withdrawing one takes away only the version that was seen.

use std::collections::{BTreeMap, BTreeSet};

use crate::merge::Keep;

/// A fact about one of the game's texts. A refusal is always "too high".
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Claim {
    pub text: usize,
    pub part: u8,
    pub number: usize,
    pub is_refusal: bool,
}

pub type Claims = BTreeSet<Claim>;
type Slot = (usize, u8, Option<usize>);

impl Claim {
    /// A part has one answer, and any number of refusals.
    pub fn slot(self) -> Slot {
        (self.text, self.part, self.is_refusal.then_some(self.number))
    }

    pub fn rules_out(self, answer: Self) -> bool {
        let is_beyond = if self.is_refusal { answer.number >= self.number } else { answer != self };
        (self.text, self.part) == (answer.text, answer.part) && !answer.is_refusal && is_beyond
    }
}

#[derive(Default)]
struct Memory {
    /// With the version of each.
    synced: BTreeMap<Claim, usize>,
    forgotten: BTreeSet<Slot>,
    begun: BTreeSet<Slot>,
}

#[derive(Default)]
pub struct Model {
    repository: BTreeMap<Claim, usize>,
    machines: [Memory; 3],
    syncs: usize,
}

#[derive(Debug)]
pub struct Expected {
    claims: Claims,
    /// This machine's claim, and then the repository's.
    pub clashes: Vec<[Claim; 2]>,
    /// What a correction has replaced, which may come back if the correction loses.
    replaced: Claims,
}

impl Model {
    pub fn begin(&mut self, who: usize, claim: Claim) {
        self.machines[who].begun.insert(claim.slot());
    }

    pub fn forget(&mut self, who: usize, claim: Claim) {
        self.machines[who].forgotten.insert(claim.slot());
    }

    pub fn lose_journal(&mut self, who: usize) {
        self.machines[who].forgotten.clear();
        self.machines[who].begun.clear();
    }

    fn learnt(&self, who: usize, held: &Claims) -> Claims {
        let Memory { synced, forgotten, .. } = &self.machines[who];
        let is_new = |it: &Claim| !synced.contains_key(it) || forgotten.contains(&it.slot());
        held.iter().copied().filter(is_new).collect()
    }

    /// What a sync gives, for a machine that has `held` these claims.
    pub fn expected(&self, who: usize, held: &Claims) -> Expected {
        let Memory { synced, forgotten, begun } = &self.machines[who];
        let is_withdrawn = |old: &Claim| {
            let is_replaced = held.iter().any(|new| new.slot() == old.slot() && new != old);
            let was_seen = synced.get(old) == self.repository.get(old);
            was_seen
                && (forgotten.contains(&old.slot()) || is_replaced && !begun.contains(&old.slot()))
        };
        let theirs: Claims =
            self.repository.keys().copied().filter(|it| !is_withdrawn(it)).collect();
        let claims = &theirs | &self.learnt(who, held);

        let [there, base]: [Claims; 2] =
            [&self.repository, synced].map(|it| it.keys().copied().collect());
        let is_clash = |&[ours, theirs]: &[Claim; 2]| {
            let are_together = |side: &&Claims| side.contains(&ours) && side.contains(&theirs);
            held.contains(&ours)
                && (ours.rules_out(theirs) || theirs.rules_out(ours))
                && ![held, &there, &base].iter().any(are_together)
        };
        let pairs =
            claims.iter().flat_map(|&ours| claims.iter().map(move |&theirs| [ours, theirs]));
        Expected { clashes: pairs.filter(is_clash).collect(), replaced: &base - &claims, claims }
    }

    pub fn note_sync(&mut self, who: usize, held: &Claims, kept: &Claims, cut_short: bool) {
        self.syncs += 1;
        let (learnt, old) = (self.learnt(who, held), std::mem::take(&mut self.machines[who]));
        // A correction keeps the version, so one that is corrected back is as it was.
        let before = self.repository.clone();
        let earlier =
            |claim: &Claim| before.iter().find(|it| it.0.slot() == claim.slot()).map(|it| it.1);
        let version = |claim: &Claim| {
            let is_renewed = learnt.contains(claim) && old.synced.contains_key(claim);
            *earlier(claim).filter(|_| !is_renewed).unwrap_or(&self.syncs)
        };
        self.repository = kept.iter().map(|claim| (*claim, version(claim))).collect();
        self.machines[who].synced = if cut_short {
            let is_current = |it: &Claim| learnt.contains(it) || old.synced.get(it) == earlier(it);
            let version = |it: &Claim| self.repository.get(it).filter(|_| is_current(it)).copied();
            held.iter().map(|claim| (*claim, version(claim).unwrap_or(0))).collect()
        } else {
            self.repository.clone()
        };
    }
}

impl Expected {
    /// Whether `kept` is right, if that side wins each clash.
    pub fn allows(&self, kept: &Claims, keep: Keep) -> bool {
        let losers: Claims =
            self.clashes.iter().map(|it| it[usize::from(keep == Keep::Here)]).collect();
        let returns = |old: &Claim| {
            self.replaced.contains(old) && losers.iter().any(|it| it.slot() == old.slot())
        };
        let rest = &self.claims - &losers;
        rest.is_subset(kept) && (kept - &rest).iter().all(returns)
    }
}

/// The text that is kept, given this machine's, the repository's and the last sync's.
pub fn working_input([here, there, base]: [Option<usize>; 3]) -> Result<Option<usize>, ()> {
    let new: BTreeSet<usize> =
        [here, there].into_iter().flatten().filter(|&it| Some(it) != base).collect();
    if new.len() > 1 { Err(()) } else { Ok(new.first().copied().or(base)) }
}
