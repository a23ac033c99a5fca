//! Format 1 of the store, in every form that it allows. What opens here must open for ever.

use super::*;

const BY_HAND: &str = "\u{feff}# Edited on Windows.\r\n\
    \"inline.txt\" = { part1 = 5, part2 = \"6\" }\r\n\
    \"dotted.txt\".part2 = 2_000\r\n\
    \r\n\
    ['quoted.txt']  # a comment\r\n\
    part1 = 0x0b\r\n";

/// Two entries hold the same text, and one input is UTF-16.
const BY_RECORD: &str = "[\"my.txt\"]\npart1 = 7\npart2 = 12\n\n\
    [\"my-2.txt\"]\npart1 = 7\npart2 = 12\n\n\
    [\"input.txt\"]\npart2 = \"9223372036854775808\"\n";

fn store() -> Sandbox {
    let sandbox = Sandbox::empty();
    let utf16 = "\u{feff}4294967296\r\n2147483648\r\n".encode_utf16().flat_map(u16::to_le_bytes);
    sandbox.write("inputs/1999/day2/personal/input.txt", utf16.collect::<Vec<_>>());
    for (name, content) in [
        ("day2.txt", "3\n4\n"),
        ("day2/answers.toml", BY_HAND),
        ("day2/inline.txt", "2\n3\n"),
        ("day2/dotted.txt", "50\n40\n"),
        ("day2/quoted.txt", "5\n6"),
        ("day2/personal/answers.toml", BY_RECORD),
        ("day2/personal/my.txt", "3\n4\n"),
        ("day2/personal/my-2.txt", "3\r\n4\r\n"),
    ] {
        sandbox.write(&format!("inputs/1999/{name}"), content);
    }
    sandbox
}

#[test]
fn every_form_opens_whole() {
    let sandbox = store();
    assert!(sandbox.run("check").success().ends_with("\n13 passed, 0 failed\n"));
    assert_eq!(sandbox.run("-d 2").success().matches("matches").count(), 2);
    assert_eq!(sandbox.read("inputs/1999/day2/answers.toml"), BY_HAND);
}

#[test]
fn every_form_takes_settings_and_keeps_the_rest() {
    let sandbox = store();
    for name in ["inline", "dotted", "quoted"] {
        let record = format!("record -d 2 -p 2 --set scale=2 -i inputs/1999/day2/{name}.txt");
        sandbox.run(&format!("{record} --share")).failure(0, SHARING);
    }
    assert!(sandbox.run("check").success().ends_with("\n16 passed, 0 failed\n"));
    let answers = sandbox.read("inputs/1999/day2/answers.toml");
    for kept in ["# Edited on Windows.", "# a comment", "part2 = 4000"] {
        assert!(answers.contains(kept), "{answers}");
    }
}

#[test]
fn every_form_takes_another_answer_and_keeps_the_rest() {
    let sandbox = store();
    for name in ["inline", "dotted", "quoted"] {
        let record = format!("record -d 2 --share -i inputs/1999/day2/{name}.txt");
        sandbox.run(&record).failure(0, SHARING);
    }
    sandbox.run("record -d 2 -i inputs/1999/day2/personal/my-2.txt").success();
    let answers = sandbox.read("inputs/1999/day2/answers.toml");
    for kept in ["# Edited on Windows.", "{ part1 = 5, part2 = \"6\" }", "# a comment"] {
        assert!(answers.contains(kept), "{answers}");
    }
    assert!(answers.contains("part1 = 90\n") && answers.contains("part2 = 30\n"), "{answers}");
    assert_eq!(sandbox.read("inputs/1999/day2/personal/answers.toml"), BY_RECORD);
}

#[test]
fn an_empty_answer_opens_as_none() {
    let sandbox = day2();
    sandbox.write(SHARED, "['example.txt']\npart1 = 5\npart2 = \"\"\n");
    assert!(sandbox.run("check").success().ends_with("\n2 passed, 0 failed\n"));
    sandbox.run("record -d 2 --share -i inputs/1999/day2/example.txt").failure(0, SHARING);
    assert_eq!(sandbox.read(SHARED), "['example.txt']\npart1 = 5\npart2 = 6\n");
}
