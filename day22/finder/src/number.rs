//! Numbers as other people's programs print them.

use itertools::Itertools;

/// Why a word is not a whole number.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum NotWhole {
    #[error("expected a whole number, such as 4096 or 4,096")]
    NoNumber,
    #[error("floating point has overflowed: use integers, and take the remainder at every step")]
    Infinite,
    #[error("floating point has lost digits of this number: compute it with big integers")]
    LostDigits,
    #[error("a fraction comes from floating point or from `/`: use a modular inverse")]
    Fraction,
    #[error("it is too large for any deck: take the remainder after every step")]
    TooLarge,
}

/// A whole number as programs print it: `4,096`, `4_096`, `4096n`, `4096L`, `4096.0` or `4.096e3`.
pub fn whole(text: &str) -> Result<i128, NotWhole> {
    let text = text.trim().replace('\u{2212}', "-");
    if ["nan", "inf", "infinity"].contains(&text.trim_start_matches('-').to_lowercase().as_str()) {
        return Err(NotWhole::Infinite);
    }
    let text = text.trim_end_matches(['n', 'L']);
    let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let exponent: isize = exponent.parse().map_err(|_| NotWhole::NoNumber)?;

    let groups = whole
        .strip_prefix(['-', '+'])
        .unwrap_or(whole)
        .split([',', '_', ' ', '\u{a0}', '\u{202f}']);
    let is_digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
    let fits =
        |(index, group): (usize, &str)| !group.is_empty() && (index == 0 || group.len() == 3);
    if !groups.clone().enumerate().all(fits) || !groups.clone().chain([fraction]).all(is_digits) {
        return Err(NotWhole::NoNumber);
    }
    let exponent = exponent.try_into().map_err(|_| NotWhole::Fraction)?;
    let (shifted, rest) = fraction.split_at_checked(exponent).ok_or(NotWhole::LostDigits)?;
    if rest.contains(|digit| digit != '0') {
        return Err(NotWhole::Fraction);
    }
    let sign = if whole.starts_with('-') { "-" } else { "" };
    let digits = format!("{sign}{}{shifted}", groups.format(""));
    digits.parse().map_err(|_| NotWhole::TooLarge)
}
