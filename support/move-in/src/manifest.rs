//! Gives the year their dependencies and features.

use std::process::Command;

use anyhow::{Context, Result, bail, ensure};
use cargo_metadata::{Dependency, DependencyKind};
use toml_edit::{Array, DocumentMut};

use crate::disk::{read, write};
use crate::package::Crate;
use crate::tell;

/// Every year has these, in the version that `cargo aoc` needs.
const MACROS: [&str; 2] = ["aoc-runner", "aoc-runner-derive"];

/// Adds to our manifest what their `code` needs of theirs.
pub fn take_over(theirs: &Crate, ours: &Crate, code: &str) -> Result<()> {
    for dependency in &theirs.package.dependencies {
        if dependency.kind != DependencyKind::Build && !MACROS.contains(&&*dependency.name) {
            let name = &dependency.name;
            add(dependency, ours).with_context(|| format!("cannot add the dependency {name}"))?;
        }
    }
    edit(ours, |manifest| {
        for (feature, enabled) in &theirs.package.features {
            let list = manifest["features"][feature].or_insert(Array::new().into());
            let Some(list) = list.as_array_mut() else { continue };
            for entry in enabled {
                if list.iter().all(|old| old.as_str() != Some(entry)) {
                    list.push(entry);
                }
            }
        }
        let old_name = &theirs.library.name;
        if *old_name != ours.library.name && code.contains(&format!("{old_name}::")) {
            manifest["lib"]["doctest"] = false.into();
            tell("note", format!("turned doctests off, since they call the crate `{old_name}`"));
        }
    })
}

/// Makes a `change` to the manifest of `ours` that Cargo has no command for.
pub fn edit(ours: &Crate, change: impl FnOnce(&mut DocumentMut)) -> Result<()> {
    let file = ours.package.manifest_path.as_std_path();
    let mut manifest: DocumentMut = read(file)?.parse()?;
    change(&mut manifest);
    write(file, manifest.to_string())
}

fn add(new: &Dependency, ours: &Crate) -> Result<()> {
    let key = |dependency: &Dependency| {
        let Dependency { name, rename, kind, target, .. } = dependency.clone();
        (rename.unwrap_or(name), kind, target)
    };
    let old = ours.package.dependencies.iter().find(|old| key(old) == key(new));

    let mut add = Command::new("cargo");
    add.args(["add", "--quiet", "--package", &ours.package.name]);
    match old {
        Some(old) => {
            add.arg(&old.name);
            if (&old.req, &old.path) != (&new.req, &new.path) {
                tell("warning", format!("the year keeps its own {} {}", old.name, old.req));
            }
        }
        None => {
            add.args(source(new)?);
            add.args((!new.uses_default_features).then_some("--no-default-features"));
        }
    }
    add.args(new.rename.iter().map(|name| format!("--rename={name}")));
    add.args(new.features.iter().map(|feature| format!("--features={feature}")));
    add.args(new.target.iter().map(|target| format!("--target={target}")));
    add.arg(match new.kind {
        DependencyKind::Development => "--dev",
        _ if new.optional && old.is_none_or(|old| old.optional) => "--optional",
        _ => "--no-optional",
    });
    let output = add.output()?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr).trim_end());
    Ok(())
}

/// The arguments that tell `cargo add` where to find a dependency.
fn source(dependency: &Dependency) -> Result<Vec<String>> {
    let Dependency { name, req, source, path, registry, .. } = dependency;
    let git = source.as_ref().and_then(|source| source.repr.strip_prefix("git+"));
    Ok(match (path, git, registry) {
        (Some(path), ..) => {
            tell("warning", format!("{name} stays in {path}, so a clone cannot build the year"));
            vec![format!("--path={path}")]
        }
        // Such as `URL?tag=v1`, where the query is also an option of `cargo add`.
        (_, Some(git), _) => {
            let options = format!("git={git}");
            options.split('?').map(|option| format!("--{option}")).chain([name.clone()]).collect()
        }
        (.., Some(_)) => bail!("it is from another registry, so add it to the year by hand first"),
        _ => vec![format!("{name}@{}", req.to_string().trim_start_matches('^'))],
    })
}
