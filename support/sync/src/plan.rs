//! Merging every day, and then carrying the result out: first in the repository, and then here.

use std::io::{self, Write};
use std::path::Path;

use anyhow::Result;
use inputs::layout::INPUTS;
use puzzle::host::escaped;

use crate::bases::Bases;
use crate::choices::Choices;
use crate::clone::{Commit, PrivateClone, Reader};
use crate::day::{self, Changes, Day, Side};
use crate::local::Local;
use crate::merge::{Context, Contradiction, Merged, Sides, merge};

/// The days in which something is to change.
pub struct Plan(Vec<Step>);

struct Step {
    day: Day,
    here: Side,
    there: Side,
    merged: Merged,
    /// What this machine is to receive.
    incoming: Changes,
    /// Whether this machine is to receive, and has a file that no commit has. Its side is then
    /// committed before the result, which gives it a base in between, and keeps what loses.
    needs_interim: bool,
}

impl Plan {
    pub fn new(
        local: &Local,
        clone: &PrivateClone,
        bases: &Bases,
        choices: &Choices,
    ) -> Result<Self> {
        let tip = clone.tip.as_deref();
        let mut reader = Reader::new(clone, &bases.commits().chain(tip).collect::<Vec<_>>())?;
        let mut steps = Vec::new();
        for day in &local.days()? | &reader.days() {
            let (here, [there, base]) =
                (local.read(&day)?, reader.read(&day, [tip, bases.of(&day)])?);
            let context = Context {
                day: &day,
                kind: &|text| local.kind(&day, text),
                choice: &|file: &Path| choices.for_file(file),
            };
            let merged = merge(Sides { here: &here, there: &there, base: &base }, &context)?;
            if merged.here == here && merged.there == there && merged.contradictions.is_empty() {
                continue;
            }
            let committed = [base.files(&day), there.files(&day)];
            let is_new =
                |(path, file)| committed.iter().all(|files| files.get(&path) != Some(&file));
            let incoming = day::changes(&here.files(&day), &merged.here.files(&day));
            let needs_interim =
                !incoming.is_empty() && merged.interim.files(&day).into_iter().any(is_new);
            steps.push(Step { day, here, there, merged, incoming, needs_interim });
        }
        Ok(Self(steps))
    }

    pub fn contradictions(&self) -> Vec<(&Day, &Contradiction)> {
        let steps = self.0.iter();
        steps.flat_map(|step| step.merged.contradictions.iter().map(|it| (&step.day, it))).collect()
    }

    /// Says what it does, and returns how many files it has sent and received.
    pub fn carry_out(
        &self,
        local: &Local,
        clone: &PrivateClone,
        bases: &Bases,
    ) -> Result<[usize; 2]> {
        let receiving = || self.0.iter().filter(|step| !step.incoming.is_empty());
        let incoming = receiving().flat_map(|step| &step.incoming);
        local
            .refuse_if_git_sees(incoming.filter_map(|(path, new)| new.as_ref().and(Some(path))))?;

        let (mut interim, mut result) = (Commit::default(), Commit::default());
        for Step { day, there, merged, needs_interim, .. } in &self.0 {
            let between = if *needs_interim { &merged.interim } else { there };
            interim.change(day, there, between);
            result.change(day, between, &merged.there);
        }
        let interim = clone.commit(&interim, clone.tip.as_deref(), "Note one machine's side")?;
        let Some(result) = clone.commit(&result, interim.as_deref(), "Sync personal files")? else {
            // Neither side has anything.
            return Ok([0, 0]);
        };

        let base =
            |step: &Step| if step.needs_interim { interim.as_deref() } else { bases.of(&step.day) };
        let awaited = receiving().map(|it| (&it.day, base(it)));
        let mut bases = bases.prepare(&result, &awaited.collect::<Vec<_>>())?;
        if clone.tip.as_ref() != Some(&result) {
            clone.push(&result)?;
        }
        bases.note_push()?;

        let mut sent = 0;
        for Step { day, there, merged, .. } in &self.0 {
            sent += say("sent", &day::changes(&there.files(day), &merged.there.files(day)));
        }
        self.0.iter().try_for_each(|step| local.shorten_journal(&step.day, &step.here))?;
        let mut received = 0;
        for Step { day, here, merged, incoming, .. } in receiving() {
            local.receive(day, here, &merged.here)?;
            bases.note_receipt()?;
            received += say("received", incoming);
        }
        Ok([sent, received])
    }
}

/// Names the files that differ, and returns how many they are.
fn say(verb: &str, changes: &Changes) -> usize {
    for (path, content) in changes {
        let end = if content.is_some() { "" } else { " (removed)" };
        // The work goes on, whether or not anyone still reads the output.
        let _ = writeln!(io::stdout(), "{verb:8}  {INPUTS}/{}{end}", escaped(path));
    }
    changes.len()
}
