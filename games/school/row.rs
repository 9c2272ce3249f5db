//! What a row of the table of topics holds.
//!
//! Its numbers, rules and pictures are [formulas](super::formula), and its sentences are
//! [templates](super::template). In both, `r` is the right answer.

use super::picture::Picture;
use super::reply::Reply;
use crate::text::msg;

/// Whose school years are meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Country {
    England,
    France,
}

/// A group of topics, as a report shows them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Strand {
    PlaceValue,
    Adding,
    Multiplying,
    Fractions,
    Decimals,
    Money,
    Time,
    Measures,
    Stories,
    Algebra,
}

impl Strand {
    pub fn name(self) -> &'static str {
        [
            msg!("counting, place value"),
            msg!("adding, taking away"),
            msg!("multiplying, dividing"),
            msg!("fractions"),
            msg!("decimals, per cent"),
            msg!("money"),
            msg!("telling time"),
            msg!("measures"),
            msg!("stories"),
            msg!("ratio, algebra"),
        ][self as usize]
    }
}

pub(crate) struct Topic {
    /// Stored rounds hold it, so it never changes.
    pub(crate) id: &'static str,
    pub(crate) name: &'static str,
    pub(crate) strand: Strand,
    /// In England and in France. None if it comes after the sixth year.
    years: [Option<u32>; 2],
    /// The ids of what must be known first.
    pub(crate) needs: &'static [&'static str],
    pub(crate) kinds: &'static [Kind],
    /// Whether its questions are bare sums that are done in the head.
    pub(super) is_mental: bool,
}

/// One kind of question in a topic. A child may have one and not another, so each is judged alone.
pub(crate) struct Kind {
    /// Stored rounds hold it. It may be empty if the topic has no other kind.
    pub(crate) name: &'static str,
    /// How its numbers are drawn.
    pub(super) numbers: &'static str,
    /// What the numbers in a question must keep to, for it to be of this kind.
    pub(super) rule: &'static str,
    pub(super) wordings: &'static [Wording],
    /// How other quizzes ask it, each after its name. Their answers count for the topic too.
    pub(super) elsewhere: &'static [&'static str],
}

/// Some ways to put one problem, with what a teacher would say about it.
pub(super) struct Wording {
    /// Empty for a bare sum, which is asked as it stands. Without `working` it is taught as in any quiz.
    pub(super) texts: &'static [&'static str],
    /// The problem, as `explain` would read it in English.
    pub(super) problem: &'static str,
    pub(super) picture: Picture,
    pub(super) reply: Reply,
    pub(super) hint: &'static str,
    /// Without any lines, the problem's own working is shown.
    pub(super) working: &'static [&'static str],
    /// The formula of each usual wrong answer, perhaps with `if` and a rule, and what went wrong.
    pub(super) slips: &'static [(&'static str, &'static str)],
}

pub(super) const fn topic(
    id: &'static str,
    name: &'static str,
    strand: Strand,
    years: [Option<u32>; 2],
    needs: &'static [&'static str],
    kinds: &'static [Kind],
) -> Topic {
    Topic { id, name, strand, years, needs, kinds, is_mental: false }
}

pub(super) const fn kind(
    name: &'static str,
    numbers: &'static str,
    rule: &'static str,
    wordings: &'static [Wording],
) -> Kind {
    Kind { name, numbers, rule, wordings, elsewhere: &[] }
}

pub(super) const fn sum(problem: &'static str, picture: Picture) -> Wording {
    let reply = Reply::Plain;
    Wording { texts: &[], problem, picture, reply, hint: "", working: &[], slips: &[] }
}

pub(super) const fn ask(texts: &'static [&'static str]) -> Wording {
    Wording { texts, ..sum("", Picture::Places("r")) }
}

impl Topic {
    pub(super) const fn mental(self) -> Self {
        Self { is_mental: true, ..self }
    }

    pub(crate) fn year(&self, country: Country) -> Option<u32> {
        self.years[country as usize]
    }

    /// What a round of this `kind` is stored under.
    pub(crate) fn label(&self, kind: &Kind) -> String {
        if kind.name.is_empty() { self.id.to_owned() } else { format!("{}/{}", self.id, kind.name) }
    }
}

impl Kind {
    pub(super) const fn also(self, elsewhere: &'static [&'static str]) -> Self {
        Self { elsewhere, ..self }
    }
}

impl Wording {
    pub(super) const fn means(self, problem: &'static str, picture: Picture) -> Self {
        Self { problem, picture, ..self }
    }

    pub(super) const fn reply(self, reply: Reply) -> Self {
        Self { reply, ..self }
    }

    pub(super) const fn hint(self, hint: &'static str) -> Self {
        Self { hint, ..self }
    }

    pub(super) const fn working(self, working: &'static [&'static str]) -> Self {
        Self { working, ..self }
    }

    pub(super) const fn slips(self, slips: &'static [(&'static str, &'static str)]) -> Self {
        Self { slips, ..self }
    }

    /// The templates of its questions.
    pub(super) fn templates(&self) -> &[&'static str] {
        if self.texts.is_empty() { std::slice::from_ref(&self.problem) } else { self.texts }
    }
}
