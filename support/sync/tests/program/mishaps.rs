//! Runs that are cut short, or that meet another.

use std::thread;

use super::*;

#[test]
fn whatever_stopped_a_run_the_next_one_loses_nothing() {
    let kill = "kill -9 $(cat ../pid)";
    for (name, line, message) in [
        ("", "", "cannot reach"),
        ("pre-receive", "exit 1", "cannot push"),
        ("pre-receive", &format!("{kill}; exit 1"), ""),
        ("post-receive", kill, ""),
    ] {
        let world = World::new();
        let [home, work] = world.in_sync(&DAY_1);
        home.write(ANSWERS, BOTH_PARTS);
        home.sync();
        work.write("inputs/2021/day2.txt", "from work");
        match name {
            "" => _ = work.ok("mv ../private.git ../away"),
            _ => hook(&work, name, line),
        }
        work.fails("echo $$ >../pid; exec scripts/sync", message);
        assert_eq!(work.read(ANSWERS), PART_1);

        work.ok("[ ! -e ../away ] || mv ../away ../private.git");
        work.sync();
        home.sync();
        for machine in [&home, &work] {
            let files = [ANSWERS, "inputs/2021/day2.txt"].map(|name| machine.read(name));
            assert_eq!(files, [BOTH_PARTS, "from work"]);
        }
    }
}

#[test]
fn a_file_that_changes_during_a_run_is_not_overwritten() {
    let world = World::new();
    let [home, work] = world.in_sync(&DAY_1);
    home.write(INPUT, "from home");
    home.sync();
    work.write(ANSWERS, BOTH_PARTS);
    hook(&work, "post-receive", &format!("echo new >../work/{INPUT}"));
    work.fails("scripts/sync", "it changed meanwhile");
    assert_eq!(work.read(INPUT), "new\n");
}

/// Gives the private repository a hook that runs this `line` once.
fn hook(machine: &Machine, name: &str, line: &str) {
    let file = format!("../private.git/hooks/{name}");
    machine
        .write(&file, format!("#!/bin/sh\nrm $0\nunset $(git rev-parse --local-env-vars)\n{line}"));
    machine.ok(&format!("chmod +x {file}"));
}

#[test]
fn a_forget_holds_after_a_run_that_died_past_its_push() {
    let kill = "kill -9 $(cat ../pid)";
    let block = "mkdir ../work/inputs/2021/day2.txt";
    for (death, has_news, forgotten) in
        [(kill, false, 2), (kill, true, 2), (block, true, 2), (block, true, 1)]
    {
        let world = World::new();
        let [home, work] = world.in_sync(&DAY_1);
        if has_news {
            home.write(ANSWERS, format!("{PART_1}refused = [{{ part1 = 9 }}]"));
            home.write("inputs/2021/day2.txt", "from home");
            home.sync();
        }
        work.write(ANSWERS, BOTH_PARTS);
        hook(&work, "post-receive", death);
        work.fails("echo $$ >../pid; exec scripts/sync", "");
        work.ok("rm -rf inputs/2021/day2.txt");

        // When day 2 is blocked, day 1 has been received, and so part 1 takes its refusal along.
        work.forget("day1.txt", Some(forgotten));
        settle([&work, &home]);
        let facts = ["3 4 part 1: 7", "3 4 part 1: refused 9", "3 4 part 2: 12"];
        let left = if forgotten == 1 { &facts[2..] } else { &facts[..1 + usize::from(has_news)] };
        assert_eq!(home.facts(), left);
    }
}

#[test]
fn an_answer_that_is_stored_under_the_days_lock_is_not_lost() {
    let world = World::new();
    let [home, work] = world.in_sync(&DAY_1);
    home.write(ANSWERS, refused(20));
    home.sync();
    work.write("inputs/2021/day2.txt", "so that it pushes");
    work.ok("mkfifo ../pushed ../locked");
    hook(&work, "post-receive", "echo >../pushed; cat ../locked");
    thread::scope(|scope| {
        scope.spawn(|| work.fails("scripts/sync", "answers.toml: it changed meanwhile"));
        work.read("../pushed");
        let _lock = inputs::store::disk::lock(&work.path("inputs/2021/day1")).unwrap();
        work.write("../locked", "");
        // Time for a sync that took no lock to write first.
        thread::sleep(std::time::Duration::from_millis(300));
        work.write(ANSWERS, BOTH_PARTS);
    });
    settle([&work, &home]);
    assert_eq!(
        home.facts(),
        ["3 4 part 1: 7", "3 4 part 2: 12", "3 4 part 2: refused 20 as too high"]
    );
}

#[test]
fn only_a_lost_race_is_worth_running_again() {
    let world = World::new();
    let [home, work] = world.in_sync(&DAY_1);
    home.write("inputs/2021/day2.txt", "from home");
    work.write("inputs/2021/day3.txt", "from work");
    hook(&work, "pre-receive", "echo Commits must be signed; exit 1");
    assert!(!work.fails("scripts/sync", "Commits must be signed").contains("again"));
    hook(&work, "pre-receive", "unset GIT_QUARANTINE_PATH; cd ../home; scripts/sync");
    work.fails(
        "scripts/sync",
        "the repository changed during this sync, so nothing was changed here: run this again",
    );
    assert!(work.sync().ends_with("1 sent, 1 received.\n"));
}
