//! A player's span: the length of row that they recall half of the time.

use super::digits::{self, BACKWARD, Digits};
use super::path::{self, Path};
use crate::api::{Entry, Settings};
use crate::text::msg;

/// Fewer rounds than this say too little.
const LEAST_ROUNDS: usize = 12;
/// How quickly the log-odds of a right answer fall with each further item.
const SLOPE: f64 = 1.2;

/// One kind of span, and how adults have done at it. `docs/methods.md` has the source.
pub struct SpanTest {
    pub name: &'static str,
    pub adult_mean: f64,
    game: Entry,
    is_backward: bool,
    /// The length at level 1.
    shortest: usize,
}

static TESTS: [SpanTest; 3] = [
    SpanTest {
        name: msg!("digits forwards"),
        adult_mean: 7.7,
        game: Entry::of::<Digits>(),
        is_backward: false,
        shortest: digits::FEWEST,
    },
    SpanTest {
        name: msg!("digits backwards"),
        adult_mean: 6.6,
        game: Entry::of::<Digits>(),
        is_backward: true,
        shortest: digits::FEWEST,
    },
    SpanTest {
        name: msg!("squares"),
        adult_mean: 5.5,
        game: Entry::of::<Path>(),
        is_backward: false,
        shortest: path::FEWEST,
    },
];

/// What some rounds say of a span.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Span {
    pub length: f64,
    /// Whether the rounds were too easy to show more than that it is at least this.
    pub is_lower_bound: bool,
}

impl SpanTest {
    /// Those that `game` measures.
    pub fn of(game: Entry) -> impl Iterator<Item = &'static Self> {
        TESTS.iter().filter(move |test| test.game == game)
    }

    /// The span that best explains `rounds` of its game, each with whether it was won. None if too
    /// few are of this test, or none was won.
    pub fn span(&self, rounds: &[(Settings, bool)]) -> Option<Span> {
        let own = rounds.iter().filter(|(settings, _)| settings.has(&BACKWARD) == self.is_backward);
        let trials = Vec::from_iter(
            own.map(|(it, is_won)| ((self.shortest + it.level() - 1) as f64, *is_won)),
        );
        let won = trials.iter().filter(|(_, is_won)| *is_won).map(|(length, _)| *length);
        let longest = won.clone().reduce(f64::max).filter(|_| trials.len() >= LEAST_ROUNDS)?;

        // The likeliest span is the one that expects as many wins as there were, to the nearest tenth.
        let expected = |span: f64| -> f64 {
            trials.iter().map(|(length, _)| 1.0 / (1.0 + (SLOPE * (length - span)).exp())).sum()
        };
        let (wins, tenths) = (won.count() as f64, (10..=10 * longest as u32 + 10).map(f64::from));
        let fitted = tenths.map(|tenths| tenths / 10.0).find(|&span| expected(span + 0.05) >= wins);
        Some(Span { length: fitted.unwrap_or(longest), is_lower_bound: fitted.is_none() })
    }
}
