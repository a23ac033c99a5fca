//! Which facts are kept, and which contradict each other.

use std::path::Path;

use inputs::store::Fact;
use inputs::store::journal::Mark;
use itertools::Itertools;

use super::item::{Item, Text};
use super::shelf::Shelf;
use super::{Contradiction, Keep, Sides};
use crate::day::Side;

/// Two items that cannot both be true.
pub(super) struct Clash {
    here: Item,
    there: Item,
}

impl Clash {
    pub(super) fn in_words(&self, file: &Path, shelves: &Sides<Shelf<'_>>) -> Contradiction {
        let (Item::Fact(text, here), Item::Fact(_, there)) = (&self.here, &self.there) else {
            unreachable!("only facts contradict each other")
        };
        let name = shelves.all().into_iter().flat_map(|shelf| shelf.names_of(text)).next();
        let about = format!("the answers to {}", name.unwrap_or_default());
        Contradiction { file: file.into(), about, here: here.to_string(), there: there.to_string() }
    }
}

/// What one side has done since the base.
struct Edits<'a> {
    shelf: &'a Shelf<'a>,
    marks: Vec<Mark>,
}

pub(super) struct Facts<'a> {
    here: Edits<'a>,
    there: Edits<'a>,
    base: &'a Shelf<'a>,
    /// What has lost a contradiction.
    overruled: Vec<Item>,
}

impl<'a> Facts<'a> {
    pub(super) fn new(shelves: &'a Sides<Shelf<'a>>, sides: Sides<&Side>) -> Self {
        let [here, there] = sides.new_marks();
        Self {
            here: Edits { shelf: &shelves.here, marks: here },
            there: Edits { shelf: &shelves.there, marks: there },
            base: &shelves.base,
            overruled: Vec::new(),
        }
    }

    /// All that is new, and all of the base that no side has taken away.
    pub(super) fn kept(&self) -> Vec<Item> {
        let sides = [&self.here, &self.there];
        let is_kept = |item: &&Item| -> bool {
            let is_taken_away = || {
                self.is_edited_refusal(item)
                    || sides.iter().any(|side| self.has_taken_away(side, item))
            };
            !self.base.has(item)
                || !is_taken_away()
                || sides.iter().any(|side| self.has_renewed(side, item))
        };
        let standing = self.all().into_iter().filter(|item| !self.overruled.contains(item));
        standing.filter(is_kept).cloned().collect()
    }

    /// Two facts that one side already holds together are the user's business, as after `--force`.
    pub(super) fn clashes(&self) -> Vec<Clash> {
        let (here, there) = (self.here.shelf, self.there.shelf);
        let mut kept = self.kept();
        kept.sort_by_key(|item| (!here.has(item), there.has(item)));
        let are_together = |one: &Item, other: &Item| -> bool {
            [here, there, self.base].iter().any(|shelf| shelf.has(one) && shelf.has(other))
        };
        let pairs = kept.into_iter().array_combinations();
        let pairs =
            pairs.filter(|[one, other]| one.contradicts(other) && !are_together(one, other));
        pairs.map(|[here, there]| Clash { here, there }).collect()
    }

    /// If a correction loses, the old answer comes back, unless that is contradicted too.
    pub(super) fn overrule(&mut self, clashes: Vec<Clash>, keep: Keep) {
        let before = self.kept();
        let loser = |it: Clash| if keep == Keep::Here { it.there } else { it.here };
        self.overruled.extend(clashes.into_iter().map(loser));
        let contradicted = self.clashes().into_iter().flat_map(|it| [it.here, it.there]);
        self.overruled.extend(contradicted.filter(|item| !before.contains(item)));
    }

    /// What tells the other machines of all that goes, with nothing in its place.
    pub(super) fn marks_of_removals(&self) -> Vec<Mark> {
        let kept = self.kept();
        let is_gone = |item: &Item| kept.iter().all(|other| !other.has_place_of(item));
        let is_told = |it: &Item| !self.there.shelf.has(it) && self.has_forgotten(&self.there, it);
        let items = self.all().into_iter().filter(|item| is_gone(item) && !is_told(item));
        // Another machine may have a text's file from a time when that had no facts.
        let files = self.there.shelf.texts.values().filter_map(|text| match *text {
            Text::Stored(stored) if kept.iter().all(|it| it.text() != *text) => {
                Some(Mark::removed(stored))
            }
            _ => None,
        });
        without_repeats(items.map(Item::mark).chain(files))
    }

    /// What tells them of all that was forgotten here and then learnt again.
    pub(super) fn marks_of_renewals(&self) -> Vec<Mark> {
        self.learnt_here().iter().filter(|item| self.base.has(item)).map(Item::mark).collect()
    }

    /// The marks that this machine has heeded before it receives anything: those of the `base`, and
    /// those of the `result` that what it has learnt has put right.
    pub(super) fn marks_heeded(&self, base: &[Mark], result: &[Mark]) -> Vec<Mark> {
        let learnt: Vec<Mark> = self.learnt_here().iter().map(Item::mark).collect();
        let others = base.iter().filter(|mark| !learnt.contains(mark));
        others.chain(result.iter().filter(|mark| learnt.contains(mark))).cloned().collect()
    }

    fn learnt_here(&self) -> Vec<Item> {
        let is_new = |item: &Item| !self.base.has(item) || self.has_renewed(&self.here, item);
        self.kept().into_iter().filter(|item| self.here.shelf.has(item) && is_new(item)).collect()
    }

    fn all(&self) -> Vec<&'a Item> {
        without_repeats(
            [self.there.shelf, self.base, self.here.shelf].iter().flat_map(|it| &it.items),
        )
    }

    /// Whether the `side` has forgotten or corrected an `item` of the base.
    fn has_taken_away(&self, side: &Edits<'_>, item: &Item) -> bool {
        if side.shelf.has(item) {
            return false;
        }
        // What was recorded into a gap is no correction: the user did not see the old answer.
        let filled_gap = matches!(item, Item::Fact(Text::Stored(text), fact)
            if side.marks.contains(&Mark::began(*text, fact)));
        let is_correction = |new: &Item| -> bool {
            new.has_place_of(item) && !self.base.has(new) && !self.overruled.contains(new)
        };
        let has_corrected = !filled_gap && side.shelf.items.iter().any(is_correction);
        has_corrected || self.has_forgotten(side, item)
    }

    /// Whether an `item` of the base is a refusal whose guess was changed here in an editor. It then has
    /// a successor that no command has marked.
    fn is_edited_refusal(&self, item: &Item) -> bool {
        let Item::Fact(Text::Stored(text), Fact::Refusal(old)) = item else { return false };
        let is_successor = |new: &Item| -> bool {
            let Item::Fact(Text::Stored(its_text), fact @ Fact::Refusal(_)) = new else {
                return false;
            };
            (its_text, fact.part()) == (text, old.part)
                && !self.base.has(new)
                && !self.overruled.contains(new)
                && !self.here.marks.contains(&Mark::began(*text, fact))
        };
        !self.here.shelf.has(item) && self.here.shelf.items.iter().any(is_successor)
    }

    /// Whether it has forgotten one, and then learnt it again.
    fn has_renewed(&self, side: &Edits<'_>, item: &Item) -> bool {
        side.shelf.has(item) && self.has_forgotten(side, item)
    }

    fn has_forgotten(&self, side: &Edits<'_>, item: &Item) -> bool {
        let mut marks = vec![item.mark()];
        if let Item::Fact(text, fact) = item {
            marks.extend(self.base.names_of(text).map(|name| Mark::forgot_by_name(name, fact)));
        }
        marks.iter().any(|mark| side.marks.contains(mark))
    }
}

fn without_repeats<T: PartialEq>(all: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut distinct = Vec::new();
    for one in all {
        if !distinct.contains(&one) {
            distinct.push(one);
        }
    }
    distinct
}
