//! A helper is a crate that they depend on by path. It is copied into `helpers/`, so a clone has it.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use cargo_metadata::Dependency;
use fs_err as fs;
use toml_edit::DocumentMut;

use super::compare::{is_alike, relative};
use super::declaration::{self, Home};
use super::package::Crate;
use super::parcel::{self, Parcel};
use super::secrecy::Judge;
use crate::draft::Draft;
use crate::terminal::tell;
use crate::year::Year;
use crate::{disk, manifest};

pub const FOLDER: &str = "helpers";

pub struct Helpers<'a> {
    ours: &'a Crate,
    year: Year,
    judge: &'a Judge,
    /// Those that have been met, by their own folders.
    homes: BTreeMap<PathBuf, Home>,
    /// The files of them all.
    pub parcels: Vec<Parcel>,
}

impl<'a> Helpers<'a> {
    pub fn new(ours: &'a Crate, year: Year, judge: &'a Judge) -> Self {
        Self { ours, year, judge, homes: BTreeMap::new(), parcels: Vec::new() }
    }

    /// If the `dependency` is by path, this packs it and its own helpers, and tells where it goes.
    pub fn home_of(&mut self, dependency: &Dependency, draft: &Draft) -> Result<Option<Home>> {
        let Some(folder) = &dependency.path else { return Ok(None) };
        let folder = disk::real(folder.as_std_path())?;
        if let Ok(inside) = folder.strip_prefix(draft.root()) {
            return Ok(Some(Home { package: dependency.name.clone(), folder: inside.into() }));
        }
        if !self.homes.contains_key(&folder) {
            let packed = self.pack(&Crate::open(&folder)?, draft);
            packed.with_context(|| format!("cannot copy the dependency {}", dependency.name))?;
        }
        Ok(self.homes.get(&folder).cloned())
    }

    fn pack(&mut self, helper: &Crate, draft: &Draft) -> Result<()> {
        let (judge, from) =
            (self.judge.for_helper(helper, draft)?, helper.folder.join("Cargo.toml"));
        let cause = "your git ignores it, and without it no clone could load the workspace";
        ensure!(judge.sees(&from)?, "{}: {cause}", from.display());

        // Its name is not yet chosen, and any folder at that depth will do.
        let (nameless, src) =
            (Path::new(FOLDER).join("_"), relative(&helper.folder, &helper.src()));
        let mut parcels = parcel::pack(helper, &nameless, &src, &BTreeSet::new(), &judge)?;
        let home = self.choose_home(helper, &parcels, draft)?;
        for parcel in &mut parcels {
            if let Ok(inside) = parcel.to.strip_prefix(&nameless) {
                parcel.to = home.folder.join(inside);
            }
        }
        // Two helpers can depend on each other for their tests, so this one is known from here on.
        self.homes.insert(helper.folder.clone(), home.clone());

        let mut toml = standalone_manifest(helper, &home.package)?;
        for dependency in &helper.package.dependencies {
            let its_home = self.home_of(dependency, draft)?;
            declaration::declare(&mut toml, &home.folder, dependency, its_home.as_ref())?;
        }
        let (to, content) = (home.folder.join("Cargo.toml"), toml.to_string().into());
        self.parcels.extend(parcels.into_iter().chain([Parcel {
            from,
            to,
            content,
            secrecy: None,
        }]));
        Ok(())
    }

    /// A copy with the same code, or else a name that no package has or a year could have.
    fn choose_home(&self, helper: &Crate, parcels: &[Parcel], draft: &Draft) -> Result<Home> {
        let (name, place) = (helper.package.name.as_str(), helper.folder.display());
        for package in [name.into(), format!("my-{name}"), format!("{name}-{}", self.year.0)] {
            let folder = Path::new(FOLDER).join(&package);
            let is_a_year = package.strip_prefix("aoc").is_some_and(|n| n.parse::<u16>().is_ok());
            if is_a_year || self.homes.values().any(|home| home.package == package) {
                continue;
            }
            if draft.read(&folder.join("Cargo.toml"))?.is_none() {
                if !self.ours.members.contains(&package) {
                    tell("note", format!("{place} is copied to {}", folder.display()));
                    return Ok(Home { package, folder });
                }
            } else if has_same_code(helper, parcels, &folder, draft)? {
                tell("note", format!("{place} is already in {}", folder.display()));
                return Ok(Home { package, folder });
            } else {
                tell(
                    "warning",
                    format!("{} is not shared: it differs from {place}", folder.display()),
                );
            }
        }
        bail!("{place}: the workspace already has packages named like `{name}`, so rename this one")
    }
}

/// Whether the crate in `folder` has these `parcels` of the `helper`. A clone lacks the personal ones.
fn has_same_code(helper: &Crate, parcels: &[Parcel], folder: &Path, draft: &Draft) -> Result<bool> {
    for parcel in parcels {
        let Ok(inside) = parcel.from.strip_prefix(&helper.folder) else { continue };
        let copy = draft.read(&folder.join(inside))?;
        if !copy.map_or(parcel.secrecy.is_some(), |copy| is_alike(&copy, &parcel.content)) {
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
