//! Day 25 from text to all answers, beside a textbook solution.

mod workload;

use std::collections::HashMap;
use std::iter;

use aoc2020::{Error, day25};
use criterion::{Criterion, criterion_group, criterion_main};
use oorandom::Rand32;
use workload::{Answers, workload};

const PRIME: u64 = 20_201_227;

fn keys(random: &mut Rand32) -> String {
    let [card, door] = [(); 2].map(|()| random.rand_range(1..PRIME as u32));
    format!("{card}\n{door}")
}

fn tuned(text: &str) -> Result<Answers, Error> {
    Ok([day25::part1(&day25::parse(text)?)?.into(), 0])
}

/// Baby-step giant-step in a `HashMap`.
fn textbook(text: &str) -> Option<Answers> {
    fn pow(base: u64, exponent: u64) -> u64 {
        let square = |power: u64, bit: u32| -> u64 {
            power * power % PRIME * if exponent >> bit & 1 == 1 { base } else { 1 } % PRIME
        };
        (0..25).rev().fold(1, square)
    }
    let steps = |from: u64, by: u64| iter::successors(Some(from), move |n| Some(n * by % PRIME));

    let (card, door) = text.split_once('\n')?;
    let m = PRIME.isqrt() + 1;
    let babies: HashMap<u64, u64> = steps(1, 7).zip(0..m).collect();
    let mut giants = steps(card.parse().ok()?, pow(7, PRIME - 1 - m)).zip(0..m);
    let secret = giants.find_map(|(n, i)| Some(i * m + babies.get(&n)?))?;
    Some([pow(door.parse().ok()?, secret).into(), 0])
}

fn day25(c: &mut Criterion) {
    workload(c, "2020 day 25", keys, tuned, textbook);
}

criterion_group!(benches, day25);
criterion_main!(benches);
