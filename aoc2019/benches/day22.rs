//! Day 22 from text to both answers, beside a textbook solution.

use std::hint::black_box;

use aoc2019::day22::{Part, generate, parse, part1, part2};
use criterion::{Criterion, SamplingMode, Throughput, criterion_group, criterion_main};
use itertools::Itertools;

type Solver = fn(&str) -> [u64; 2];

fn tuned(text: &str) -> [u64; 2] {
    let shuffles = parse(text).expect("generated inputs are valid");
    [part1(&shuffles), part2(&shuffles)].map(|answer| answer.expect("and suit both decks"))
}

/// The usual solution, which shares no code with ours: `str::lines`, `parse`, `i128 %`, squaring
/// and Fermat's inverse.
fn textbook(text: &str) -> [u64; 2] {
    type Map = (i128, i128);
    const SMALL: i128 = 10_007;
    const LARGE: i128 = 119_315_717_514_047;

    fn then(first: Map, next: Map, n: i128) -> Map {
        (next.0 * first.0 % n, (next.0 * first.1 + next.1) % n)
    }

    fn power<T: Copy>(mut square: T, mut times: i128, mut power: T, mul: impl Fn(T, T) -> T) -> T {
        while times > 0 {
            if times % 2 == 1 {
                power = mul(power, square);
            }
            square = mul(square, square);
            times /= 2;
        }
        power
    }

    let number = |text: &str| -> i128 { text.parse::<i64>().expect("a number").into() };
    let (mut small, mut large) = ((1, 0), (1, 0));
    for line in text.lines() {
        let map = match (line.strip_prefix("cut "), line.strip_prefix("deal with increment ")) {
            (Some(n), _) => (1, -number(n)),
            (_, Some(n)) => (number(n), 0),
            _ => (-1, -1),
        };
        (small, large) = (then(small, map, SMALL), then(large, map, LARGE));
    }
    let (k, b) = power(large, 101_741_582_076_661, (1, 0), |f, g| then(f, g, LARGE));
    let card = (2020 - b) * power(k, LARGE - 2, 1, |a, b| a * b % LARGE);
    [(small.0 * 2019 + small.1).rem_euclid(SMALL) as u64, card.rem_euclid(LARGE) as u64]
}

/// Times both solvers on each of `inputs` in turn. The reported time is for one input.
fn workload(c: &mut Criterion, name: &str, inputs: u64, lines: usize) {
    let input = |seed: u64| -> String {
        generate(seed, Part::One.deck()).expect("the deck has cards").take(lines).join("\n")
    };
    let texts: Vec<String> = (0..inputs).map(input).collect();
    assert!(texts.iter().all(|text| tuned(text) == textbook(text)));

    let mut group = c.benchmark_group(name);
    group.throughput(Throughput::Elements(lines as u64));
    if lines > 100 {
        group.sampling_mode(SamplingMode::Flat).sample_size(10);
    }
    for (name, solve) in [("tuned", tuned as Solver), ("textbook", textbook)] {
        let mut texts = texts.iter().cycle();
        group.bench_function(name, |b| b.iter(|| texts.next().map(|text| solve(black_box(text)))));
    }
}

fn day22(c: &mut Criterion) {
    workload(c, "one input", 1, 100);
    workload(c, "1000 inputs", 1000, 100);
    workload(c, "1 million lines", 1, 1_000_000);
    workload(c, "10 million lines", 1, 10_000_000);
}

criterion_group!(benches, day22);
criterion_main!(benches);
