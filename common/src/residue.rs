//! Numbers that carry their modulus, so that formulas can use operators.

use std::fmt;
use std::num::NonZeroU64;
use std::ops::{Add, AddAssign, Div, Mul, MulAssign, Neg, Sub, SubAssign};

use num_modular::{ModularCoreOps, ModularPow};

use crate::euclid;
use crate::integer::Integer;

/// An integer modulo any number from 1 to 2⁶⁴ − 1. [`Modulus::residue`](crate::Modulus::residue)
/// makes one.
///
/// `+`, `-` and `*` take constant time, with a residue or any primitive integer on either side.
/// `/` takes logarithmic time, and gives `None` if the divisor shares a factor with the modulus.
/// Residues of two moduli are never equal, and any arithmetic on them **panics**.
///
/// ```
/// # use common::Modulus;
/// let ten = Modulus::new(10).unwrap();
/// let (k, x, b) = (ten.residue(3), ten.residue(7u8), ten.residue(-9i64));
/// let y = k * x + b;
/// assert_eq!(y.get(), 2);
/// assert_eq!((y - b) / k, Some(x));
/// assert_eq!(y / 2, None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Residue {
    /// Below the modulus.
    value: u64,
    modulus: NonZeroU64,
}

impl Residue {
    /// `value` modulo a number that is used too little to be worth a [`Modulus`](crate::Modulus).
    /// Takes at most one division.
    ///
    /// ```
    /// let seven = "7".parse().unwrap();
    /// assert_eq!(common::Residue::new(-1, seven).get(), 6);
    /// ```
    #[inline]
    pub fn new(value: impl Integer, modulus: NonZeroU64) -> Self {
        Self { value: value.reduce(modulus), modulus }
    }

    /// The number, from 0 up to the modulus.
    #[inline]
    pub const fn get(self) -> u64 {
        self.value
    }

    /// The modulus.
    #[inline]
    pub const fn modulus(self) -> u64 {
        self.modulus.get()
    }

    /// This to the power `exponent`, in one step for each bit of the exponent. 0⁰ is 1.
    ///
    /// ```
    /// assert_eq!(common::Modulus::new(1000).unwrap().residue(2).pow(10).get(), 24);
    /// ```
    #[must_use]
    pub fn pow(self, exponent: u64) -> Self {
        Self::new(self.value.powm(exponent, &self.modulus()), self.modulus)
    }

    /// One over this, or `None` if it shares a factor with the modulus. Takes logarithmic time.
    ///
    /// ```
    /// let ten = common::Modulus::new(10).unwrap();
    /// assert_eq!(ten.residue(3).inverse(), Some(ten.residue(7)));
    /// ```
    pub fn inverse(self) -> Option<Self> {
        Some(Self { value: euclid::inverse(self.value, self.modulus())?, ..self })
    }

    #[inline]
    #[track_caller]
    fn shared_modulus(self, other: Self) -> u64 {
        let (a, b) = (self.modulus(), other.modulus());
        assert!(a == b, "cannot mix a residue modulo {a} with one modulo {b}");
        a
    }
}

impl fmt::Display for Residue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.value.fmt(f)
    }
}

impl Neg for Residue {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        Self { value: difference(0, self.value, self.modulus()), ..self }
    }
}

impl Div for Residue {
    type Output = Option<Self>;

    #[track_caller]
    fn div(self, divisor: Self) -> Option<Self> {
        self.shared_modulus(divisor);
        Some(Mul::mul(self, divisor.inverse()?))
    }
}

impl<T: Integer> Div<T> for Residue {
    type Output = Option<Self>;

    fn div(self, divisor: T) -> Option<Self> {
        self / Self::new(divisor, self.modulus)
    }
}

/// An operator and its assigning form, with a residue or an integer on the right.
macro_rules! operator {
    ($Op:ident::$op:ident, $Assign:ident::$assign:ident, $modular:expr) => {
        impl $Op for Residue {
            type Output = Self;

            #[inline]
            #[track_caller]
            fn $op(self, other: Self) -> Self {
                let modulus = self.shared_modulus(other);
                Self { value: ($modular)(self.value, other.value, modulus), ..self }
            }
        }

        impl<T: Integer> $Op<T> for Residue {
            type Output = Self;

            #[inline]
            fn $op(self, other: T) -> Self {
                self.$op(Self::new(other, self.modulus))
            }
        }

        impl<T> $Assign<T> for Residue
        where
            Self: $Op<T, Output = Self>,
        {
            #[inline]
            #[track_caller]
            fn $assign(&mut self, other: T) {
                *self = $Op::$op(*self, other);
            }
        }
    };
}

operator!(Add::add, AddAssign::add_assign, |a, b, n| difference(a, n - b, n));
operator!(Sub::sub, SubAssign::sub_assign, difference);
operator!(Mul::mul, MulAssign::mul_assign, |a: u64, b: u64, n| a.mulm(b, &n));

/// The operators with an integer on the left, which Rust wants for each type in turn.
macro_rules! on_the_left {
    ($($T:ty),*) => {$(
        on_the_left!($T: Add::add -> Residue, Sub::sub -> Residue, Mul::mul -> Residue);
        on_the_left!($T: Div::div -> Option<Residue>);
    )*};
    ($T:ty: $($Op:ident::$op:ident -> $Output:ty),*) => {$(
        impl $Op<Residue> for $T {
            type Output = $Output;

            #[inline]
            fn $op(self, other: Residue) -> $Output {
                Residue::new(self, other.modulus).$op(other)
            }
        }
    )*};
}

on_the_left!(u8, u16, u32, u64, u128, usize, i8, i16, i32, i64, i128, isize);

#[inline]
fn difference(a: u64, b: u64, modulus: u64) -> u64 {
    if a >= b { a - b } else { modulus - b + a }
}
