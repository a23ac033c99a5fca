//! Factoring that can run at compile time, which that of `num-prime` cannot.

use crate::euclid;
use crate::modulus::Modulus;
use crate::prime::is_prime;

/// The distinct prime factors of a number. None below 2⁶⁴ has more than 15.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Primes {
    primes: [u64; 15],
    count: usize,
}

impl Primes {
    /// Those of `n`, which is not 0. Takes about ⁴√n multiplications at worst.
    pub(crate) const fn of(mut n: u64) -> Self {
        let mut found = Self { primes: [0; 15], count: 0 };
        while n > 1 {
            let prime = prime_factor(n);
            let mut place = found.count;
            while place > 0 && found.primes[place - 1] < prime {
                found.primes[place] = found.primes[place - 1];
                place -= 1;
            }
            found.primes[place] = prime;
            found.count += 1;
            while n.is_multiple_of(prime) {
                n /= prime;
            }
        }
        found
    }

    /// From the largest down.
    pub(crate) const fn as_slice(&self) -> &[u64] {
        self.primes.split_at(self.count).0
    }
}

/// Some prime factor of `n`, which is at least 2.
const fn prime_factor(mut n: u64) -> u64 {
    let mut trial = 2;
    while trial < 64 {
        if n.is_multiple_of(trial) {
            return trial;
        }
        trial += 1;
    }
    let mut shift = 0;
    while !is_prime(n) {
        shift += 1;
        n = rho(n, shift);
    }
    n
}

/// A factor of `n` other than 1, by Pollard's rho. If it is `n` itself, try another `shift`.
///
/// Modulo a prime factor p, the walk x → (x + shift)² repeats within about √p steps. A walker that
/// laps another then differs from it by a multiple of p.
const fn rho(n: u64, shift: u64) -> u64 {
    let modulus = Modulus::new(n).unwrap();
    let (mut parked, mut x, mut product, mut steps) = (0u64, 2u64, 1, 0u64);
    loop {
        x = x.wrapping_add(shift);
        x = modulus.mul(x, x);
        product = modulus.mul(product, x.abs_diff(parked));
        steps += 1;
        // One gcd serves a batch of steps. Batches grow with the walk, so that few catch every factor.
        if steps.is_multiple_of(steps.next_power_of_two().div_ceil(64))
            && let (factor @ 2.., _) = euclid::extended(product, n)
        {
            return factor;
        }
        if steps.is_power_of_two() {
            parked = x;
        }
    }
}

#[cfg(test)]
mod tests {
    use itertools::iproduct;

    use super::*;

    fn assert_factors(n: u64) {
        let found = Primes::of(n);
        let mut rest = n;
        for &prime in found.as_slice() {
            assert!(is_prime(prime) && rest.is_multiple_of(prime), "{n}: {found:?}");
            while rest.is_multiple_of(prime) {
                rest /= prime;
            }
        }
        assert!(rest == 1 && found.as_slice().is_sorted_by(|a, b| a > b), "{n}: {found:?}");
    }

    #[test]
    fn the_primes_multiply_back() {
        (1..30_000).chain(u64::MAX - 300..=u64::MAX).for_each(assert_factors);
        let primes = [67u64, 71, 251, 65_521, 2_642_239, 4_294_967_279, 4_294_967_291];
        for (p, q, power) in iproduct!(primes, primes, 1..11) {
            p.checked_pow(power)
                .and_then(|n| n.checked_mul(q))
                .into_iter()
                .for_each(assert_factors);
        }
        assert_eq!(Primes::of(614_889_782_588_491_410).as_slice().len(), 15);
    }
}
