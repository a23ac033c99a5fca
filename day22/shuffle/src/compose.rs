//! From text to one map, with few modular operations. `Shuffle::from_steps` is the plain way.

use common::{Affine, Modulus};

use crate::parser::for_each_step;
use crate::{Error, Step, Technique};

/// The map of all the techniques in `text`, with one modular composition for each [`Run`].
pub(crate) fn text(text: &str, deck: &Modulus) -> Result<Affine, Error> {
    let (mut map, mut run) = (Affine::IDENTITY, Run::EMPTY);
    for_each_step(
        text,
        #[inline(always)]
        |Step { technique, .. }| {
            run = run.then(technique).unwrap_or_else(|| {
                map = run.after(map, deck);
                Run::EMPTY.then(technique).expect("one technique that was read as i64 fits a run")
            });
        },
    )?;
    Ok(run.after(map, deck))
}

/// Techniques composed in ordinary integers, as x → `multiplier`·x − `cut`. That needs no deck and
/// costs at most two machine operations a line. A run holds some twenty lines of a puzzle input.
#[derive(Clone, Copy)]
struct Run {
    multiplier: i64,
    cut: i64,
}

impl Run {
    const EMPTY: Self = Self { multiplier: 1, cut: 0 };

    /// This run with one more technique, or `None` if a number would overflow.
    #[inline(always)]
    fn then(self, technique: Technique) -> Option<Self> {
        let Self { multiplier, cut } = self;
        let (multiplier, cut) = match technique {
            Technique::DealIntoNewStack => (multiplier.checked_neg()?, 1i64.checked_sub(cut)?),
            Technique::Cut(n) => (multiplier, cut.checked_add(n)?),
            Technique::DealWithIncrement(n) => {
                let n = n.try_into().ok()?;
                (multiplier.checked_mul(n)?, cut.checked_mul(n)?)
            }
        };
        Some(Self { multiplier, cut })
    }

    /// `map` and then this run. An `i64` times a `u64`, less an `i64`, always fits `i128`.
    #[inline(never)]
    fn after(self, map: Affine, deck: &Modulus) -> Affine {
        let scale = |n: u64| -> i128 { i128::from(self.multiplier) * i128::from(n) };
        Affine::new(scale(map.multiplier), scale(map.offset) - i128::from(self.cut), deck)
    }
}
