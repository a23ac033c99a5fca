//! The program without a subcommand.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

fn solve(content: impl AsRef<[u8]>) -> Outcome {
    let sandbox = Sandbox::empty();
    sandbox.write("my.txt", content);
    sandbox.run("-d 22 -q -i my.txt")
}

#[test]
fn options_choose_the_solvers() {
    let sandbox = Sandbox::empty();
    sandbox.write("my.txt", NEW_INPUT);
    let run = |options| sandbox.run(&format!("-d 22 -q -i my.txt {options}"));
    assert_eq!(run("").success(), new_answers());
    assert_eq!(run("--solver default").success(), new_answers());
    for (options, part) in [("-p 1", 0), ("--solver simulate", 0), ("-p 2 --solver geometric", 1)] {
        assert_eq!(run(options).success(), format!("{}\n", NEW_ANSWERS[part]));
    }
    run("-p 2 --solver simulate").refusal(2, "squaring (part 2)");
    run("-p 3").refusal(2, "--part");
    sandbox.run("-d 26").refusal(2, "--day");
}

#[test]
fn a_refusal_names_the_file_and_the_line() {
    solve("").refusal(1, "my.txt: the input is empty");
    solve("cut 3\ncutt 4").refusal(1, "my.txt: line 2: expected `cut N`");
    solve("cut 3\ndeal with increment 119315717514047").refusal(1, "my.txt: part 2: line 2");
}

/// Pieces of techniques mixed with any bytes, after any byte order mark.
fn bytes() -> impl Strategy<Value = Vec<u8>> {
    let marks: Vec<&[u8]> = vec![b"", b"\xef\xbb\xbf", b"\xff\xfe", b"\xfe\xff"];
    let words = "(cut -?|deal with increment )[0-9]{1,20}\r?\n?|deal into new stack\n|[\r\n -]";
    let piece = prop_oneof![
        5 => words.prop_map(String::into_bytes),
        1 => prop::collection::vec(any::<u8>(), 0..9),
    ];
    (prop::sample::select(marks), prop::collection::vec(piece, 0..6))
        .prop_map(|(mark, pieces)| [mark, &pieces.concat()].concat())
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 400,
        rng_seed: RngSeed::Fixed(2019),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_bytes_get_two_answers_or_a_clean_refusal(bytes in bytes()) {
        let outcome = solve(bytes);
        if outcome.status == Some(0) {
            prop_assert_eq!(outcome.success().lines().flat_map(str::parse::<u64>).count(), 2);
        } else {
            prop_assert!(!outcome.stderr.replace("\n", "").contains(char::is_control), "{outcome:?}");
            outcome.refusal(1, "my.txt: ");
        }
    }
}
