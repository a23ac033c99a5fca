//! How days 13 and 25 are timed.

use std::hint::black_box;

use aoc2020::Error;
use criterion::Criterion;
use oorandom::Rand32;

pub type Answers = [u128; 2];

/// Times both solvers on 1,000 inputs in turn. The reported time is for one input.
pub fn workload(
    c: &mut Criterion,
    name: &str,
    generate: fn(&mut Rand32) -> String,
    tuned: fn(&str) -> Result<Answers, Error>,
    textbook: fn(&str) -> Option<Answers>,
) {
    let texts: Vec<String> = (0..1000).map(|seed| generate(&mut Rand32::new(seed))).collect();
    assert!(texts.iter().all(|text| tuned(text).is_ok_and(|ours| textbook(text) == Some(ours))));
    let mut texts = texts.iter().cycle().map(|text| black_box(text.as_str()));
    let mut group = c.benchmark_group(name);
    group.bench_function("tuned", |b| b.iter(|| texts.next().map(tuned)));
    group.bench_function("textbook", |b| b.iter(|| texts.next().map(textbook)));
}
