//! The puzzle's examples, and the five solvers, called as `cargo aoc` calls them.

use aoc_runner::ArcStr;
use aoc2019::day22::Shuffle;
use aoc2019::*;
use itertools::Itertools;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const SMALL_DECK: u64 = 10007;
const LARGE_DECK: u64 = 119315717514047;
const PASSES: i128 = 101741582076661;

const EXAMPLES: [&str; 4] = [
    include_str!("../../inputs/2019/day22/example1.txt"),
    include_str!("../../inputs/2019/day22/example2.txt"),
    include_str!("../../inputs/2019/day22/example3.txt"),
    include_str!("../../inputs/2019/day22/example4.txt"),
];

#[test]
fn examples() {
    let decks = EXAMPLES.map(|text| Shuffle::parse(text, 10).unwrap().cards().join(" "));
    let expected = [
        "0 3 6 9 2 5 8 1 4 7",
        "3 0 7 4 1 8 5 2 9 6",
        "6 3 0 7 4 1 8 5 2 9",
        "9 2 5 8 1 4 7 0 3 6",
    ];
    assert_eq!(decks, expected);

    let last = |deck| Shuffle::parse(EXAMPLES[3], deck).unwrap();
    assert_eq!(last(101).repeat(5).card_at(37), Ok(45));
    assert_eq!(last(LARGE_DECK).repeat(PASSES).position_of(2020), Ok(80522367218561));
    assert_eq!([last(SMALL_DECK).period(), last(LARGE_DECK).period()], [10006, 119315717514046]);
}

/// What the solvers of each part say, which must be the same.
fn outcomes(text: &str) -> [Result<String, String>; 2] {
    let part1 = vec![Factory::day22_part1, Factory::day22_part1_simulate];
    let part2 =
        vec![Factory::day22_part2, Factory::day22_part2_squaring, Factory::day22_part2_geometric];
    [part1, part2].map(|solvers| {
        let outcomes = solvers.iter().map(|solver| {
            let answer = solver(ArcStr::from(text)).and_then(|runner| runner.try_run());
            answer.map(|answer| answer.to_string()).map_err(|error| format!("{error:#?}"))
        });
        outcomes.dedup().exactly_one().unwrap_or_else(|all| panic!("{:?}", all.collect_vec()))
    })
}

#[test]
fn a_multiplier_of_one_is_no_special_case() {
    let moved = (2020 + PASSES).to_string();
    assert_eq!(outcomes("cut 1"), [Ok("2018".to_owned()), Ok(moved)]);
}

#[test]
fn a_shared_factor_fails_only_its_own_part() {
    for (part, deck) in [SMALL_DECK, LARGE_DECK].into_iter().enumerate() {
        let outcomes = outcomes(&format!("cut 3\n\ndeal with increment {}", 2 * deck));
        let message = outcomes[part].as_ref().unwrap_err();
        assert!(message.starts_with("line 3: ") && message.contains(&format!("factor {deck}")));
        assert!(outcomes[1 - part].is_ok());
    }
}

/// A line with a number of any length, and that number if it is an increment.
fn line() -> impl Strategy<Value = (String, Option<u64>)> {
    (0..3u8, any::<i64>(), 0..64u32).prop_map(|(kind, n, shift)| match (kind, n >> shift) {
        (0, _) => ("deal into new stack".into(), None),
        (1, n @ 1..) => (format!("deal with increment {n}"), Some(n.cast_unsigned())),
        (_, n) => (format!("cut {n}"), None),
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: RngSeed::Fixed(2019),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn all_solvers_agree(lines in prop::collection::vec(line(), 1..30)) {
        let suits = |deck| lines.iter().filter_map(|line| line.1).all(|n| !n.is_multiple_of(deck));
        let text = lines.iter().map(|line| &line.0).join("\n");
        let solved = outcomes(&text).map(|outcome| outcome.is_ok());
        prop_assert_eq!(solved, [SMALL_DECK, LARGE_DECK].map(suits));
    }
}
