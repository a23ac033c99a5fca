//! The lines of `.gitignore` that hide what is personal, and let all else reach a clone.

use std::path::Path;

use anyhow::{Result, ensure};
use privacy::Repository;

use super::parcel::Parcel;
use crate::disk;
use crate::draft::{Draft, IGNORE_RULES};
use crate::terminal::tell;

/// Adds a rule for each parcel that git would treat wrongly, and proves the rules on the copy.
pub fn write_rules(parcels: &[Parcel], year_name: &str, draft: &mut Draft) -> Result<()> {
    let copy = draft.copy();
    let git = Repository::imagined(&copy, &draft.scratch("git"))?;
    let is_right = |parcel: &Parcel| -> Result<bool> {
        Ok(git.would_see(&copy.join(&parcel.to))? == parcel.secrecy.is_none())
    };
    let mut wrong = Vec::new();
    for parcel in parcels {
        wrong.extend((!is_right(parcel)?).then_some(parcel));
        draft.personal.extend(parcel.secrecy.map(|_| parcel.to.clone()));
    }
    if wrong.is_empty() {
        return Ok(());
    }

    let mut rules = draft.read(Path::new(IGNORE_RULES))?.unwrap_or_default();
    rules.extend(format!("\n# Files that came with {year_name}.\n").bytes());
    rules.extend(wrong.iter().flat_map(|parcel| rule(parcel).into_bytes()));
    draft.write(Path::new(IGNORE_RULES), rules)?;
    for parcel in wrong {
        if !is_right(parcel)? {
            let file = parcel.to.display();
            let cause =
                "it may be personal, and a .gitignore in its folder or above lets git see it";
            ensure!(parcel.secrecy.is_none(), "{file}: {cause}");
            tell("warning", format!("git ignores the folder of {file}: add it with `git add -f`"));
        }
    }
    Ok(())
}

fn rule(parcel: &Parcel) -> String {
    let literal = |c: char| match c {
        '\\' | '*' | '?' | '[' | ' ' => format!("\\{c}"),
        '\n' | '\r' => "?".into(),
        _ => c.into(),
    };
    let pattern: String = disk::slashed(&parcel.to).chars().map(literal).collect();
    format!("{}/{pattern}\n", if parcel.secrecy.is_some() { "" } else { "!" })
}
