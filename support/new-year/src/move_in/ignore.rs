//! The lines of `.gitignore` that hide what is personal, and let all else reach a clone.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Result, ensure};
use inputs::store::git::Repository;

use super::files::FileCopy;
use crate::disk;
use crate::draft::{Draft, IGNORE_RULES};
use crate::year::Year;

/// Adds a rule for each file that git would treat wrongly, and tries the rules on the copy.
pub fn write_rules(copies: &[FileCopy], year: Year, draft: &mut Draft) -> Result<()> {
    let workspace = draft.copy();
    let git = Repository::imagined(&workspace, &draft.scratch("git"))?;
    let is_seen = |path: &Path| git.would_see(&workspace.join(path));

    // Git never looks into an ignored folder, so each one above a shared file needs a rule too.
    let shared = copies.iter().filter(|copy| !copy.is_personal).flat_map(|it| it.to.ancestors());
    let mut rules = String::new();
    for path in BTreeSet::from_iter(shared.filter(|path| path.parent().is_some())) {
        if !is_seen(path)? {
            rules += &format!("!/{}\n", pattern(path));
            if workspace.join(path).is_dir() {
                rules += &format!("/{}/*\n", pattern(path));
            }
        }
    }
    for file in &draft.personal {
        if is_seen(file)? {
            rules += &format!("/{}\n", pattern(file));
        }
    }
    if !rules.is_empty() {
        let mut all = draft.read(Path::new(IGNORE_RULES))?.unwrap_or_default();
        all.extend(format!("\n# Files that came with {}.\n{rules}", year.name()).bytes());
        draft.write(Path::new(IGNORE_RULES), all)?;
    }
    for file in &draft.personal {
        let cause = "it may be personal, and a .gitignore in its folder or above lets git see it";
        ensure!(!is_seen(file)?, "{}: {cause}", file.display());
    }
    Ok(())
}

/// The pattern that stands for this `path` alone.
fn pattern(path: &Path) -> String {
    let literal = |c: char| match c {
        '\\' | '*' | '?' | '[' | ' ' => format!("\\{c}"),
        '\n' | '\r' => "?".into(),
        _ => c.into(),
    };
    disk::slashed(path).chars().map(literal).collect()
}
