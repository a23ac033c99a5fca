//! Reads attributes as the compiler and the `aoc` macro do.

use aoc_runner_internal::DayPart;
use cargo_platform::{Cfg, CfgExpr};
use proc_macro2::TokenStream;
use proc_macro2::TokenTree::{self, Group, Ident, Literal, Punct};
use syn::LitStr;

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
    pub(crate) fn expanded(self, options: &[Cfg]) -> Vec<Vec<TokenTree>> {
        let Some(arguments) = self.arguments_of("cfg_attr") else { return vec![self.0.to_vec()] };
        let mut list = list(&arguments);
        let holds = list.next().is_some_and(|condition| condition.holds(options));
        list.filter(|_| holds).flat_map(|attribute| attribute.expanded(options)).collect()
    }

    /// Whether this is a `cfg` that leaves its item out of the build.
    pub(crate) fn is_off(self, options: &[Cfg]) -> bool {
        self.arguments_of("cfg").is_some_and(|inner| !list(&inner).all(|c| c.holds(options)))
    }

    fn holds(self, options: &[Cfg]) -> bool {
        let condition = TokenStream::from_iter(self.0.iter().cloned()).to_string();
        condition.parse().is_ok_and(|condition: CfgExpr| condition.matches(options))
    }
}

/// The parts of `tokens` between commas.
fn list(tokens: &[TokenTree]) -> impl Iterator<Item = Attribute<'_>> {
    let parts = tokens.split(|token| matches!(token, Punct(mark) if mark.as_char() == ','));
    parts.filter(|part| !part.is_empty()).map(Attribute)
}
