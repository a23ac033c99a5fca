//! A dependency as a line of a manifest.
//!
//! `cargo add` would write it too, but refuses some features that Cargo itself resolves.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use cargo_metadata::semver::VersionReq;
use cargo_metadata::{Dependency, DependencyKind};
use pathdiff::diff_paths;
use toml_edit::{DocumentMut, InlineTable, TableLike, Value};

use crate::{disk, manifest};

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

/// Writes the `dependency` into the manifest of the crate in `folder`, which is absolute.
pub fn declare(toml: &mut DocumentMut, folder: &Path, dependency: &Dependency) -> Result<()> {
    let Dependency { name, req, source, registry, features, path, .. } = dependency;
    let cure = "add it to the year by hand first";
    ensure!(registry.is_none() || path.is_some(), "{name} is from another registry, so {cure}");

    let mut line = InlineTable::new();
    if name != key(dependency) {
        line.insert("package", name.into());
    }
    if let Some(path) = path {
        let way = diff_paths(path, folder).with_context(|| format!("{path}: cannot reach it"))?;
        line.insert("path", disk::slashed(&way).into());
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
    let item = match line.get("version").and_then(Value::as_str) {
        Some(version) if line.len() == 1 => version.into(),
        _ => line.into(),
    };
    section(toml, dependency)?.insert(key(dependency), item);
    Ok(())
}

/// As people write it: `1.2`, and not `^1.2`.
pub fn requirement(req: &VersionReq) -> String {
    req.to_string().trim_start_matches('^').into()
}
