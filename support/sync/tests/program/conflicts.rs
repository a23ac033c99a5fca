//! The two sides contradict each other.

use super::*;

const CONTRADICTION: &str = "contradict each other, so nothing was changed";
const HERE: &str = "To keep this machine's: ";
const THERE: &str = "To keep the repository's: ";

/// Runs the command that follows `label` in what was `said`.
fn paste(machine: &Machine, said: &str, label: &str) {
    machine.ok(said.lines().find_map(|line| line.strip_prefix(label)).expect(said));
}

#[test]
fn a_contradiction_changes_nothing_and_a_choice_decides_only_that() {
    let answer = |number: u8| format!("{PART_1}part2 = {number}\n");
    let guess = |number: u8| format!("[['day1.txt'.refused]]\npart1 = {number}\n");
    for (at_home, there) in
        [(answer(111), "part 2: 111"), (refused(200), "part 2: refused 200 as too high")]
    {
        for (label, kept) in [(HERE, "part 2: 222"), (THERE, there)] {
            let world = World::new();
            let [home, work] = world.in_sync(&DAY_1);
            home.write(ANSWERS, at_home.clone() + &guess(1));
            home.write("inputs/2021/day2.txt", "from home");
            home.sync();
            work.write(ANSWERS, answer(222) + &guess(2));

            let history = world.history();
            let said = work.fails("scripts/sync", CONTRADICTION);
            let sides = format!(
                "2021 day 1, the answers to day1.txt\n  here:  part 2: 222\n  there: {there}\n"
            );
            assert!(said.contains(&sides), "{said}");
            assert!(
                work.read(ANSWERS) == answer(222) + &guess(2) && !work.has("inputs/2021/day2.txt")
            );
            assert_eq!(world.history(), history);

            paste(&work, &said, label);
            settle([&home, &work]);
            let facts = ["part 1: 7", "part 1: refused 1", "part 1: refused 2", kept];
            assert_eq!(home.facts(), facts.map(|fact| format!("3 4 {fact}")));
            assert!(work.has("inputs/2021/day2.txt") && world.history().contains("+part2 = 222"));
        }
    }
}

#[test]
fn an_answer_that_was_recorded_after_a_loss_is_no_correction() {
    let world = World::new();
    let [home, _] = world.in_sync(&[(KNOWN, "foobar"), (ANSWERS, PART_1)]);
    home.write(ANSWERS, "'day1.txt'.part1 = 8");
    home.write(&format!("{FOLDER}/.journal"), "85944171f73967e8 began part 1\n");
    home.fails("scripts/sync", "  here:  part 1: 8\n  there: part 1: 7\n");
    home.ok("scripts/sync --keep-there");
    assert_eq!(home.facts(), ["foobar part 1: 7"]);
}

#[test]
fn each_file_may_have_its_own_side() {
    let world = World::new();
    let [home, work] = world.in_sync(&[]);
    let files = [INPUT, "inputs/2021/day2.txt"];
    for file in files {
        home.write(file, "home");
        work.write(file, "work");
    }
    home.sync();
    work.fails(
        "scripts/sync",
        "day 1, the working input\n  here:  line 1 is `work`\n  there: line 1 is `home`",
    );
    work.fails("scripts/sync --keep-here input/2021", "a path from the workspace's root");
    work.fails("scripts/sync --keep-here inputs --keep-there inputs", "one side, not both");
    paste(&work, &work.fails(&format!("scripts/sync --keep-here {INPUT}"), files[1]), THERE);
    assert_eq!(files.map(|file| work.read(file)), ["work", "home"]);
    assert!(world.history().contains("+++ b/2021/day2.txt\n@@ -1 +1 @@\n-work"));
}
