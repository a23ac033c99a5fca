//! What the site's reply to an answer means.

use inputs::store::Hint;
use inputs::text::without_space;

#[derive(Clone, Copy)]
pub(super) enum Reply {
    Right,
    Wrong(Option<Hint>),
    Wait,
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
            ("too recently", Self::Wait),
            ("the right level", Self::WrongLevel),
        ];
        let found = replies.into_iter().filter_map(|(words, reply)| Some((find(words)?, reply)));
        found.min_by_key(|&(at, _)| at).map_or(Self::Unknown, |(_, reply)| reply)
    }
}
