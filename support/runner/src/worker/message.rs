//! What a worker and its child process say to each other.

use std::time::Duration;

use crate::answer::Answer;
use crate::solution::{Solution, Trouble};
use crate::year::Solver;

/// A request to run `solver`, and to repeat it for as long as the `budget` allows.
pub(super) fn request(solver: &Solver, budget: Duration) -> [String; 2] {
    [solver.title(), nanos(budget)]
}

/// The other end of [`request`].
pub(super) fn read_request<'a>(
    message: &[String],
    solvers: &'a [Solver],
) -> Option<(&'a Solver, Duration)> {
    let [wanted, budget] = message else { return None };
    solvers.iter().find(|solver| solver.title() == *wanted).zip(duration(budget))
}

pub(super) fn reply(solved: Result<Solution, Trouble>) -> Vec<String> {
    match solved {
        Ok(Solution { answer, parse_time, solve_time, time, unread, .. }) => {
            let [parse, solve, time] = [parse_time, solve_time, time].map(nanos);
            vec!["answer".into(), answer.0, unread.join("\n"), parse, solve, time]
        }
        Err(Trouble::Input(cause)) => vec!["input".into(), cause],
        Err(Trouble::Solver(cause)) => vec!["solver".into(), cause],
    }
}

/// The other end of [`reply`].
pub(super) fn read_reply(message: &[String]) -> Option<Result<Solution, Trouble>> {
    Some(match texts(message)[..] {
        ["answer", answer, unread, parse, solve, time] => Ok(Solution {
            answer: Answer(answer.into()),
            parse_time: duration(parse)?,
            solve_time: duration(solve)?,
            time: duration(time)?,
            unread: unread.split_terminator('\n').map(String::from).collect(),
            last_words: String::new(),
        }),
        ["input", cause] => Err(Trouble::Input(cause.into())),
        ["solver", cause] => Err(Trouble::Solver(cause.into())),
        _ => return None,
    })
}

pub(super) fn texts(message: &[String]) -> Vec<&str> {
    message.iter().map(String::as_str).collect()
}

fn nanos(time: Duration) -> String {
    time.as_nanos().to_string()
}

fn duration(nanos: &str) -> Option<Duration> {
    nanos.parse().ok().map(Duration::from_nanos)
}
