//! An equation that has its letter more than once: `12d - 3 = 6d + 3`.

use super::no_single_number;
use crate::api::blocks::Op;
use crate::maths::exact::Exact;
use crate::maths::methods::working::Working;
use crate::maths::methods::working::general::line;
use crate::maths::term::Term;
use crate::text::{Refusal, refuse, tr};

/// So many of the letter, and a number.
#[derive(Clone, Copy)]
struct Linear {
    letters: Exact,
    number: Exact,
}

/// The same equation with the letter once, on the left.
pub(super) fn gather(
    working: &mut Working,
    left: &Term,
    right: &Term,
) -> Result<(Term, Term), Refusal> {
    let gaps = Vec::from_iter(
        [left.all(), right.all()].concat().into_iter().filter(|it| matches!(it, Term::Gap(_))),
    );
    let letter = gaps[0];
    if *letter == Term::GAP || gaps.iter().any(|gap| *gap != letter) {
        refuse!("More than one number is missing, so there may be many answers. Use one ?.");
    }
    let (a, b) = (Linear::of(left)?, Linear::of(right)?);
    let [short_left, short_right] = [a, b].map(|side| side.written(working, letter));
    if (&short_left, &short_right) != (left, right) {
        working.say(line(&tr!("Collect what is alike"), [format!("{short_left} = {short_right}")]));
    }
    let (more, fewer) = if a.letters >= b.letters { (a, b) } else { (b, a) };
    let rest = Linear { letters: more.letters.apply(Op::Sub, fewer.letters)?, ..more };
    if rest.letters.top() == 0 {
        return no_single_number(
            a.number == b.number,
            tr!("both sides have as many of {letter}", letter),
        );
    }
    let sides = (rest.written(working, letter), working.written(fewer.number));
    let moved = Linear { letters: fewer.letters.size(), number: 0.into() }.written(working, letter);
    let label = match fewer.letters.top() {
        0 => return Ok(sides),
        1.. => tr!("Take {moved} from both sides", moved),
        _ => tr!("Add {moved} to both sides", moved),
    };
    working.say(line(&label, [format!("{} = {}", sides.0, sides.1)]));
    Ok(sides)
}

impl Linear {
    fn of(term: &Term) -> Result<Self, Refusal> {
        let scaled = |it: Self, op, by| {
            Ok(Self { letters: it.letters.apply(op, by)?, number: it.number.apply(op, by)? })
        };
        match (term, term.parts()) {
            _ if term.gaps() == 0 => Ok(Self {
                letters: 0.into(),
                number: Working::new(&term.clone().into(), None).number(term)?,
            }),
            (Term::Gap(_), _) => Ok(Self { letters: 1.into(), number: 0.into() }),
            (Term::Negative(inner), _) => scaled(Self::of(inner)?, Op::Mul, (-1).into()),
            (_, Some((a, op @ (Op::Add | Op::Sub), b))) => {
                let (a, b) = (Self::of(a)?, Self::of(b)?);
                Ok(Self {
                    letters: a.letters.apply(op, b.letters)?,
                    number: a.number.apply(op, b.number)?,
                })
            }
            (_, Some((a, op, b))) if b.gaps() == 0 => scaled(Self::of(a)?, op, Self::of(b)?.number),
            (_, Some((a, Op::Mul, b))) if a.gaps() == 0 => {
                scaled(Self::of(b)?, Op::Mul, Self::of(a)?.number)
            }
            _ => refuse!(
                "I can solve that only if the letter is added, taken away or multiplied by a number."
            ),
        }
    }

    fn written(self, working: &Working, letter: &Term) -> Term {
        let letters = match self.letters {
            it if it.top() == 0 => return working.written(self.number),
            it if it == 1.into() => letter.clone(),
            it => Term::operation(working.written(it), Op::Mul, letter.clone()),
        };
        match self.number.top() {
            0 => letters,
            top => Term::operation(
                letters,
                if top > 0 { Op::Add } else { Op::Sub },
                working.written(self.number.size()),
            ),
        }
    }
}
