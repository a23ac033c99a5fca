//! A helper is a crate that they depend on by path. It is copied into `helpers/`, so a clone has it.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use cargo_metadata::Dependency;
use fs_err as fs;
use inputs::text::is_same;
use toml_edit::DocumentMut;

use super::declaration::{declare, key};
use super::files::{self, FileCopy};
use super::package::Crate;
use super::personal::PrivacyCheck;
use crate::draft::Draft;
use crate::manifest;
use crate::terminal::tell;
use crate::year::Year;

pub const FOLDER: &str = "helpers";

pub struct Helpers<'a> {
    ours: &'a Crate,
    year: Year,
    privacy: &'a PrivacyCheck<'a>,
    /// For the folder of each that has been met, the name of its copy's package and folder.
    names: BTreeMap<PathBuf, String>,
    /// The files of them all.
    pub copies: Vec<FileCopy>,
}

impl<'a> Helpers<'a> {
    pub fn new(ours: &'a Crate, year: Year, privacy: &'a PrivacyCheck) -> Self {
        Self { ours, year, privacy, names: BTreeMap::new(), copies: Vec::new() }
    }

    /// Their `dependency` as it is in the draft. One by path is copied, with its own helpers.
    pub fn relocate(&mut self, dependency: &Dependency, draft: &Draft) -> Result<Dependency> {
        let mut moved = dependency.clone();
        let Some(folder) = &dependency.path else { return Ok(moved) };
        let name = Crate::open(folder.as_std_path()).and_then(|helper| self.copy(&helper, draft));
        moved.name = name.with_context(|| format!("cannot copy {}", dependency.name))?;
        moved.rename = Some(key(dependency).into());
        moved.path = Some(draft.copy().join(FOLDER).join(&moved.name).try_into()?);
        Ok(moved)
    }

    /// Copies the `helper`, once. Returns the name of the copy.
    fn copy(&mut self, helper: &Crate, draft: &Draft) -> Result<String> {
        if let Some(name) = self.names.get(&helper.folder) {
            return Ok(name.clone());
        }
        let privacy = self.privacy.for_helper(helper, draft)?;
        let from = helper.folder.join("Cargo.toml");
        let cause = "your git ignores it, and without it no clone could load the workspace";
        ensure!(privacy.git_sees(&from)?, "{}: {cause}", from.display());

        let src = helper.name_of(&helper.src());
        let mut copies = files::of_crate(helper, &src, &BTreeSet::new(), &privacy)?;
        let name = self.choose_name(helper, &copies, draft)?;
        // Two helpers can depend on each other for their tests, so this one is known from here on.
        self.names.insert(helper.folder.clone(), name.clone());

        let folder = Path::new(FOLDER).join(&name);
        let mut toml = standalone_manifest(helper, &name)?;
        for dependency in &helper.package.dependencies {
            declare(&mut toml, &draft.copy().join(&folder), &self.relocate(dependency, draft)?)?;
        }
        let (to, content) = ("Cargo.toml".into(), toml.to_string().into());
        copies.push(FileCopy { from, to, content, is_personal: false });
        copies.iter_mut().try_for_each(|copy| copy.put_under(&folder))?;
        self.copies.extend(copies);
        Ok(name)
    }

    /// That of a copy with the same code, or else one that no package has or a year could have.
    fn choose_name(&self, helper: &Crate, copies: &[FileCopy], draft: &Draft) -> Result<String> {
        let (own, place) = (helper.package.name.as_str(), helper.folder.display());
        for name in [own.into(), format!("my-{own}"), format!("{own}-{}", self.year.0)] {
            let folder = Path::new(FOLDER).join(&name);
            let is_a_year = name.strip_prefix("aoc").is_some_and(|n| n.parse::<u16>().is_ok());
            if is_a_year || self.names.values().any(|taken| *taken == name) {
                continue;
            }
            if draft.read(&folder.join("Cargo.toml"))?.is_none() {
                if !self.ours.members.contains(&name) {
                    tell("note", format!("{place} is copied to {FOLDER}/{name}"));
                    return Ok(name);
                }
            } else if has_same_code(copies, &folder, draft)? {
                tell("note", format!("{place} is already in {FOLDER}/{name}"));
                return Ok(name);
            } else {
                tell("warning", format!("{FOLDER}/{name} is not shared: it differs from {place}"));
            }
        }
        bail!("{place}: the workspace already has packages named like `{own}`, so rename this one")
    }
}

/// Whether the crate in `folder` has these `copies` already. A clone lacks the personal ones.
fn has_same_code(copies: &[FileCopy], folder: &Path, draft: &Draft) -> Result<bool> {
    for copy in copies.iter().filter(|copy| !copy.to.starts_with("..")) {
        let old = draft.read(&folder.join(&copy.to))?;
        if !old.map_or(copy.is_personal, |old| is_same(&old, &copy.content)) {
            return Ok(false);
        }
    }
    Ok(true)
}

/// The helper's manifest for a package of this `name`. It has no dependencies, no target but the
/// library, and nothing that belongs to a workspace or is inherited from one.
fn standalone_manifest(helper: &Crate, name: &str) -> Result<DocumentMut> {
    let file = helper.package.manifest_path.as_std_path();
    let mut toml = manifest::parse(file, &fs::read(file)?)?;
    let inherits = |item: &toml_edit::Item| item.get("workspace").is_some();
    toml.retain(|key, item| {
        matches!(key, "package" | "lib" | "features" | "lints") && !inherits(item)
    });

    let package = manifest::table(&mut toml, &["package"])?;
    let inherited =
        package.iter().filter(|(_, item)| inherits(item)).map(|(key, _)| key.to_owned());
    let unwanted = ["workspace", "resolver", "default-run"].map(String::from);
    for key in inherited.chain(unwanted).collect::<Vec<_>>() {
        package.remove(&key);
    }
    package.insert("name", name.into());
    package.insert("version", helper.package.version.to_string().into());
    package.insert("edition", helper.package.edition.as_str().into());
    if name != helper.package.name.as_str() {
        manifest::table(&mut toml, &["lib"])?.insert("name", helper.target.name.as_str().into());
    }
    Ok(toml)
}
