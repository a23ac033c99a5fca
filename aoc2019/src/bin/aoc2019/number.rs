//! Numbers as other people's programs print them.

use itertools::Itertools;

/// A whole number as programs print it: `4,096`, `4_096`, `4096n`, `4096L`, `4096.0` or `4.096e3`.
pub fn whole(text: &str) -> Result<i128, &'static str> {
    const NO_NUMBER: &str = "expected a whole number, such as 4096 or 4,096";
    let text = text.trim().trim_end_matches(['n', 'L']).replace('\u{2212}', "-");
    if ["nan", "inf", "infinity"].contains(&text.trim_start_matches('-').to_lowercase().as_str()) {
        return Err(
            "floating point has overflowed: use integers, and take the remainder at every step",
        );
    }
    let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((&text, "0"));
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let exponent: usize = exponent.parse().map_err(|_| NO_NUMBER)?;

    let groups = whole
        .strip_prefix(['-', '+'])
        .unwrap_or(whole)
        .split([',', '_', ' ', '\u{a0}', '\u{202f}']);
    let is_digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
    let fits =
        |(index, group): (usize, &str)| !group.is_empty() && (index == 0 || group.len() == 3);
    if !groups.clone().enumerate().all(fits) || !groups.clone().chain([fraction]).all(is_digits) {
        return Err(NO_NUMBER);
    }
    let Some((shifted, rest)) = fraction.split_at_checked(exponent) else {
        return Err("floating point has lost digits of this number: compute it with big integers");
    };
    if rest.contains(|digit| digit != '0') {
        return Err("a fraction comes from floating point or from `/`: use a modular inverse");
    }
    let sign = if whole.starts_with('-') { "-" } else { "" };
    let digits = format!("{sign}{}{shifted}", groups.format(""));
    digits.parse().map_err(|_| "it is too large for any deck: take the remainder after every step")
}

/// The words of `output` that may be an answer, in order. That leaves out a number in a name
/// (`day22`), a label (`Part 1:`) or a time (`12 ms`), and any line about `other_part`.
pub fn candidates(output: &str, other_part: [&str; 2]) -> Vec<String> {
    const UNITS: [&str; 10] =
        ["s", "ms", "us", "µs", "μs", "ns", "sec", "secs", "seconds", "milliseconds"];
    let mut numbers = Vec::new();
    for line in without_colours(output).lines() {
        let words = line.split(|c: char| c.is_whitespace() || ":;=()[]{}<>\"'`*|".contains(c));
        let words = words.map(|word| word.trim_end_matches(['.', ',', '!']));
        let words = words.filter(|word| !word.is_empty()).collect_vec();
        let lower = words.iter().map(|word| word.to_lowercase()).collect_vec();
        let pairs = lower.iter().tuple_windows().map(|(first, next)| format!("{first}{next}"));
        let names_other_part =
            |label: String| label.strip_prefix("part").is_some_and(|n| other_part.contains(&n));
        if pairs.chain(lower.clone()).any(names_other_part) {
            continue;
        }
        for (index, word) in words.iter().enumerate() {
            let is_label = index > 0 && ["part", "day"].contains(&lower[index - 1].as_str());
            let is_time = lower.get(index + 1).is_some_and(|next| UNITS.contains(&next.as_str()));
            let is_number = whole(word).is_ok() || word.parse::<f64>().is_ok();
            if is_number && !is_label && !is_time {
                numbers.push(word.to_string());
            }
        }
    }
    numbers
}

/// `text` less the escape sequences that style it, each of which ends at its first letter.
fn without_colours(text: &str) -> String {
    let mut pieces = text.split('\x1b');
    let first = pieces.next();
    let rest = pieces.filter_map(|piece| Some(piece.split_once(char::is_alphabetic)?.1));
    first.into_iter().chain(rest).collect()
}
