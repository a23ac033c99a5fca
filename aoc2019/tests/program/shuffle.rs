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
        (5 - 10007, "its remainder, 5."),
        (5, "gives it.\n- Put `explain`"),
    ] {
        let said = ask(&format!("diagnose {answer} --part 1")).failure(1, "");
        assert!(said.contains(advice) && !said.contains("1219"), "{said}");
    }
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
