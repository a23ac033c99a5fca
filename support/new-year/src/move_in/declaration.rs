//! A dependency as a line of a manifest.
//!
//! `cargo add` would write it too, but refuses some features that Cargo itself resolves.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use cargo_metadata::semver::VersionReq;
use cargo_metadata::{Dependency, DependencyKind};
use toml_edit::{DocumentMut, InlineTable, Item, TableLike, Value};

use super::compare::relative;
use crate::{disk, manifest};

/// Where a dependency by path is in the workspace.
#[derive(Clone)]
pub struct Home {
    pub package: String,
    /// From the root of the workspace.
    pub folder: PathBuf,
}

/// What the manifest calls it.
pub fn key(dependency: &Dependency) -> &str {
    dependency.rename.as_ref().unwrap_or(&dependency.name)
}

/// The table that lists dependencies of this one's kind and platform.
pub fn section<'a>(
    toml: &'a mut DocumentMut,
    dependency: &Dependency,
) -> Result<&'a mut dyn TableLike> {
    let kind = match dependency.kind {
        DependencyKind::Development => "dev-dependencies",
        DependencyKind::Build => "build-dependencies",
        _ => "dependencies",
    };
    match &dependency.target {
        Some(platform) => manifest::table(toml, &["target", &platform.to_string(), kind]),
        None => manifest::table(toml, &[kind]),
    }
}

/// Writes the `dependency` into the manifest of the crate in `folder`. One by path has a `home`.
pub fn declare(
    toml: &mut DocumentMut,
    folder: &Path,
    dependency: &Dependency,
    home: Option<&Home>,
) -> Result<()> {
    let Dependency { name, req, source, registry, features, .. } = dependency;
    let cure = "add it to the year by hand first";
    ensure!(registry.is_none() || home.is_some(), "{name} is from another registry, so {cure}");

    let mut line = InlineTable::new();
    let package = home.map_or(name, |home| &home.package);
    if package != key(dependency) {
        line.insert("package", package.into());
    }
    if let Some(home) = home {
        line.insert("path", disk::slashed(&relative(folder, &home.folder)).into());
    } else if let Some(git) = source.as_ref().and_then(|source| source.repr.strip_prefix("git+")) {
        // Such as `URL?tag=v1`.
        let (url, query) = git.split_once('?').unwrap_or((git, ""));
        line.insert("git", url.into());
        line.extend(form_urlencoded::parse(query.as_bytes()).into_owned());
    } else {
        line.insert("version", requirement(req).into());
    }
    if !dependency.uses_default_features {
        line.insert("default-features", false.into());
    }
    if !features.is_empty() {
        manifest::extend(&mut line, "features", features)?;
    }
    if dependency.optional {
        line.insert("optional", true.into());
    }
    section(toml, dependency)?.insert(key(dependency), shortest(line));
    Ok(())
}

/// The `dependency` as the manifest has it, in whichever way that spells it.
pub fn line_of(toml: &mut DocumentMut, dependency: &Dependency) -> Result<InlineTable> {
    let item = section(toml, dependency)?.get(key(dependency)).cloned().unwrap_or_default();
    let mut line = match item.into_value() {
        Ok(Value::InlineTable(line)) => line,
        version => version.into_iter().map(|version| ("version", version)).collect(),
    };
    line.set_dotted(false);
    Ok(line)
}

/// A line with nothing but a version is only that.
pub fn shortest(mut line: InlineTable) -> Item {
    line.fmt();
    match line.get("version").and_then(Value::as_str) {
        Some(version) if line.len() == 1 => version.into(),
        _ => line.into(),
    }
}

/// As people write it: `1.2`, and not `^1.2`.
pub fn requirement(req: &VersionReq) -> String {
    req.to_string().trim_start_matches('^').into()
}
