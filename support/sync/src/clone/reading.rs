//! Reading a day as any commit has it.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdout, Stdio};

use anyhow::{Context, Result};
use inputs::layout::{DAYS, is_year};
use inputs::store::disk::within_limit;
use inputs::store::journal::Mark;
use itertools::Itertools;

use super::{FORGOTTEN, PrivateClone};
use crate::day::{Content, Day, Side};
use crate::git;
use crate::merge::in_repository;

/// A commit's files, by their paths.
pub(super) type Tree = BTreeMap<String, Blob>;

pub(super) struct Blob {
    id: String,
    size: u64,
    pub(super) is_link: bool,
}

impl PrivateClone {
    pub(super) fn tree(&self, commit: &str) -> Result<Tree> {
        let listing = self.git(&["ls-tree", "-r", "-z", "--long", commit])?;
        let blob = |entry: &str| -> Option<(String, Blob)> {
            let (about, path) = entry.split_once('\t')?;
            let (mode, _, id, size) = about.split_whitespace().collect_tuple()?;
            // A submodule has no size.
            let blob = Blob { id: id.into(), size: size.parse().ok()?, is_link: mode == "120000" };
            Some((path.into(), blob))
        };
        Ok(listing.split('\0').filter_map(blob).collect())
    }
}

/// The day that the file at `path` belongs to, if it is a working input or in a `personal/` folder.
pub(super) fn day_of(path: &str) -> Option<Day> {
    let (year, rest) = path.split_once("/day").filter(|(year, _)| is_year(year))?;
    let number = rest.split(['.', '/']).next()?.parse().ok().filter(|it| DAYS.contains(it))?;
    let day = Day { year: year.into(), number };
    (path == day.working_input() || path.starts_with(&day.personal(""))).then_some(day)
}

/// One `git cat-file` for all days.
pub struct Reader {
    /// By commit.
    trees: HashMap<String, Tree>,
    git: Child,
    replies: BufReader<ChildStdout>,
}

impl Reader {
    /// For these `commits` of the `clone`.
    pub fn new(clone: &PrivateClone, commits: &[&str]) -> Result<Self> {
        let trees = commits.iter().unique().map(|&it| Ok((it.into(), clone.tree(it)?)));
        let trees = trees.collect::<Result<_>>()?;
        let mut git = git::command(&clone.folder, &["cat-file", "--batch"]);
        let mut git = git.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let replies = BufReader::new(git.stdout.take().expect("it is piped"));
        Ok(Self { trees, git, replies })
    }

    /// Those that any of the commits has a file of.
    pub fn days(&self) -> BTreeSet<Day> {
        self.trees.values().flat_map(Tree::keys).filter_map(|path| day_of(path)).collect()
    }

    /// The `day` at each of two `commits`. A file that both have is read once.
    pub fn read(&mut self, day: &Day, commits: [Option<&str>; 2]) -> Result<[Side; 2]> {
        let (working, folder) = (day.working_input(), day.personal(""));
        let mut contents: HashMap<&str, Content> = HashMap::new();
        let mut sides = [Side::default(), Side::default()];
        for (side, commit) in sides.iter_mut().zip(commits) {
            let Some(tree) = commit.map(|commit| &self.trees[commit]) else { continue };
            let personal = tree.range(folder.clone()..).take_while(|it| it.0.starts_with(&folder));
            for (path, blob) in personal.chain(tree.get_key_value(&working)) {
                let name = path.strip_prefix(&folder);
                let is_hidden = path.contains("/.") && name != Some(FORGOTTEN);
                if is_hidden {
                    continue;
                }
                if !contents.contains_key(blob.id.as_str()) {
                    let content = fetch(&mut self.git, &mut self.replies, blob);
                    contents.insert(
                        &blob.id,
                        content.context(in_repository(path).display().to_string())?,
                    );
                }
                let content = contents[blob.id.as_str()].clone();
                match name {
                    None => side.working = Some(content),
                    Some(FORGOTTEN) => {
                        side.marks = Mark::all_in(&String::from_utf8_lossy(&content))
                    }
                    Some(name) => _ = side.personal.insert(name.into(), content),
                }
            }
        }
        Ok(sides)
    }
}

/// Git replies with a line, the content, and a line end.
fn fetch(git: &mut Child, replies: &mut BufReader<ChildStdout>, blob: &Blob) -> Result<Content> {
    within_limit(blob.size)?;
    git.stdin.as_ref().expect("it is piped").write_all(format!("{}\n", blob.id).as_bytes())?;
    let mut content = vec![0; blob.size as usize];
    replies.skip_until(b'\n')?;
    replies.read_exact(&mut content)?;
    replies.skip_until(b'\n')?;
    Ok(content.into())
}

impl Drop for Reader {
    fn drop(&mut self) {
        let _ = self.git.kill().and_then(|()| self.git.wait());
    }
}
