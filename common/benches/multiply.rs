//! `common`'s multiplication beside `u128 %` and `num-modular`, on a 47-bit prime.
//!
//! Each product waits for the one before, as it does in a modular power.

use std::hint::black_box;

use common::Modulus;
use criterion::{Criterion, criterion_group, criterion_main};
use num_modular::{Montgomery, Reducer};

const PRIME: u64 = 119_315_717_514_047;
const BASE: u64 = 38_980_039_427_340;
const EXPONENT: u64 = 101_741_582_076_661;

fn wide_mul(a: u64, b: u64, n: u64) -> u64 {
    (u128::from(a) * u128::from(b) % u128::from(n)) as u64
}

fn wide_pow(mut base: u64, mut exponent: u64, n: u64) -> u64 {
    let mut power = 1;
    while exponent != 0 {
        if exponent & 1 == 1 {
            power = wide_mul(power, base, n);
        }
        base = wide_mul(base, base, n);
        exponent >>= 1;
    }
    power
}

/// Times `step` on its own result, after checking one step against `expected`.
fn chain(c: &mut Criterion, group: &str, name: &str, expected: u64, step: impl Fn(u64) -> u64) {
    assert_eq!(step(BASE), expected, "{name}");
    let mut value = BASE;
    c.benchmark_group(group).bench_function(name, |b| b.iter(|| value = step(black_box(value))));
}

fn multiply(c: &mut Criterion) {
    let n = black_box(PRIME);
    let ours = Modulus::new(n).expect("the prime is not 0");
    let montgomery = Montgomery::<u64>::new(n);

    // Plain numbers in and out. With one factor in its own form, the library converts nothing.
    let factor = black_box(EXPONENT);
    let stored = montgomery.transform(factor);
    let product = wide_mul(BASE, factor, n);
    chain(c, "multiply", "common", product, |a| ours.mul(a, factor));
    chain(c, "multiply", "u128 remainder", product, |a| wide_mul(a, factor, n));
    chain(c, "multiply", "num-modular", product, |a| montgomery.mul(&a, &stored));

    let power = wide_pow(BASE, factor, n);
    chain(c, "power", "common", power, |a| ours.pow(a, factor));
    chain(c, "power", "u128 remainder", power, |a| wide_pow(a, factor, n));
    chain(c, "power", "num-modular", power, |a| {
        montgomery.residue(montgomery.pow(montgomery.transform(a), &factor))
    });
}

criterion_group!(benches, multiply);
criterion_main!(benches);
