//! Modular arithmetic that is exact for every modulus from 1 to 2⁶⁴ − 1.
//!
//! Numbers are plain `u64`s. Every function takes any value, reduced or not, and returns a residue
//! from 0 up to the modulus. Nothing here overflows or panics.
//!
//! ```
//! use common::{Affine, Modulus};
//!
//! const CLOCK: Modulus = Modulus::new(12).unwrap();
//! assert_eq!(CLOCK.sub(3, 5), 10);
//!
//! let five_hours_on = Affine::new(1, 5, &CLOCK);
//! assert_eq!(five_hours_on.pow(-1_000_000, &CLOCK).unwrap().apply(0, &CLOCK), 4);
//! ```
#![warn(missing_docs)]

mod affine;
mod modulus;
mod montgomery;
#[cfg(feature = "order")]
mod order;
mod prime;

pub use affine::Affine;
pub use modulus::Modulus;
