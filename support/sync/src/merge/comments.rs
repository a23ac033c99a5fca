//! Every comment is kept, unless a side has reworded it. As with facts, a missing one comes back.

use anyhow::Result;
use inputs::store::{AnswersFile, Comment};

use super::Sides;
use super::shelf::Shelf;

/// Gives the merged `answers` the comments of all the `shelves`.
pub(super) fn merge(answers: &mut AnswersFile, shelves: &Sides<Shelf<'_>>) -> Result<()> {
    let [here, there, base] = shelves.all().map(|shelf| shelf.answers.comments());
    let is_reworded = |old: &Comment| -> bool {
        let has_new_words = |side: &[Comment]| -> bool {
            side.iter().any(|new| new.has_place_of(old) && count(&base, new) == 0)
        };
        [&here, &there].iter().any(|side| count(side, old) == 0 && has_new_words(side))
    };
    let reworded: Vec<&Comment> = base.iter().filter(|old| is_reworded(old)).collect();
    for comment in &reworded {
        answers.remove_comment(&comment.text)?;
    }
    for side in [&there, &here, &base] {
        for (index, comment) in side.iter().enumerate() {
            // The same words may stand on several lines.
            let is_lacking = count(&answers.comments(), comment) < count(&side[..=index], comment);
            if is_lacking && reworded.iter().all(|old| old.text != comment.text) {
                answers.add_comment(comment)?;
            }
        }
    }
    Ok(())
}

/// How many of these `comments` have the words of that `one`.
fn count(comments: &[Comment], one: &Comment) -> usize {
    comments.iter().filter(|comment| comment.text == one.text).count()
}
