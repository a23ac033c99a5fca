//! A year's solvers.

use std::error::Error;
use std::path::PathBuf;
use std::{env, fmt};

use aoc_runner::{ArcStr, Runner};
use itertools::Itertools;

use crate::day::Day;
use crate::failure::Failure;
use crate::terminal::{quoted, tell};

/// The [`Year`] of the calling crate, whose build script must call `discover::year`.
#[macro_export]
macro_rules! year {
    () => {
        include!(concat!(env!("OUT_DIR"), "/year.rs"))
    };
}

/// Everything that a year's crate registered. [`year!`] builds it.
#[derive(Clone, Copy, Debug)]
pub struct Year {
    /// Such as 2019.
    pub number: u32,
    /// Sorted by day and then part, with a part's unnamed solver first.
    #[doc(hidden)]
    pub solvers: &'static [Solver],
    /// The folder of the year's crate, when it was built.
    #[doc(hidden)]
    pub built_in: &'static str,
    /// Whether this is the build of `cargo solve`, which has overflow checks.
    #[doc(hidden)]
    pub is_built_by_solve: bool,
}

/// What tables and `--solver` call a solver that has no name.
pub(crate) const UNNAMED: &str = "default";

type Generated = Result<Box<dyn Runner>, Box<dyn Error>>;

/// One function with an `#[aoc]` attribute. It is public only for the code that [`year!`] includes.
#[doc(hidden)]
#[derive(Clone, Copy, Debug)]
pub struct Solver {
    pub(crate) year: u32,
    pub(crate) day: Day,
    /// 1 or 2.
    pub(crate) part: u8,
    /// The name in the attribute, if it has one.
    pub(crate) name: Option<&'static str>,
    /// Runs the generator, and returns what runs the solver.
    pub(crate) generate: fn(ArcStr) -> Generated,
}

impl Year {
    /// The name of its crate and of its program.
    pub(crate) fn package(&self) -> String {
        format!("aoc{}", self.number)
    }

    /// The folder of the year's crate, if Cargo started this program.
    fn cargo_folder(&self) -> Option<PathBuf> {
        let is_ours = env::var("CARGO_PKG_NAME").is_ok_and(|name| name == self.package());
        env::var_os("CARGO_MANIFEST_DIR").filter(|_| is_ours).map(PathBuf::from)
    }

    /// The folder of the year's crate. Cargo knows it better than a build that two checkouts share.
    pub(crate) fn folder(&self) -> PathBuf {
        self.cargo_folder().unwrap_or(self.built_in.into())
    }

    /// What starts this program again from the current folder, for the user to paste.
    pub fn program(&self) -> String {
        let here = env::current_dir().unwrap_or_default();
        match self.cargo_folder() {
            Some(folder) if here == folder => "cargo solve".into(),
            Some(folder) if here.starts_with(folder.with_file_name("")) => self.cargo_run(),
            _ => quoted(env::args_os().next().unwrap_or_default().display()),
        }
    }

    /// What starts it from any folder of the workspace.
    pub(crate) fn cargo_run(&self) -> String {
        format!("cargo run --release -p {} --", self.package())
    }

    /// The solvers of a day, for one `part` or for both.
    pub(crate) fn solvers_of(&self, day: Day, part: Option<u8>) -> Vec<&'static Solver> {
        let wanted = |s: &&Solver| s.day == day && part.is_none_or(|part| s.part == part);
        self.solvers.iter().filter(wanted).collect()
    }

    /// The days that have a solver. There is at least one.
    pub(crate) fn days(&self) -> Result<Vec<Day>, Failure> {
        if self.solvers.is_empty() {
            let cure = self.undeclared(Day::all());
            let message = format!(
                "{} has no solver yet: {}",
                self.number,
                cure.unwrap_or("`cargo start 1` adds day 1".into())
            );
            return Err(Failure::Usage(message));
        }
        Ok(self.solvers.iter().map(|solver| solver.day).dedup().collect())
    }

    /// The day that was `asked` for, or else the latest. It has a solver for `part`.
    pub(crate) fn day(&self, asked: Option<Day>, part: Option<u8>) -> Result<Day, Failure> {
        let days = self.days()?;
        let day = asked.unwrap_or(days[days.len() - 1]);
        if asked.is_none()
            && let Some(cure) = self.undeclared(Day::all().filter(|&later| later > day))
        {
            tell("note", cure);
        }
        let message = match part {
            _ if !days.contains(&day) => {
                let others = || format!("try {}", days.iter().join(", "));
                format!("no solver: {}", self.undeclared([day].into_iter()).unwrap_or_else(others))
            }
            Some(n) if self.solvers_of(day, part).is_empty() => format!("no solver for part {n}"),
            _ => return Ok(day),
        };
        Err(Failure::Usage(format!("day {day} has {message}")))
    }

    /// The name of the module for `day`, if `src/` has a file for that.
    pub(crate) fn module_of(&self, day: Day) -> Option<String> {
        let has = |file: String| self.folder().join("src").join(file).symlink_metadata().is_ok();
        let mut names = [format!("day{day}"), format!("day{day:02}")].into_iter();
        names.find(|name| has(format!("{name}.rs")) || has(format!("{name}/mod.rs")))
    }

    /// The cure, if one of these `days` has a file although it has no solver.
    fn undeclared(&self, mut days: impl Iterator<Item = Day>) -> Option<String> {
        let module = days.find_map(|day| self.module_of(day))?;
        Some(format!("src/{module}.rs needs `#[aoc]`, and `mod {module};` in src/lib.rs"))
    }
}

impl Solver {
    pub const fn new(
        year: u32,
        day: u8,
        part: u8,
        name: Option<&'static str>,
        generate: fn(ArcStr) -> Generated,
    ) -> Self {
        let day = Day::new(day).expect("the macros take only days 1 to 25");
        Self { year, day, part, name, generate }
    }

    /// What tells it from the others of its year, such as `day 22 part 2 squaring`.
    pub(crate) fn title(&self) -> String {
        format!("day {} {self}", self.day)
    }

    /// What to call it while it works on `input`.
    pub(crate) fn on(&self, input: impl fmt::Display) -> String {
        format!("{} on {input}", self.title())
    }

    /// Its name in a table.
    pub(crate) fn label(&self) -> &'static str {
        match self.name {
            None => UNNAMED,
            Some(UNNAMED) => "default (named)",
            Some(name) => name,
        }
    }
}

impl PartialEq for Solver {
    fn eq(&self, other: &Self) -> bool {
        (self.day, self.part, self.name) == (other.day, other.part, other.name)
    }
}

impl fmt::Display for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.name {
            None => write!(f, "part {}", self.part),
            Some(name) => write!(f, "part {} {name}", self.part),
        }
    }
}
