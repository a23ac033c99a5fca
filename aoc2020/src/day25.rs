//! # [Combo Breaker](https://adventofcode.com/2020/day/25)
//!
//! Each side has a secret e and shows the key 7ᵉ, modulo a prime. Each raises the other's key to
//! its own secret, and both get 7 to the product of the secrets. That is the [Diffie–Hellman]
//! key exchange. So one secret is enough, and it is the [discrete logarithm] of its key.
//!
//! Trying every e takes up to 20 million steps. But the powers of 7 come round after
//! 2·3·29·116099 of them, and e can be found modulo each factor on its own. Modulo 11, say, the
//! powers of 7 come round after 2·5. Then the key to the power 5 is 1 if e is even and −1 if not,
//! and its square is one of five numbers, by e modulo 5. That is the [Pohlig–Hellman] method.
//!
//! [Diffie–Hellman]: https://en.wikipedia.org/wiki/Diffie%E2%80%93Hellman_key_exchange
//! [discrete logarithm]: https://en.wikipedia.org/wiki/Discrete_logarithm
//! [Pohlig–Hellman]: https://en.wikipedia.org/wiki/Pohlig%E2%80%93Hellman_algorithm
//!
//! ```
//! use aoc2020::day25::{parse, part1};
//!
//! assert_eq!(part1(&parse("49\n343")?)?, 7u64.pow(2 * 3));
//! # Ok::<(), aoc2020::Error>(())
//! ```
#![warn(missing_docs)]

use aoc_runner_derive::{aoc, aoc_generator};
use common::{Logarithms, Modulus};
use puzzle::{Line, trimmed_lines};

use crate::Error;

const PRIME: Modulus = Modulus::prime(20_201_227).unwrap();
static SECRETS: Logarithms<8192> = Logarithms::new(PRIME, 7).unwrap();

const KEY: &str = "a public key from 1 to 20201226";

/// The two public keys.
#[derive(Clone, Copy, Debug)]
pub struct Keys {
    card: u64,
    door: u64,
}

/// Reads two keys, one on each line.
#[aoc_generator(day25)]
pub fn parse(text: &str) -> Result<Keys, Error> {
    let mut lines = trimmed_lines(text);
    let first = lines.next().ok_or(Error::Empty)?;
    let card = key(first)?;
    let door = key(lines.next().ok_or_else(|| Error::after(first, KEY))?)?;
    match lines.next() {
        None => Ok(Keys { card, door }),
        Some(extra) => Err(Error::at(extra, "no more than two keys")),
    }
}

fn key(line: Line<'_>) -> Result<u64, Error> {
    let key = line.text.parse().ok().filter(|key| (1..PRIME.get()).contains(key));
    key.ok_or_else(|| Error::at(line, KEY))
}

/// The key that both sides arrive at. There is no part 2.
#[aoc(day25, part1)]
pub fn part1(keys: &Keys) -> Result<u64, Error> {
    Ok(PRIME.pow(keys.door, SECRETS.of(keys.card)?))
}
