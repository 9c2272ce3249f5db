//! Codes, the sizes that they come in, and how one scores against another.

use std::collections::HashMap;
use std::fmt;
use std::iter::zip;
use std::ops::Range;

use crate::api::Rng;
use crate::text::{Refusal, msg, refuse, tr};

pub(super) const MAX_PEGS: usize = 8;
pub(super) const COLOURS: [&str; 10] = [
    msg!("red"),
    msg!("green"),
    msg!("blue"),
    msg!("yellow"),
    msg!("orange"),
    msg!("purple"),
    msg!("white"),
    msg!("teal"),
    msg!("magenta"),
    msg!("silver"),
];
/// The digit for each colour, in the order of a keyboard's keys.
pub(super) const DIGITS: [&str; 10] = ["1", "2", "3", "4", "5", "6", "7", "8", "9", "0"];
const MAX_CODES: usize = 2_097_152;
/// Fills the places that a short code does not use. Only this has its top bit set.
const NO_PEG: u8 = u8::MAX;

/// The shape of a game: how many pegs, of how many colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    pub(super) pegs: usize,
    pub(super) colours: usize,
    /// Whether a code, be it secret or guess, may hold a colour twice.
    pub(super) repeats: bool,
    pub(super) notation: Notation,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Notation {
    Colours,
    Digits,
}

impl Size {
    /// A size in which colours may repeat.
    pub(super) const fn new(pegs: usize, colours: usize) -> Self {
        Self { pegs, colours, repeats: true, notation: Notation::Colours }
    }

    pub(super) const fn without_repeats(self) -> Self {
        Self { repeats: false, ..self }
    }

    /// The same codes as coloured pegs, which is how the solver knows them.
    pub(super) const fn in_colours(self) -> Self {
        Self { notation: Notation::Colours, ..self }
    }

    /// Refuses a size with no codes, or with too many.
    pub(super) fn playable(self) -> Result<Self, Refusal> {
        let Self { pegs, colours, .. } = self;
        if self.count() == 0 {
            refuse!(
                "With no repeats, {pegs} pegs need at least {pegs} colours, not {colours}. \
                 Use fewer pegs or more colours.",
                pegs,
                colours
            );
        }
        if self.count() > MAX_CODES {
            refuse!(
                "{size} make {codes} codes, and the most is {most}. Use fewer of either.",
                size = self,
                codes = self.count(),
                most = MAX_CODES
            );
        }
        Ok(self)
    }

    /// How many codes there are.
    pub fn count(self) -> usize {
        let choices = |place| self.colours.saturating_sub(if self.repeats { 0 } else { place });
        (0..self.pegs).map(choices).product()
    }

    /// Every code, lowest first.
    pub(super) fn codes(self) -> impl Iterator<Item = Code> {
        // Adding two ready-made halves is several times quicker than counting peg by peg.
        let (tail, nothing) = (self.pegs / 2..self.pegs, Code { pegs: [0; _], counts: [0; _] });
        let (every_tail, mut tails_without) = (self.fillings(tail, nothing), HashMap::new());
        let mut blank = Code::new(&[]);
        blank.pegs[..self.pegs].fill(0);
        self.fillings(0..self.pegs / 2, blank).into_iter().flat_map(move |head| {
            // Without repeats, the colours of the head decide which tails there are.
            let taken = if self.repeats { nothing.counts } else { head.counts };
            let is_free = |tail: &&Code| zip(tail.counts, taken).all(|(a, b)| a == 0 || b == 0);
            let free = || Vec::from_iter(every_tail.iter().filter(is_free).copied());
            let tails = tails_without.entry(taken).or_insert_with(free).clone();
            let add = |a, b| (u64::from_ne_bytes(a) + u64::from_ne_bytes(b)).to_ne_bytes();
            let join = move |tail: Code| Code {
                pegs: add(head.pegs, tail.pegs),
                counts: std::array::from_fn(|colour| head.counts[colour] + tail.counts[colour]),
            };
            tails.into_iter().map(join)
        })
    }

    /// Every way to put pegs in these places of `blank`.
    fn fillings(self, places: Range<usize>, blank: Code) -> Vec<Code> {
        places.fold(vec![blank], |codes, place| {
            let fill =
                |code: Code| self.colours_for(code).map(move |colour| code.filled(place, colour));
            codes.into_iter().flat_map(fill).collect()
        })
    }

    /// The colours that another peg of `code` may have.
    pub(super) fn colours_for(self, code: Code) -> impl Iterator<Item = u8> {
        (0..self.colours as u8)
            .filter(move |&colour| self.repeats || code.counts[usize::from(colour)] == 0)
    }

    pub(super) fn random_code(self, rng: &mut Rng) -> Code {
        (0..self.pegs).fold(Code::new(&[]), |code, place| {
            let colours = Vec::from_iter(self.colours_for(code));
            code.filled(place, colours[rng.below(colours.len())])
        })
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { pegs, colours, .. } = self;
        f.write_str(&match (self.notation, self.repeats) {
            (Notation::Digits, _) => tr!("{pegs} different digits", pegs),
            (_, true) => tr!("{pegs} pegs of {colours} colours", pegs, colours),
            (_, false) => tr!("{pegs} pegs of {colours} colours, no repeats", pegs, colours),
        })
    }
}

/// A row of pegs. Codes sort as their colours do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Code {
    pub(super) pegs: [u8; MAX_PEGS],
    /// How many pegs it has of each colour.
    pub(super) counts: [u8; COLOURS.len()],
}

/// What a guess is told.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Feedback {
    pub(super) exact: u8,
    pub(super) misplaced: u8,
}

impl Code {
    pub(super) fn new(colours: &[u8]) -> Self {
        let empty = Self { pegs: [NO_PEG; _], counts: [0; _] };
        (0..).zip(colours).fold(empty, |code, (place, &colour)| code.filled(place, colour))
    }

    fn filled(mut self, place: usize, colour: u8) -> Self {
        self.pegs[place] = colour;
        self.counts[usize::from(colour)] += 1;
        self
    }

    pub(super) fn colours(&self) -> impl Iterator<Item = u8> {
        self.pegs.into_iter().take_while(|&peg| peg != NO_PEG)
    }

    /// `1234`, for `rgby`.
    pub fn digits(&self) -> String {
        self.colours().map(|colour| DIGITS[usize::from(colour)]).collect()
    }

    /// The lowest colour that it holds more than once.
    pub(super) fn repeated(&self) -> Option<usize> {
        self.counts.iter().position(|&count| count > 1)
    }

    pub(super) fn with_peg(mut self, place: usize, colour: u8) -> Self {
        self.counts[usize::from(self.pegs[place])] -= 1;
        self.filled(place, colour)
    }

    /// The feedback between two codes, whichever of them is the secret.
    #[inline]
    pub fn score(&self, other: &Self) -> Feedback {
        // Eight bytes are worked on as one word. Each top bit holds the result of a test.
        const ONES: u64 = u64::from_ne_bytes([1; 8]);
        const TOPS: u64 = ONES << 7;
        let word = u64::from_ne_bytes;
        let sum = |bytes: u64| (bytes.wrapping_mul(ONES) >> 56) as u8;
        let differs = ((word(self.pegs) ^ word(other.pegs)) & !TOPS) + !TOPS;
        let exact = sum((!(differs | word(self.pegs)) & TOPS) >> 7);
        let ([mine @ .., my_ninth, my_tenth], [theirs @ .., ninth, tenth]) =
            (self.counts, other.counts);
        let (mine, theirs) = (word(mine), word(theirs));
        let has_more = ((((mine | TOPS) - theirs) & TOPS) >> 7) * 0xff;
        let shared =
            sum(theirs & has_more | mine & !has_more) + my_ninth.min(ninth) + my_tenth.min(tenth);
        Feedback { exact, misplaced: shared - exact }
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.colours().try_for_each(|colour| f.write_str(&COLOURS[usize::from(colour)][..1]))
    }
}
