//! Both sides have changed, and nothing disagrees.

use super::*;

#[test]
fn what_either_side_has_learnt_is_kept() {
    let part_1 = "3 4 part 1: 7";
    let [part_2, high_20] = ["3 4 part 2: 12", "3 4 part 2: refused 20 as too high"];
    for (at_work, facts) in [
        (refused(30), &[part_1, high_20, "3 4 part 2: refused 30 as too high"][..]),
        (BOTH_PARTS.into(), &[part_1, part_2, high_20]),
        (PART_1.into(), &[part_1, high_20]),
    ] {
        // With no sync before, and with the text saved in another way and under another name.
        let world = World::new();
        let [home, work] = world.in_sync(&[]);
        [DAY_1[0], DAY_1[1], (ANSWERS, &refused(20))].iter().for_each(|it| home.write(it.0, it.1));
        work.write(INPUT, "3 4");
        work.write(&format!("{FOLDER}/my.txt"), "3 4\r\n");
        work.write(ANSWERS, at_work.replace("day1", "my"));
        settle([&home, &work]);
        assert_eq!(work.facts(), facts);
    }
}

#[test]
fn two_texts_under_one_name_are_both_kept_with_their_own_facts() {
    let world = World::new();
    let [home, work] =
        world.in_sync(&[(KNOWN, "old"), (ANSWERS, "'day1.txt'.refused = [{ part1 = 9 }]")]);
    work.write(ANSWERS, "'day1.txt' = { part1 = 50, refused = [{ part1 = 9 }] }");
    home.forget("day1.txt", None);
    home.write(KNOWN, "new");
    home.write(ANSWERS, "'day1.txt'.refused = [{ part1 = 8 }]");
    settle([&home, &work]);
    assert_eq!(work.facts(), ["new part 1: refused 8", "old part 1: 50"]);
}

#[test]
fn an_answer_that_both_recorded_stands_once() {
    let world = World::new();
    let [home, work] = world.in_sync(&DAY_1);
    work.write(ANSWERS, BOTH_PARTS);
    home.write(ANSWERS, BOTH_PARTS);
    home.forget("day1.txt", Some(1));
    home.write(ANSWERS, home.read(ANSWERS) + "part1 = 7\n");
    settle([&work, &home]);
    assert_eq!(work.facts(), ["3 4 part 1: 7", "3 4 part 2: 12"]);
}

#[test]
fn only_forget_takes_a_fact_away() {
    let world = World::new();
    let [home, work] = world.in_sync(&[DAY_1[1], (ANSWERS, BOTH_PARTS)]);
    for loss in ["rm -r inputs/*/*/personal", &format!("rm {ANSWERS}"), &format!("rm {KNOWN}")] {
        home.ok(loss);
        if !home.has(ANSWERS) {
            DAY_1[1..].iter().for_each(|(name, content)| home.write(name, content));
        }
        settle([&home, &work]);
        assert_eq!(work.facts(), ["3 4 part 1: 7", "3 4 part 2: 12"]);
    }
    home.forget("day1.txt", Some(2));
    settle([&home, &work]);
    assert_eq!(work.facts(), ["3 4 part 1: 7"]);

    work.forget("day1.txt", None);
    assert!(work.sync().contains(&format!("sent      {KNOWN} (removed)\n")));
    settle([&home, &work]);
    assert_eq!(home.ok(&format!("ls -A {FOLDER}")), "");
}

#[test]
fn comments_survive_in_their_places_and_can_be_reworded() {
    let world = World::new();
    let [home, work] =
        world.in_sync(&[DAY_1[1], (ANSWERS, "# Top\n['day1.txt']\npart1 = 7 # Sloww\n")]);
    home.write(ANSWERS, "# Top\n['day1.txt']\npart1 = 7 # Sloww\n# From home\npart2 = 12\n");
    work.write(ANSWERS, "['day1.txt'] # From work\npart1 = 7 # Slow\n# End\n");
    settle([&home, &work]);
    let merged =
        "# Top\n['day1.txt'] # From work\npart1 = 7 # Slow\n# From home\npart2 = 12\n# End\n";
    assert_eq!(work.read(ANSWERS), merged);
}

#[test]
fn an_answer_is_kept_for_each_of_its_settings_and_entries() {
    let with =
        |width: u8| format!("[['day1.txt'.with]]\nsettings.width = {width}\npart1 = {width}\n");
    let world = World::new();
    let [home, work] = world.in_sync(&DAY_1);
    home.write(ANSWERS, format!("{PART_1}{}['../../day1.txt']\npart1 = 7\n", with(1)));
    work.write(&format!("{FOLDER}/twin.txt"), "3 4");
    work.write(ANSWERS, format!("{PART_1}{}['twin.txt']\npart1 = 8\n", with(2)));
    settle([&home, &work]);
    let facts =
        ["part 1 with width=1: 1", "part 1 with width=2: 2", "part 1: 7", "part 1: 7", "part 1: 8"];
    assert_eq!(work.facts(), facts.map(|fact| format!("3 4 {fact}")));
}

#[test]
fn what_is_damaged_or_too_large_stops_the_sync_and_is_not_copied() {
    let twice = format!("{BOTH_PARTS}part2 = 12\n");
    let world = World::new();
    let [home, work] = world.in_sync(&DAY_1);
    let history = world.history();
    for (file, content, cause) in [
        (ANSWERS, twice.as_bytes(), "answers.toml: line 4: damaged answers file"),
        (ANSWERS, b"'lost.txt'.part1 = 1", "lost.txt: no such file, and no sync has seen"),
        (INPUT, b"3\n\xff", "day1.txt: line 2: expected UTF-8"),
    ] {
        home.write(file, content);
        home.fails("scripts/sync", cause);
        DAY_1.iter().for_each(|(name, content)| home.write(name, content));
    }
    let large = std::fs::File::create(home.path("inputs/2021/day2.txt")).unwrap();
    large.set_len((256 << 20) + 1).unwrap();
    home.fails("scripts/sync", "day2.txt: the input is larger than the limit of 256 MiB");
    assert_eq!(world.history(), history);

    world.push_by_hand("2021/day1/personal/answers.toml", twice);
    work.fails("scripts/sync", "answers.toml in the private repository: line 4: damaged");
    assert_eq!(work.read(ANSWERS), PART_1);
}

/// A sync in that format left `.synced`, and a `last-sync` with one commit. A forgotten input's file stayed.
#[test]
fn a_repository_and_notes_in_format_3_go_on_working() {
    let world = World::new();
    let [home, work] = world.in_sync(&[]);
    let damaged = format!("{BOTH_PARTS}part2 = 12\n");
    for (name, content) in
        [DAY_1[0], DAY_1[1], (&format!("{FOLDER}/old.txt"), "1"), (ANSWERS, &damaged)]
    {
        world.push_by_hand(&name["inputs/".len()..], content);
        [&home, &work].iter().for_each(|machine| machine.write(name, content));
    }
    for machine in [&home, &work] {
        machine.ok(&format!(
            "touch {FOLDER}/.synced; git -C ../private.git rev-parse HEAD >.git/sync/last-sync"
        ));
        machine.write(ANSWERS, BOTH_PARTS);
    }
    world.push_by_hand("2021/day1/personal/answers.toml", BOTH_PARTS);
    work.write(INPUT, "replaced since");
    settle([&work, &home]);
    assert_eq!(home.facts(), ["3 4 part 1: 7", "3 4 part 2: 12"]);
    assert_eq!(
        [home.read(INPUT), home.read(&format!("{FOLDER}/old.txt"))],
        ["replaced since", "1"]
    );
}

/// The fingerprint is that of `foobar`.
#[test]
fn a_file_with_no_answers_can_be_forgotten_too_and_saved_again() {
    let stray = &format!("{FOLDER}/answers.toml~");
    for (file, mark) in [(INPUT, "removed as the working input"), (stray, "removed")] {
        let world = World::new();
        let [home, work] = world.in_sync(&[DAY_1[1], DAY_1[2], (file, "foobar\n")]);
        home.ok(&format!("rm {file}; echo 85944171f73967e8 {mark} >{FOLDER}/.journal"));
        settle([&home, &work]);
        assert!(!home.has(file) && !work.has(file) && work.has(KNOWN));
        work.write(file, "foobar\n");
        settle([&work, &home]);
        assert_eq!(home.read(file), "foobar\n");
    }
}

#[test]
fn a_refusal_that_is_edited_is_corrected_and_one_from_submit_is_added() {
    for (journal, kept) in
        [("", &[200][..]), ("85944171f73967e8 began part 2 guess 200\n", &[20, 200])]
    {
        let world = World::new();
        let [home, work] = world.in_sync(&[(KNOWN, "foobar"), (ANSWERS, &refused(20))]);
        home.write(ANSWERS, refused(200));
        home.write(&format!("{FOLDER}/.journal"), journal);
        settle([&home, &work]);
        let facts = kept.iter().map(|guess| format!("foobar part 2: refused {guess} as too high"));
        assert_eq!(work.facts()[1..], Vec::from_iter(facts));
    }
}
