//! Discrete logarithms, by Pohlig–Hellman.
//!
//! The powers of a base run through a short tail and then round a cycle. If the cycle's length is
//! p·q, raising the target to the power q leaves only its exponent modulo p, which is a smaller
//! search. Dividing that digit out leaves a cycle of length q, and so on for each prime factor.

use crate::baby_steps::{GiantSteps, Slot};
use crate::euclid;
use crate::factor::Primes;
use crate::modulus::Modulus;
use crate::order::order;

/// Prime factors from here up would take too much memory and time.
const PRIME_LIMIT: u64 = 1 << 40;

/// Why there is no logarithm to give.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LogError {
    /// No power of the base is the target.
    #[error("no power of the base is the target")]
    NoSolution,
    /// There may be one, but the search would be too large.
    #[error("the order of the base has a prime factor above 2^40, which is past the limit")]
    PastLimit,
}

impl Modulus {
    /// The least e ≥ 0 with `base`ᵉ = `target`, for any base, coprime with the modulus or not.
    ///
    /// It takes about 2·√p multiplications and 32·√p bytes, for the largest prime p that divides
    /// the order of the base. A p above 2⁴⁰, which would need over 34 MB, is refused at once.
    ///
    /// ```
    /// # use common::{LogError, Modulus};
    /// let hundred = Modulus::new(100).unwrap();
    /// assert_eq!(hundred.log(2, 24), Ok(10));
    /// assert_eq!(hundred.log(2, 3), Err(LogError::NoSolution));
    /// ```
    pub fn log(&self, base: u64, target: u64) -> Result<u64, LogError> {
        let powers = Powers::new(*self, base);
        powers.log(target, |target| {
            let order = order(base, &powers.cycle);
            let primes = Primes::of(order);
            if powers.cycle.pow(target, order) != powers.cycle.wrap(1) {
                return Err(LogError::NoSolution);
            }
            let mut table = vec![Slot::FREE; least_slots(&primes).ok_or(LogError::PastLimit)?];
            Digits::new(&powers, order, primes, &mut table).log(&powers.cycle, target, &table)
        })
    }

    /// [`log`](Self::log), if that is below `bound`. It works whatever the order, in about
    /// 2·√`bound` multiplications.
    ///
    /// ```
    /// let prime = common::Modulus::new(u64::MAX - 58).unwrap();
    /// let target = prime.pow(3, 5_000_000);
    /// assert_eq!(prime.log_below(3, target, 10_000_000), Some(5_000_000));
    /// assert_eq!(prime.log_below(3, target, 5_000_000), None);
    /// ```
    pub fn log_below(&self, base: u64, target: u64, bound: u32) -> Option<u64> {
        let powers = Powers::new(*self, base);
        let found = powers.log(target, |target| {
            let babies = bound.isqrt() + 1;
            let mut table = vec![Slot::FREE; 4 * babies as usize];
            GiantSteps::new(&powers.cycle, base, babies, &mut table)
                .search(&powers.cycle, target, bound.into(), &table)
                .ok_or(LogError::NoSolution)
        });
        found.ok().filter(|&exponent| exponent < bound.into())
    }
}

/// [`Modulus::log`] for one base, with all the work that needs no target done in advance: in a
/// `static`, at compile time. It holds `SLOTS` places of 16 bytes, and more make it faster.
///
/// The places are inside the value, not on the heap, which limits `SLOTS`:
/// - In a `static`, 2¹⁸ compile. With more, the compiler may say that it is taking a long time.
/// - At run time, making one takes several times its size on the stack. A thread's usual 2 MiB is
///   enough for 2¹⁴, and more can overflow it. [`Modulus::log`] has no such limit.
///
/// ```
/// # use common::{Logarithms, Modulus};
/// static BASE_5: Logarithms<256> = Logarithms::new(Modulus::new(10_007).unwrap(), 5).unwrap();
/// assert_eq!(BASE_5.of(3125), Ok(5));
/// ```
#[derive(Clone, Debug)]
pub struct Logarithms<const SLOTS: usize> {
    powers: Powers,
    digits: Digits,
    table: [Slot; SLOTS],
}

impl<const SLOTS: usize> Logarithms<SLOTS> {
    /// `None` if the slots are too few: each prime p in the order of the base needs 2·√p + 2.
    /// Takes about one multiplication for two slots.
    pub const fn new(modulus: Modulus, base: u64) -> Option<Self> {
        let powers = Powers::new(modulus, base);
        let order = order(base, &powers.cycle);
        let primes = Primes::of(order);
        if !matches!(least_slots(&primes), Some(slots) if slots <= SLOTS) {
            return None;
        }
        let mut table = [Slot::FREE; SLOTS];
        let digits = Digits::new(&powers, order, primes, &mut table);
        Some(Self { powers, digits, table })
    }

    /// The least e ≥ 0 with baseᵉ = `target`. Takes a few powers, and about p / `SLOTS`
    /// multiplications for the largest prime p in the order of the base.
    #[inline]
    pub fn of(&self, target: u64) -> Result<u64, LogError> {
        self.powers.log(target, |target| self.digits.log(&self.powers.cycle, target, &self.table))
    }
}

/// The shape of a base's powers. The primes that it shares with the modulus divide every power
/// after the tail, so from there on only the rest of the modulus tells powers apart.
#[derive(Clone, Copy, Debug)]
struct Powers {
    modulus: Modulus,
    base: u64,
    /// Below 64, as each step of it takes a factor from the modulus.
    tail: u64,
    /// The part of the modulus that is coprime with the base.
    cycle: Modulus,
    /// One over the base, modulo `cycle`.
    inverse: u64,
}

impl Powers {
    const fn new(modulus: Modulus, base: u64) -> Self {
        let (mut rest, mut tail) = (modulus.get(), 0);
        loop {
            match euclid::extended(base % rest, rest) {
                (1, inverse) => {
                    let cycle = Modulus::new(rest).unwrap();
                    return Self { modulus, base, tail, cycle, inverse };
                }
                (shared, _) => (rest, tail) = (rest / shared, tail + 1),
            }
        }
    }

    /// The logarithm of `target`, given a way to find one in the cycle.
    #[inline]
    fn log(
        &self,
        target: u64,
        in_cycle: impl FnOnce(u64) -> Result<u64, LogError>,
    ) -> Result<u64, LogError> {
        let Self { modulus, base, tail, cycle, inverse } = self;
        let target = modulus.wrap(target);
        if let Some(early) = (0..=*tail).find(|&e| modulus.pow(*base, e) == target) {
            return Ok(early);
        }
        if !target.is_multiple_of(modulus.get() / cycle.get()) {
            return Err(LogError::NoSolution);
        }
        Ok(tail + in_cycle(cycle.mul(target, cycle.pow(*inverse, *tail)))?)
    }
}

/// What finds an exponent in the cycle, digit by digit. All primes share one table, since their
/// baby steps have no number in common but 1.
#[derive(Clone, Copy, Debug)]
struct Digits {
    /// One for each prime factor of the order. The largest goes first, which keeps `rest` small.
    digits: [Digit; 63],
    count: usize,
}

#[derive(Clone, Copy, Debug)]
struct Digit {
    prime: u64,
    /// The product of the primes before it, and of those after.
    weight: u64,
    rest: u64,
    /// One over the base to the power `weight`.
    undo: u64,
    steps: GiantSteps,
}

impl Digits {
    /// The `table` has at least the [`least_slots`]. Any more go to further baby steps.
    const fn new(powers: &Powers, order: u64, primes: Primes, table: &mut [Slot]) -> Self {
        let Powers { base, cycle, inverse, .. } = powers;
        let generosity = (table.len() / least_slots(&primes).unwrap()) as u64;
        let none = Digit { prime: 0, weight: 0, rest: 0, undo: 0, steps: GiantSteps::NONE };
        let (mut all, mut rest) = (Self { digits: [none; 63], count: 0 }, order);
        let mut primes = primes.as_slice();
        while let &[prime, ref smaller @ ..] = primes {
            let babies = (prime.isqrt() + 1) * generosity;
            let babies = if babies < prime { babies } else { prime } as u32;
            let steps = GiantSteps::new(cycle, cycle.pow(*base, order / prime), babies, table);
            while rest.is_multiple_of(prime) {
                let weight = order / rest;
                rest /= prime;
                let undo = cycle.pow(*inverse, weight);
                all.digits[all.count] = Digit { prime, weight, rest, undo, steps };
                all.count += 1;
            }
            primes = smaller;
        }
        all
    }

    #[inline]
    fn log(&self, cycle: &Modulus, mut target: u64, table: &[Slot]) -> Result<u64, LogError> {
        let mut exponent = 0;
        for &Digit { prime, weight, rest, undo, steps } in &self.digits[..self.count] {
            let digit = steps.search(cycle, cycle.pow(target, rest), prime, table);
            let digit = digit.ok_or(LogError::NoSolution)?;
            target = cycle.mul(target, cycle.pow(undo, digit));
            exponent += weight * digit;
        }
        if target == cycle.wrap(1) { Ok(exponent) } else { Err(LogError::NoSolution) }
    }
}

/// Enough for √p baby steps for each prime, in a table that is half free. `None` past the limit.
const fn least_slots(primes: &Primes) -> Option<usize> {
    let (mut slots, mut rest) = (1, primes.as_slice());
    while let [prime, others @ ..] = rest {
        if *prime >= PRIME_LIMIT {
            return None;
        }
        slots += 2 * (prime.isqrt() as usize + 1);
        rest = others;
    }
    Some(slots)
}
