//! Copies sources and inputs, so that no file is overwritten and git sees nothing personal.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use proc_macro2::{TokenStream, TokenTree};
use walkdir::WalkDir;

use crate::disk::{read, write};
use crate::modules::Merge;
use crate::package::Crate;
use crate::tell;

/// Copies the library, and the files that its code names. Returns the text of that code.
pub fn copy_sources(theirs: &Crate, ours: &Crate, merge: &Merge, year: &str) -> Result<String> {
    let src = theirs.src();
    ensure!(src != theirs.folder, "{}: expected the library in src/", src.display());
    let targets = theirs.package.targets.iter().filter(|target| !target.is_lib());
    let programs: BTreeSet<&Path> = targets.map(|target| target.src_path.as_std_path()).collect();
    let is_program = |file: &Path| programs.contains(file) || file.starts_with(src.join("bin"));

    let mut files = BTreeSet::new();
    for entry in WalkDir::new(&src).follow_links(true) {
        let file = entry?.into_path();
        if file.is_file() && !is_program(&file) && !merge.skipped.contains(&file) {
            files.insert(file);
        }
    }
    let mut code = String::new();
    let library: PathBuf = theirs.library.src_path.clone().into();
    for file in files.clone().iter().filter(|file| is_rust(file)).chain([&library]) {
        let text = read(file)?;
        let strings = strings(text.parse().unwrap_or_default());
        files.extend(strings.iter().filter_map(|name| named_file(theirs, file, name)));
        code += &text;
    }

    let inputs = working_inputs(theirs, year).map(|(_, file)| fs::read(file));
    let inputs: Vec<Vec<u8>> = inputs.flatten().collect();
    for file in files.difference(&merge.skipped) {
        let (target, from_input) = destination(theirs, ours, file)?;
        let is_copy = |content: Vec<u8>| inputs.iter().any(|input| is_alike(input, &content));
        let is_personal = !is_rust(file)
            && (from_input
                || fs::read(file).is_ok_and(is_copy)
                || is_ignored(&theirs.folder, file));
        if copy(file, &target, is_personal)? && !is_rust(file) {
            let fate = if is_personal {
                "git ignores it in case it is personal, so code that needs it fails in a clone"
            } else {
                "git sees it, so check that it is no personal input"
            };
            tell("note", format!("copied {}: {fate}", target.display()));
        }
    }
    merge.indexes.iter().try_for_each(|(file, text)| write(file, text))?;

    for program in programs.iter().filter(|&&program| program != src.join("main.rs")) {
        tell("note", format!("left {}, which is no part of the library", program.display()));
    }
    Ok(code)
}

pub fn copy_inputs(theirs: &Crate, year: &str) -> Result<()> {
    for (name, file) in working_inputs(theirs, year) {
        copy(&file, &Path::new("inputs").join(name), true)?;
    }
    Ok(())
}

/// The files that `cargo aoc` reads, each with its name inside the folder of inputs.
fn working_inputs(theirs: &Crate, year: &str) -> impl Iterator<Item = (String, PathBuf)> {
    let names = (1..=25).map(move |day| format!("{year}/day{day}.txt"));
    let files = names.map(|name| (name.clone(), theirs.folder.join("input").join(name)));
    files.filter(|(_, file)| file.is_file())
}

/// Where their `file` goes, from the root of the workspace, and whether it is among their inputs.
fn destination(theirs: &Crate, ours: &Crate, file: &Path) -> Result<(PathBuf, bool)> {
    let year = Path::new(ours.package.name.as_str());
    Ok(if let Ok(inside) = file.strip_prefix(theirs.src()) {
        (year.join("src").join(inside), false)
    } else if let Ok(inside) = file.strip_prefix(theirs.folder.join("input")) {
        (Path::new("inputs").join(inside), true)
    } else {
        (year.join(file.strip_prefix(&theirs.folder)?), false)
    })
}

/// Copies `file` unless `target` exists, and returns whether it did.
fn copy(file: &Path, target: &Path, is_personal: bool) -> Result<bool> {
    let content = fs::read(file).with_context(|| format!("{}: cannot read", file.display()))?;
    if target.exists() || target.is_symlink() {
        if !fs::read(target).is_ok_and(|old| is_alike(&old, &content)) {
            let (target, file) = (target.display(), file.display());
            tell("warning", format!("kept {target}, which differs from {file}"));
        }
        return Ok(false);
    }
    if is_personal && !is_ignored(Path::new("."), target) {
        let (rules, place) = (Path::new(".gitignore"), target.display());
        let cure = "remove it with `git rm`, so that a personal input can take its place";
        ensure!(!git(Path::new("."), "ls-files --error-unmatch", target), "{place}: {cure}");
        let escaped = place.to_string().replace('\\', "/").replace('[', "\\[");
        write(rules, format!("{}\n/{escaped}\n", read(rules)?.trim_end()))?;
    }
    write(target, content).map(|()| true)
}

/// The file of their crate that the string `name` in `source` stands for, as in `include_str!`.
fn named_file(theirs: &Crate, source: &Path, name: &str) -> Option<PathBuf> {
    let mut places = [source.parent()?, &theirs.folder].into_iter().map(|folder| {
        // By name, not by `canonicalize`: their `input` may be a link.
        let mut file = folder.to_owned();
        for step in name.split('/').filter(|step| !["", "."].contains(step)) {
            if step == ".." { _ = file.pop() } else { file.push(step) }
        }
        file
    });
    places.find(|file| file.starts_with(&theirs.folder) && file.is_file())
}

fn strings(tokens: TokenStream) -> Vec<String> {
    let of_token = |token: TokenTree| -> Vec<String> {
        match token {
            TokenTree::Group(group) => strings(group.stream()),
            _ => syn::parse2(token.into()).iter().map(syn::LitStr::value).collect(),
        }
    };
    tokens.into_iter().flat_map(of_token).collect()
}

fn is_rust(file: &Path) -> bool {
    file.extension().is_some_and(|extension| extension == "rs")
}

/// Whether two files differ only in line ends, or in blank space at the end.
fn is_alike(one: &[u8], other: &[u8]) -> bool {
    let [one, other] = [one, other].map(|b| b.trim_ascii_end().iter().filter(|&&b| b != b'\r'));
    one.eq(other)
}

fn is_ignored(repository: &Path, file: &Path) -> bool {
    git(repository, "check-ignore", file)
}

/// Whether a git `command` that only reads succeeds on `file`.
fn git(repository: &Path, command: &str, file: &Path) -> bool {
    let mut git = Command::new("git");
    git.current_dir(repository).args(command.split(' ')).arg("--").arg(file);
    git.output().is_ok_and(|output| output.status.success())
}
