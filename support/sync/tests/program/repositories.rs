//! Which repository and branch a sync uses, and which it refuses.

use super::*;

#[test]
fn a_repository_that_may_be_public_is_refused() {
    let world = World::new();
    let [home, _] = world.in_sync(&DAY_1);
    home.ok(
        "git clone -q --bare . ../fork.git; git init -q --bare ../unpushed.git; git init -q --bare in.git
         git remote add new ../unpushed.git; git remote add hub git@host.invalid:Me/aoc.git
         git init -q ../copy; cd ../copy; touch Cargo.toml; git add .; git commit -qm a
         git init -q ../blog; cd ../blog; touch README.md index.html; git add .; git commit -qm a",
    );
    for (repository, cause) in [
        (".", "the workspace's own"),
        ("../public", "the workspace's own"),
        ("file://$PWD/../unpushed.git/", "the workspace's own"),
        ("https://host.invalid/me/aoc", "the workspace's own"),
        ("../fork.git", "a fork or a clone of the workspace"),
        ("../copy", "a fork or a clone of the workspace"),
        ("../blog", "has index.html and no inputs"),
        ("in.git", "git would see this repository"),
    ] {
        home.fails(&format!("scripts/sync {repository}"), cause);
    }
    assert_eq!(home.sync(), NOTHING);
    home.ok("git -C ../blog rm -q index.html; git -C ../blog commit -qm a; scripts/sync ../blog");
}

#[test]
fn nothing_is_received_where_git_would_see_it() {
    let world = World::new();
    let [home, work] = world.in_sync(&[]);
    home.write(INPUT, "secret");
    home.sync();
    work.fails("echo '!*.txt' >>.gitignore; scripts/sync", "git would see this personal file");
    assert!(!work.has(INPUT));
}

#[test]
fn no_copy_of_the_workspace_knows_the_repository() {
    let world = World::new();
    let [home, _] = world.in_sync(&DAY_1);
    home.ok("git clone -q . ../clone; mkdir -p target/copy; cp -R scripts inputs target/copy");
    home.fails("../clone/scripts/sync", "name your private repository");
    home.fails("target/copy/scripts/sync", "is no git repository");
}

#[test]
fn a_link_in_the_repository_is_not_taken_for_an_input() {
    let world = World::new();
    let home = world.machine("home");
    home.ok("git init -q ../links; cd ../links; mkdir 2021; ln -s a 2021/day1.txt; git add .; git commit -qm a");
    home.fails("scripts/sync ../links", "2021/day1.txt is a link");
}

#[test]
fn the_address_that_counts_is_the_one_that_git_will_use() {
    let world = World::new();
    let home = world.machine("home");
    home.write(INPUT, "secret");
    home.ok("git init -q --bare ../unpushed.git; git remote add new ../unpushed.git
         git remote add hub git@host.invalid:me/aoc.git
         git config --global url.git@host.invalid:me/.insteadOf mine:
         git config --global url.$(dirname $PWD)/unpushed.git.pushInsteadOf $(dirname $PWD)/private.git");
    home.fails("scripts/sync mine:aoc", "the workspace's own");
    home.fails("scripts/sync ../private.git", "the workspace's own");
    assert_eq!(home.ok("git -C ../unpushed.git for-each-ref"), "");
}

#[test]
fn a_filter_for_our_files_is_refused() {
    for (rule, has_inputs) in [("*.txt filter=lfs", false), ("* filter=git-crypt", true)] {
        let world = World::new();
        let [home, _] = world.in_sync(&[]);
        world.push_by_hand(".gitattributes", rule);
        if has_inputs {
            world.push_by_hand("2021/day1/personal/answers.toml", "\0GITCRYPT\0");
        }
        home.write(INPUT, "secret");
        home.fails("scripts/sync", "names the filter");
        assert!(!world.history().contains("secret") && !home.has(ANSWERS));
    }
    let world = World::new();
    world.push_by_hand(".gitattributes", "*.png filter=lfs");
    assert_eq!(world.in_sync(&DAY_1)[1].read(INPUT), "3 4\n");
}

#[test]
fn with_no_default_branch_the_only_one_is_used() {
    let world = World::new();
    let [home, work] = world.in_sync(&DAY_1);
    home.write(ANSWERS, BOTH_PARTS);
    home.ok("git -C ../private.git symbolic-ref HEAD refs/heads/x");
    settle([&home, &work]);
    assert_eq!(work.read(ANSWERS), BOTH_PARTS);
    home.fails(
        "git -C ../private.git branch other main; scripts/sync",
        "make one of main, other the default",
    );
}
