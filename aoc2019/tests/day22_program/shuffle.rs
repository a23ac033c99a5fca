//! `aoc2019 shuffle`: its options, limits and errors. The manual's transcripts cover its layout.

use itertools::Itertools;

use super::*;

/// Runs a query on the fourth example.
fn ask(query: &str) -> Outcome {
    Sandbox::checkout().run(&format!("shuffle {query} -i inputs/2019/day22/example4.txt"))
}

#[test]
fn options_go_before_or_after_the_query() {
    for (query, expected) in [
        ("position 2019", "1219"),
        ("card 2020 --part 2", "117607927195067"),
        ("--part 2 position 2020", "80522367218561"),
        ("--deck 101 card 37 --repeat 5", "45"),
        ("--repeat -5 position 37 --deck 101", "45"),
        ("card 37 --part 2 --deck 101 --repeat 5", "45"),
        ("deck --deck 10", "9 2 5 8 1 4 7 0 3 6"),
        ("deck --deck 1 --repeat -170141183460469231731687303715884105728", "0"),
        ("period --part 2", "119315717514046"),
        ("simplify --repeat 10006", "cut 0"),
    ] {
        assert_eq!(ask(query).success().trim_end(), expected, "{query}");
    }
    let sandbox = Sandbox::empty();
    sandbox.write("mine/2019/day22.txt", "cut 1");
    assert_eq!(sandbox.run("shuffle deck --deck 3 --inputs mine").success(), "1 2 0\n");
}

#[test]
fn impossible_questions_are_refused() {
    ask("position 10 --deck 10").refusal(2, "10 is outside the deck");
    ask("card -1").refusal(2, "not negative");
    ask("deck --part 2")
        .refusal(2, "at most 1000000 cards, not 119315717514047: ask for one with `card");
    ask("diagnose 5").refusal(2, "--part");
    ask("diagnose 5 --part 1 --deck 10").refusal(2, "leave out --deck");
    ask("examples").refusal(2, "--part");
    Sandbox::empty().run("shuffle test -- true").refusal(2, "--part");
    ask("explain --follow 10007").refusal(2, "10007 is outside the deck");
    ask("generate --lines 0").refusal(2, "--lines");
    for query in ["position 0", "card 0", "deck", "period", "simplify", "explain"] {
        ask(&format!("{query} --deck 0")).refusal(2, "at least one card");
        ask(&format!("{query} --deck 12"))
            .refusal(1, "example4.txt: line 8: `deal with increment 9` shares the factor 3");
    }
}

#[test]
fn diagnose_keeps_the_right_answer_to_itself() {
    let verdict = ask("diagnose 1219 --part 1").success();
    assert_eq!(verdict, "1219 is right for inputs/2019/day22/example4.txt.\n");
    for (answer, advice) in [
        (1219 - 10007, "negative remainder"),
        (1218, "off by one: cards and positions are both counted from 0\nWith so few"),
        (-1, "no such card"),
        (5, "\nNo known mistake gives it.\n- Find the bug by running your program"),
    ] {
        let said = ask(&format!("diagnose {answer} --part 1")).failure(1, "");
        assert!(said.contains(advice) && !said.contains("1219"), "{said}");
    }
}

#[test]
#[cfg(unix)]
fn the_command_that_diagnose_suggests_runs_when_pasted() {
    let said = ask("diagnose 5 --part 1").failure(1, "");
    let command = said.split('`').nth(1).unwrap().replace("COMMAND", "echo 5");
    Sandbox::empty().shell(&command).refusal(1, "it printed 5 whatever the case was");
}

#[test]
fn an_answer_may_be_typed_as_programs_print_it() {
    let sandbox = Sandbox::checkout();
    let diagnose = |typed: &str| -> Outcome {
        let mut command = sandbox.command("shuffle diagnose -p 1");
        command.args([typed, "-i", "inputs/2019/day22/example4.txt"]).output().unwrap().into()
    };
    for typed in ["1,219", "1_219", "1 219", "1219n", "1219L", "1219.0", " +1219\r", "1.219E3"] {
        assert!(diagnose(typed).success().starts_with("1219 is right"), "{typed}");
    }
    assert!(diagnose("-8,788").failure(1, "").contains("negative remainder"));
    for (typed, cause) in [
        ("7.86e13", "floating point has lost digits"),
        ("7.86e+13", "floating point has lost digits"),
        ("1.219", "a fraction"),
        ("NaN", "floating point has overflowed"),
        ("12,19", "a whole number"),
        ("--1219", "--1219"),
        ("", "a whole number"),
        (&"9".repeat(99), "too large"),
    ] {
        diagnose(typed).refusal(2, cause);
    }
}

#[test]
fn a_refused_deck_names_one_that_suits() {
    let sandbox = Sandbox::empty();
    sandbox.write("my.txt", "deal with increment 22\ndeal with increment 39");
    sandbox.run("shuffle explain --deck 10 -i my.txt").refusal(1, "`--deck 17` suits this input");
    sandbox.run("shuffle explain --deck 17 -i my.txt").success();
}

#[test]
fn the_examples_in_the_help_work() {
    let sandbox = Sandbox::checkout();
    sandbox.write("my.txt", sandbox.read("inputs/2019/day22.txt"));
    let help = sandbox.run("shuffle --help").success();
    let examples =
        help.lines().filter_map(|line| line.strip_prefix("  aoc2019 ")?.split("  ").next());
    let examples = examples
        .filter(|example| !example.contains("diagnose") && !example.contains(" test "))
        .collect_vec();
    assert!(
        examples.len() > 3 && examples.iter().all(|e| !sandbox.run(e).failure(0, "").is_empty())
    );
}

#[test]
fn diagnose_says_what_a_number_shows_and_no_more() {
    let sandbox = Sandbox::checkout();
    for (arguments, said, unsaid) in [
        // The two slips that would only negate b are not blamed.
        ("97724309553909 -p 2", "from\n  the wrong formula", "new stack"),
        ("5961226435480 -p 2", "from\n  Euclid's inverse of a negative number", "new stack"),
        ("2020 -p 2", "from\n  no shuffle was applied", "chance"),
        ("75834 -p 1", "from 0 to 10006.\nIt is exactly what you get from\n  the deck typed", "- "),
        ("6536 -p 1", "It may come from\n  the wrong direction", "exactly"),
        ("17.0 -p 1", "floating point", "outside"),
        ("17 -p 1", "No known mistake", "floating point"),
        ("2364 -p 2", "suggests part 1's deck", "may come from"),
    ] {
        let verdict = sandbox.run(&format!("shuffle diagnose {arguments}")).failure(1, "");
        assert!(verdict.contains(said) && !verdict.contains(unsaid), "{verdict}");
    }
}

#[test]
fn follow_traces_a_card_forwards_and_a_position_back() {
    for (options, expected) in [("--follow 7", '7'), ("--follow 4 --part 2", '1')] {
        let table = ask(&format!("explain --deck 10 --repeat 1 {options}")).success();
        let rows =
            table.lines().skip(5).take(12).map(|row| row.split_whitespace().rev().collect_vec());
        let rows = rows.map(|row| (row[10].parse::<usize>().ok(), row[..10].iter().rev().join("")));
        // The ten cards stand beside it, so the followed one can be looked up.
        let cards = rows.filter_map(|(position, cards)| cards.chars().nth(position?)).collect_vec();
        assert!(cards.len() >= 11 && cards.iter().all(|&card| card == expected), "{table}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn diagnose_and_explain_store_no_techniques() {
    let sandbox = Sandbox::empty();
    sandbox.write("long.txt", "cut 1\n".repeat(1_200_000));
    // The text takes 7 MB, and its techniques would take 50.
    let capped =
        |query| sandbox.shell(&format!(r#"ulimit -d 30000; "$0" shuffle -i long.txt {query}"#));
    assert!(capped("diagnose 5 -p 1").failure(1, "").contains("No slips were tried"));
    assert!(capped("explain | head -n 6").success().contains("      1  cut 1"));
}

#[test]
fn each_row_of_explain_describes_its_cards_in_both_notations() {
    for deck in [1, 2, 10, 13, 20] {
        let table = ask(&format!("explain --deck {deck} --repeat -3")).success();
        let rows = table.lines().skip(4).collect_vec();
        assert_eq!(rows.len(), 13);
        assert!(rows.iter().map(|row| row.len()).all_equal(), "{table}");
        for row in rows {
            let numbers = row.split_whitespace().rev().take(4 + deck).map(|n| n.parse().unwrap());
            let numbers = numbers.collect_vec().into_iter().rev().collect::<Vec<usize>>();
            let (&[k, b, offset, increment], cards) = numbers.split_first_chunk().unwrap();
            for (position, &card) in cards.iter().enumerate() {
                assert_eq!((k * card + b) % deck, position, "{row}");
                assert_eq!((offset + increment * position) % deck, card, "{row}");
            }
        }
    }
}

#[test]
fn generate_makes_the_sample_and_needs_no_input() {
    let sample = Sandbox::checkout().read("inputs/2019/day22/sample.txt");
    let generate = |options| Sandbox::empty().run(&format!("shuffle generate {options}")).success();
    assert!(generate("").lines().eq(sample.lines()));
    assert!(generate("--lines 7").lines().eq(sample.lines().take(7)));
    assert!(generate("--seed 1").lines().ne(sample.lines()));
}
