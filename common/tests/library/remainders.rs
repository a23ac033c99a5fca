//! `crt` against a search on small moduli, and against a planted solution on large ones.

use common::CrtError::{NoSolution, TooLarge};
use common::{CrtError, crt};

use super::*;

fn solve(pairs: &[(u64, u64)]) -> Result<u128, CrtError> {
    crt(pairs.iter().map(|&(value, n)| modulus(n).residue(value)))
}

#[test]
fn every_small_system_matches_a_search() {
    let pairs = || (1..=12u64).flat_map(|n| (0..n).map(move |value| (value, n)));
    assert_eq!(solve(&[]), Ok(0));
    for (a, b, c) in iproduct!(pairs(), pairs(), pairs().step_by(5)) {
        let mut candidates = (a.0..a.1 * b.1 * c.1).step_by(a.1 as usize);
        let least = candidates.find(|x| x % b.1 == b.0 && x % c.1 == c.0);
        assert_eq!(solve(&[a, b, c]), least.map(u128::from).ok_or(NoSolution), "{a:?} {b:?} {c:?}");
    }
}

#[test]
fn too_large_is_not_no_solution() {
    let primes = [u64::MAX - 58, u64::MAX - 82, u64::MAX - 94];
    let of = |x: u128| primes.map(|p| ((x % u128::from(p)) as u64, p));
    assert_eq!(solve(&of(u128::MAX)), Ok(u128::MAX));
    let past = of(u128::MAX).map(|(value, p)| (value + 1, p));
    assert_eq!(solve(&past), Err(TooLarge));

    // What comes after the overflow still counts, in every small case.
    let pairs = || (1..=18u64).flat_map(|n| (0..n).step_by(5).map(move |value| (value, n)));
    for (a, b) in iproduct!(pairs(), pairs()) {
        let possible = (0..a.1 * b.1).any(|x| x % a.1 == a.0 && x % b.1 == b.0);
        let expected = if possible { TooLarge } else { NoSolution };
        assert_eq!(solve(&[&[a], &past[..], &[b]].concat()), Err(expected), "{a:?} {b:?}");
    }
    assert_eq!(solve(&[&past[..], &[(0, primes[0])]].concat()), Err(NoSolution));
}

#[test]
fn only_the_first_200_residues_are_searched_for_a_contradiction() {
    let past = [(1, u64::MAX - 58), (2, u64::MAX - 82), (3, u64::MAX - 94)];
    for (count, expected) in [(200, NoSolution), (201, TooLarge)] {
        let pairs = [&past[..], &vec![(0, 2); count - 4], &[(1, 2)]].concat();
        assert_eq!(solve(&pairs), Err(expected));
    }
}

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn a_planted_solution_is_found(
        moduli in prop::collection::vec(prop_oneof![word(), 1..2000u64], 0..12),
        x in (any::<u128>(), 0..128).prop_map(|(x, shift)| x >> shift),
    ) {
        let moduli: Vec<u64> = moduli.into_iter().map(|n| n.max(1)).collect();
        let period = moduli.iter().try_fold(1u128, |period, &n| {
            (period / num_integer::gcd(period, n.into())).checked_mul(n.into())
        });
        let found = crt(moduli.iter().map(|&n| modulus(n).residue(x)));
        prop_assert_eq!(found, Ok(period.map_or(x, |period| x % period)));
    }
}
