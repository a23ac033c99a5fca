//! The model through its public functions.

mod model;
mod parsing;

use itertools::Itertools;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use shuffle::Technique::{self, Cut, DealIntoNewStack, DealWithIncrement};

const SMALL_DECK: u64 = 10007;
const LARGE_DECK: u64 = 119315717514047;

fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(2019);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

fn text(techniques: &[Technique]) -> String {
    techniques.iter().join("\n")
}

/// Techniques with numbers of every length, and those at which a sum or product overflows.
fn technique() -> impl Strategy<Value = Technique> {
    let any_length = || (any::<i64>(), 0..64).prop_map(|(n, shift)| n >> shift);
    let edge =
        || prop_oneof![i64::MAX - 2.., (0..63, -1..=1i64).prop_map(|(p, d)| (1i64 << p) + d)];
    prop_oneof![
        Just(DealIntoNewStack),
        prop_oneof![-9999..9999i64, any_length(), edge(), edge().prop_map(|n| !n)].prop_map(Cut),
        prop_oneof![1..76i64, any_length(), edge()]
            .prop_map(|n| DealWithIncrement(n.unsigned_abs().clamp(1, i64::MAX as u64))),
    ]
}

fn techniques() -> impl Strategy<Value = Vec<Technique>> {
    prop::collection::vec(technique(), 1..30)
}

/// Large decks of every kind, with the limits of each fast path among them.
fn large_deck() -> impl Strategy<Value = u64> {
    let special = vec![
        LARGE_DECK,
        (1 << 61) - 1,
        (1 << 61) + 1,
        1 << 63,
        3u64.pow(40),
        4294967291 * 4294967291,
        4294967291 * 4294967279,
        u64::MAX - 58,
        u64::MAX - 1,
        u64::MAX,
    ];
    prop_oneof![3 => prop::sample::select(special), 1 => 1u64 << 32..]
}

fn gcd(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { gcd(b, a % b) }
}

/// Whether the technique can be dealt on this deck.
fn suits(technique: Technique, deck: u64) -> bool {
    !matches!(technique, DealWithIncrement(n) if gcd(n, deck) != 1)
}

/// A large deck, and techniques that are valid for it.
fn large_shuffle() -> impl Strategy<Value = (u64, Vec<Technique>)> {
    (large_deck(), techniques()).prop_map(|(deck, mut techniques)| {
        techniques.retain(|&technique| suits(technique, deck));
        techniques.push(Cut(1));
        (deck, techniques)
    })
}

/// Deals real cards, one at a time.
fn deal(mut cards: Vec<u64>, techniques: &[Technique]) -> Vec<u64> {
    let size = cards.len();
    for &technique in techniques {
        cards = match technique {
            DealIntoNewStack => cards.into_iter().rev().collect(),
            Cut(n) => {
                let (top, bottom) = cards.split_at(n.rem_euclid(size as i64) as usize);
                [bottom, top].concat()
            }
            DealWithIncrement(n) => {
                let mut table = vec![None; size];
                for (dealt, card) in cards.into_iter().enumerate() {
                    table[dealt * n as usize % size] = Some(card);
                }
                table.into_iter().map(Option::unwrap).collect()
            }
        };
    }
    cards
}

/// Every shuffle of every deck up to 16 cards, each as the deck and its techniques.
fn small_shuffles() -> impl Iterator<Item = (u64, Vec<Technique>)> {
    (1..=16u64).flat_map(|deck| {
        let cuts = -(deck as i64) - 1..=deck as i64 + 1;
        itertools::iproduct!(1..=deck + 1, cuts, 0..2)
            .filter(move |&(increment, ..)| gcd(increment, deck) == 1)
            .map(move |(increment, cut, reversals)| {
                let techniques = [Cut(cut), DealWithIncrement(increment), DealIntoNewStack];
                (deck, techniques[..2 + reversals].to_vec())
            })
    })
}
