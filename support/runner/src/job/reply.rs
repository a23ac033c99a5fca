//! How a child tells its parent what the solver gave.

use std::io::{self, Write};
use std::time::Duration;

use crate::answer::Answer;
use crate::child::REPLY;
use crate::solution::{Solution, Trouble};

/// Ends each field. No text has this byte.
const END: u8 = 0xff;

pub(super) fn write(solved: Result<Solution, Trouble>, out: &mut impl Write) -> io::Result<()> {
    let fields: Vec<String> = match solved {
        Ok(Solution { answer, parse_time, solve_time, time, unread, .. }) => {
            let [parse, solve, time] = [parse_time, solve_time, time].map(nanos);
            vec!["answer".into(), answer.0, unread.join("\n"), parse, solve, time]
        }
        Err(Trouble::Input(cause)) => vec!["input".into(), cause],
        Err(Trouble::Solver(cause)) => vec!["solver".into(), cause],
    };
    out.write_all(REPLY)?;
    for field in fields {
        out.write_all(field.as_bytes())?;
        out.write_all(&[END])?;
    }
    out.flush()
}

/// `None` unless the whole of a reply came.
pub(super) fn read(bytes: &[u8]) -> Option<Result<Solution, Trouble>> {
    let fields = bytes.strip_suffix(&[END])?.split(|&byte| byte == END).map(str::from_utf8);
    Some(match fields.collect::<Result<Vec<&str>, _>>().ok()?[..] {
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

pub(super) fn nanos(time: Duration) -> String {
    time.as_nanos().to_string()
}

pub(super) fn duration(nanos: &str) -> Option<Duration> {
    nanos.parse().ok().map(Duration::from_nanos)
}
