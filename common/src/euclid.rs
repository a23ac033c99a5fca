//! Common divisors and multiples, and the inverses that Euclid's algorithm gives.

/// The greatest common divisor, which for 0 and 0 is 0. Takes logarithmic time.
///
/// ```
/// assert_eq!(common::gcd(12, 18), 6);
/// ```
#[inline]
pub fn gcd(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { extended(a % b, b).0 }
}

/// The least common multiple, or `None` if it passes 2⁶⁴ − 1. Takes logarithmic time.
///
/// ```
/// assert_eq!([4, 6, 10].into_iter().try_fold(1, common::lcm), Some(60));
/// assert_eq!(common::lcm(1 << 63, 3), None);
/// ```
pub fn lcm(a: u64, b: u64) -> Option<u64> {
    (a / gcd(a, b).max(1)).checked_mul(b)
}

/// The inverse of `a` modulo `n`, which is not 0.
#[inline]
pub(crate) const fn inverse(a: u64, n: u64) -> Option<u64> {
    if n < SMALL as u64 {
        let inverse = SMALL_INVERSES[n as usize][(a % n) as usize];
        return if inverse == u8::MAX { None } else { Some(inverse as u64) };
    }
    match extended(a % n, n) {
        (1, inverse) => Some(inverse),
        _ => None,
    }
}

const SMALL: usize = 64;

/// The inverses for small moduli, or `u8::MAX`. There Euclid's algorithm has few rounds, and most of
/// its time goes to guessing wrong which is the last.
static SMALL_INVERSES: [[u8; SMALL]; SMALL] = {
    let mut table = [[u8::MAX; SMALL]; SMALL];
    let mut cell = 0;
    while cell < SMALL * SMALL {
        let (n, a) = (cell / SMALL, cell % SMALL);
        if a < n
            && let (1, inverse) = extended(a as u64, n as u64)
        {
            table[n][a] = inverse as u8;
        }
        cell += 1;
    }
    table
};

/// For `a` below `n`: their greatest common divisor g, and an x below `n` with a·x ≡ g modulo `n`.
///
/// The libraries' versions cannot run at compile time, and reduce x in every round.
#[inline]
pub(crate) const fn extended(a: u64, n: u64) -> (u64, u64) {
    // Throughout, a·up ≡ small and a·down ≡ −large. Neither factor passes n.
    let (mut large, mut small, mut down, mut up) = (n, a, 0, 1);
    loop {
        if small == 0 {
            return (large, if down == 0 { 0 } else { n - down });
        }
        (down, large) = (down + large / small * up, large % small);
        if large == 0 {
            return (small, up);
        }
        (up, small) = (up + small / large * down, small % large);
    }
}
