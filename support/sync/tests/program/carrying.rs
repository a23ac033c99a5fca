//! What travels, and what does not.

use std::time::UNIX_EPOCH;

use super::*;

#[test]
fn personal_files_travel_and_no_others() {
    let world = World::new();
    let (home, work) = (world.machine("home"), world.machine("at work"));
    home.fails("scripts/sync", "name your private repository the first time: scripts/sync URL");
    assert_eq!(home.ok("cd inputs && ../scripts/sync ../../private.git"), NOTHING);

    DAY_1.iter().for_each(|(name, content)| home.write(name, content));
    home.write("inputs/2015/day25.txt", "never recorded");
    home.write("inputs/2019/day22.txt", SAMPLE.replace('\n', "\r\n"));
    for other in ["day1/example.txt", "day1.txt~", "day1/personal/.draft.a1B2c3"] {
        home.write(&format!("inputs/2021/{other}"), "stays at home");
    }
    let names = ["inputs/2015/day25.txt", INPUT, ANSWERS, KNOWN];
    let lines = |verb: &str| names.map(|name| format!("{verb}  {name}\n")).concat();
    assert_eq!(home.sync(), lines("sent    ") + "In sync: 4 sent, 0 received.\n");
    let said = work.ok("scripts/sync ../private.git");
    assert_eq!(said, lines("received") + "In sync: 0 sent, 4 received.\n");
    assert_eq!(names.map(|name| work.read(name)), names.map(|name| home.read(name)));
    assert_eq!(work.path(INPUT).metadata().unwrap().modified().unwrap(), UNIX_EPOCH);

    let history = world.history();
    assert!(!history.contains("stays at home") && !history.contains("sample"), "{history}");
    assert_eq!([home.sync(), work.sync()], [NOTHING; 2]);
    assert_eq!(world.history(), history);
    assert_eq!(
        work.ok("git status --porcelain; git remote; git rev-list --all --count"),
        "origin\n1\n"
    );
}

#[test]
fn every_byte_arrives_whatever_git_is_told() {
    let world = World::new();
    world.at("public").ok(
        "echo '*.txt' >../ignore; echo '* text eol=crlf ident filter=upper merge=union' >../attributes
         mkdir ../hooks; echo 'exit 1' | tee ../hooks/pre-commit ../hooks/pre-push; chmod +x ../hooks/*",
    );
    let [home, work] = ["home", "work"].map(|name| world.machine(name));
    let config = "[core]\nautocrlf = true\nsafecrlf = true\nexcludesFile = ~/ignore\n\
                  attributesFile = ~/attributes\nhooksPath = ~/hooks\n[filter \"upper\"]\n\
                  clean = tr a-z A-Z\n[commit]\ngpgSign = true\n[merge]\nff = only\n\
                  [clone]\ndefaultRemoteName = up\n[status]\nshowUntrackedFiles = no\n";
    home.write("../config", config);
    let contents: [&[u8]; 4] = [b"a\r\nb\n$Id: x $\r", b"\xff\xfea\0\r\0\n\0", b"lf\n", b""];
    let name = |day: usize| format!("inputs/2021/day{}.txt", day + 1);
    for (day, content) in contents.iter().enumerate() {
        [&home, &work][day % 2].write(&name(day), content);
    }
    for machine in [&home, &work, &home] {
        machine.ok("GIT_DIR=$PWD/.git GIT_INDEX_FILE=/nowhere scripts/sync ../private.git");
    }
    for machine in [&home, &work] {
        assert_eq!([0, 1, 2, 3].map(|day| machine.bytes(&name(day))), contents);
    }
}

#[test]
fn each_change_reaches_the_other_side() {
    let world = World::new();
    let [home, work] = world.in_sync(&DAY_1);
    let corrected = "['day1.txt']\npart1 = 8\npart2 = 12\n";
    const NOTE: &str = "inputs/2021/day1/personal/my \"notes\"/a.md";
    let saved = || home.path(INPUT).metadata().unwrap().modified().unwrap();
    let first_saved = saved();
    for (file, content) in [
        (ANSWERS, BOTH_PARTS),
        (ANSWERS, corrected),
        (INPUT, "B"),
        (INPUT, "3 4\n"),
        (NOTE, "a"),
        (NOTE, "b"),
    ] {
        work.write(file, content);
        work.sync();
        home.sync();
        assert_eq!([home.read(file), work.read(file)], [content; 2]);
    }
    assert_eq!(saved(), first_saved);
}

#[test]
fn what_is_missing_comes_back_and_a_sample_is_missing() {
    let world = World::new();
    let own = "inputs/2019/day22.txt";
    let [home, work] = world.in_sync(&[(own, "mine"), DAY_1[0], DAY_1[1], DAY_1[2]]);
    let emptied = format!("rm {ANSWERS}; : >{INPUT}");
    let blank = format!("rm {ANSWERS}; echo >{INPUT}");
    let too_early = format!("rm {ANSWERS}; echo 404 Not Found >{INPUT}");
    for (machine, loss) in [
        (&home, "git clean -qfdx"),
        (&work, "rm -r inputs/2021"),
        (&work, &emptied),
        (&work, &blank),
        (&home, &too_early),
    ] {
        machine.ok(loss);
        machine.write(own, SAMPLE);
        assert!(machine.sync().contains("In sync: 0 sent, "));
        assert_eq!([own, INPUT, ANSWERS].map(|name| machine.read(name)), ["mine", "3 4\n", PART_1]);
    }

    home.ok("git clone -q ../private.git ../by-hand; cd ../by-hand; git rm -qr 2021; git commit -qm a; git push -q");
    home.write(ANSWERS, BOTH_PARTS);
    assert!(home.sync().ends_with("In sync: 3 sent, 0 received.\n"));
    work.sync();
    assert_eq!([work.read(INPUT), work.read(ANSWERS)], ["3 4\n", BOTH_PARTS]);
}

#[test]
fn a_clone_that_was_filled_by_hand_keeps_all_that_it_has() {
    let world = World::new();
    let (private, home) = (world.at("private"), world.machine("home"));
    private.write("README.md", "Mine");
    private.write("2021/day1/personal/day1.txt", "3 4\n");
    private.write("2021/day1/personal/answers.toml", BOTH_PARTS);
    private.ok("git init -qb trunk; git add .; git commit -qm a");
    home.write(INPUT, "3 4\n");

    assert!(home.ok("scripts/sync ../private").ends_with("In sync: 1 sent, 2 received.\n"));
    assert!(home.read(ANSWERS) == BOTH_PARTS && !home.has("inputs/README.md"));
    assert_eq!([private.read("README.md"), private.read("2021/day1.txt")], ["Mine", "3 4\n"]);
    assert_eq!(private.ok("git status --porcelain; git branch"), "* trunk\n");
}

#[test]
fn a_link_is_followed_and_stays() {
    let world = World::new();
    let [home, work] = world.in_sync(&DAY_1);
    home.ok(&format!("mv {INPUT} ../kept.txt; ln -s ../../../kept.txt {INPUT}"));
    assert_eq!(home.sync(), NOTHING);
    work.write(INPUT, "new");
    work.sync();
    home.sync();
    assert_eq!(home.read("../kept.txt"), "new");
    home.fails("rm ../kept.txt; scripts/sync", INPUT);
}

#[test]
fn a_broken_link_is_an_error_unless_it_is_hidden() {
    let world = World::new();
    let [home, _] = world.in_sync(&DAY_1);
    for link in
        ["2022", "2021/day2", "2021/day2.txt", "2021/day1/personal/a.txt", "2019/day22/personal"]
    {
        let cause = format!("inputs/{link}: this link's target is missing");
        home.fails(&format!("ln -s away inputs/{link}; scripts/sync"), &cause);
        home.ok(&format!("rm inputs/{link}"));
    }
    assert_eq!(home.ok(&format!("ln -s away {FOLDER}/.#day1.txt; scripts/sync")), NOTHING);
}

#[test]
fn an_input_replaces_an_error_page_or_a_blank_file_that_the_repository_holds() {
    for junk in ["404 Not Found\n", "\n"] {
        let world = World::new();
        let [home, work] = world.in_sync(&DAY_1);
        world.push_by_hand("2021/day1.txt", junk);
        home.sync();
        work.ok(&format!("rm -r {INPUT} .git/sync/last-sync; scripts/sync"));
        assert_eq!([home.read(INPUT), work.read(INPUT)], ["3 4\n"; 2]);
    }
}
