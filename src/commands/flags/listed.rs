//! Telling a shell which words an argument takes.

use std::ffi::OsStr;

use clap::builder::{PossibleValue, TypedValueParser};
use clap::{Arg, Command, Error};

/// A parser with a list of words to complete.
///
/// clap's own list would refuse an alias or a capital letter, and word the refusal itself.
#[derive(Clone)]
pub struct Listed<P> {
    parser: P,
    words: Vec<&'static str>,
}

pub fn listed<P>(parser: P, words: impl IntoIterator<Item = &'static str>) -> Listed<P> {
    Listed { parser, words: words.into_iter().collect() }
}

impl<P: TypedValueParser> TypedValueParser for Listed<P> {
    type Value = P::Value;

    fn parse_ref(&self, of: &Command, arg: Option<&Arg>, text: &OsStr) -> Result<P::Value, Error> {
        self.parser.parse_ref(of, arg, text)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.words.iter().map(PossibleValue::new)))
    }
}
