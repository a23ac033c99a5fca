//! Finds the bug in a program from its replies alone.
//!
//! The program is any function from a [`Case`] to an [`Output`]. It climbs the ladder, and then gets
//! some inputs like the puzzle's, and the user's own. At the first wrong answer,
//! [`blame`](blame::blame) asks it more, until the evidence points to one stage.

mod blame;
mod clues;
mod output;
mod place;
mod probes;
mod replies;
#[cfg(test)]
mod tests;

use shuffle::Part;

use crate::case::{Case, Setting};
use crate::ladder::{self, MIXED, Rung, Varies};

pub use blame::Blame;
pub use output::{Ending, Output};
use replies::{Replies, Reply};

/// How many inputs like the puzzle's are tried. A lost sign spoils only every other one.
pub const GENERATED_INPUTS: u64 = 6;

/// What became of a program.
pub struct Findings {
    /// The height of its ladder.
    pub rungs: usize,
    /// Whether it was given its cases with no final newline, because it did better so.
    pub needs_no_newline: bool,
    /// A rung that it got wrong, although it is right on the inputs like the puzzle's.
    pub oddity: Option<Miss>,
    pub bug: Option<(Miss, Blame)>,
    /// Whether it was given the user's own input, and got that right.
    pub is_right_on_own: bool,
    /// Where one of its answers was, if not on its last line. That may be a trace.
    pub buried_line: Option<String>,
}

/// A case that a program got wrong.
pub struct Miss {
    pub origin: Origin,
    pub case: Case,
    pub reply: Reply,
}

#[derive(Clone, Copy)]
pub enum Origin {
    Rung(Rung),
    /// An input like the puzzle's, by its seed.
    Generated(u64),
    /// The user's own input.
    Own,
}

/// Examines `program` for a part. The user's `own` input must be valid for that part.
pub fn examine(
    program: &mut dyn FnMut(&Case) -> Output,
    part: Part,
    varies: Varies,
    own: Option<&str>,
) -> Findings {
    let rungs = ladder::rungs(part, varies);
    let mut replies = Replies::starting_with(&rungs[0], program);
    let on_ladder = climb(&rungs, &mut replies);
    let generated = miss_on_generated(part, &mut replies);

    // A remainder that is out of range is a bug, even if some inputs hide it.
    let is_odd = |miss: &Miss| generated.is_none() && !miss.reply.lacks_only_remainder(&miss.case);
    let (oddity, on_ladder) =
        if on_ladder.as_ref().is_some_and(is_odd) { (on_ladder, None) } else { (None, on_ladder) };

    let would_hang = generated.as_ref().is_some_and(|miss| miss.reply.is_stuck());
    let mut blamed = |miss: Miss| with_blame(miss, varies, &mut replies);
    let bug = match (on_ladder, generated) {
        // A crash or a hang that whole inputs do not have is not their bug.
        (Some(tiny), Some(whole)) if tiny.reply.progress() < whole.reply.progress() => {
            Some(blamed(whole))
        }
        (Some(tiny), Some(whole)) if whole.reply.is_stuck() => match blamed(tiny) {
            bug @ (_, Blame::On(..)) => Some(bug),
            _ => Some(blamed(whole)),
        },
        (tiny, whole) => tiny.or(whole).map(blamed),
    };

    let own = own.filter(|_| !would_hang).map(|text| Case::new(Setting::of(part), text));
    let on_own = own.map(|case| miss_on(case, Origin::Own, &mut replies));
    let is_right_on_own = matches!(on_own, Some(None));
    let bug = bug.or_else(|| Some(with_blame(on_own??, varies, &mut replies)));
    let needs_no_newline = !replies.final_newline;
    let buried_line = replies.to(&replies.generated(part, 1)).buried_line();
    Findings { rungs: rungs.len(), needs_no_newline, oddity, bug, is_right_on_own, buried_line }
}

fn with_blame(miss: Miss, varies: Varies, replies: &mut Replies) -> (Miss, Blame) {
    let rung = if let Origin::Rung(rung) = &miss.origin { Some(rung) } else { None };
    let blame = blame::blame(&miss.case, rung, varies, replies);
    // The later cases may have shown better where the answer is.
    (Miss { reply: replies.to(&miss.case), ..miss }, blame)
}

/// The first rung that the program gets wrong. But if it is right on mixed inputs in that setting, the
/// rung may only be odd, and a later one that fails with them says more.
fn climb(rungs: &[Rung], replies: &mut Replies) -> Option<Miss> {
    let mut first = None;
    for same_setting in rungs.chunk_by(|a, b| a.setting == b.setting) {
        let setting = same_setting[0].setting;
        let miss = same_setting.iter().find_map(|&rung| {
            miss_on(replies.case(setting, rung.text), Origin::Rung(rung), replies)
        });
        if miss.is_some() && !MIXED.iter().all(|lines| replies.is_right_on(setting, lines)) {
            return miss;
        }
        first = first.or(miss);
    }
    first
}

fn miss_on(case: Case, origin: Origin, replies: &mut Replies) -> Option<Miss> {
    let reply = replies.to(&case);
    (!reply.is_right(&case)).then_some(Miss { origin, case, reply })
}

/// The seeds start at 1, since 0 gives the sample, which may be the user's own input.
fn miss_on_generated(part: Part, replies: &mut Replies) -> Option<Miss> {
    let miss = |seed| miss_on(replies.generated(part, seed), Origin::Generated(seed), replies);
    (1..=GENERATED_INPUTS).find_map(miss)
}
