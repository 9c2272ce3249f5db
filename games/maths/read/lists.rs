//! Lists and ratios. A comma or a space may stand between two numbers, or inside one.

use super::parser::{Parsed, Parser, Stop, stop};
use super::tokens::{Drawn, Follows, Kind};
use crate::api::blocks::Op;
use crate::maths::term::Term;
use crate::text::typed::DecimalMark;

/// What stands between the items of a list. One list has only one, but for a last `and`.
#[derive(Clone, Copy, PartialEq)]
enum Separator {
    Semicolon,
    Comma,
    TightComma,
    Space,
    Or,
}

impl Parser<'_> {
    /// Two items or more. In a phrase, the one after `and` reaches no further than a phrase does.
    pub(super) fn list(&mut self, is_in_a_phrase: bool) -> Parsed<Vec<Term>> {
        if let Some(Kind::Open(closing)) = self.peek(0)
            && let Some(items) = self.attempt(|parser| {
                parser.at += 1;
                let items = parser.list(false)?;
                parser.takes(Kind::Close(closing)).then_some(items).ok_or(Stop::Miss)
            })?
        {
            return Ok(items);
        }
        // Sums need a sign between them, and a number that was split must not be part of one.
        let start = self.at;
        let of_sums = self.attempt(|parser| match parser.reading.marks.splits {
            None => parser.items(
                Self::sum,
                if is_in_a_phrase { Self::signed } else { Self::sum },
                false,
            ),
            Some(_) => Err(Stop::Miss),
        })?;
        match of_sums {
            // In `? 5 8`, spaces part the rest as well.
            Some(items)
                if !items.contains(&Term::GAP)
                    || !matches!(self.peek(0), Some(Kind::Number(_))) =>
            {
                Ok(items)
            }
            _ => {
                self.at = start;
                self.items(Self::literal, Self::literal, true)
            }
        }
    }

    fn literal(&mut self) -> Parsed<Term> {
        let is_signed = matches!(self.peek(0), Some(Kind::Sign(Op::Add | Op::Sub)));
        let is_loose = is_signed && !self.is_tight(1);
        Some(self.signed()?).filter(|it| it.is_literal() && !is_loose).ok_or(Stop::Miss)
    }

    fn items(
        &mut self,
        item: fn(&mut Self) -> Parsed<Term>,
        last: fn(&mut Self) -> Parsed<Term>,
        takes_spaces: bool,
    ) -> Parsed<Vec<Term>> {
        let (start, mut separator) = (self.at, None);
        let mut items = vec![self.item(item)?];
        loop {
            if let Some(last) = self.attempt(|parser| {
                parser.takes_text(",");
                if parser.takes(Kind::And) { parser.item(last) } else { Err(Stop::Miss) }
            })? {
                items.push(last);
                break;
            }
            let is_after_gap = matches!(items.last(), Some(Term::Gap(_)));
            let Some((found, next)) = self.attempt(|parser| {
                let may_be_spaces =
                    takes_spaces && separator.is_none_or(|it| it == Separator::Space);
                let found = parser.separator(is_after_gap, may_be_spaces)?;
                let is_comma = |it| matches!(it, Separator::Comma | Separator::TightComma);
                let are_commas =
                    |a, b| is_comma(a) && is_comma(b) && parser.reading.marks.splits.is_none();
                let is_same = separator
                    .zip(found)
                    .is_none_or(|(a, b)| a == b || b == Separator::Or || are_commas(a, b));
                if is_same { Ok((found, parser.item(item)?)) } else { Err(Stop::Miss) }
            })?
            else {
                break;
            };
            separator = if separator == Some(Separator::TightComma) {
                separator
            } else {
                found.or(separator)
            };
            // After a gap, dots only say that the row goes on.
            let is_dots = self.tokens[self.at - 1].kind == Kind::Gap(Drawn::Dots);
            let is_last = self.token().is_none_or(|it| it.text != ",");
            if !(is_dots && is_last && items.contains(&Term::GAP)) {
                items.push(next);
            }
        }
        if items.len() < 2 {
            return Err(Stop::Miss);
        }
        self.check_marks(start, separator).map(|()| items)
    }

    /// A gap needs no separator beside it, as in `3/4 □ 5/8`.
    fn separator(&mut self, is_after_gap: bool, takes_spaces: bool) -> Parsed<Option<Separator>> {
        let follows_space = self.token().is_some_and(|it| it.follows == Follows::Space);
        let precedes_item =
            self.peek(1).is_some_and(|it| it.starts_operand() || it == Kind::Sign(Op::Sub));
        Ok(match self.peek(0) {
            _ if self.takes_text(";") => Some(Separator::Semicolon),
            _ if self.takes_text(",") => Some(match self.is_tight(0) {
                _ if self.takes(Kind::Or) => Separator::Or,
                true => Separator::TightComma,
                false => Separator::Comma,
            }),
            _ if self.takes(Kind::Or) => Some(Separator::Or),
            Some(Kind::Gap(_)) if is_after_gap && !follows_space => return Err(Stop::Miss),
            Some(Kind::Gap(Drawn::QuestionMark)) if is_after_gap => return Err(Stop::Miss),
            Some(Kind::Gap(_)) if precedes_item => None,
            Some(Kind::Gap(Drawn::Dots)) if takes_spaces => None,
            _ if is_after_gap => None,
            _ if follows_space && takes_spaces => Some(Separator::Space),
            _ => return Err(Stop::Miss),
        })
    }

    fn item(&mut self, read: fn(&mut Self) -> Parsed<Term>) -> Parsed<Term> {
        let is_letter = self.token().is_some_and(|it| matches!(it.letter(), Some('x' | 'n')))
            && self.tokens[..self.at]
                .last()
                .into_iter()
                .chain(self.tokens.get(self.at + 1))
                .any(|it| it.text == "," || it.text == ";");
        match self.peek(0) {
            Some(Kind::Gap(Drawn::Letter(_))) => read(self),
            next if is_letter || matches!(next, Some(Kind::Gap(_))) => {
                self.at += 1;
                Ok(Term::GAP)
            }
            _ => Some(read(self)?).filter(|it| *it != Term::GAP).ok_or(Stop::Miss),
        }
    }

    /// What parts the items must not also be inside one of them.
    fn check_marks(&self, start: usize, separator: Option<Separator>) -> Parsed<()> {
        let marks = self.reading.marks;
        let numerals = Vec::from_iter(
            self.tokens[start..self.at]
                .iter()
                .filter(|it| matches!(it.kind, Kind::Number(_)))
                .map(|it| it.typed),
        );
        let with = |mark: char| numerals.iter().filter(|it| it.contains(mark)).count();
        let has_foreign_commas =
            marks.decimal == DecimalMark::Comma && !marks.is_french && with(',') > 0;
        let is_thousands =
            |it: &&str| it.len() == 3 && it.starts_with('0') && !it.contains(['.', ',']);
        match separator {
            _ if marks.splits.is_some() && numerals.iter().any(is_thousands) => {
                stop!("Commas and spaces separate the numbers here: write 1000, not 1,000.")
            }
            Some(Separator::TightComma) if with(',') > 0 => Err(Stop::Miss),
            // Without a separator, `6,8 and 12` may be two numbers or three.
            Some(Separator::Comma) | None
                if has_foreign_commas
                    && (separator.is_some() || with(',') == 1 && numerals[0].contains(',')) =>
            {
                stop!("Those commas can be read in two ways. Put ; between decimals: 0,5; 1; 1,5.")
            }
            Some(Separator::Space) if with(' ') > 0 => {
                match (with(' ') == numerals.len(), marks.is_french) {
                    (true, true) => Ok(()),
                    (is_all, false) if !is_all || numerals.len() == 1 => Err(Stop::Miss),
                    _ => stop!("Those spaces can be read in two ways. Put ; between the numbers."),
                }
            }
            Some(Separator::Comma | Separator::Semicolon | Separator::Or)
                if marks.splits.is_some() =>
            {
                Err(Stop::Miss)
            }
            _ => Ok(()),
        }
    }

    /// `2 : 3 : 5`
    pub(super) fn ratio(&mut self) -> Parsed<Vec<Term>> {
        let mut parts = vec![self.literal()?];
        while let Some(part) =
            self.attempt(|it| if it.takes(Kind::Colon) { it.literal() } else { Err(Stop::Miss) })?
        {
            parts.push(part);
        }
        if parts.len() > 1 { Ok(parts) } else { Err(Stop::Miss) }
    }
}
