//! The five solvers, called as `cargo aoc` calls them.

use aoc_runner::ArcStr;
use aoc2019::*;

use super::*;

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

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn all_solvers_agree(techniques in techniques()) {
        let valid = [SMALL_DECK, LARGE_DECK].map(|deck| techniques.iter().all(|&t| suits(t, deck)));
        prop_assert_eq!(outcomes(&text(&techniques)).map(|outcome| outcome.is_ok()), valid);
    }
}
