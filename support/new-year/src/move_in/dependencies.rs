//! Gives the year their dependencies.

use std::path::Path;

use anyhow::{Result, bail};
use cargo_metadata::{Dependency, DependencyKind};
use toml_edit::DocumentMut;

use super::declaration::{self, key, line_of, requirement, section, shortest};
use super::features;
use super::helpers::{self, Helpers};
use super::package::Crate;
use crate::draft::Draft;
use crate::manifest;
use crate::terminal::tell;
use crate::year::Year;

/// Every year has these, in the version that `cargo aoc` needs.
pub const MACROS: [&str; 2] = ["aoc-runner", "aoc-runner-derive"];

/// What a year calls our `runner` if they have one of their own.
const RUNNER_ALIAS: &str = "workspace_runner";

/// Adds their dependencies and features to our manifest.
pub fn take_over(
    theirs: &Crate,
    ours: &Crate,
    year: Year,
    helpers: &mut Helpers,
    draft: &mut Draft,
) -> Result<()> {
    let file = year.manifest();
    let mut toml = manifest::parse(&file, &draft.read(&file)?.unwrap_or_default())?;
    features::take_over(&theirs.package, &mut toml)?;

    let wanted = theirs.package.dependencies.iter();
    let wanted =
        wanted.filter(|it| it.kind != DependencyKind::Build && !MACROS.contains(&&*it.name));
    let mut existing = ours.package.dependencies.clone();
    for new in wanted.map(|it| features::with_defaults(it, &theirs.package)) {
        let name = name_in_code(&new)?;
        let namesakes = existing.iter().filter(|old| key(old).replace('-', "_") == name);
        let closest = namesakes.max_by_key(|old| (old.kind == new.kind, old.target == new.target));
        let mut is_optional = new.optional;
        match closest.cloned() {
            Some(old) if is_same_crate(&old, &new, draft) => {
                is_optional &= old.optional || old.kind != new.kind;
                share(&mut toml, &old, &new, is_optional)?;
            }
            Some(old) if !ours.days().is_empty() || old.kind == DependencyKind::Build => bail!(
                "{} already has a dependency named `{name}`, so rename yours. In {}, list it as \
                 `my_{name} = {{ package = \"{}\", … }}`, and in your code write `my_{name}::`",
                year.name(),
                theirs.package.manifest_path,
                new.name
            ),
            namesake => {
                if let Some(old) = namesake {
                    for old in existing.extract_if(.., |it| key(it) == key(&old)) {
                        give_way(&mut toml, &old, year, draft)?;
                    }
                }
                let home = helpers.home_of(&new, draft)?;
                declaration::declare(&mut toml, &year.folder(), &new, home.as_ref())?;
            }
        }
        if new.kind == DependencyKind::Normal && !is_optional {
            features::forget_optional(key(&new), &mut toml)?;
        }
    }
    draft.write(&file, toml.to_string())
}

fn name_in_code(dependency: &Dependency) -> Result<String> {
    Ok(match (&dependency.rename, &dependency.path) {
        (None, Some(folder)) => Crate::open(folder.as_std_path())?.target.name,
        _ => key(dependency).replace('-', "_"),
    })
}

/// Whether the year's `old` dependency can stand for their `new` one, if perhaps in another version.
fn is_same_crate(old: &Dependency, new: &Dependency, draft: &Draft) -> bool {
    let (Some(old_folder), Some(new_folder)) = (&old.path, &new.path) else {
        return old.name == new.name && old.path == new.path;
    };
    old_folder.as_std_path().strip_prefix(draft.copy()).is_ok_and(|inside| {
        inside.starts_with(helpers::FOLDER) || draft.root().join(inside) == *new_folder
    })
}

/// Keeps the year's `old` dependency, and gives it what their `new` one has besides.
fn share(toml: &mut DocumentMut, old: &Dependency, new: &Dependency, optional: bool) -> Result<()> {
    if old.path.is_some() {
        tell("warning", format!("the year keeps its own {}, even if yours has changed", key(old)));
    } else if (&old.req, &old.source) != (&new.req, &new.source) {
        tell("warning", format!("the year keeps its own {} {}", old.name, requirement(&old.req)));
    }
    let mut features = new.features.clone();
    features.extend(
        (new.uses_default_features && !old.uses_default_features).then(|| "default".into()),
    );
    features.retain(|feature| !old.features.contains(feature));
    if (old.kind, &old.target, old.optional) == (new.kind, &new.target, optional)
        && features.is_empty()
    {
        return Ok(());
    }

    let mut line = line_of(toml, old)?;
    if !features.is_empty() {
        manifest::extend(&mut line, "features", &features)?;
    }
    line.remove("optional");
    line.extend(optional.then_some(("optional", true)));
    section(toml, new)?.insert(key(old), shortest(line));
    Ok(())
}

/// Frees the name of an empty year's `old` dependency. The year's program cannot do without
/// `runner`, so that stays under another name.
fn give_way(toml: &mut DocumentMut, old: &Dependency, year: Year, draft: &mut Draft) -> Result<()> {
    section(toml, old)?.remove(key(old));
    let Some(folder) = old.path.as_ref().filter(|_| key(old) == "runner") else { return Ok(()) };

    let folder = folder.as_std_path().strip_prefix(draft.copy())?.to_owned();
    let home = declaration::Home { package: old.name.clone(), folder };
    let mut alias = old.clone();
    alias.rename = Some(RUNNER_ALIAS.into());
    declaration::declare(toml, &year.folder(), &alias, Some(&home))?;
    if old.kind == DependencyKind::Normal {
        let features = manifest::table(toml, &["features"])?;
        let cli = features.get_mut("cli").and_then(|cli| cli.as_array_mut());
        cli.into_iter().for_each(|cli| cli.retain(|entry| entry.as_str() != Some("dep:runner")));
        manifest::extend(features, "cli", &[format!("dep:{RUNNER_ALIAS}")])?;
        for program in ["src/main.rs", "tests/known_answers.rs"].map(Path::new) {
            let file = year.folder().join(program);
            let mut text = draft.read(&file)?.unwrap_or_default();
            text.extend(format!("\nextern crate {RUNNER_ALIAS} as runner;\n").bytes());
            draft.write(&file, text)?;
        }
    }
    Ok(())
}
