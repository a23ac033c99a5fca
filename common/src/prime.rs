//! A primality test that can run at compile time, which those of `num-prime` cannot.

/// No composite below 2⁶⁴ passes the Miller–Rabin test for all of these bases.
const BASES: [u64; 12] = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37];

pub(crate) const fn is_prime(n: u64) -> bool {
    let mut index = 0;
    while n > 1 && index < BASES.len() {
        if n != BASES[index] && !passes_miller_rabin(n as u128, BASES[index] as u128) {
            return false;
        }
        index += 1;
    }
    n > 1
}

/// Whether `base`ⁿ⁻¹ is 1 and the squarings on the way there meet no square root of 1 but ±1.
const fn passes_miller_rabin(n: u128, base: u128) -> bool {
    let exponent = n - 1;
    let mut power = 1;
    let mut bit = exponent.ilog2() + 1;
    while bit > 0 {
        bit -= 1;
        let square = power * power % n;
        if square == 1 && power != 1 && power != n - 1 {
            return false;
        }
        power = if exponent >> bit & 1 == 1 { square * base % n } else { square };
    }
    power == 1
}
