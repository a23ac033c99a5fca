//! Running git, with the user's own login.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};

/// Git with these `arguments`, started in `folder`.
pub fn command(folder: &Path, arguments: &[&str]) -> Command {
    let mut git = inputs::store::git::command(folder);
    git.args(arguments);
    git
}

/// What `git` prints. If it fails, the error is what it said.
pub fn output(git: &mut Command) -> Result<String> {
    let output = git.output().context("cannot run git")?;
    let said = String::from_utf8_lossy(&output.stderr);
    let said: String = said.lines().map(|line| format!("\n  {line}")).collect();
    ensure!(output.status.success(), "git says:{said}");
    Ok(String::from_utf8_lossy(&output.stdout).trim_end().into())
}

/// The fetch and push addresses of a `remote` of the repository at `folder`, as git will use them.
pub fn addresses_of(folder: &Path, remote: &str) -> Result<Vec<String>> {
    let fetch = output(&mut command(folder, &["remote", "get-url", "--", remote]))?;
    let push =
        output(&mut command(folder, &["remote", "get-url", "--push", "--all", "--", remote]))?;
    Ok([fetch].into_iter().chain(push.lines().map(String::from)).collect())
}
