//! The default features that a year keeps when the root takes it.
//!
//! The root turns a year's default features off, so as not to build its program. Days may stand
//! behind the others, so the year's build script turns on again each that asks nothing of a
//! dependency.

use std::collections::BTreeSet;

/// Those features of the year with this `manifest`, and all that they turn on.
pub(crate) fn kept_at_root(manifest: &str) -> Result<Vec<String>, toml_span::Error> {
    let manifest = toml_span::parse(manifest)?;
    let entries_of = |feature: &str| -> Option<Vec<&str>> {
        let entries = manifest.pointer("/features")?.as_table()?.get(feature)?.as_array()?;
        Some(entries.iter().filter_map(|entry| entry.as_str()).collect())
    };
    // `None` if any of them is no feature of the year, as `dep:runner` is not.
    let turned_on_by = |feature| -> Option<BTreeSet<&str>> {
        let (mut on, mut unread) = (BTreeSet::new(), vec![feature]);
        while let Some(feature) = unread.pop() {
            if on.insert(feature) {
                unread.extend(entries_of(feature)?);
            }
        }
        Some(on)
    };
    let defaults = entries_of("default").unwrap_or_default();
    Ok(defaults.into_iter().filter_map(turned_on_by).flatten().map(String::from).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_default_feature_is_kept_unless_it_needs_a_dependency() {
        let manifest = "[features]
            default = ['cli', 'late', 'threads']
            cli = ['dep:runner']
            late = ['slow']
            slow = ['late']
            threads = ['pool']
            pool = ['rayon/web']
            off = []";
        assert_eq!(kept_at_root(manifest).unwrap(), ["late", "slow"]);
    }
}
