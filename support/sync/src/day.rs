//! One day's personal files, wherever they are. A sync takes one day at a time.

use std::collections::BTreeMap;
use std::fmt;
use std::rc::Rc;

use inputs::layout::{PERSONAL, YearFolder};
use inputs::store::journal::Mark;

/// A file's bytes. The sides mostly have the same ones, and so share them.
pub type Content = Rc<[u8]>;

/// By their names, with `/` between folders.
pub type Files = BTreeMap<String, Content>;

/// Each file that differs, with what it holds afterwards. That is `None` if the file is gone.
pub type Changes = BTreeMap<String, Option<Content>>;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day {
    pub year: String,
    pub number: u8,
}

impl Day {
    /// The path of its working input, counted from `inputs/` or from the top of the repository.
    pub fn working_input(&self) -> String {
        let file = YearFolder::new("", &self.year).working_input(self.number);
        file.display().to_string().replace('\\', "/")
    }

    /// The path of the file `name` in its `personal/` folder, counted likewise.
    pub fn personal(&self, name: &str) -> String {
        format!("{self}/{PERSONAL}/{name}")
    }
}

/// Its folder, such as `2021/day1`.
impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/day{}", self.year, self.number)
    }
}

/// What one place holds of a day.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Side {
    pub working: Option<Content>,
    /// All of `personal/` but for hidden files, which are an editor's or the system's.
    pub personal: Files,
    /// On a machine, its journal. In the repository, a mark for each time that a sync took a fact away.
    pub marks: Vec<Mark>,
}

impl Side {
    /// Its files, by their paths.
    pub fn files(&self, day: &Day) -> Files {
        let personal = self.personal.iter().map(|(name, file)| (day.personal(name), file.clone()));
        personal.chain(self.working.clone().map(|file| (day.working_input(), file))).collect()
    }
}

pub fn changes(before: &Files, after: &Files) -> Changes {
    let changed = before.keys().chain(after.keys()).filter(|&it| before.get(it) != after.get(it));
    changed.map(|name| (name.clone(), after.get(name).cloned())).collect()
}
