//! Reads attributes as the compiler and the `aoc` macro do.

use std::env;

use aoc_runner_internal::DayPart;
use proc_macro2::TokenTree::{self, Group, Ident, Literal, Punct};
use syn::LitStr;

/// Tells the values of a `cfg` option, with commas between, or `None` if it is not set.
pub(crate) type Options = dyn Fn(&str) -> Option<String>;

/// The options of the build that this script is a part of.
pub(crate) fn cargo_options(name: &str) -> Option<String> {
    env::var(format!("CARGO_CFG_{}", name.to_uppercase())).ok()
}

/// What stands between `#[` and `]`, or one condition of a `cfg`.
#[derive(Clone, Copy)]
pub(crate) struct Attribute<'a>(pub(crate) &'a [TokenTree]);

impl Attribute<'_> {
    /// The tokens in the brackets of `name(…)` or `some::path::name(…)`.
    pub(crate) fn arguments_of(self, name: &str) -> Option<Vec<TokenTree>> {
        match self.0 {
            [.., Ident(last), Group(arguments)] if last == name => {
                Some(arguments.stream().into_iter().collect())
            }
            _ => None,
        }
    }

    /// The text of `name = "text"`.
    pub(crate) fn value_of(self, name: &str) -> Option<String> {
        match self.0 {
            [Ident(key), Punct(_), Literal(text)] if key == name => {
                syn::parse_str(&text.to_string()).ok().as_ref().map(LitStr::value)
            }
            _ => None,
        }
    }

    /// The solver that `aoc(…)` registers. The macro takes the identifiers and ignores all else.
    pub(crate) fn solver(self) -> Option<DayPart> {
        let arguments = self.arguments_of("aoc")?;
        let mut words = arguments.iter().filter(|t| matches!(t, Ident(_))).map(ToString::to_string);
        let (day, part) = (words.next()?.parse().ok()?, words.next()?.parse().ok()?);
        Some(DayPart { day, part, name: words.next() })
    }

    /// The attributes that this one stands for: itself, unless it is a `cfg_attr`.
    pub(crate) fn expanded(self, options: &Options) -> Vec<Vec<TokenTree>> {
        let Some(arguments) = self.arguments_of("cfg_attr") else { return vec![self.0.to_vec()] };
        let mut list = list(&arguments);
        let holds = list.next().is_some_and(|condition| condition.holds(options));
        list.filter(|_| holds).flat_map(|attribute| attribute.expanded(options)).collect()
    }

    /// Whether this is a `cfg` that leaves its item out of the build.
    pub(crate) fn is_off(self, options: &Options) -> bool {
        self.arguments_of("cfg").is_some_and(|inner| !list(&inner).all(|c| c.holds(options)))
    }

    fn holds(self, options: &Options) -> bool {
        let Some(name) = self.0.first().map(ToString::to_string) else { return false };
        let arguments = self.arguments_of(&name).unwrap_or_default();
        let mut operands = list(&arguments).map(|operand| operand.holds(options));
        match (name.as_str(), self.value_of(&name)) {
            ("true", _) => true,
            ("all", _) => operands.all(|holds| holds),
            ("any", _) => operands.any(|holds| holds),
            ("not", _) => !operands.any(|holds| holds),
            (_, Some(value)) => {
                options(&name).is_some_and(|set| set.split(',').any(|v| v == value))
            }
            (_, None) => options(&name).is_some(),
        }
    }
}

/// The parts of `tokens` between commas.
fn list(tokens: &[TokenTree]) -> impl Iterator<Item = Attribute<'_>> {
    let parts = tokens.split(|token| matches!(token, Punct(mark) if mark.as_char() == ','));
    parts.filter(|part| !part.is_empty()).map(Attribute)
}
