//! `submit`: sends an answer to the site, and stores what the site says of it.

mod doubts;
mod reply;

use std::io::{self, IsTerminal};

use clap::{Args, value_parser};
use inputs::store::{Answer, Answers, Input, Refusal, Settings};
use itertools::Itertools;

use super::report::Report;
use super::{Timeout, solve, storing};
use crate::aoc_cli::AocCli;
use crate::day::Day;
use crate::failure::Failure;
use crate::lineup::Lineup;
use crate::outcome::Outcome;
use crate::progress;
use crate::source::{Folder, no_working_input, working_input};
use crate::store::{Known, Record, Shelf, Store, matching, ruled_out, with_answer};
use crate::terminal::{quoted, shortened, tell};
use crate::worker::Worker;
use crate::year::{Solver, Year};
use reply::Reply;

/// In characters. The site's usual replies are shorter.
const LONGEST_QUOTE: usize = 1000;

/// Send the next answer to the site through aoc-cli, and remember what it says
#[derive(Args)]
pub(crate) struct Arguments {
    /// The day to submit [default: the latest]
    #[arg(short, long)]
    day: Option<Day>,
    /// The part to submit [default: the first that has no known answer]
    #[arg(short, long, value_parser = value_parser!(u8).range(1..=2))]
    part: Option<u8>,
    /// If the answer is a picture, send these letters that you read in it
    #[arg(long = "as", value_name = "TEXT", value_parser = Answer::typed)]
    reading: Option<Answer>,
    /// Skip the examples, and send even if the input or the answer looks like a slip
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    folder: Folder,
    #[command(flatten)]
    timeout: Timeout,
}

pub(crate) fn run(arguments: &Arguments, year: &Year) -> Result<(), Failure> {
    let aoc = AocCli::find().map_err(not_sent)?;
    let submission = Submission::new(arguments, year).map_err(not_sent)?;
    let (answer, text) = submission.prepare().map_err(not_sent)?;

    let Submission { day, part, .. } = submission;
    let mut report = Report::default();
    let mut send = || -> Result<Reply, Failure> {
        report.line(format!("{} day {day} part {part}: sending {text}", year.number));
        let said = aoc.submit(year.number, day, part, &text)?;
        report.line(format!("The site says: {}", shortened(&said, LONGEST_QUOTE)));
        Ok(Reply::of(&said))
    };
    let mut reply = send()?;
    if let Reply::Wait(Some(seconds)) = reply
        && io::stdout().is_terminal()
        && io::stderr().is_terminal()
    {
        // The site rounds its time down.
        progress::count_down(seconds + 1, "sending it again");
        reply = send()?;
    }
    submission.conclude(reply, answer, text, &mut report)?;
    report.finish()
}

fn not_sent(failure: Failure) -> Failure {
    match failure {
        Failure::Wrong(_) | Failure::ToDo { .. } => {
            Failure::Wrong(format!("{failure}\nNothing was sent."))
        }
        other => other,
    }
}

/// One part of the working input.
struct Submission<'a> {
    arguments: &'a Arguments,
    year: &'a Year,
    store: Store,
    day: Day,
    part: u8,
    input: Input,
    /// Those with no settings that have the input's text, white space aside.
    entries: Vec<Known>,
}

impl<'a> Submission<'a> {
    fn new(arguments: &'a Arguments, year: &'a Year) -> Result<Self, Failure> {
        let (day, store) =
            (year.day(arguments.day, arguments.part)?, arguments.folder.store(year)?);
        if arguments.day.is_none() {
            storing::refuse_doubtful_day(day, &store, year)?;
        }
        let input = working_input(&store, day)?.ok_or_else(|| no_working_input(&store, day))?;
        let all = store.known(day)?;
        let mut entries = matching::alike(&all, &input)?;
        doubts::refuse_example(&input, store.kind(day, &input), &entries)?;
        matching::require_texts(&all)?;

        entries.retain(|known| known.settings.is_empty());
        let is_open = |&part: &u8| with_answer(&entries, part).is_none();
        let parts = year.solvers_of(day, arguments.part).into_iter().map(|solver| solver.part);
        let part = parts.find_or_last(is_open).expect("the day has a solver");
        Ok(Self { arguments, year, store, day, part, input, entries })
    }

    /// The solver's answer and the text to send for it, unless there is a reason to send nothing.
    fn prepare(&self) -> Result<(Answer, String), Failure> {
        let &Self { arguments, year, ref store, day, part, ref input, .. } = self;
        // A known part 1 comes first, as it will when the recorded answer is checked.
        let mut solvers = year.solvers_of(day, None);
        solvers.retain(|solver| {
            solver.part == part || with_answer(&self.entries, solver.part).is_some()
        });
        let lineup = Lineup::for_part(part, &solvers);
        if let Some(known) = with_answer(&self.entries, part) {
            return Err(self.already_known(known, &self.solve(&lineup)?));
        }
        storing::keep_from_git(store, year, day, &arguments.folder)?;
        store.can_write(day, Shelf::Personal)?;
        self.heed(doubts::about_input(input, day, store)?)?;
        if !arguments.force
            && !solve::examples_pass(year, day, &lineup, &arguments.folder, arguments.timeout)?
        {
            return Err(Failure::Wrong(
                "an example fails. To send all the same, add `--force`.".into(),
            ));
        }

        let answer = self.solve(&lineup)?;
        let at_part = |cause: String| Failure::at(input, format!("part {part}: {cause}"));
        let text = self.text_for(&answer).map_err(at_part)?;
        if let Some(reason) = ruled_out(&self.entries, part, &text) {
            return Err(Failure::Wrong(reason));
        }
        self.heed(doubts::about_answer(&answer, part, &self.entries))?;
        Ok((answer, text.to_string()))
    }

    /// Stops at a `doubt`, or with `--force` only warns of it.
    fn heed(&self, doubt: Option<String>) -> Result<(), Failure> {
        let Some(doubt) = doubt.map(|doubt| Failure::at(&self.input, doubt)) else { return Ok(()) };
        if !self.arguments.force {
            return Err(Failure::Wrong(format!("{doubt}. To send all the same, add `--force`.")));
        }
        tell("warning", doubt);
        Ok(())
    }

    /// The answer of the `lineup`. A warning says if the part 1 before it is no longer right.
    fn solve(&self, lineup: &Lineup) -> Result<Answer, Failure> {
        let (settings, options) = (Settings::default(), self.arguments.timeout.options());
        // Unlike the worker, we do not pass over what part 1 gives.
        let shown = Lineup { before: None, ..lineup.clone() };
        let mut worker = Worker::new(&shown, &self.input, &settings, Some(options));
        let mut solve =
            |solver: &Solver| progress::showing(solver.on(&self.input), || worker.solve(solver));
        if let Some(part_1) = lineup.before
            && let Some(problem) =
                Outcome::of(lineup, part_1, solve(part_1), &self.entries).problem()
        {
            tell("warning", format!("part 1 is no longer right: {problem}"));
        }
        Ok(solve(lineup.solvers[0])?.answer)
    }

    fn already_known(&self, known: &Known, answer: &Answer) -> Failure {
        let (part, expected) = (self.part, &known.answers[&self.part]);
        let verdict = if answer == expected {
            "and the solver matches it".into()
        } else {
            format!("but the solver gives{}", answer.after_word())
        };
        let cure = format!(
            "If the site never accepted it, take it back: {}",
            known.forget_command(Some(part))
        );
        let cause =
            format!("part {part} already has the answer{}{verdict}", expected.between_words());
        Failure::at(known.place(), format!("{cause}\n  {cure}"))
    }

    /// What stands for the solver's `answer` at the site.
    fn text_for(&self, answer: &Answer) -> Result<Answer, String> {
        let text = match (answer.is_picture(), &self.arguments.reading) {
            _ if answer.is_blank() => return Err("the answer is empty".into()),
            (true, Some(reading)) => reading,
            (false, None) => answer,
            (true, None) => {
                let cure = "add `--as TEXT`, with the letters that you read in it";
                return Err(format!("the answer is a picture: {cure}:{}", answer.after_word()));
            }
            (false, Some(_)) => {
                return Err(format!("`--as` is for a picture, but the answer is {answer}"));
            }
        };
        match AocCli::would_alter(&text.to_string()) {
            None => Ok(text.clone()),
            Some(lost) => Err(format!(
                "aoc-cli cannot send the {lost:?} in {text}: submit it on the site, and then run `{}`",
                self.record_command(answer)
            )),
        }
    }

    /// Stores what the `reply` to `text` proves, and succeeds only if the `answer` is right.
    fn conclude(
        &self,
        reply: Reply,
        answer: Answer,
        text: String,
        report: &mut Report,
    ) -> Result<(), Failure> {
        let &Self { year, ref store, day, part, ref input, .. } = self;
        let record_command = self.record_command(&answer);
        let outcome = match reply {
            Reply::Right => {
                let record = Record {
                    input,
                    settings: &Settings::default(),
                    answers: &Answers::from([(part, answer)]),
                    is_expected: false,
                    is_working_input: true,
                    shelf: Shelf::Personal,
                    // The site's word outranks all that is stored.
                    force: true,
                };
                let cure = format!("The answer is right. Mend this, and run `{record_command}`.");
                let stored = storing::store(store, year, day, &record, report);
                return stored.map_err(|failure| Failure::Wrong(format!("{failure}\n{cure}")));
            }
            Reply::Wrong(hint) => {
                let refusal = Refusal { part, answer: Answer(text), hint };
                store.remember(day, input, &refusal)?;
                format!("the site refused {refusal}, and that is remembered")
            }
            Reply::Wait(_) => "the site wants you to wait, so submit again after that".into(),
            Reply::WrongLevel => format!(
                "part {part} is solved already, or not open yet. If the puzzle's page gives {text} \
                 as your answer, keep it with `{record_command}`"
            ),
            Reply::Unknown => format!(
                "that reply is none that we know, so nothing is stored. If the puzzle's page shows \
                 that {text} is right, keep it with `{record_command}`"
            ),
        };
        Err(Failure::Wrong(outcome))
    }

    /// What stores the `answer` once the user has seen that the site accepts it.
    fn record_command(&self, answer: &Answer) -> String {
        let mut arguments = format!("record -d {} -p {}", self.day, self.part);
        if answer.can_be_typed() && !answer.is_picture() {
            arguments += &format!(" -x {}", quoted(answer));
        }
        self.store.command(&arguments)
    }
}
