//! The Chinese remainder theorem.
//!
//! The numbers that meet some congruences are one solution plus any multiple of a period. So to
//! meet one more, it is enough to choose how many periods to add, which is a division.

use std::collections::HashMap;
use std::iter;

use num_modular::ModularCoreOps;

use crate::euclid;
use crate::factor::Primes;
use crate::residue::Residue;

/// Factoring one modulus can take over a millisecond, and it only chooses between two errors.
const MOST_FACTORED: usize = 200;

/// Why [`crt`] has no number to give.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CrtError {
    /// Two of the residues contradict each other.
    #[error("no number has all of these remainders")]
    NoSolution,
    /// No solution is below 2¹²⁸. For up to 200 residues, it also means that there is a larger one.
    #[error("any solution would be too large for 128 bits")]
    TooLarge,
}

/// The least number ≥ 0 that has all of these residues. The moduli need not be coprime.
///
/// Each residue costs one run of Euclid's algorithm. If the result would pass 2¹²⁸ − 1, the first
/// 200 moduli are factored as well, to tell [`CrtError::NoSolution`] from [`CrtError::TooLarge`].
///
/// ```
/// use common::{CrtError, Modulus, crt};
///
/// let [four, six] = [4, 6].map(|n| Modulus::new(n).unwrap());
/// assert_eq!(crt([four.residue(3), six.residue(-1)]), Ok(11));
/// assert_eq!(crt([four.residue(3), six.residue(2)]), Err(CrtError::NoSolution));
/// ```
#[inline]
pub fn crt(residues: impl IntoIterator<Item = Residue, IntoIter: Clone>) -> Result<u128, CrtError> {
    let mut residues = residues.into_iter();
    let all = residues.clone();
    let (mut least, mut period) = (0, 1);
    let Some(hard) = residues.find(|&next| join_small(&mut least, &mut period, next).is_none())
    else {
        return Ok(least.into());
    };
    let so_far = Solutions { least: least.into(), period: Some(period.into()) };
    match iter::once(hard).chain(residues).try_fold(so_far, Solutions::and) {
        Ok(solutions) => Ok(solutions.least),
        Err(CrtError::TooLarge) if !are_consistent(all.take(MOST_FACTORED)) => {
            Err(CrtError::NoSolution)
        }
        Err(error) => Err(error),
    }
}

/// [`Solutions::and`] for the usual case: a small modulus, coprime with the period, and products
/// that fit 64 bits. There it needs a third of the divisions. It declines anything else.
#[inline]
fn join_small(least: &mut u64, period: &mut u64, residue: Residue) -> Option<()> {
    let n = residue.modulus();
    let longer = period.checked_mul(n).filter(|&longer| longer < 1 << 63 && n < 1 << 31)?;
    let inverse = euclid::inverse(*period, n)?;
    // (residue − least)·inverse, in two terms that are below n² and `longer`.
    *least += (residue.get() * inverse + *least * (n - inverse)) % n * *period;
    *period = longer;
    Some(())
}

#[derive(Clone, Copy)]
struct Solutions {
    least: u128,
    /// `None` past 2¹²⁸ − 1, when `least` is the only solution that fits.
    period: Option<u128>,
}

impl Solutions {
    /// Those that also have `residue`. [`CrtError::TooLarge`] here means only that none fits.
    #[inline]
    fn and(self, residue: Residue) -> Result<Self, CrtError> {
        let (n, gap) = (residue.modulus(), (residue - self.least).get());
        let Some(period) = self.period else {
            return if gap == 0 { Ok(self) } else { Err(CrtError::TooLarge) };
        };
        // Solve times·period ≡ gap, with the factor that the period shares with n taken out.
        let (shared, inverse) = euclid::extended((period % u128::from(n)) as u64, n);
        if !gap.is_multiple_of(shared) {
            return Err(CrtError::NoSolution);
        }
        let times = (gap / shared).mulm(inverse, &(n / shared));
        let least = period.checked_mul(times.into()).and_then(|more| more.checked_add(self.least));
        let period = period.checked_mul((n / shared).into());
        Ok(Self { least: least.ok_or(CrtError::TooLarge)?, period })
    }
}

/// Whether the residues have a solution of any size: whether they agree at every prime power.
#[cold]
fn are_consistent(mut residues: impl Iterator<Item = Residue>) -> bool {
    // For each prime, its highest power so far and a number with the remainder that goes with it.
    let mut highest: HashMap<u64, (u64, u64)> = HashMap::new();
    residues.all(|residue| {
        let (value, n) = (residue.get(), residue.modulus());
        Primes::of(n).as_slice().iter().all(|&prime| {
            let power = euclid::gcd(n, prime.pow(n.ilog(prime)));
            let known = highest.entry(prime).or_insert((power, value));
            let agrees = value.abs_diff(known.1).is_multiple_of(power.min(known.0));
            *known = (power, value).max(*known);
            agrees
        })
    })
}
