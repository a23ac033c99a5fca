//! Proves that the year compiles, and finds the edition and the versions with which it does.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Result, bail};
use cargo_metadata::Edition::{self, E2015, E2018, E2021, E2024};
use toml_edit::{ArrayOfTables, Item, Table};

use super::package::Crate;
use crate::draft::{Draft, LOCK_FILE};
use crate::terminal::tell;
use crate::year::Year;
use crate::{disk, manifest};

/// The compiler's code for `#![feature(…)]` on stable Rust.
const NEEDS_NIGHTLY: &str = "error[E0554]";

/// `cargo aoc` reads no lock file and takes the newest versions, so those are tried first. Their
/// own lock file is the cure for a version that was yanked, or one that broke their code.
pub fn prove(theirs: &Crate, ours: &Crate, year: Year, draft: &mut Draft) -> Result<()> {
    tell("note", format!("building {}", year.name()));
    let (our_lock, their_lock) =
        (draft.read(Path::new(LOCK_FILE))?, theirs.workspace.join(LOCK_FILE));
    let Err(error) = choose_edition(theirs, ours, year, draft) else { return Ok(()) };
    if error.is::<NeedsNightly>() || !their_lock.is_file() {
        return Err(error);
    }

    tell("note", format!("that failed, so building with the versions in {}", their_lock.display()));
    draft.write(Path::new(LOCK_FILE), our_lock.unwrap_or_default())?;
    add_versions(&their_lock, draft)?;
    choose_edition(theirs, ours, year, draft).map_err(|_| error)?;
    tell(
        "warning",
        "the year needs those versions, and `cargo aoc` ignores them: use `cargo solve`",
    );
    Ok(())
}

#[derive(Debug, thiserror::Error)]
#[error(
    "this year needs nightly Rust:{0}\n\
     To use that for all years, run `rustup override set nightly` at the root of this workspace, \
     and move the year in again."
)]
struct NeedsNightly(String);

/// A crate has one edition. An empty year takes theirs. One with days keeps its own if their days
/// compile in that, and otherwise goes towards theirs until all do.
fn choose_edition(theirs: &Crate, ours: &Crate, year: Year, draft: &mut Draft) -> Result<()> {
    draft.update_lock()?;
    let (old, new) = (ours.package.edition, theirs.package.edition);
    let mut editions = vec![E2015, E2018, E2021, E2024];
    editions.retain(|edition| (old.min(new)..=old.max(new)).contains(edition));
    if old > new {
        editions.reverse();
    }
    if ours.days().is_empty() {
        editions = vec![new];
    }

    let mut failures: BTreeMap<Edition, String> = BTreeMap::new();
    // Unit tests that were already broken are no reason to refuse the days.
    for with_tests in [true, false] {
        for &edition in &editions {
            let unchanged = draft.read(&year.manifest())?.unwrap_or_default();
            if edition != old {
                set_edition(edition, year, draft)?;
            }
            let Some(errors) = errors(year, with_tests, draft)? else {
                if edition != old {
                    tell("note", format!("{} is in edition {edition}", year.name()));
                }
                if !with_tests {
                    warn_of_tests(&failures[&edition]);
                }
                return Ok(());
            };
            if errors.contains(NEEDS_NIGHTLY) && !with_tests {
                bail!(NeedsNightly(errors));
            }
            draft.write(&year.manifest(), unchanged)?;
            failures.insert(edition, errors);
        }
    }
    let report =
        failures.iter().map(|(edition, errors)| format!("\nIn edition {edition}:{errors}"));
    let mut cure = "If a day is unfinished, comment out its `mod` line in your crate.".to_owned();
    if editions.len() > 1 {
        cure += "\nA year has one edition, and takes yours once its own days are removed: \
                 see docs/your-own.md.";
    }
    bail!("the days do not compile{}\n{cure}", String::from_iter(report))
}

fn warn_of_tests(errors: &str) {
    let first = errors.lines().find(|line| !line.is_empty()).unwrap_or_default();
    let cure = "Until they do, `cargo test --test known_answers` checks the answers";
    tell("warning", format!("the days compile, but their tests do not. {cure}:\n{first}"));
}

fn set_edition(edition: Edition, year: Year, draft: &mut Draft) -> Result<()> {
    draft.edit(&year.manifest(), |toml| {
        manifest::table(toml, &["package"])?.insert("edition", edition.as_str().into());
        Ok(())
    })
}

/// What the compiler says, if the year does not compile.
fn errors(year: Year, with_tests: bool, draft: &Draft) -> Result<Option<String>> {
    // The copy shares the checkout's build, for the libraries. Cargo would also take a package of
    // the copy for its twin in the checkout, and reuse it there, unless their profiles differ.
    let packages = Crate::open(&draft.copy().join(year.folder()))?.members;
    let profile = |name| format!("--config=profile.dev.package.{name}.codegen-units=7");
    let profiles: Vec<String> = packages.iter().map(profile).collect();

    let name = year.name();
    let mut check = vec!["check", "--message-format=short", "--package", &name, "--lib", "--bins"];
    check.extend(with_tests.then_some("--tests"));
    check.extend(profiles.iter().map(String::as_str));
    draft.cargo(&check)
}

/// Adds to our lock file what `their_lock` has from registries and git. Cargo prefers a version that
/// it finds there, and drops those that it does not use.
fn add_versions(their_lock: &Path, draft: &mut Draft) -> Result<()> {
    let theirs = manifest::parse(their_lock, &disk::read(their_lock)?)?;
    let id = |package: &Table| -> Option<String> {
        let [name, version, source] =
            ["name", "version", "source"].map(|key| package.get(key)?.as_str());
        Some(format!("{} {} ({})", name?, version?, source?))
    };
    draft.edit(Path::new(LOCK_FILE), |ours| {
        let ours = ours.entry("package").or_insert(ArrayOfTables::new().into());
        let Some(ours) = ours.as_array_of_tables_mut() else { bail!("expected [[package]]") };
        for package in
            theirs.get("package").and_then(Item::as_array_of_tables).into_iter().flatten()
        {
            let Some(new) = id(package) else { continue };
            if ours.iter().all(|old| id(old).as_ref() != Some(&new)) {
                let mut package = package.clone();
                package.remove("dependencies");
                // The first format kept checksums in a table of their own.
                let checksum =
                    theirs.get("metadata").and_then(|it| it.get(format!("checksum {new}")));
                let checksum = checksum.and_then(Item::as_str).filter(|&sum| sum != "<none>");
                package.extend(checksum.map(|checksum| ("checksum", checksum)));
                ours.push(package);
            }
        }
        Ok(())
    })
}
