//! How often a map must be applied to give the identity.

use num_prime::nt_funcs::factorize64;

use crate::{Affine, Modulus};

impl Affine {
    /// The least positive power of this map that is the identity, or `None` if the map has no
    /// inverse. It is at most the modulus. Factors two numbers, and needs the `order` feature.
    ///
    /// ```
    /// # use common::{Affine, Modulus};
    /// let ten = Modulus::new(10).unwrap();
    /// assert_eq!(Affine::new(3, 1, &ten).order(&ten), Some(4));
    /// ```
    pub fn order(self, modulus: &Modulus) -> Option<u64> {
        // Only powers with multiplier 1 can be the identity. They are the powers of one shift.
        let to_shift = multiplicative_order(self.multiplier, modulus)?;
        let shift = self.repeat(to_shift.into(), modulus).offset;
        Some(to_shift * (modulus.get() / modulus.gcd(shift)))
    }
}

/// The least positive power of `k` that is 1. It divides Euler's totient, so start there and drop
/// every prime factor that is not needed.
fn multiplicative_order(k: u64, modulus: &Modulus) -> Option<u64> {
    modulus.inverse(k)?;
    let mut order = primes(modulus.get()).fold(modulus.get(), |totient, p| totient / p * (p - 1));
    for p in primes(order) {
        while order.is_multiple_of(p) && modulus.pow(k, order / p) == 1 {
            order /= p;
        }
    }
    Some(order)
}

fn primes(n: u64) -> impl Iterator<Item = u64> {
    factorize64(n).into_keys()
}
