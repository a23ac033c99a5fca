//! What a player's commands and slips do to a side's files.

use std::path::Path;

use inputs::layout::{ANSWERS, names_like};
use inputs::store::journal::Mark;
use inputs::store::{Answer, AnswersFile, Fact, Fingerprint, Hint, Input, Refusal, Settings};

use super::model::{Claim, Claims};
use crate::day::{Content, Side};
use crate::merge::shelf::answers_in;

/// The text with this number, saved in one of several ways.
pub fn text(number: usize, way: usize) -> Content {
    format!("{number}{}", ["\n", "", "\r\n", "\n\n"][way % 4]).as_bytes().into()
}

fn number_of(file: &Content) -> Option<usize> {
    str::from_utf8(file).unwrap().trim().parse().ok()
}

pub fn working_text(side: &Side) -> Option<usize> {
    side.working.as_ref().and_then(number_of)
}

pub fn answers_of(side: &Side) -> AnswersFile {
    answers_in(&side.personal, Path::new(ANSWERS)).unwrap()
}

/// Each claim, with the name of its text. It panics if that file is missing.
fn named_claims(side: &Side) -> Vec<(String, Claim)> {
    let claim = |(name, fact): (&str, Fact)| {
        let (Fact::Answer { answer, .. } | Fact::Refusal(Refusal { answer, .. })) = &fact;
        let (text, number) = (number_of(&side.personal[name]).unwrap(), answer.0.parse().unwrap());
        let is_refusal = matches!(fact, Fact::Refusal(_));
        (name.into(), Claim { text, part: fact.part(), number, is_refusal })
    };
    answers_of(side).facts().map(claim).collect()
}

pub fn claims_in(side: &Side) -> Claims {
    named_claims(side).into_iter().map(|(_, claim)| claim).collect()
}

pub fn file_of(side: &Side, claim: Claim) -> Option<String> {
    named_claims(side).into_iter().find(|(_, own)| *own == claim).map(|(name, _)| name)
}

fn fact(Claim { part, number, is_refusal, .. }: Claim) -> Fact {
    let answer = Answer(number.to_string());
    match is_refusal {
        true => Fact::Refusal(Refusal { part, answer, hint: Some(Hint::TooHigh) }),
        false => Fact::Answer { settings: Settings::default(), part, answer },
    }
}

fn fingerprint(claim: Claim) -> Fingerprint {
    Fingerprint::of(&Input::new(None, text(claim.text, 0).to_vec()))
}

fn edit(side: &mut Side, change: impl FnOnce(&mut AnswersFile)) {
    let mut answers = answers_of(side);
    change(&mut answers);
    side.personal.insert(ANSWERS.into(), answers.text().as_bytes().into());
}

/// A new text gets a name like the `wanted` one.
pub fn learn(side: &mut Side, claim: Claim, wanted: &str) {
    let known = named_claims(side).into_iter().find(|(_, own)| own.text == claim.text);
    let is_free =
        |name: &String| side.personal.get(name).is_none_or(|it| number_of(it) == Some(claim.text));
    let name = known.map(|(name, _)| name).or_else(|| names_like(wanted).find(is_free)).unwrap();
    side.personal.entry(name.clone()).or_insert(text(claim.text, claim.number));
    side.marks.push(Mark::began(fingerprint(claim), &fact(claim)));
    edit(side, |answers| answers.add(&name, &fact(claim)).unwrap());
}

pub fn correct(side: &mut Side, claim: Claim) {
    let (name, _) =
        named_claims(side).into_iter().find(|(_, old)| old.slot() == claim.slot()).unwrap();
    edit(side, |answers| answers.add(&name, &fact(claim)).unwrap());
}

pub fn delete_line(side: &mut Side, claim: Claim) {
    let name = file_of(side, claim).unwrap();
    edit(side, |answers| answers.remove(&name, &fact(claim)).unwrap());
}

pub fn forget(side: &mut Side, claim: Claim) {
    let name = file_of(side, claim).unwrap();
    delete_line(side, claim);
    side.marks.push(Mark::forgot(fingerprint(claim), &fact(claim)));
    if !answers_of(side).has_input(&name) {
        side.personal.remove(&name);
        side.marks.push(Mark::removed(fingerprint(claim)));
    }
}

/// It is about a table of its own, so that it rewords no other.
pub fn comment(side: &mut Side, comment: &str) {
    let text = format!("{}\n['{}'] {comment}\n", answers_of(side).text(), &comment[2..]);
    side.personal.insert(ANSWERS.into(), text.as_bytes().into());
}
