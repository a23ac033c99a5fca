//! Making commits from what is in memory, and pushing them.

use std::io::{self, Write};

use anyhow::{Result, bail};
use inputs::store::journal::Mark;

use super::{FORGOTTEN, PrivateClone};
use crate::day::{self, Changes, Day, Files, Side};
use crate::git;

/// Lets a push update a clone on this machine, whose branch is checked out.
const INTO_CLONE: &str =
    "--receive-pack=git -c receive.denyCurrentBranch=updateInstead receive-pack";

/// Where the clone keeps the commit that was made last.
const MADE: &str = "refs/sync/made";

/// The changes for one commit.
#[derive(Default)]
pub struct Commit(Changes);

impl Commit {
    pub fn change(&mut self, day: &Day, before: &Side, after: &Side) {
        let files = |side: &Side| -> Files {
            let mut files = side.files(day);
            if !side.marks.is_empty() {
                files.insert(day.personal(FORGOTTEN), Mark::text_of(&side.marks).as_bytes().into());
            }
            files
        };
        self.0.extend(day::changes(&files(before), &files(after)));
    }

    /// In the language of `git fast-import`.
    fn write(&self, parent: Option<&str>, message: &str, to: &mut dyn Write) -> io::Result<()> {
        writeln!(to, "commit {MADE}\ncommitter scripts/sync <sync@localhost> now")?;
        writeln!(to, "data {}\n{message}", message.len())?;
        parent.map_or(Ok(()), |parent| writeln!(to, "from {parent}"))?;
        for (path, content) in &self.0 {
            let path = path.replace('\\', r"\\").replace('"', r#"\""#).replace('\n', r"\n");
            match content {
                Some(content) => {
                    writeln!(to, "M 100644 inline \"{path}\"\ndata {}", content.len())?;
                    to.write_all(content)?;
                }
                None => writeln!(to, "D \"{path}\"")?,
            }
        }
        Ok(())
    }
}

impl PrivateClone {
    /// Makes the `commit` after its `parent`, and returns its id. With no changes, that is the parent's.
    pub fn commit(
        &self,
        commit: &Commit,
        parent: Option<&str>,
        message: &str,
    ) -> Result<Option<String>> {
        if commit.0.is_empty() {
            return Ok(parent.map(String::from));
        }
        self.refuse_filters(commit.0.keys())?;
        let import = ["fast-import", "--quiet", "--date-format=now", "--depth=0"];
        git::output(&mut self.fed(&import, |to| commit.write(parent, message, to))?)?;
        self.git(&["rev-parse", MADE]).map(Some)
    }

    pub fn push(&self, commit: &str) -> Result<()> {
        let branch = format!("refs/heads/{}", self.branch);
        let is_local = self.addresses()?.iter().all(|address| address.folder().is_some());
        let mut push = git::command(&self.folder, &["push", "--quiet"]);
        push.args(is_local.then_some(INTO_CLONE)).args(["origin", &format!("{commit}:{branch}")]);
        let Err(refusal) = git::output(&mut push) else { return Ok(()) };

        let now = self.git(&["ls-remote", "origin", &branch]);
        if now.is_ok_and(|now| now.split_whitespace().next() != self.tip.as_deref()) {
            bail!(
                "the repository changed during this sync, so nothing was changed here: run this again"
            );
        }
        Err(refusal.context("cannot push, so nothing was changed here"))
    }
}
