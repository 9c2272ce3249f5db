//! Matching a row of wordings, whose slots take terms and whose meaning is a node of the tree.

use super::meaning::Slots;
use super::parser::{Parsed, Parser, Stop, stop};
use super::quantities::time_of;
use super::table::{Element, Role, Row};
use super::tokens::{Drawn, Kind};
use crate::maths::exact::Exact;
use crate::maths::term::{Number, Style, Term};

impl Parser<'_> {
    /// The phrase that starts here with a word, if there is one.
    pub(super) fn phrase(&mut self) -> Parsed<Option<Term>> {
        self.first_phrase(None, self.at)
    }

    /// A value, or a phrase between two: `10 more than 35`.
    pub(super) fn between_words(&mut self) -> Parsed<Term> {
        let start = self.at;
        let first = self.signed()?;
        let Some(phrase) = self.first_phrase(Some(&first), start)? else { return Ok(first) };
        // In `half of 10 more than 6`, either phrase may be inside the other.
        if self.tokens[start].is_word() && !first.is_literal() && first.gaps() == 0 {
            stop!("Those words can be read in two ways. Write it with signs and brackets.");
        }
        Ok(phrase)
    }

    /// A phrase that began at `start`, and of which the `first` slot may have been read.
    fn first_phrase(&mut self, first: Option<&Term>, start: usize) -> Parsed<Option<Term>> {
        // `3 o'clock` is the one phrase that starts with a number and is a value like any other.
        let starts_with_number = |row: &Row| matches!(row.pattern[0], Element::Slot('N'));
        let is_at_a_word = self.token().is_some_and(|token| token.is_word());
        for row in self.rows.iter().filter(|row| is_at_a_word || starts_with_number(row)) {
            let starts_with_slot =
                matches!(row.pattern[0], Element::Slot(_)) && !starts_with_number(row);
            if !matches!(row.role, Role::Phrase | Role::WidePhrase)
                || starts_with_slot != first.is_some()
            {
                continue;
            }
            if let Some(term) =
                self.attempt(|parser| parser.slots(row, first)?.fill(row.meaning))?
            {
                self.refuse_an_unclear_reach(row, &term, first.and(start.checked_sub(1)))?;
                return Ok(Some(term));
            }
        }
        Ok(None)
    }

    /// `the sum of 8 and 4 × 3` is 20 or 36, and `the square root of 16 / 25` is 4/25 or 4/5.
    /// `before` is the token before a phrase that starts with a number.
    fn refuse_an_unclear_reach(
        &mut self,
        row: &Row,
        term: &Term,
        before: Option<usize>,
    ) -> Parsed<()> {
        let is_sign = |kind| matches!(kind, Kind::Sign(_) | Kind::Slash { .. });
        let (start, is_after_sign) =
            (self.at, before.is_some_and(|at| is_sign(self.tokens[at].kind)));
        let is_unclear = match row.role {
            // A second phrase after the sign shows where the first one ends.
            Role::WidePhrase if self.peek(0).is_some_and(is_sign) => {
                self.at += 1;
                let is_phrase = self.phrase()?.is_some()
                    && before.is_none()
                    && matches!(row.pattern[0], Element::Words(_));
                self.at = start;
                !is_phrase
            }
            Role::WidePhrase => is_after_sign,
            _ => {
                matches!(self.peek(0), Some(Kind::Slash { .. }))
                    && matches!(term, Term::Root(..) | Term::Power(..) | Term::Over(..))
            }
        };
        if is_unclear {
            stop!("Those words can be read in two ways. Write it with signs and brackets.");
        }
        Ok(())
    }

    /// What each slot of `row` takes, if the row is next.
    pub(super) fn slots(&mut self, row: &Row, first: Option<&Term>) -> Parsed<Slots> {
        let mut slots = Slots::default();
        for (at, element) in row.pattern.iter().enumerate() {
            match (element, first.filter(|_| at == 0)) {
                (&Element::Slot(name), Some(first)) => slots.set(name, vec![first.clone()]),
                (&Element::Slot(name), None) => slots.set(name, self.slot(name, row.role)?),
                (Element::Words(runs), _) => {
                    let next = &self.tokens[self.at..];
                    let is_next = |run: &&Vec<String>| {
                        run.iter().eq(next.iter().take(run.len()).map(|it| &it.text))
                    };
                    self.at += runs.iter().find(is_next).ok_or(Stop::Miss)?.len();
                }
            }
        }
        Ok(slots)
    }

    fn slot(&mut self, name: char, role: Role) -> Parsed<Vec<Term>> {
        let term = match name {
            'A' | 'B' => Some(self.sum()?),
            'X' | 'Y' => Some(self.signed()?),
            'Z' => Some(self.raised()?).filter(|it| it.gaps() == 0),
            'N' | 'M' => self.take(Kind::whole).map(Term::from),
            'P' => self.place(),
            'U' => self.unit().map(|unit| Term::Measure(Term::GAP.into(), unit)),
            'T' | 'S' => Some(self.raised()?)
                .filter(|it| it.number().is_none())
                .and_then(|it| time_of(&it))
                .map(Term::Time),
            'V' => self.take(|it| {
                if let Kind::Gap(Drawn::Letter(letter)) = it {
                    Some(Term::Gap(letter))
                } else {
                    None
                }
            }),
            'L' => return self.list(role == Role::WidePhrase),
            'R' => return self.ratio(),
            _ => None,
        };
        Ok(vec![term.ok_or(Stop::Miss)?])
    }

    /// The size of what something is rounded to or counted in: `100`, `tens`, `tenth`, `cm` or `10p`.
    fn place(&mut self) -> Option<Term> {
        let size = self.take(|kind| match kind {
            Kind::Number(number) => Some(number.value),
            Kind::Places(size) => Some(size.into()),
            Kind::Parts(count) => Exact::fraction(1, count).ok(),
            _ => None,
        });
        let number = |value| Term::Number(Number { value, style: Style::Whole });
        match self.unit() {
            Some(unit) => Some(Term::Measure(number(size.unwrap_or(1.into())).into(), unit)),
            None => size.map(number),
        }
    }
}
