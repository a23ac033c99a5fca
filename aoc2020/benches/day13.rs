//! Day 13 from text to all answers, beside a textbook solution.

mod workload;

use aoc2020::{Error, day13};
use criterion::{Criterion, criterion_group, criterion_main};
use oorandom::Rand32;
use workload::{Answers, workload};

/// As in a puzzle input: seven prime ids below 50 and two of some hundreds, in a list of 50 to 110.
fn buses(random: &mut Rand32) -> String {
    let mut below = |limit: usize| -> usize { random.rand_range(0..limit as u32) as usize };
    let mut list = vec!["x".to_owned(); 50 + below(61)];
    let mut places: Vec<usize> = (1..list.len() - 1).collect();
    let mut ends = vec![0, list.len() - 1];
    for (ids, count) in [(13..50, 7), (300..1000, 2)] {
        let mut primes: Vec<u32> = ids.filter(|&n| (2..n).all(|d| n % d != 0)).collect();
        for _ in 0..count {
            let place = ends.pop().unwrap_or_else(|| places.swap_remove(below(places.len())));
            list[place] = primes.swap_remove(below(primes.len())).to_string();
        }
    }
    format!("{}\n{}", 1_000_000 + below(10_000), list.join(","))
}

fn tuned(text: &str) -> Result<Answers, Error> {
    let notes = day13::parse(text)?;
    Ok([day13::part1(&notes)?, day13::part2(&notes)?])
}

/// `split`, `parse` and a sieve.
fn textbook(text: &str) -> Option<Answers> {
    let (now, list) = text.split_once('\n')?;
    let now: u64 = now.parse().ok()?;
    let entries = (0..).zip(list.split(','));
    let buses: Vec<(u64, u64)> =
        entries.filter_map(|(i, id)| Some((i, id.parse().ok()?))).collect();
    let waits = buses.iter().map(|&(_, id)| (id, (id - now % id) % id));
    let (id, wait) = waits.min_by_key(|&(_, wait)| wait)?;
    let (mut time, mut step) = (0, 1);
    for (index, id) in buses {
        while (time + index) % id != 0 {
            time += step;
        }
        step *= id;
    }
    Some([id * wait, time].map(u128::from))
}

fn day13(c: &mut Criterion) {
    workload(c, "2020 day 13", buses, tuned, textbook);
}

criterion_group!(benches, day13);
criterion_main!(benches);
