//! What text is accepted, and what is said about the rest.

use shuffle::{Error, Shuffle, steps};

use super::*;

fn parse(text: &str) -> Result<[Result<Shuffle, Error>; 2], Error> {
    Shuffle::parse_on_both_decks(text)
}

#[test]
fn the_way_a_file_was_saved_does_not_matter() {
    let plain = "cut -512\ndeal with increment 41\ndeal into new stack\ncut 9\ncut 123456789012\n";
    let expected = [Cut(-512), DealWithIncrement(41), DealIntoNewStack, Cut(9), Cut(123456789012)];
    for saved in [
        plain.to_owned(),
        format!("\u{feff}{plain}"),
        plain.trim_end().to_owned(),
        plain.replace('\n', "\r\n"),
        plain.replace('\n', "\r\n").trim_end_matches('\n').to_owned(),
        plain.replace('\n', "\r"),
        plain.replacen('\n', "\r", 2).replacen('\n', "\r\n", 1),
        plain.replace('\n', "\n\n \t\n"),
        plain.replace('\n', " \n    "),
        plain.replace(' ', "\t"),
        plain.replace(' ', "  "),
        plain.replace(' ', "\u{a0}"),
        plain.replace(' ', "\u{202f}"),
        plain.to_uppercase(),
        plain.replace('-', "\u{2212}"),
        plain.replace('-', "\u{2013}"),
        plain.replace("cut 9", "cut +009"),
        format!("{plain}Result: 0 3 6 9 2 5 8 1 4 7"),
        format!("{plain}\r\n  result:\t0 3 6\r\n\r\n"),
    ] {
        let found = steps(&saved).unwrap().iter().map(|step| step.technique).collect_vec();
        assert_eq!(found, expected, "{saved:?}");
    }
}

#[test]
fn anything_else_is_refused_with_its_line() {
    for (line, expected) in [
        ("Day 22", "`cut N`"),
        ("cutt 4", "`cut N`"),
        ("cut4", "`cut N`"),
        ("deal with 4", "`cut N`"),
        ("Result: 0 3 6 9 2 5 8 1 4 7", "`cut N`"),
        ("<html lang=\"en\">", "`cut N`"),
        ("cut", "a whole number from -2^63"),
        ("cut -", "a whole number from -2^63"),
        ("cut 1,000", "a whole number from -2^63"),
        ("cut \u{2212}-1", "a whole number from -2^63"),
        ("cut 9223372036854775808", "a whole number from -2^63"),
        ("cut -9223372036854775809", "a whole number from -2^63"),
        ("deal with increment 0", "a whole number from 1"),
        ("deal with increment -3", "a whole number from 1"),
        ("deal with increment 7x", "a whole number from 1"),
        ("deal with increment 9223372036854775808", "a whole number from 1"),
        ("cut 3 cut 4", "nothing after"),
        ("deal into new stack 2", "nothing after"),
        ("cut 6, deal with increment 7", "nothing after the first technique, as each needs a line"),
        ("deal into new stack;Cut 6", "nothing after the first technique, as each needs a line"),
    ] {
        let error = parse(&format!("cut 1\r\n\rcut 2\n\n{line}\ncut 3")).unwrap_err();
        let message = format!("{error:#?}");
        assert_eq!(message, error.to_string());
        assert!(message.starts_with(&format!("line 5: expected {expected}")), "{message}");
        assert!(message.ends_with(&format!("found `{line}`")), "{message}");
    }
}

#[test]
fn only_one_plain_result_may_end_the_input() {
    for end in ["Result: 0 1\nResult: 0 1", "Result: cut 4", "Results: 0 1"] {
        assert!(matches!(steps(&format!("cut 1\n{end}")), Err(Error::Syntax { line: 2, .. })));
    }
}

#[test]
fn an_input_with_no_technique_is_empty() {
    for text in ["", "\u{feff}", "\n \r\n\t", "Result: 0 1 2"] {
        assert_eq!(parse(text).err(), Some(Error::Empty));
    }
}

#[test]
fn quoted_text_is_short_and_safe_to_print() {
    let line = format!("{:70}\x1b[2J\0\u{202e}{}", "", "é".repeat(999));
    let message = parse(&line).unwrap_err().to_string();
    let quote = format!(r"`\u{{1b}}[2J\0\u{{202e}}{}…`", "é".repeat(54));
    assert!(message.ends_with(&quote), "{message}");
}

/// Valid lines, some with one byte added, changed or removed, between any line ends.
fn damaged_text() -> impl Strategy<Value = String> {
    let byte = prop_oneof!["[0-9 \r\n/:+-]?", "[\0-\x7f]", any::<char>().prop_map(String::from)];
    let damage = prop::option::weighted(0.3, (any::<prop::sample::Index>(), 0..2usize, byte));
    let line = (technique(), damage, "\n|\n|\r\n|\r|").prop_map(|(technique, damage, end)| {
        let mut line = technique.to_string();
        if let Some((index, removed, added)) = damage {
            let at = index.index(line.len() + 1 - removed);
            line.replace_range(at..at + removed, &added);
        }
        line + &end
    });
    prop::collection::vec(line, 1..5).prop_map(|lines| lines.concat())
}

proptest! {
    #![proptest_config(seeded(10_000))]

    #[test]
    fn the_shortcut_agrees_with_the_full_parser(text in damaged_text()) {
        // No indented line takes the shortcut.
        let indented = format!(" {text}").replace("\r\n", "\n").replace(['\r', '\n'], "\n ");
        let outcome = |text: &str| steps(text).map_err(|error| match error {
            Error::Syntax { line, expected, .. } => Some((line, expected)),
            _ => None,
        });
        prop_assert_eq!(outcome(&text), outcome(&indented));
        prop_assert_eq!(parse(&text).err(), steps(&text).err());
    }
}
