//! Constants that an example changes.

use std::any::type_name;
use std::panic;
use std::str::FromStr;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, OnceLock, PoisonError};

use crate::quote;

struct Setting {
    name: String,
    value: String,
    is_read: AtomicBool,
}

/// A process has one set, so that every thread sees the same and a day may keep one in a `static`.
static SETTINGS: OnceLock<Vec<Setting>> = OnceLock::new();

/// Why a value was refused.
static REFUSAL: Mutex<Option<String>> = Mutex::new(None);

/// The value that `--set NAME=VALUE` or a known answer gives to `name`, or else `default`.
///
/// Use it for a constant that differs between an example and a real input. A solver or a generator
/// may call it, from any thread. Under `cargo aoc` and in a unit test it always gives `default`.
///
/// If the value is not a `T`, the solver is stopped and the program names the setting.
///
/// ```
/// let width: i32 = puzzle::setting("width", 101);
/// assert_eq!(width, 101);
/// ```
pub fn setting<T: FromStr>(name: &str, default: T) -> T {
    let Some(setting) = all().iter().find(|setting| setting.name == name) else { return default };
    setting.is_read.store(true, Ordering::Relaxed);
    setting.value.parse().unwrap_or_else(|_| {
        let (kind, value) = (type_name::<T>(), quote(&setting.value));
        let refusal =
            format!("the setting `{name}`: expected a value of `{kind}`, found `{value}`");
        *REFUSAL.lock().unwrap_or_else(PoisonError::into_inner) = Some(refusal);
        // This unwinds as a panic does, but prints nothing: the runner reports the refusal.
        panic::resume_unwind(Box::new(()))
    })
}

fn all() -> &'static [Setting] {
    SETTINGS.get().map_or(&[], Vec::as_slice)
}

/// Gives this process its settings, as names and values. Only the first call counts.
pub fn install(settings: impl IntoIterator<Item = (String, String)>) {
    let setting = |(name, value)| Setting { name, value, is_read: AtomicBool::new(false) };
    SETTINGS.get_or_init(|| settings.into_iter().map(setting).collect());
}

/// The names of the settings that nothing has asked for so far.
pub fn unread() -> Vec<String> {
    let unread = all().iter().filter(|setting| !setting.is_read.load(Ordering::Relaxed));
    unread.map(|setting| setting.name.clone()).collect()
}

/// Why a value was refused, if one was since the last call.
pub fn take_refusal() -> Option<String> {
    REFUSAL.lock().unwrap_or_else(PoisonError::into_inner).take()
}
