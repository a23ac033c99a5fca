//! What the site's reply to an answer means.

use inputs::store::Hint;
use inputs::text::without_space;

#[derive(Clone, Copy)]
pub(super) enum Reply {
    Right,
    Wrong(Option<Hint>),
    /// For so many seconds, if the site says.
    Wait(Option<u64>),
    WrongLevel,
    Unknown,
}

impl Reply {
    /// The first telling words count, since a reply goes on to quote the answer, or to call it right
    /// for someone else. Spaces do not count, since aoc-cli may break a line anywhere.
    pub(super) fn of(said: &str) -> Self {
        let said = without_space(said);
        let find = |words: &str| said.find(&without_space(words));
        let is_given = |hint: &Hint| find(&format!("your answer is {}", hint.words())).is_some();
        let replies = [
            ("That's the right answer", Self::Right),
            ("That's not the right answer", Self::Wrong(Hint::ALL.into_iter().find(is_given))),
            ("too recently", Self::Wait(time_left(&said))),
            ("the right level", Self::WrongLevel),
        ];
        let found = replies.into_iter().filter_map(|(words, reply)| Some((find(words)?, reply)));
        found.min_by_key(|&(at, _)| at).map_or(Self::Unknown, |(_, reply)| reply)
    }
}

/// The seconds in `You have 3m 30s left to wait`, from a reply that has lost its spaces.
fn time_left(said: &str) -> Option<u64> {
    let (_, time) = said.split_once("lefttowait")?.0.rsplit_once("Youhave")?;
    let (minutes, seconds) = time.split_once('m').unwrap_or(("0", time));
    let seconds = if seconds.is_empty() { "0" } else { seconds.strip_suffix('s')? };
    let [minutes, seconds] =
        [minutes, seconds].map(|number| number.parse::<u16>().ok().map(u64::from));
    Some(60 * minutes? + seconds?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wait_is_read_only_if_its_time_is_clear() {
        for (time, seconds) in [
            ("3m 30s", Some(210)),
            ("7s", Some(7)),
            ("5m", Some(300)),
            ("1h 2m", None),
            ("a while", None),
        ] {
            let said = format!(
                "You gave an answer too recently; you have to wait. You have {time} left to wait."
            );
            let Reply::Wait(wait) = Reply::of(&said) else { panic!("{said}") };
            assert_eq!(wait, seconds, "{said}");
        }
    }
}
