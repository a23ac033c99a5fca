//! Proves that the year compiles, and finds the edition in which it does.

use std::process::Command;

use anyhow::{Result, bail};
use cargo_metadata::Edition::{self, E2015, E2018, E2021, E2024};

use crate::package::Crate;
use crate::{manifest, tell};

/// A crate has one edition. An empty year takes theirs. One with days keeps its own if their days
/// compile in that, and otherwise goes towards theirs until all do.
pub fn choose(theirs: &Crate, ours: &Crate) -> Result<()> {
    let (old, new) = (ours.package.edition, theirs.package.edition);
    let mut editions = vec![E2015, E2018, E2021, E2024];
    editions.retain(|edition| (old.min(new)..=old.max(new)).contains(edition));
    if old > new {
        editions.reverse();
    }
    if ours.days_under(&[]).is_empty() {
        editions = vec![new];
    }

    tell("note", format!("building {}", ours.package.name));
    let (mut current, mut report) = (old, String::new());
    // Unit tests that were already broken are no reason to refuse the days.
    for with_tests in [true, false] {
        report.clear();
        for &edition in &editions {
            if edition != current {
                manifest::edit(ours, |toml| toml["package"]["edition"] = edition.as_str().into())?;
                current = edition;
            }
            let Some(errors) = errors(ours, edition, with_tests)? else {
                if edition != old {
                    tell("note", format!("{} is now in edition {edition}", ours.package.name));
                }
                if !with_tests {
                    tell("warning", "the days compile, but their tests do not: see `cargo test`");
                }
                return Ok(());
            };
            report += &errors;
        }
    }
    bail!("the days do not compile here{report}")
}

/// What the compiler says, if the year does not compile.
fn errors(ours: &Crate, edition: Edition, with_tests: bool) -> Result<Option<String>> {
    let mut check = Command::new("cargo");
    check.args(["check", "--quiet", "--message-format=short", "--package", &ours.package.name]);
    let output = check.args(["--lib", "--bins"]).args(with_tests.then_some("--tests")).output()?;
    let said = String::from_utf8_lossy(&output.stderr);
    let errors = said.lines().filter(|line| !line.contains("warning: "));
    let errors: String = errors.map(|line| format!("\n  {line}")).collect();
    Ok((!output.status.success()).then(|| format!("\nIn edition {edition}:{errors}")))
}
