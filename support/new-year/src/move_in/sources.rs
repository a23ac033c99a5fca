//! Finds the files that a crate's code is made of, and those that it names.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::Result;
use fs_err as fs;
use path_clean::clean;
use proc_macro2::{TokenStream, TokenTree};

use super::package::Crate;
use super::personal::{PrivacyCheck, is_rust};
use crate::disk;
use crate::terminal::tell;

/// The files of the crate's target and what they name, as in `include_str!`, without those that are
/// `left`. What else lies among them comes too, if their git sees it.
pub fn find(
    theirs: &Crate,
    left: &BTreeSet<PathBuf>,
    privacy: &PrivacyCheck,
) -> Result<BTreeSet<PathBuf>> {
    let src = theirs.src();
    let is_program = |path: &Path| {
        path == src.join("bin") || theirs.other_targets().any(|target| target.src_path == path)
    };
    let mut unread: BTreeSet<_> = theirs.modules_under(&[]).map(|it| clean(&it.file)).collect();
    unread.extend(theirs.build_script());
    if src != theirs.folder {
        for file in files_under(&src, is_program)? {
            if is_rust(&file) || privacy.git_sees(&file)? {
                unread.insert(file);
            }
        }
    }

    let mut found = BTreeSet::new();
    while let Some(file) = unread.pop_first() {
        // If a module's file is missing, the compiler says so.
        let is_new = !left.contains(&file) && file.is_file() && found.insert(file.clone());
        if is_new && is_rust(&file) {
            let tokens = String::from_utf8_lossy(&fs::read(&file)?).parse();
            for name in strings(tokens.unwrap_or_default()) {
                unread.extend(named_files(theirs, &file, &name)?);
            }
        }
    }
    Ok(found)
}

/// Git's own files stay: their rules could undo ours.
fn files_under(folder: &Path, skipped: impl Fn(&Path) -> bool) -> Result<Vec<PathBuf>> {
    let is_gits = |path: &Path| path.ends_with(".git") || path.ends_with(".gitignore");
    let entries = disk::entries_under(folder, |path| is_gits(path) || skipped(path))?;
    let (files, others): (Vec<_>, Vec<_>) = entries.into_iter().partition(|entry| entry.is_file());
    for other in others {
        tell("note", format!("{} is left behind, since it leads to no file", other.display()));
    }
    Ok(files)
}

/// What the string `name` in the file `source` may stand for, from there or from the crate's folder.
///
/// That is one file, in the crate or beside it. But if the code completes the name, as with
/// `examples/day{day}.txt` or `examples/`, it is every file in that folder of the crate.
fn named_files(theirs: &Crate, source: &Path, name: &str) -> Result<Vec<PathBuf>> {
    // A name that starts with `/` comes after `env!("CARGO_MANIFEST_DIR")`.
    let name = name.trim_start_matches('/');
    let pattern =
        name.split_once('{').map(|(start, _)| start).or(name.ends_with('/').then_some(name));
    let folder = pattern.and_then(|start| start.rsplit_once('/')).map(|(folder, _)| folder);
    let is_within = |path: &Path, top: &Path| {
        let is_barred = |step| step == ".git" || step == "target";
        path.strip_prefix(top).is_ok_and(|inside| !inside.iter().any(is_barred))
    };

    for base in [&source.with_file_name(""), &theirs.folder] {
        let file = clean(base.join(name));
        if is_within(&file, theirs.folder.parent().unwrap_or(&theirs.folder)) && file.is_file() {
            return Ok(vec![file]);
        }
        if let Some(folder) = folder.map(|folder| clean(base.join(folder)))
            && is_within(&folder, &theirs.folder)
            && !source.starts_with(&folder)
            && folder.is_dir()
        {
            return files_under(&folder, is_rust);
        }
    }
    Ok(Vec::new())
}

fn strings(tokens: TokenStream) -> Vec<String> {
    let of_token = |token: TokenTree| -> Vec<String> {
        match token {
            TokenTree::Group(group) => strings(group.stream()),
            TokenTree::Literal(_) => {
                syn::parse2(token.into()).iter().map(syn::LitStr::value).collect()
            }
            _ => Vec::new(),
        }
    };
    tokens.into_iter().flat_map(of_token).collect()
}
