//! What this machine and the repository should hold of a day. This is a pure function of three
//! sides: here, there, and the base, which is what this machine held after its last sync.
//!
//! 1. What either side has learnt is kept.
//! 2. What one side corrected is corrected everywhere.
//! 3. Only `forget` takes a fact away. What is merely missing comes back.
//! 4. It stops only at a contradiction, unless the user has chosen a side for that.
//! 5. Comments survive, and a damaged file is an error.

mod arrange;
mod comments;
mod facts;
mod item;
mod shelf;
#[cfg(test)]
mod tests;
mod working;

use std::path::{Path, PathBuf};

use anyhow::Result;
use inputs::layout::{ANSWERS, INPUTS};
use inputs::own::Kind;
use inputs::store::journal::Mark;

use crate::day::{Day, Side};
use facts::Facts;
use shelf::Shelf;

/// One thing for each side.
#[derive(Clone, Copy)]
pub struct Sides<T> {
    pub here: T,
    pub there: T,
    pub base: T,
}

impl<T> Sides<T> {
    fn all(&self) -> [&T; 3] {
        [&self.here, &self.there, &self.base]
    }
}

impl Sides<&Side> {
    /// The marks that are new on each side, here and then there. A sync empties the journal, whereas
    /// the repository's marks only ever grow.
    fn new_marks(&self) -> [Vec<Mark>; 2] {
        let (there, base) = (&self.there.marks, &self.base.marks);
        let count = |marks: &[Mark], mark: &Mark| marks.iter().filter(|&it| it == mark).count();
        let new = there.iter().filter(|mark| count(there, mark) > count(base, mark));
        [self.here.marks.clone(), new.cloned().collect()]
    }
}

/// The side that wins a contradiction.
#[derive(Clone, Copy, PartialEq)]
pub enum Keep {
    Here,
    There,
}

/// Two things that cannot both be kept, in words.
#[derive(Debug)]
pub struct Contradiction {
    /// From the workspace's root.
    pub file: PathBuf,
    pub about: String,
    pub here: String,
    pub there: String,
}

/// What the merge must know besides the sides.
pub struct Context<'a> {
    pub day: &'a Day,
    /// Tells what a working input is.
    pub kind: &'a dyn Fn(&str) -> Kind,
    /// What the user has chosen for the contradictions of a file, if anything.
    pub choice: &'a dyn Fn(&Path) -> Result<Option<Keep>>,
}

/// Unless `contradictions` is empty, the rest must not be used.
pub struct Merged {
    pub here: Side,
    pub there: Side,
    /// The base for as long as the repository has the result, and this machine does not yet.
    pub interim: Side,
    pub contradictions: Vec<Contradiction>,
}

pub fn merge(sides: Sides<&Side>, context: &Context<'_>) -> Result<Merged> {
    let Sides { here, there, base } = sides;
    let mut merged = Merged {
        here: Side { marks: Vec::new(), ..here.clone() },
        there: there.clone(),
        interim: Side { marks: base.marks.clone(), ..here.clone() },
        contradictions: Vec::new(),
    };
    working::merge(sides, context, &mut merged)?;

    let file = in_workspace(&context.day.personal(ANSWERS));
    if here.personal == there.personal && there.personal == base.personal && here.marks.is_empty() {
        // Most days are like this, and then their texts need not be looked at.
        shelf::answers_in(&here.personal, &file)?;
        return Ok(merged);
    }
    let shelves = Shelf::read(sides, context.day)?;
    let mut facts = Facts::new(&shelves, sides);
    let clashes = facts.clashes();
    if !clashes.is_empty() {
        let Some(keep) = (context.choice)(&file)? else {
            merged.contradictions.extend(clashes.iter().map(|it| it.in_words(&file, &shelves)));
            return Ok(merged);
        };
        facts.overrule(clashes, keep);
    }

    let personal = arrange::personal_folder(&facts.kept(), &shelves)?;
    merged.there.marks.extend(facts.marks_of_removals());
    merged.there.marks.extend(facts.marks_of_renewals());
    merged.interim.marks = facts.marks_heeded(&base.marks, &merged.there.marks);
    (merged.here.personal, merged.there.personal) = (personal.clone(), personal);
    Ok(merged)
}

/// What a message calls this machine's file with that `path`.
fn in_workspace(path: &str) -> PathBuf {
    format!("{INPUTS}/{path}").into()
}

/// What it calls the repository's.
pub fn in_repository(path: &str) -> PathBuf {
    format!("{path} in the private repository").into()
}
