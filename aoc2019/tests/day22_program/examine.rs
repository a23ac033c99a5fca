//! `aoc2019 shuffle test` and `examples`, on sound programs, faulty ones, and commands that misbehave.

use std::env;

use itertools::Itertools;

use super::player::{Player, STYLES};
use super::*;

/// The stage of each of the player's faults.
const FAULTS: [(&str, &str); 9] = [
    ("reading", "no-minus last-digit four-characters first-line last-line"),
    ("new stack", "stack-ignored stack+1 stack-keeps-b stack-old-k stack-1"),
    ("cut", "cut-sign cut+1 negative-cut-1 negative-cut-ignored cut-unscaled"),
    ("increment", "gathers increment-keeps-b forgets-k divides fermat-n-1 euclid-abs"),
    ("order", "reversed sorted"),
    ("direction", "direction other-number top-card from-1 adds-first"),
    (
        "deck",
        "deck-1 deck-10007 deck-100007 deck-is-count 10007-in-cut 10006-in-stack 10005-in-fermat \
        negative unreduced",
    ),
    (
        "repeating",
        "once passes+1 passes-1 32-bit-count false-cycle pass-per-line top-bit never-squares \
        32-bit-shift new-k no-series times-passes series-divided series-sign extra-term euclid-negative \
        b-multiplied-twice",
    ),
    (
        "large numbers",
        "overflow unsigned doubles overflow-composing overflow-squaring overflow-inverse \
        no-remainders",
    ),
];

fn examine(style: &str, fault: &str, part: u8, placeholders: &str) -> Outcome {
    let mut command = Sandbox::empty().command(&format!("shuffle test -p {part} --"));
    command.current_dir(repository()).arg(env::current_exe().unwrap());
    let arguments = format!("--exact player::plays play {style} {fault} {part} {placeholders}");
    command.args(arguments.split_whitespace()).output().unwrap().into()
}

/// Each fault is tried in each part where it spoils the sample's answer, in one style that has it.
#[expect(
    clippy::print_stdout,
    reason = "the manual quotes the counts, and the misses explain them"
)]
fn share_of_right_stages(parts: &[u8], placeholders: &str) -> f64 {
    let sample = Sandbox::checkout().read("inputs/2019/day22/sample.txt");
    let faults =
        FAULTS.iter().flat_map(|(stage, faults)| faults.split(' ').map(move |f| (stage, f)));
    let (mut right, mut all) = (0, 0);
    for (index, (stage, fault)) in faults.enumerate() {
        let programs = [(1, 683), (2, 73210346874657)].into_iter().filter_map(|(part, answer)| {
            let only_in = match fault {
                "no-remainders" | "deck-100007" => 1,
                "deck-is-count" | "top-card" | "adds-first" => 2,
                _ => {
                    if *stage == "repeating" {
                        2
                    } else {
                        part
                    }
                }
            };
            let styles = STYLES.iter().cycle().skip(index).take(STYLES.len());
            let mut styles =
                styles.filter(|&&style| part == only_in && (part == 1 || style != "cards"));
            Some((
                part,
                styles.find(|style| Player::new(style, fault, part).answer(&sample) != answer)?,
            ))
        });
        let programs = programs.collect_vec();
        assert!(!programs.is_empty(), "{fault} changes nothing");
        for (part, style) in programs.into_iter().filter(|(part, _)| parts.contains(part)) {
            let Outcome { status, stdout, stderr } = examine(style, fault, part, placeholders);
            assert_eq!(status, Some(1), "{fault} in {style}, part {part}: {stdout}");
            all += 1;
            match stdout.starts_with(&format!("Look at: {stage}\n")) {
                true => right += 1,
                false => println!("{fault} in {style}, part {part}:\n{stdout}{stderr}"),
            }
        }
    }
    println!("{right} of {all} with `{placeholders}`");
    f64::from(right) / f64::from(all)
}

#[test]
fn nine_in_ten_faults_get_their_stage() {
    assert!(share_of_right_stages(&[1, 2], "{deck} {passes}") >= 0.9);
}

#[test]
fn eight_in_ten_do_in_part_2_without_placeholders() {
    assert!(share_of_right_stages(&[2], "") >= 0.8);
}

#[test]
fn every_sound_style_passes() {
    for (style, part) in
        STYLES.into_iter().cartesian_product([1, 2]).filter(|&pair| pair != ("cards", 2))
    {
        assert_eq!(examine(style, "none", part, "{deck} {passes}").success().lines().count(), 1);
        let said = examine(style, "none", part, "").success();
        assert!(
            said.starts_with("All ") && said.contains("\nWith {deck} in the command"),
            "{said}"
        );
        assert_eq!(said.contains("With {passes}"), part == 2);
    }
}

#[test]
fn examples_are_the_cases_of_test_with_a_sound_players_answers() {
    for part in [1, 2] {
        let ladder = Sandbox::empty().run(&format!("shuffle examples --part {part}")).success();
        let rungs = ladder.split("\n\n").skip(1).collect_vec();
        let said = examine(STYLES[0], "none", part, "{deck} {passes}").success();
        assert!(said.starts_with(&format!("All {} cases", rungs.len())), "{said}");
        for rung in rungs {
            let (title, rest) = rung.split_once('\n').unwrap();
            let (text, rest) = rest.split_once("Answer: ").unwrap();
            let mut player = Player::new(STYLES[0], "none", part);
            (player.deck, player.passes) =
                title.split(' ').flat_map(str::parse).collect_tuple().unwrap();
            assert!(rest.starts_with(&format!("{}\n", player.answer(text))), "{rung}");
            if let Some((_, own)) = rest.split_once("deck and passes: ") {
                let answer = Player::new(STYLES[0], "none", part).answer(text);
                assert!(own.starts_with(&format!("{answer}\n")), "{rung}");
            }
            assert_eq!(rest.matches("\nHint: ").count(), 1);
        }
    }
}

/// Examines a shell script for part 1, in which `solve FILE` prints the right answer.
#[cfg(unix)]
fn script(sandbox: &Sandbox, options: &str, script: &str) -> Outcome {
    let script = format!(r#"solve() {{ "$AOC" shuffle position 2019 -i "$1"; }}; {script}"#);
    sandbox.write("mine.sh", script);
    sandbox.write("temp/.keep", "");
    let mut command =
        sandbox.command(&format!("shuffle test -p 1 {options} -- sh mine.sh {{input}}"));
    let outcome = command.env("AOC", PROGRAM).env("TMPDIR", sandbox.path("temp")).output().unwrap();
    assert_eq!(fs::read_dir(sandbox.path("temp")).unwrap().count(), 1, "a case was left behind");
    outcome.into()
}

#[test]
#[cfg(unix)]
fn labels_times_colours_and_the_other_part_are_no_answers() {
    for output in [
        r"Day 22, part 1: %s.\nPart 2: 12345\n",
        r"%s (took 12 ms)\ndone in 0.5s\n",
        r"day22 part1=\033[1;32m%s.0\033[0m\npart two = 5",
        r"7 lines\n%sn",
    ] {
        let line = format!("printf '{output}' $(solve $1); echo 99 >&2");
        assert!(script(&Sandbox::empty(), "", &line).success().starts_with("All "), "{output}");
    }
    script(&Sandbox::empty(), "", "solve $1; wc -c < $1").refusal(1, "the right number earlier");
    script(&Sandbox::empty(), "", "solve $1; echo Time: 0.5").refusal(1, "after the right number");
}

#[test]
#[cfg(unix)]
fn a_command_that_gives_no_answer_is_told_so() {
    let sandbox = Sandbox::empty();
    sandbox.run("shuffle test -p 1 -- ./absent").refusal(1, "./absent: cannot start it");
    for (options, line, message) in [
        ("", r"printf '\033[2Jboom' >&2; exit 3", "crashed (exit status: 3)"),
        ("", r"printf '\033[2Jboom' >&2; exit 3", r"| \u{1b}[2Jboom"),
        ("", "echo Part 1: unsolved", "printed no number"),
        ("--timeout 0.1", "exec sleep 30", "ran past the --timeout of 100ms"),
        ("", "echo 683", "ignore its input: it printed 683"),
        ("", "echo 2019", "an unshuffled deck"),
    ] {
        script(&sandbox, options, line).refusal(1, message);
    }
    let said = script(&sandbox, "", "grep -q -e -3 $1 && exit 1; solve $1").failure(1, "");
    assert!(said.starts_with("Look at: cut\n") && said.contains("but it crashed"), "{said}");
    let said = script(&sandbox, "", "echo 288.57").failure(1, "");
    assert!(said.contains("got 288.57.\nHint: A fraction"), "{said}");
}

#[test]
#[cfg(unix)]
fn the_last_line_repeats_the_case() {
    let sandbox = Sandbox::empty();
    sandbox.write("it's mine", "cat $1 | wc -c");
    for input in ["{input}", ""] {
        let said =
            sandbox.shell(&format!(r#""$0" shuffle test -p 1 -- sh "it's mine" {input}"#)).stdout;
        let again = said.lines().find_map(|line| line.strip_prefix("Run it again: ")).unwrap();
        assert!(said.contains("  deal with increment 7\nExpected 4126, got 22."), "{said}");
        assert_eq!(sandbox.shell(again).success().trim(), "22");
    }
}

#[test]
#[cfg(unix)]
fn the_users_file_comes_last_and_keeps_its_answer_and_its_text() {
    let sandbox = Sandbox::empty();
    let text = "cut 19\ndeal with increment 3";
    sandbox.write("my.txt", text);
    let said = script(&sandbox, "-i my.txt", "solve $1; rm $1").success();
    assert!(said.contains("and so is my.txt") && sandbox.read("my.txt") == text, "{said}");

    let whole_lines = r#"while read -r line; do echo "$line"; done < $1 | solve -"#;
    let said = script(&sandbox, "-i my.txt", whole_lines).failure(1, "");
    assert!(said.starts_with("Look at: reading\n") && !said.contains("6000"), "{said}");
    assert!(said.contains("Run it again: sh mine.sh my.txt\n"), "{said}");

    sandbox.write("bad.txt", "cut");
    script(&sandbox, "-i bad.txt", "solve $1").refusal(1, "bad.txt: line 1");
}
