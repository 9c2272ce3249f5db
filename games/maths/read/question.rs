//! A whole question: its arithmetic, with any asides before and after it.
//!
//! An aside is a lead-in, the form that is wanted, or something to do with the arithmetic. So
//! `Round 157 to the nearest ten` and `Round to the nearest ten: 157` need no rows of their own.

use super::grammar::SIGN_MISSING;
use super::meaning::{ALL, IT, Slots};
use super::parser::{Parsed, Parser, Stop, stop};
use super::table::{Role, Row};
use super::tokens::{Drawn, Kind};
use crate::api::blocks::Op;
use crate::maths::problem::{Form, Problem};
use crate::maths::term::Term;
use crate::maths::time::Clock;
use crate::maths::unit::Dimension;
use crate::text::msg;

const ALREADY: &str =
    msg!("That is a number already. Give something to work out, such as 22 - 70.");
const TWO_OR_MORE: &str = msg!("Give two numbers or more, such as 8 24 or 3, 6, ?, 12.");
/// The call for a row of numbers with a gap, or whose next number is wanted.
pub(crate) const ROW: &str = "row";

/// The arithmetic of a question.
#[derive(Clone, PartialEq)]
enum Core {
    One(Term),
    List(Vec<Term>),
    Ratio(Vec<Term>),
}

/// What has been read so far.
#[derive(Clone, Default)]
struct Pieces {
    core: Option<Core>,
    asides: Vec<(&'static Row, Slots)>,
    /// The meaning that bare numbers have, if a game was named.
    default: Option<&'static str>,
}

impl Parser<'_> {
    /// `default` is the meaning of a list that no words say anything about.
    pub(super) fn question(&mut self, default: Option<&'static str>) -> Parsed<Problem> {
        self.rest(Pieces { default, ..Pieces::default() })
    }

    /// Tries each thing that may come next, until one leads to the end.
    fn rest(&mut self, pieces: Pieces) -> Parsed<Problem> {
        let Some(next) = self.token() else { return self.finish(pieces) };
        let start = self.at;
        let mut ways = self.cores(&pieces)?;
        let cores = ways.len();
        for &row in self.rows.iter().filter(|row| row.role == Role::Aside) {
            self.at = start;
            if let Some(slots) =
                self.attempt(|parser| parser.slots(row, None))?.filter(|_| self.at > start)
            {
                let asides = [&pieces.asides[..], &[(row, slots)]].concat();
                ways.push((self.at, Pieces { asides, ..pieces.clone() }));
            }
        }
        ways[cores..].sort_by_key(|(end, _)| std::cmp::Reverse(*end));
        let is_punctuation = matches!(
            next.kind,
            Kind::Colon | Kind::Gap(Drawn::QuestionMark | Drawn::Dots | Drawn::Blank)
        ) || next.is_punctuation();
        ways.extend(is_punctuation.then(|| (start + 1, pieces.clone())));
        for (end, pieces) in ways {
            self.at = end;
            if let Some(problem) = self.attempt(|parser| parser.rest(pieces))? {
                return Ok(problem);
            }
        }
        self.at = start;
        match next.kind {
            Kind::Close(_) => self.miss(msg!("A closing bracket has no opening one.")),
            Kind::Equals if pieces.core.is_some() => {
                self.miss(msg!("Use one equals sign, as in 7 * ? = 56."))
            }
            kind if kind.starts_operand() && pieces.core.is_some() => self.miss(SIGN_MISSING),
            _ => Err(Stop::Miss),
        }
    }

    /// Each reading of the arithmetic that starts here, with where it ends. It may be said twice.
    fn cores(&mut self, pieces: &Pieces) -> Parsed<Vec<(usize, Pieces)>> {
        let (start, mut ways) = (self.at, Vec::new());
        let mut add = |parser: &mut Self,
                       core: Option<Core>,
                       aside: Option<(&'static Row, Slots)>| {
            let core = core.map(|it| {
                if let Core::One(term) = it { Core::One(without_a_bare_gap(term)) } else { it }
            });
            let is_after_words = parser.tokens[..start].iter().any(|it| it.is_word());
            if core.is_some() && (pieces.core.is_none() || pieces.core == core && is_after_words) {
                let asides = pieces.asides.iter().cloned().chain(aside).collect();
                ways.push((parser.at, Pieces { core, asides, ..*pieces }));
            }
            parser.at = start;
        };
        for &row in
            self.rows.iter().filter(|row| row.role == Role::Question && pieces.core.is_none())
        {
            let found = self.attempt(|parser| {
                parser.slots(row, None).and_then(|it| Ok((it.fill(row.meaning)?, it)))
            })?;
            let (term, slots) = found.unzip();
            add(self, term.map(Core::One), slots.map(|slots| (row, slots)));
        }
        if self.tokens[start..].iter().any(|it| it.kind == Kind::Colon) && !self.rows.is_empty() {
            let ratio = self.attempt(Self::ratio)?;
            add(self, ratio.map(Core::Ratio), None);
        }
        // In `what is 3 out of 4`, the first two words are an aside and no half of an equation.
        let is_a_lead_in =
            |term: &Term| matches!(term, Term::Equation(left, _) if **left == Term::GAP);
        let starts_in_words = self.token().is_some_and(|it| it.is_word());
        let term =
            self.attempt(Self::equation)?.filter(|it| !(starts_in_words && is_a_lead_in(it)));
        let is_all = self.token().is_none()
            && !self.tokens[start..].iter().any(|it| it.kind == Kind::Sign(Op::Sub));
        add(self, term.map(Core::One), None);
        if !is_all {
            let list = self.attempt(|parser| parser.list(false))?;
            add(self, list.map(Core::List), None);
        }
        Ok(ways)
    }

    fn finish(&mut self, pieces: Pieces) -> Parsed<Problem> {
        let has_tag = |tag| pieces.asides.iter().any(|(row, _)| row.tag == tag);
        let core = match pieces.core.clone().ok_or(Stop::Miss)? {
            Core::Ratio(parts) if ["ratio", "simplify", "lowest"].into_iter().any(has_tag) => {
                Core::One(Term::Call("ratio", parts))
            }
            Core::Ratio(_) => return Err(Stop::Miss),
            // `from 80 to 92` asks for a percentage only if no other word says what it asks.
            _ if has_tag("alone") && pieces.asides.len() > 1 => return Err(Stop::Miss),
            _ if has_tag("ratio")
                && !matches!(pieces.core, Some(Core::One(Term::Call("ratio" | "share", _)))) =>
            {
                return Err(Stop::Miss);
            }
            core => core,
        };
        let mut term = self.apply_asides(core, &pieces)?;
        let mut forms =
            Vec::from_iter(pieces.asides.iter().filter_map(|(row, slots)| form(row.tag, slots)));
        // `3 km = ? m` only asks for another unit.
        if let Some((Term::Measure(gap, unit), known)) = Problem::from(term.clone()).sides()
            && matches!(**gap, Term::Gap(_))
            && known.gaps() == 0
        {
            forms.push(Form::In(unit));
            term = known.clone();
        }
        if has_tag("quotient")
            && forms.is_empty()
            && term.parts().is_some_and(|(a, op, b)| {
                op == Op::Div && a.whole() > Some(0) && b.whole() > Some(0)
            })
        {
            forms.push(Form::Remainder);
        }
        forms.dedup();
        let lowest =
            (has_tag("lowest") && !matches!(term, Term::Call(..)) && term.units().next().is_none())
                .then(|| if term.has(Term::is_mixed) { Form::Mixed } else { Form::Fraction });
        // `what percent` asks for the rate, and so does its answer "as a percentage".
        let rate = Form::Rate { has_sign: true };
        let is_rate = term.lacks_a_rate();
        let is_worded =
            is_rate && self.tokens.iter().any(|it| it.kind == Kind::Percent && it.is_word());
        let asks = match forms[..] {
            [] if is_worded => Some(rate),
            [] => lowest,
            _ if is_rate && forms.iter().all(|it| [rate, Form::Percentage].contains(it)) => {
                Some(rate)
            }
            [only] if only != rate => Some(only),
            _ => return Err(Stop::Miss),
        };
        self.check(Problem { term, asks })
    }

    /// What takes a list comes first. A meaning with `~` gives way to any other.
    fn apply_asides(&mut self, core: Core, pieces: &Pieces) -> Parsed<Term> {
        let has_meaning =
            |(row, _): &&(&Row, Slots)| row.role == Role::Aside && !row.meaning.is_empty();
        let mut asides = Vec::from_iter(
            pieces
                .asides
                .iter()
                .filter(has_meaning)
                .map(|(row, slots)| (row.meaning, slots.clone())),
        );
        if asides.iter().any(|(meaning, _)| *meaning == "~estimate(it)") {
            // To estimate to the nearest ten is to round first, and not last.
            asides
                .iter_mut()
                .filter(|it| it.0 == "round(it, P)")
                .for_each(|it| it.0 = "estimate(it, P)");
        }
        let strong = Vec::from_iter(
            asides.iter().map(|(meaning, _)| *meaning).filter(|it| !it.starts_with('~')),
        );
        let gives_way =
            |meaning: &str| strong.iter().any(|it| it.contains("all") || !meaning.contains("all"));
        asides.retain(|(meaning, _)| !meaning.starts_with('~') || !gives_way(meaning));
        asides.dedup_by_key(|(meaning, slots)| {
            (*meaning, slots.get('P').or(slots.get('N')).map(<[Term]>::to_vec))
        });
        asides.sort_by_key(|(meaning, _)| !meaning.contains("all"));
        let is_list = matches!(core, Core::List(_));
        let takes_list = asides.first().is_some_and(|(meaning, _)| meaning.contains("all"));
        let has_default = asides.iter().any(|(meaning, _)| Some(*meaning) == pieces.default);
        if !takes_list && !has_default && (is_list || pieces.default.is_some()) {
            asides.insert(0, (pieces.default.unwrap_or("row(all)"), Slots::default()));
        }
        // Two things could be done in either order, but what a list comes to may be rounded.
        let is_rounding = |meaning: &str| {
            ["round", "places", "figures", "estimate(it, P)"]
                .iter()
                .any(|it| meaning.starts_with(it))
        };
        if asides.iter().skip(1).any(|(meaning, _)| !(takes_list && is_rounding(meaning)))
            || asides.len() > 2
        {
            return Err(Stop::Miss);
        }
        let mut terms = match core {
            Core::One(term) => vec![term],
            Core::List(terms) | Core::Ratio(terms) => terms,
        };
        for (meaning, mut slots) in asides {
            slots.set(ALL, terms.clone());
            if terms.len() == 1 {
                slots.set(IT, terms.clone());
            }
            let term = slots.fill(meaning.trim_start_matches('~'))?;
            if let Term::Call(name, items) = &term
                && meaning.contains("all")
            {
                self.check_list(name, items, terms.len(), !takes_list && pieces.default.is_none())?;
            }
            terms = vec![term];
        }
        terms.pop().ok_or(Stop::Miss)
    }

    /// A call that takes a list needs one. If no words asked for a row, it `is_guessed`.
    fn check_list(
        &mut self,
        name: &str,
        items: &[Term],
        length: usize,
        is_guessed: bool,
    ) -> Parsed<()> {
        let has_gap = items.contains(&Term::GAP);
        let is_row = items
            .iter()
            .all(|it| it.number().is_some() || matches!(it, Term::Gap(_) | Term::Call("next", _)));
        let is_spaced =
            !self.tokens.iter().any(|it| matches!(&*it.text, "," | ";") || it.kind == Kind::And);
        let marks = self.reading.marks;
        match name {
            _ if length < 2 => self.miss(TWO_OR_MORE),
            ROW if items.iter().filter(|it| it.number().is_some()).count() < 2 && is_row => {
                self.miss(TWO_OR_MORE)
            }
            ROW if is_guessed
                && is_spaced
                && (!is_row || items.len() < 3 + usize::from(has_gap)) =>
            {
                self.miss(SIGN_MISSING)
            }
            ROW if !is_row => self.miss(msg!("Give one question at a time, or one on each line.")),
            ROW if is_guessed && !has_gap && items.len() < 3 => {
                self.miss(msg!("Say what to do with those numbers, as in 8 + 24 or gcd 8 24."))
            }
            // `123,456,789` is one number, unless a gap shows that it is a row.
            ROW if is_guessed && !has_gap && marks.splits.is_some() && !marks.must_split => {
                Err(Stop::Miss)
            }
            _ => Ok(()),
        }
    }

    /// Whether `problem` asks anything that has an answer.
    fn check(&mut self, problem: Problem) -> Parsed<Problem> {
        let term = &problem.term;
        let is_listed = |it: &Term| matches!(it, Term::Call(_, terms) if terms.len() > 1);
        let asked = if let Some(Form::In(unit)) = problem.asks { Some(unit) } else { None };
        let units = Vec::from_iter(term.units().chain(asked));
        if units.iter().any(|a| units.iter().any(|b| a.is_foreign_to(b))) {
            stop!("That mixes currencies. Give every amount in the same one.");
        }
        match (term, term.gaps()) {
            (Term::Equation(..), 0) => self.miss(msg!(
                "Nothing is missing. Put a ? for the number to find, as in 7 * ? = 56."
            )),
            // A sum is no answer to a question that starts with `is`.
            _ if self.tokens[0].kind == Kind::Equals
                && self.tokens[0].is_word()
                && !matches!(term, Term::Call(..)) =>
            {
                Err(Stop::Miss)
            }
            (Term::Call(ROW | "compare" | "gcd", _), _) => Ok(problem),
            (_, 1..) if !term.has(|it| matches!(it, Term::Equation(..))) => {
                self.miss(msg!("A missing number needs an equals sign, as in 7 * ? = 56."))
            }
            _ if self.reading.letter.is_some_and(|it| !term.has(|term| *term == Term::Gap(it)))
                && !self.is_solved_for() =>
            {
                Err(Stop::Miss)
            }
            _ if self.reading.marks.splits.is_some() && !term.has(is_listed) => Err(Stop::Miss),
            _ if self.reading.clocks && !is_about_time(&problem) => Err(Stop::Miss),
            _ if term.is_in_digits() && problem.asks.is_none() => self.miss(ALREADY),
            _ => Ok(problem),
        }
    }

    /// Whether the letter stands alone on one side, as in `x = 3 + 4`.
    fn is_solved_for(&self) -> bool {
        self.tokens.windows(2).any(|it| {
            matches!(
                [it[0].kind, it[1].kind],
                [Kind::Gap(Drawn::Letter(_)), Kind::Equals]
                    | [Kind::Equals, Kind::Gap(Drawn::Letter(_))]
            )
        })
    }
}

/// `3 + 4 = ?` only asks for the value of its sum.
fn without_a_bare_gap(term: Term) -> Term {
    match term {
        Term::Equation(a, b) if matches!(*a, Term::Gap(_)) && b.gaps() == 0 => *b,
        Term::Equation(a, b) if matches!(*b, Term::Gap(_)) && a.gaps() == 0 => *a,
        term => term,
    }
}

/// Whether anything but its colon shows that `16:10` is a time, and not a division.
fn is_about_time(problem: &Problem) -> bool {
    let is_time = |term: &Term| matches!(term, Term::Time(_));
    let is_exact = |term: &Term| matches!(term, Term::Time(it) if (it.minutes / 60).checked_rem(it.minutes % 60) == Some(0));
    let shows_it = |term: &Term| match term {
        Term::Time(time) => time.clock == Clock::Twelve,
        Term::Measure(_, unit) => unit.dimension == Dimension::Duration,
        Term::Operation(a, Op::Sub, b) => is_time(a) && is_time(b) && !(is_exact(a) && is_exact(b)),
        Term::Call(_, terms) => terms.iter().any(is_time),
        _ => false,
    };
    matches!(problem.asks, Some(Form::On(_) | Form::In(_) | Form::Compound))
        || problem.term.has(shows_it)
}

fn form(tag: &str, slots: &Slots) -> Option<Form> {
    Some(match tag {
        "fraction" => Form::Fraction,
        "mixed" => Form::Mixed,
        "decimal" => Form::Decimal,
        "percentage" => Form::Percentage,
        "rate" | "alone" => Form::Rate { has_sign: true },
        "remainder" => Form::Remainder,
        "roman" => Form::Roman,
        "words" => Form::Words,
        "compound" => Form::Compound,
        "12-hour" => Form::On(Clock::Twelve),
        "24-hour" => Form::On(Clock::TwentyFour),
        "unit" => Form::In(slots.get('U')?.first()?.units().next()?),
        _ => return None,
    })
}
