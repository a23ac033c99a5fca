//! Each answer is compared with what `git add --all` really takes.
#![cfg(unix)]

use std::path::Path;
use std::process::Command;

use inputs::store::git::Repository;

fn shell(folder: &Path, line: &str) -> String {
    let output = Command::new("sh").args(["-ec", line]).current_dir(folder).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

/// A folder with the repository `a b` in it, which tracks `day1.txt` against its own rules.
fn checkout() -> (tempfile::TempDir, Repository) {
    let folder = tempfile::tempdir().unwrap();
    let commit = "git -c user.name=a -c user.email= -c commit.gpgsign=false commit -qm a";
    let steps = format!(
        "git init -q 'a b'; cd 'a b'; printf 'hidden/\nday1.txt\n' >.gitignore
         git init -q own; (cd own; {commit} --allow-empty)
         mkdir open ../outside; ln -s ../outside out; ln -s '../a b/open' ../outside/in
         echo tracked >day1.txt; git add -f . 2>&1; {commit}"
    );
    shell(folder.path(), &steps);
    let repository = Repository::around(&folder.path().join("a b/open")).unwrap().unwrap();
    (folder, repository)
}

#[test]
fn it_knows_what_git_will_take() {
    for (name, is_seen) in [
        ("new/a.txt", true),
        (":new/a.txt", true),
        ("day1.txt", true),
        ("../outside/in/a.txt", true),
        ("hidden/../open/a.txt", true),
        ("new/hidden/a.txt", false),
        ("own/new/a.txt", false),
        ("out/a.txt", false),
        ("../a.txt", false),
    ] {
        let (folder, repository) = checkout();
        let top = folder.path().join("a b");
        assert_eq!(repository.would_see(&top.join(name)).unwrap(), is_seen, "{name}");
        let write = format!("mkdir -p $(dirname {name}); echo secret >{name}");
        let taken = shell(&top, &format!("{write}; git add --all; git diff --cached"));
        assert_eq!(taken.contains("secret"), is_seen, "{name}");
    }
}
