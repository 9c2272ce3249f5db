//! Looking a message up in the player's language.
//!
//! A sentence is written in English with `tr!` where it is said. One that is kept in a constant or
//! a name is marked with `msg!`, and [`translated`] when it is shown.

use std::fmt::Display;

use super::Language;

/// A message with named arguments: `tr!("{a} is {b}", a, b = 2)`, `tr!("{n} day" | "{n} days" % 3)`,
/// or `tr!("what it is for" => ",")`.
///
/// The `tr` crate's macro of this name has one language for all threads, and takes a lock for it.
#[macro_export]
macro_rules! tr {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    (@fill $text:expr, $($name:ident $(= $value:expr)?),*) => {
        $crate::text::filled(&$text, &[$((stringify!($name), &$crate::tr!(@value $name $($value)?))),*])
    };
    ($context:literal => $english:literal) => { $crate::text::in_context($english, Some($context)) };
    ($one:literal | $many:literal % $n:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        let n = $n;
        $crate::tr!(@fill $crate::text::in_number(n as u64, $one, $many), n $(, $name $(= $value)?)*)
    }};
    ($english:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::tr!(@fill $crate::text::translated($english), $($name $(= $value)?),*)
    };
}

/// Marks English that is translated later, so that the catalogues list it.
#[macro_export]
macro_rules! msg {
    ($english:literal) => {
        $english
    };
}

/// English that was marked with `msg!`, in the player's language. Other text stays as it is.
pub fn translated(english: &str) -> String {
    in_context(english, None)
}

#[doc(hidden)]
pub fn in_context(english: &str, context: Option<&str>) -> String {
    Language::current()
        .catalogue()
        .map_or(english.into(), |it| it.translate(english, context).into())
}

#[doc(hidden)]
pub fn in_number(n: u64, one: &str, many: &str) -> String {
    let english = if n == 1 { one } else { many };
    Language::current()
        .catalogue()
        .map_or(english.into(), |it| it.ntranslate(n, one, many, None).into())
}

/// In one pass, so that braces in a player's text stay text.
#[doc(hidden)]
pub fn filled(message: &str, arguments: &[(&str, &dyn Display)]) -> String {
    let mut pieces = message.split('{');
    let start = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(start, |text, piece| {
        let (name, rest) = piece.split_once('}').unwrap_or_default();
        match arguments.iter().find(|(known, _)| *known == name) {
            Some((_, value)) => text + &value.to_string() + rest,
            None => text + "{" + piece,
        }
    })
}
