//! Compiles the year in the draft, and finds the edition in which that works.

use anyhow::{Result, bail, ensure};
use cargo_metadata::Edition::{E2015, E2018, E2021, E2024};

use super::package::Crate;
use crate::draft::Draft;
use crate::manifest;
use crate::terminal::tell;
use crate::year::Year;

/// The compiler's code for `#![feature(…)]` on stable Rust.
const NEEDS_NIGHTLY: &str = "error[E0554]";

/// A crate has one edition. An empty year takes theirs. One with days keeps its own if their days
/// compile in that, and otherwise goes towards theirs until all do.
pub fn check(theirs: &Crate, ours: &Crate, year: Year, draft: &mut Draft) -> Result<()> {
    tell("note", format!("building {}", year.name()));
    draft.update_lock()?;
    let (old, new) = (ours.package.edition, theirs.package.edition);
    let first = if ours.days().is_empty() { new } else { old };
    let mut editions = vec![E2015, E2018, E2021, E2024];
    editions.retain(|edition| (first.min(new)..=first.max(new)).contains(edition));
    if first > new {
        editions.reverse();
    }

    let mut report = String::new();
    for &edition in &editions {
        if edition != old {
            draft.edit(&year.manifest(), |toml| {
                manifest::table(toml, &["package"])?.insert("edition", edition.as_str().into());
                Ok(())
            })?;
        }
        let Some(errors) = errors(year, "--bins", draft)? else {
            if edition != old {
                tell("note", format!("{} is in edition {edition}", year.name()));
            }
            return warn_of_broken_tests(year, draft);
        };
        ensure!(
            !errors.contains(NEEDS_NIGHTLY),
            "this year needs nightly Rust:{errors}\nTo use that for all years, run \
             `rustup override set nightly` at the root of this workspace, and move the year in again."
        );
        report += &format!("\nIn edition {edition}:{errors}");
    }
    if editions.len() > 1 {
        report += "\nA year has one edition, and takes yours once its own days are removed: \
                   see docs/your-own.md.";
    }
    bail!(
        "the days do not compile{report}\n\
         If a day is unfinished, comment out its `mod` line in your crate.\n\
         If a dependency's newest version broke it, pin the old one in your Cargo.toml, as \"=1.2.3\"."
    )
}

/// Unit tests that were already broken are no reason to refuse the days.
fn warn_of_broken_tests(year: Year, draft: &Draft) -> Result<()> {
    if let Some(errors) = errors(year, "--tests", draft)? {
        let first = errors.lines().find(|line| !line.is_empty()).unwrap_or_default();
        let command = format!("cargo test -p {} --test known_answers", year.name());
        let cure = format!("Until they do, `{command}` checks the answers");
        tell("warning", format!("the days compile, but their tests do not. {cure}:\n{first}"));
    }
    Ok(())
}

/// What the compiler says, if the year's library or these other `targets` do not compile.
fn errors(year: Year, targets: &str, draft: &Draft) -> Result<Option<String>> {
    // In a profile that both use, Cargo would reuse a package of the copy in the checkout's build.
    let profile = ["--profile=draft", "--config=profile.draft.inherits='dev'"];
    let check = ["check", "--message-format=short", "--package", &year.name(), "--lib", targets];
    draft.cargo(&[&check[..], &profile].concat())
}
