//! Modular arithmetic as people write it, which is not always exact.

use std::cell::RefCell;
use std::collections::HashMap;

use common::{Affine, Modulus};
use shuffle::SMALL_DECK;

use super::form::{Inverse, Numbers, Power};
use super::method::{Habits, Inverter};

/// x → k·x + b.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Map {
    pub(super) k: i64,
    pub(super) b: i64,
}

impl Map {
    pub(super) const IDENTITY: Self = Self { k: 1, b: 0 };
}

/// Inexact powers, by the base, the exponent, the deck and the type of number. Most slips
/// leave k and the increments alone, so the same ones are wanted again and again.
pub(super) type Powers = RefCell<HashMap<(i64, u64, i64, Option<Numbers>), i64>>;

/// The sums of one solution, with their slips. It reduces what it returns, so that no sum of two
/// overflows.
#[derive(Clone, Copy)]
pub(super) struct Arithmetic<'a> {
    pub(super) deck: Modulus,
    pub(super) habits: Habits,
    pub(super) numbers: Option<Numbers>,
    pub(super) power: Option<Power>,
    pub(super) inverse: Option<Inverse>,
    pub(super) powers: &'a Powers,
}

impl Arithmetic<'_> {
    pub(super) fn size(&self) -> i64 {
        self.deck.get().cast_signed()
    }

    #[inline(always)]
    pub(super) fn reduce(&self, number: impl Into<i128>) -> i64 {
        self.deck.reduce(number.into()).cast_signed()
    }

    /// `a · b + c` in this type of number, and then the remainder.
    #[inline(always)]
    fn mul_add(&self, a: i64, b: i64, c: i64) -> i64 {
        let wrapped = a.wrapping_mul(b).wrapping_add(c);
        let (wide, signed) = match self.numbers {
            Some(Numbers::I64 { signed: true }) => return wrapped % self.size(),
            Some(Numbers::I64 { signed: false }) => return wrapped.rem_euclid(self.size()),
            Some(Numbers::F64 { signed }) => ((a as f64 * b as f64 + c as f64) as i128, signed),
            // A solution with unsigned numbers has to get its negative ones right by other means.
            Some(Numbers::U64) if a.min(b).min(c) >= 0 => (wrapped.cast_unsigned().into(), false),
            Some(Numbers::U64) | None => (i128::from(a) * i128::from(b) + i128::from(c), false),
        };
        if signed && wide < 0 { -self.reduce(-wide) } else { self.reduce(wide) }
    }

    #[inline(always)]
    pub(super) fn mul(&self, a: i64, b: i64) -> i64 {
        self.mul_add(a, b, 0)
    }

    #[inline(always)]
    pub(super) fn add(&self, a: i64, b: i64) -> i64 {
        if (0..self.size()).contains(&(a + b)) { a + b } else { self.mul_add(a, 1, b) }
    }

    /// `a − b`, on its way into a product.
    pub(super) fn difference(&self, a: i64, b: i64) -> i64 {
        let signed = matches!(self.numbers, Some(Numbers::I64 { .. } | Numbers::F64 { .. }));
        if signed { a.wrapping_sub(b) } else { self.add(a, -b) }
    }

    #[inline(always)]
    pub(super) fn apply(&self, map: Map, x: i64) -> i64 {
        if self.numbers.is_none() || self.habits.few_remainders {
            self.mul_add(map.k, x, map.b)
        } else {
            self.add(self.mul(map.k, x), map.b)
        }
    }

    #[inline(always)]
    pub(super) fn then(&self, first: Map, next: Map) -> Map {
        Map { k: self.mul(next.k, first.k), b: self.apply(next, first.b) }
    }

    /// The exponent that the power loop really takes, when it is asked for this one.
    pub(super) fn exponent(&self, asked: u64) -> u64 {
        match self.power {
            None => asked,
            Some(Power::NeverSquares) => asked.count_ones().into(),
            Some(Power::NoTopBit) => asked.checked_ilog2().map_or(0, |top| asked - (1 << top)),
            Some(Power::WrongEnd) => asked.reverse_bits().unbounded_shr(asked.leading_zeros()),
            Some(Power::SquaresFirst) => 2 * asked,
        }
    }

    pub(super) fn pow(&self, base: i64, exponent: u64) -> i64 {
        let exponent = self.exponent(exponent);
        if self.powers_are_exact() {
            return self.deck.pow(self.deck.reduce(base.into()), exponent).cast_signed();
        }
        let key = (base, exponent, self.size(), self.numbers);
        let compute = || by_squaring(base, 1, exponent, |a, b| self.mul(a, b));
        *self.powers.borrow_mut().entry(key).or_insert_with(compute)
    }

    /// All passes, by squaring the map.
    pub(super) fn squaring(&self, pass: Map, passes: u64) -> Option<Map> {
        let passes = self.exponent(passes);
        if self.powers_are_exact() {
            let map = Affine::new(pass.k.into(), pass.b.into(), &self.deck);
            let all = map.pow(passes.into(), &self.deck)?;
            return Some(Map { k: all.multiplier.cast_signed(), b: all.offset.cast_signed() });
        }
        Some(by_squaring(pass, Map::IDENTITY, passes, |f, g| self.then(f, g)))
    }

    /// All passes, by the formula for a geometric series.
    pub(super) fn series(&self, Map { k, b }: Map, passes: u64) -> Option<Map> {
        let power = self.pow(k, passes);
        let (top, inverse) = (self.difference(power, 1), self.invert(self.difference(k, 1))?);
        let b = match self.numbers {
            Some(Numbers::I64 { .. }) if self.habits.few_remainders => {
                b.wrapping_mul(top).wrapping_mul(inverse)
            }
            _ => self.mul(self.mul(b, top), inverse),
        };
        Some(Map { k: power, b })
    }

    /// What this solution takes for the inverse of `k`, or `None` if it would fail.
    pub(super) fn invert(&self, k: i64) -> Option<i64> {
        let exact = || self.deck.inverse(self.deck.reduce(k.into())).map(u64::cast_signed);
        let signed = || exact().map(|x| if x > self.size() / 2 { x - self.size() } else { x });
        match self.inverse {
            Some(Inverse::Itself) => Some(k),
            Some(Inverse::MinusItself) => Some(-k),
            Some(Inverse::OfSmallDeck) => Some(SMALL_DECK.residue(k).inverse()?.get() as i64),
            Some(Inverse::FermatOffByOne) => Some(self.pow(k, self.deck.get() - 1)),
            Some(Inverse::Unsigned) => signed().map(i64::abs),
            Some(Inverse::Negated) => signed().map(|inverse| -inverse),
            _ => match self.habits.inverter {
                Inverter::Fermat => Some(self.pow(k, self.deck.get().saturating_sub(2))),
                Inverter::Euclid | Inverter::Library => exact(),
                Inverter::SignedEuclid => signed(),
            },
        }
    }

    fn powers_are_exact(&self) -> bool {
        self.numbers.is_none() || self.habits.inverter == Inverter::Library
    }
}

fn by_squaring<T: Copy>(mut base: T, one: T, mut exponent: u64, mul: impl Fn(T, T) -> T) -> T {
    let mut power = one;
    while exponent > 0 {
        if exponent % 2 == 1 {
            power = mul(power, base);
        }
        (base, exponent) = (mul(base, base), exponent / 2);
    }
    power
}
