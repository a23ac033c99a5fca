//! `record`: makes an input's current answers known ones.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use aoc_runner::ArcStr;
use clap::{Args, value_parser};
use itertools::Itertools;

use crate::answers::{self, Known};
use crate::folders::{Day, recognise, year_folder};
use crate::{Failure, Input, Solver, Source, Year};

#[derive(Args)]
pub(crate) struct Arguments {
    /// The day to record
    #[arg(short, long, value_parser = value_parser!(u8).range(1..=25))]
    day: u8,
    /// The part to record [default: both]
    #[arg(short, long, value_parser = value_parser!(u8).range(1..=2))]
    part: Option<u8>,
    #[command(flatten)]
    source: Source,
    /// Replace stored answers that differ
    #[arg(long)]
    force: bool,
}

pub(crate) fn run(arguments: &Arguments, year: &Year, out: &mut dyn Write) -> Result<(), Failure> {
    let (number, inputs) = (year.day(Some(arguments.day))?, arguments.source.inputs.as_deref());
    let solvers = year.solvers_for(number, arguments.part)?;
    let day = Day::new(&year_folder(inputs, year, "name one with `--inputs DIR`")?, number);
    let input = arguments.source.read(year, number)?;
    let answers = agreed_answers(&solvers, &input)?;

    fs::create_dir_all(&day.shared).map_err(|error| Failure::at(day.shared.display(), error))?;
    // Two records at once take turns, wherever the system can lock a folder.
    let _lock = File::open(&day.shared).and_then(|folder| folder.lock().map(|()| folder));

    let stored = entry(&day, &input)?;
    for (part, answer) in &answers {
        if let Some(old) = stored.answers.get(part).filter(|&old| old != answer && !arguments.force)
        {
            let cause = format!(
                "part {part} is stored as {old}, but is now {answer}: `--force` replaces it"
            );
            return Err(Failure::at(stored.path().display(), cause));
        }
    }
    let changed = answers.iter().any(|(part, answer)| stored.answers.get(part) != Some(answer));
    let known = Known { answers, ..stored };
    if changed {
        // The input first, so that no table ever names a missing file.
        if !known.path().exists() {
            write_atomically(&known.path(), &input.bytes)?;
        }
        let text = answers::text_with(&known)?;
        write_atomically(&known.folder.join(answers::FILE_NAME), text.as_bytes())?;
    }

    let verb = if changed { "Recorded" } else { "Already recorded" };
    writeln!(out, "{verb} as {}", known.path().display())?;
    for (part, answer) in &known.answers {
        writeln!(out, "part {part}: {answer}")?;
    }
    Ok(())
}

/// Each part's answer, if all of its solvers give the same one.
fn agreed_answers(solvers: &[&Solver], input: &Input) -> Result<BTreeMap<u8, String>, Failure> {
    let text = ArcStr::from(&input.text()?);
    let mut answers = BTreeMap::new();
    for solvers in solvers.chunk_by(|a, b| a.part == b.part) {
        let found = solvers.iter().map(|solver| solver.solve(&text).map(|found| found.answer));
        let found: Vec<String> = found.try_collect().map_err(|error| Failure::at(input, error))?;
        if !found.iter().all_equal() {
            let each = solvers.iter().zip(found).map(|(s, answer)| format!("{s} gives {answer}"));
            return Err(Failure::at(input, format!("the solvers disagree: {}", each.format(", "))));
        }
        answers.insert(solvers[0].part, found[0].clone());
    }
    Ok(answers)
}

/// The table that `input` has, or a new one without answers. A new input stays where it is if that
/// is one of the day's folders, and otherwise gets a free name in the personal one.
fn entry(day: &Day, input: &Input) -> Result<Known, Failure> {
    let in_folder = |folder: &Path, name: &str| -> Known {
        Known { folder: folder.into(), name: name.into(), answers: BTreeMap::new() }
    };
    let path = input.path.as_ref().and_then(|path| path.canonicalize().ok());
    let name = path.as_ref().and_then(|path| path.file_name()?.to_str()).unwrap_or("input.txt");
    let is_input =
        |known: &Known| -> bool { path.is_some() && known.path().canonicalize().ok() == path };

    let stored = day.known()?;
    let in_place = [&day.shared, &day.personal].map(|folder| in_folder(folder, name));
    let same_file = stored.iter().chain(&in_place).find(|known| is_input(known));
    if let Some(known) = same_file.or_else(|| recognise(&stored, input)) {
        return Ok(known.clone());
    }
    let stem = Path::new(name).file_stem().unwrap_or_default().display();
    let mut known = in_folder(&day.personal, &format!("{stem}.txt"));
    for copy in 2.. {
        if stored.iter().all(|old| old.path() != known.path()) && !known.path().exists() {
            break;
        }
        known.name = format!("{stem}-{copy}.txt");
    }
    Ok(known)
}

/// Leaves `path` with either its old content or `bytes`. Links and permissions stay as they were.
fn write_atomically(path: &Path, bytes: &[u8]) -> Result<(), Failure> {
    let write = || -> io::Result<()> {
        let path = path.canonicalize().unwrap_or_else(|_| path.into());
        let folder = path.parent().unwrap_or(Path::new("."));
        fs::create_dir_all(folder)?;
        let mut file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
        if let Ok(old) = fs::metadata(&path) {
            file.as_file().set_permissions(old.permissions())?;
        }
        file.write_all(bytes)?;
        file.as_file().sync_all()?;
        file.persist(path)?;
        Ok(())
    };
    write().map_err(|error| Failure::at(path.display(), format!("cannot write: {error}")))
}

#[cfg(test)]
mod tests {
    use std::fmt::Display;

    use aoc_runner::Runner;

    use super::*;

    struct Says<const ANSWER: u8>;

    impl<const ANSWER: u8> Runner for Says<ANSWER> {
        fn r#gen(_: ArcStr) -> Self {
            Self
        }

        fn run(&self) -> Box<dyn Display> {
            Box::new(ANSWER)
        }

        fn bench(&self, _: fn(&dyn Display)) {}
    }

    const SEVEN: Solver =
        Solver { day: 1, part: 1, name: "default", generate: |_| Ok(Box::new(Says::<7>)) };

    /// Asserts that `record` fails and stores nothing, and returns its message.
    fn refusal(solvers: &'static [Solver], part: Option<u8>) -> String {
        let inputs = tempfile::tempdir().unwrap();
        let input = tempfile::NamedTempFile::new().unwrap();
        let arguments = Arguments {
            day: 1,
            part,
            source: Source { input: Some(input.path().into()), inputs: Some(inputs.path().into()) },
            force: true,
        };
        let outcome = run(&arguments, &Year { number: 2000, solvers }, &mut io::sink());
        assert_eq!(fs::read_dir(inputs.path()).unwrap().count(), 0);
        outcome.unwrap_err().to_string()
    }

    #[test]
    fn solvers_that_disagree_panic_or_are_missing_record_nothing() {
        const EIGHT: Solver =
            Solver { name: "other", generate: |_| Ok(Box::new(Says::<8>)), ..SEVEN };
        const BROKEN: Solver = Solver { part: 2, generate: |_| panic!("unfinished"), ..SEVEN };
        let message = refusal(&[SEVEN, EIGHT], None);
        assert!(message.ends_with("disagree: part 1 gives 7, part 1 other gives 8"));
        assert!(refusal(&[SEVEN, BROKEN], None).ends_with("the solver panicked"));
        assert_eq!(refusal(&[SEVEN], Some(2)), "day 1 has no solver for part 2");
    }
}
