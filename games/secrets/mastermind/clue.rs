//! Feedback, and reading it as a person at a real board would give it.

use std::fmt;
use std::str::FromStr;

use super::{Code, Size, Words};
use crate::text::{Refusal, quote, refuse, typed};

/// What a guess is told.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Feedback {
    pub(super) exact: u8,
    pub(super) misplaced: u8,
}

impl fmt::Display for Feedback {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} exact, {} misplaced", self.exact, self.misplaced)
    }
}

impl FromStr for Feedback {
    type Err = Refusal;

    /// Reads `1,2`, `1 2`, `12`, `1 exact, 2 misplaced` or `1 bull, 2 cows`.
    fn from_str(text: &str) -> Result<Feedback, Refusal> {
        let mut counts = typed::normalise(text);
        // The words are dropped only in this order, so that `2 cows, 1 bull` is refused and not
        // read as 2 bulls.
        counts = counts.replace("bulls", "bull").replace("cows", "cow");
        for (first, second) in [("exact", "misplaced"), ("bull", "cow")] {
            if let Some((exact, misplaced)) =
                counts.strip_suffix(second).and_then(|rest| rest.split_once(first))
            {
                counts = format!("{exact}{misplaced}");
            }
        }
        match counts.replace([',', ' ', '/'], "").as_bytes() {
            &[exact @ b'0'..=b'9', misplaced @ b'0'..=b'9'] => {
                Ok(Feedback { exact: exact - b'0', misplaced: misplaced - b'0' })
            }
            _ => refuse!(
                "{} is not a clue. Count those in place, then the misplaced: 1,2",
                quote(text)
            ),
        }
    }
}

impl Size {
    /// Every feedback short of a win. If all pegs but one are exact, the last cannot be
    /// misplaced, because there is no other place left for it.
    pub(super) fn misses(self) -> impl Iterator<Item = Feedback> {
        let pegs = self.pegs as u8;
        (0..pegs).flat_map(move |exact| {
            let most = if exact == pegs - 1 { 0 } else { pegs - exact };
            (0..=most).map(move |misplaced| Feedback { exact, misplaced })
        })
    }

    /// Reads a guess with its feedback: `rrgg=1,1`.
    pub fn parse_clue(self, text: &str) -> Result<(Code, Feedback), Refusal> {
        let Some((guess, feedback)) = text.split_once(['=', ':']) else {
            let Words { counts, example, .. } = self.words();
            refuse!("{} is not a clue. Write guess={counts}, such as {example}=1,1", quote(text));
        };
        let clue = self.parse_code(guess).and_then(|guess| Ok((guess, feedback.parse()?)));
        clue.map_err(|reason| Refusal::new(format!("In {}: {reason}", quote(text))))
    }
}
