//! Gives the year their features.
//!
//! The root takes a year without its default features. `discover` turns them on again, which a build
//! script can do only for a feature that asks nothing of a dependency. So whatever their default
//! features ask of a dependency is written into that dependency.

use std::collections::BTreeSet;

use anyhow::Result;
use cargo_metadata::{Dependency, Package};
use toml_edit::DocumentMut;

use super::declaration;
use crate::manifest;

/// The features that are on by default, and what they ask of dependencies, such as `dep:rayon`.
pub fn enabled_by_default(package: &Package) -> BTreeSet<String> {
    let (mut enabled, mut unread) = (BTreeSet::new(), vec!["default"]);
    while let Some(entry) = unread.pop() {
        if enabled.insert(entry.to_owned()) {
            unread.extend(package.features.get(entry).into_iter().flatten().map(String::as_str));
            unread.extend(feature_in(entry, package));
        }
    }
    enabled
}

/// The feature of the `package` itself that an `entry` turns on: `rand/std` turns on any named `rand`.
fn feature_in<'a>(entry: &'a str, package: &Package) -> Option<&'a str> {
    entry.split('/').next().filter(|&name| package.features.contains_key(name))
}

/// A `dependency` as the default features of its `package` make it.
pub fn with_defaults(dependency: &Dependency, package: &Package) -> Dependency {
    let key = declaration::key(dependency);
    let mut dependency = dependency.clone();
    for entry in enabled_by_default(package) {
        let (name, feature) = entry.split_once('/').unzip();
        if name == Some(key) || entry.strip_prefix("dep:") == Some(key) {
            dependency.optional = false;
        }
        if name.is_some_and(|name| name.trim_end_matches('?') == key) {
            dependency.features.extend(feature.map(String::from));
        }
    }
    dependency
}

/// Adds the features of `theirs` to the `year`.
pub fn add_to_year(theirs: &Package, year: &mut DocumentMut) -> Result<()> {
    let defaults = enabled_by_default(theirs);
    let features = manifest::table(year, &["features"])?;
    for (name, entries) in &theirs.features {
        let mut entries = entries.clone();
        if defaults.contains(name) {
            let own = entries.iter().filter_map(|entry| feature_in(entry, theirs));
            entries = own.filter(|feature| feature != name).map(String::from).collect();
        }
        manifest::extend(features, name, &entries)?;
    }
    Ok(())
}

/// Cargo refuses `dep:key` and `key?/…` once the dependency `key` is no longer optional.
pub fn forget_optional(key: &str, year: &mut DocumentMut) -> Result<()> {
    let features = manifest::table(year, &["features"])?;
    for list in features.iter_mut().filter_map(|(_, list)| list.as_array_mut()) {
        let old: Vec<&str> = list.iter().filter_map(|entry| entry.as_str()).collect();
        let kept = old.iter().filter(|entry| entry.strip_prefix("dep:") != Some(key));
        let strong = |entry: &&str| match entry.split_once("?/") {
            Some((name, feature)) if name == key => format!("{key}/{feature}"),
            _ => entry.to_string(),
        };
        let new: Vec<String> = kept.map(strong).collect();
        if new != old {
            *list = new.into_iter().collect();
        }
    }
    Ok(())
}
