//! Names what does not move in and may matter, each thing with its cure.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::Result;
use cargo_metadata::Source;
use fs_err as fs;
use toml_edit::{DocumentMut, Item};

use super::dependencies::MACROS;
use super::package::Crate;
use crate::{disk, manifest};

const CONFIGURATION: &str = ".cargo/config.toml";

/// One sentence for each such thing of `theirs`, unless the workspace at `root` has it too.
pub fn find(theirs: &Crate, root: &Path) -> Result<Vec<String>> {
    let file = theirs.workspace.join("Cargo.toml");
    let (toml, place) = (toml_or_empty(&file)?, file.display());
    let mut things = settings_files(theirs, root)?;

    let ours =
        [toml_or_empty(&root.join("Cargo.toml"))?, toml_or_empty(&root.join(CONFIGURATION))?];
    for (source, patches) in entries(toml.get("patch")) {
        for (name, _) in entries(Some(patches)) {
            if !ours
                .iter()
                .any(|ours| ours.get("patch").and_then(|it| it.get(source)?.get(name)).is_some())
            {
                things.push(format!(
                    "the [patch] of {name} in {place} is left behind. If you need it, copy it to \
                     {CONFIGURATION}, with any `path` starting from the root of this workspace"
                ));
            }
        }
    }

    let profiles = entries(toml.get("profile"));
    let checks = |on| {
        profiles.iter().any(|(_, it)| it.get("overflow-checks").and_then(Item::as_bool) == Some(on))
    };
    if checks(true) {
        let cure = "`cargo solve` has those checks, and `cargo aoc` does not";
        things.push(format!("`overflow-checks = true` in {place} is left behind. {cure}"));
    }
    if checks(false) {
        let cure =
            "If a day relies on wrapping, use `cargo run --release --` and `cargo test --release`";
        things.push(format!("`overflow-checks = false` in {place} is left behind. {cure}"));
    }

    things.extend(forks(theirs));
    things.extend(targets(theirs));
    Ok(things)
}

/// Their own copies of cargo-aoc's crates.
fn forks(theirs: &Crate) -> impl Iterator<Item = String> {
    let macros = theirs.package.dependencies.iter().filter(|it| MACROS.contains(&&*it.name));
    macros.filter(|it| !it.source.as_ref().is_some_and(Source::is_crates_io)).map(|fork| {
        let cure = "The year has the published one, which `cargo aoc` needs";
        format!("your own copy of {} is left behind. {cure}", fork.name)
    })
}

/// Their build script, and in one list their other programs, tests and benchmarks.
fn targets(theirs: &Crate) -> Vec<String> {
    let (mut things, mut list) = (Vec::new(), String::new());
    for target in theirs.other_targets().filter(|it| it.src_path != theirs.src().join("main.rs")) {
        if target.is_custom_build() {
            let cure = "If the days need it, do its work in the year's own build.rs";
            things.push(format!("{} is left behind. {cure}", target.src_path));
        } else {
            list += &format!("\n  {}", target.src_path);
        }
    }
    if !list.is_empty() {
        let cure = "To keep one, copy it into the year, and use the year's name for the crate";
        things.push(format!("these files are left behind. {cure}:{list}"));
    }
    things
}

/// The files that set up Rust or Cargo in their folder, and do not reach the workspace at `root`.
fn settings_files(theirs: &Crate, root: &Path) -> Result<Vec<String>> {
    let cargo_home = env::var_os("CARGO_HOME").map(PathBuf::from);
    let mut things = Vec::new();
    for folder in theirs.folder.ancestors().take_while(|folder| !root.starts_with(folder)) {
        for (name, cure) in [
            ("rust-toolchain.toml", "copy it to the root of this workspace, for all years"),
            ("rust-toolchain", "copy it to the root of this workspace, for all years"),
            (CONFIGURATION, "add its settings to ours"),
        ] {
            let file = folder.join(name);
            let is_global = cargo_home.as_ref().is_some_and(|home| file.starts_with(home));
            if file.is_file()
                && !is_global
                && disk::read_if_there(&root.join(name))? != Some(fs::read(&file)?)
            {
                things.push(format!("{} is left behind. If you need it, {cure}", file.display()));
            }
        }
    }
    Ok(things)
}

fn toml_or_empty(file: &Path) -> Result<DocumentMut> {
    manifest::parse(file, &disk::read_if_there(file)?.unwrap_or_default())
}

fn entries(table: Option<&Item>) -> Vec<(&str, &Item)> {
    table.and_then(Item::as_table_like).map(|table| table.iter().collect()).unwrap_or_default()
}
