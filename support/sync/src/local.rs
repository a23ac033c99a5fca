//! This machine's personal files.

use std::collections::BTreeSet;
use std::fs::File;
use std::path::{self, Path, PathBuf};
use std::time::UNIX_EPOCH;

use anyhow::{Context, Result, bail};
use inputs::layout::{self, ANSWERS, DAYS, Shelf, YearFolder};
use inputs::own::Kind;
use inputs::store::{Input, disk, git, journal};
use walkdir::WalkDir;

use crate::day::{self, Content, Day, Side};

/// The `inputs/` folder.
pub struct Local(pub PathBuf);

impl Local {
    /// All days of the years that it has.
    pub fn days(&self) -> Result<BTreeSet<Day>> {
        let years = layout::years(&self.0).with_context(|| self.0.display().to_string())?;
        let names = years.iter().filter_map(|year| year.0.file_name()?.to_str());
        Ok(names.flat_map(|year| DAYS.map(|number| Day { year: year.into(), number })).collect())
    }

    pub fn kind(&self, day: &Day, text: &str) -> Kind {
        Kind::of(text, &self.year(day), day.number)
    }

    pub fn read(&self, day: &Day) -> Result<Side> {
        let _lock = self.personal(day).exists().then(|| self.lock(day)).transpose()?;
        self.read_locked(day)
    }

    /// Fails if git would see any file with one of these `paths`.
    pub fn refuse_if_git_sees<'a>(&self, paths: impl Iterator<Item = &'a String>) -> Result<()> {
        let files = Vec::from_iter(paths.map(|path| self.0.join(path)));
        let cause = "git would see this personal file: have it ignore the file, and not track it";
        git::first_seen(&files)?.map_or(Ok(()), |file| bail!("{}: {cause}", file.display()))
    }

    /// Drops those marks from the journal that the repository has been told of, which were `read`.
    pub fn shorten_journal(&self, day: &Day, read: &Side) -> Result<()> {
        if !read.marks.is_empty() {
            let (_lock, folder) = (self.lock(day)?, self.personal(day));
            if let Some(later) = journal::read(&folder)?.strip_prefix(&read.marks[..]) {
                journal::write(&folder, later)?;
            }
        }
        Ok(())
    }

    /// Takes the `day` from `old` to `new`, unless it has changed since it was read.
    ///
    /// The repository has everything by now, so whatever a crash leaves missing comes back. But no
    /// answer may ever stand beside another text, so the answers file is emptied first if a text is
    /// replaced, and is written last.
    pub fn receive(&self, day: &Day, old: &Side, new: &Side) -> Result<()> {
        let (_lock, folder) = (self.lock(day)?, self.personal(day));
        let now = self.read_locked(day)?.files(day);
        if let Some(path) = day::changes(&old.files(day), &now).keys().next() {
            bail!("{}: it changed meanwhile, so run this again", self.0.join(path).display());
        }
        match &new.working {
            unchanged if *unchanged == old.working => {}
            Some(working) => self.write_working_input(day, working)?,
            None => disk::remove(&self.0.join(day.working_input()))?,
        }
        if old.personal == new.personal {
            return Ok(());
        }

        let mut texts = day::changes(&old.personal, &new.personal);
        texts.remove(ANSWERS);
        if texts.iter().any(|(name, content)| content.is_some() && old.personal.contains_key(name))
        {
            disk::write_or_remove(&folder.join(ANSWERS), b"")?;
        }
        for (name, content) in &texts {
            match content {
                Some(content) => disk::write(&folder.join(name), content)?,
                None => disk::remove(&folder.join(name))?,
            }
        }
        Ok(match new.personal.get(ANSWERS) {
            Some(answers) => disk::write(&folder.join(ANSWERS), answers),
            None => disk::write_or_remove(&folder.join(ANSWERS), b""),
        }?)
    }

    /// A file's time tells the runner which input the user saved last, so a sync does not move it on.
    fn write_working_input(&self, day: &Day, content: &[u8]) -> Result<()> {
        let file = self.0.join(day.working_input());
        let time = match Input::stored(&file)? {
            Some(old) if self.kind(day, &old.lossy()) == Kind::Own => {
                file.metadata()?.modified()?
            }
            _ => UNIX_EPOCH,
        };
        disk::write(&file, content)?;
        // Not every file system takes any time, and all that is at stake is a question about `-d`.
        let _ = File::options().write(true).open(&file).and_then(|file| file.set_modified(time));
        Ok(())
    }

    fn read_locked(&self, day: &Day) -> Result<Side> {
        let folder = self.personal(day);
        let mut side = Side {
            working: disk::read_stored(&self.0.join(day.working_input()))?.map(Content::from),
            marks: journal::read(&folder)?,
            ..Side::default()
        };
        if !folder.exists() {
            return Ok(side);
        }
        for path in shown_files(&folder)? {
            let name = path.strip_prefix(&folder)?.to_str();
            let name =
                name.with_context(|| format!("{}: the name is not UTF-8", path.display()))?;
            let name = name.replace(path::MAIN_SEPARATOR, "/");
            side.personal.extend(disk::read_stored(&path)?.map(|content| (name, content.into())));
        }
        Ok(side)
    }

    fn lock(&self, day: &Day) -> Result<File> {
        Ok(disk::lock(&self.year(day).shelf(day.number, Shelf::Shared))?)
    }

    fn personal(&self, day: &Day) -> PathBuf {
        self.year(day).shelf(day.number, Shelf::Personal)
    }

    fn year(&self, day: &Day) -> YearFolder {
        YearFolder::new(&self.0, &day.year)
    }
}

/// The files under `folder` that are not hidden. Links are followed, and a broken one is an error.
fn shown_files(folder: &Path) -> Result<Vec<PathBuf>> {
    let is_hidden =
        |path: &Path| path.file_name().is_some_and(|it| it.as_encoded_bytes()[0] == b'.');
    let mut files = Vec::new();
    for entry in
        WalkDir::new(folder).follow_links(true).into_iter().filter_entry(|it| !is_hidden(it.path()))
    {
        match entry {
            Ok(entry) if entry.file_type().is_dir() => {}
            Ok(entry) => files.push(entry.into_path()),
            // An editor's lock is a hidden link to nothing.
            Err(error) if error.path().is_some_and(is_hidden) => {}
            Err(error) => {
                error.path().map_or(Ok(()), disk::no_broken_link)?;
                return Err(error.into());
            }
        }
    }
    Ok(files)
}
