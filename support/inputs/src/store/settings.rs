//! The values that a run gives to a day's `puzzle::setting` calls.

use std::collections::BTreeMap;
use std::fmt;

use itertools::Itertools;
use puzzle::host::quoted;

/// By name. They display as `height=7,width=11`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Settings(pub BTreeMap<String, String>);

impl Settings {
    /// Reads one `NAME=VALUE`.
    pub fn pair(text: &str) -> Result<(String, String), &'static str> {
        let pair = text.split_once('=').filter(|(name, _)| !name.is_empty());
        let (name, value) = pair.ok_or("expected NAME=VALUE, such as width=11")?;
        Ok((name.into(), value.into()))
    }

    /// As options of a command, each after a space.
    pub fn options(&self) -> String {
        let option = |(name, value)| format!(" --set {}={}", quoted(name), quoted(value));
        self.0.iter().map(option).collect()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// To follow the name of an input: nothing if there are none, or else `joint` and the settings.
    pub fn after(&self, joint: &str) -> String {
        if self.is_empty() { String::new() } else { format!("{joint}{self}") }
    }
}

impl fmt::Display for Settings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().map(|(name, value)| format!("{name}={value}")).format(",").fmt(f)
    }
}
