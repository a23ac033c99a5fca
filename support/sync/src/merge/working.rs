//! The day's working input. Whatever is not the user's own counts as missing.

use anyhow::Result;
use inputs::own::Kind;
use inputs::store::journal::Mark;
use inputs::store::{Fingerprint, Input};

use super::{Context, Contradiction, Keep, Merged, Sides, in_repository, in_workspace};
use crate::day::{Content, Side};

pub(super) fn merge(sides: Sides<&Side>, context: &Context<'_>, merged: &mut Merged) -> Result<()> {
    let path = context.day.working_input();
    let of_kind = |side: &Side, kind: Kind| -> Option<Content> {
        side.working.clone().filter(|file| (context.kind)(&read(file).lossy()) == kind)
    };
    let [mut here, mut there, mut base] = sides.all().map(|side| of_kind(side, Kind::Own));
    merged.interim.working = here.clone().or(base.clone());

    if let Some(old) = base.take_if(|old| is_forgotten(old, [&here, &there], sides)) {
        if here.take_if(|file| have_one_text(file, &old)).is_some() {
            merged.here.working = None;
        }
        if there.take_if(|file| have_one_text(file, &old)).is_some() {
            merged.there.working = None;
            merged.there.marks.push(removal_of(&old));
        }
    }
    let (here, there) = (here.or(base.clone()), there.or(base.clone()));
    let is_new = |file: &Content| base.as_ref().is_none_or(|base| !have_one_text(base, file));
    let kept = match (here, there) {
        (None, None) => {
            // A day with its number in the code runs on a blank input, so that fills an empty place.
            merged.here.working = merged.here.working.take().or(of_kind(sides.there, Kind::Blank));
            merged.there.working = merged.there.working.take().or(of_kind(sides.here, Kind::Blank));
            return Ok(());
        }
        (Some(only), None) | (None, Some(only)) => only,
        (Some(here), there) if there == base => here,
        (Some(here), Some(there)) if !is_new(&here) || have_one_text(&here, &there) => there,
        (Some(here), Some(there)) if !is_new(&there) => here,
        (Some(here), Some(there)) => match (context.choice)(&in_workspace(&path))? {
            Some(Keep::Here) => here,
            Some(Keep::There) => there,
            None => {
                merged.contradictions.push(contradiction(&path, &here, &there));
                return Ok(());
            }
        },
    };

    // A file that is no text is damaged, and must not travel.
    if sides.here.working != sides.there.working {
        let is_ours = sides.here.working.as_ref() == Some(&kept);
        let place = if is_ours { in_workspace(&path) } else { in_repository(&path) };
        Input::new(Some(&place), kept.to_vec()).text()?;
    }
    (merged.here.working, merged.there.working) = (Some(kept.clone()), Some(kept));
    Ok(())
}

/// Whether a side has forgotten the `old` input, and not saved it again as its `own`.
fn is_forgotten(old: &Content, own: [&Option<Content>; 2], sides: Sides<&Side>) -> bool {
    let lacks_it = |own: &Option<Content>| own.as_ref().is_none_or(|it| !have_one_text(it, old));
    let mut both = own.into_iter().zip(sides.new_marks());
    both.any(|(own, marks)| lacks_it(own) && marks.contains(&removal_of(old)))
}

fn removal_of(file: &Content) -> Mark {
    Mark::removed_working_input(Fingerprint::of(&read(file)))
}

fn read(file: &Content) -> Input {
    Input::new(None, file.to_vec())
}

fn have_one_text(one: &Content, other: &Content) -> bool {
    one == other || Fingerprint::of(&read(one)) == Fingerprint::of(&read(other))
}

/// It quotes the first line in which the two differ.
fn contradiction(path: &str, here: &Content, there: &Content) -> Contradiction {
    let [here, there] = [here, there].map(|file| read(file).lossy().into_owned());
    let same = here.lines().zip(there.lines()).take_while(|(here, there)| here == there).count();
    let [here, there] = [here, there].map(|text| {
        let line = text.lines().nth(same).map(|line| format!("is `{}`", puzzle::quote(line)));
        format!("line {} {}", same + 1, line.unwrap_or("is missing".into()))
    });
    Contradiction { file: in_workspace(path), about: "the working input".into(), here, there }
}
