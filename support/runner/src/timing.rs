//! How long a solver takes.
//!
//! A solver may keep its results in a cache, or be able to run only once. So its true time is that of
//! the first run in a process. But a quick solver's first run is mostly page faults, and then the
//! better figure comes from repeating it, as a benchmark does.

use std::time::{Duration, Instant};

use crate::failure::Failure;
use crate::job::Job;
use crate::solution::{Solution, median};
use crate::worker::Apart;

/// If the median of so many first runs is below [`QUICK`], repeating is tried.
const FEW: usize = 5;
const QUICK: Duration = Duration::from_millis(1);

/// The most that repeating may save. Any more is the work of a cache.
const WARMING_UP: Duration = Duration::from_micros(50);

/// A trial run that takes this much longer than it should is given up.
const PATIENCE: Duration = Duration::from_secs(1);

/// The median time of `job`, which gave the solution `first` in a run that `began` just before. More
/// runs follow for as long as the `budget` allows.
pub(crate) fn measure(
    mut job: Job<'_>,
    mut first: Solution,
    began: Instant,
    budget: Duration,
) -> Result<Solution, Failure> {
    let lap = began.elapsed();
    let trial = Job { apart: Apart::within(Some(2 * lap + PATIENCE)), ..job };
    // Part 1 may only have filled a cache. If part 2 does without, it gets no such head start.
    if job.after.is_some()
        && let Ok(alone) = (Job { after: None, ..trial }).run()
        && alone.answer == first.answer
    {
        (job.after, first) = (None, alone);
    }

    let mut times = vec![first.time];
    while began.elapsed() + lap < budget {
        let next = job.run()?;
        if next.answer != first.answer {
            let cause = format!("{}: the answer changed when the solver ran again", job.solver);
            return Err(Failure::at(job.input, cause));
        }
        times.push(next.time);
        if times.len() == FEW
            && median(&mut times) < QUICK
            && let Ok(repeated) =
                (Job { after: job.after, ..trial }).repeat(budget.saturating_sub(began.elapsed()))
            && median(&mut times) <= repeated.time + WARMING_UP
        {
            return Ok(Solution { time: repeated.time, ..first });
        }
    }
    Ok(Solution { time: median(&mut times), ..first })
}
