//! Writing feedback, and reading it as a person at a real board would give it.

use std::fmt;
use std::str::FromStr;

use super::{Code, Feedback, Size, Words};
use crate::secrets::review;
use crate::text::{Refusal, quote, refuse, tr, translated, typed};

impl fmt::Display for Feedback {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&review::exact_and_misplaced(self.exact.into(), self.misplaced.into()))
    }
}

impl FromStr for Feedback {
    type Err = Refusal;

    /// Reads `1,2`, `1 2`, `12`, `1 exact, 2 misplaced` or `1 bull, 2 cows`.
    fn from_str(text: &str) -> Result<Feedback, Refusal> {
        let mut counts = typed::in_english_words(text);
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
                "{text} is not a clue. Count those in place, then the misplaced: 1,2",
                text = quote(text)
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
            let (counts, example) = (translated(counts), self.game().shown(example));
            refuse!(
                "{text} is not a clue. Write guess={counts}, such as {example}=1,1",
                counts,
                example,
                text = quote(text)
            );
        };
        let clue = self.parse_code(guess).and_then(|guess| Ok((guess, feedback.parse()?)));
        clue.map_err(|reason| Refusal::new(tr!("In {text}: {reason}", reason, text = quote(text))))
    }
}
