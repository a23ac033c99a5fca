//! Gives the year their dependencies.

use anyhow::{Result, bail};
use cargo_metadata::{Dependency, DependencyKind};
use toml_edit::DocumentMut;

use super::declaration::{declare, key, requirement, section};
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
pub fn add_to_year(
    theirs: &Crate,
    ours: &Crate,
    year: Year,
    helpers: &mut Helpers,
    draft: &mut Draft,
) -> Result<()> {
    let (file, folder) = (year.manifest(), &ours.folder);
    let mut toml = manifest::parse(&file, &draft.read(&file)?.unwrap_or_default())?;
    features::add_to_year(&theirs.package, &mut toml)?;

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
                let mut shared = merged(&old, &new);
                shared.optional = is_optional;
                if shared != old {
                    declare(&mut toml, folder, &shared)?;
                }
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
                        section(&mut toml, &old)?.remove(key(&old));
                        if key(&old) == "runner" {
                            rename_runner(&mut toml, old, year, draft)?;
                        }
                    }
                }
                declare(&mut toml, folder, &helpers.relocate(&new, draft)?)?;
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
    match (&old.path, &new.path) {
        (Some(folder), Some(_)) => folder.starts_with(draft.copy().join(helpers::FOLDER)),
        _ => old.name == new.name && old.path == new.path,
    }
}

/// The year's `old` dependency, with the kind, platform and features of their `new` one.
fn merged(old: &Dependency, new: &Dependency) -> Dependency {
    if old.path.is_some() {
        tell("warning", format!("the year keeps its own {}, even if yours has changed", key(old)));
    } else if (&old.req, &old.source) != (&new.req, &new.source) {
        let (name, [kept, theirs]) = (&old.name, [&old.req, &new.req].map(requirement));
        tell("warning", format!("the year keeps its own {name} {kept}, where you had {theirs}"));
    }
    let mut merged = old.clone();
    (merged.kind, merged.target) = (new.kind, new.target.clone());
    merged.uses_default_features |= new.uses_default_features;
    merged.features.extend(new.features.iter().filter(|it| !old.features.contains(it)).cloned());
    merged
}

/// An empty year gives up a name that they use, but its program cannot do without our `runner`.
fn rename_runner(
    toml: &mut DocumentMut,
    mut runner: Dependency,
    year: Year,
    draft: &mut Draft,
) -> Result<()> {
    runner.rename = Some(RUNNER_ALIAS.into());
    declare(toml, &draft.copy().join(year.folder()), &runner)?;
    if runner.kind == DependencyKind::Normal {
        let features = manifest::table(toml, &["features"])?;
        let cli = features.get_mut("cli").and_then(|cli| cli.as_array_mut());
        cli.into_iter().for_each(|cli| cli.retain(|entry| entry.as_str() != Some("dep:runner")));
        manifest::extend(features, "cli", &[format!("dep:{RUNNER_ALIAS}")])?;
        for program in ["src/main.rs", "tests/known_answers.rs"] {
            let file = year.folder().join(program);
            let mut text = draft.read(&file)?.unwrap_or_default();
            text.extend(format!("\nextern crate {RUNNER_ALIAS} as runner;\n").bytes());
            draft.write(&file, text)?;
        }
    }
    Ok(())
}
