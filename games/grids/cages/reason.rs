//! The steps that a person takes, from the easiest to the hardest, and why each holds.

use super::grid::{Caging, Filling};
use crate::api::blocks::Grid;
use crate::grids::units::{Digits, Entries, Line, Squares, each_digit, only, set_of};
use crate::text::{join, list, tr};

/// How hard a step is.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Grade {
    /// It is the last empty square of a cage, a row or a column.
    LastOne,
    /// Each way to fill its cage gives it the same digit.
    Cage,
    /// The digit has no other place in a row or a column.
    OnlyPlace,
    /// One of those holds once the digits that other cages need are ruled out.
    Needs,
    /// Those needs follow from other needs.
    NeedsOfNeeds,
}

#[derive(Clone, Copy, PartialEq)]
enum Why {
    LastInCage,
    LastInLine(Line),
    Cage,
    OnlyPlace(Line),
}

/// A cage has these digits in this line however it is filled, so no other square there can.
#[derive(Clone, Copy, PartialEq)]
struct Need {
    cage: usize,
    line: Line,
    digits: Digits,
}

#[derive(Clone, Copy)]
pub(super) struct Forced {
    pub(super) square: usize,
    pub(super) digit: u8,
    why: Why,
}

/// All the steps of the easiest grade that has any.
pub(super) struct Steps {
    pub(super) grade: Grade,
    pub(super) steps: Vec<Forced>,
    needs: Vec<Need>,
}

impl Caging {
    /// `entries` must all be right.
    pub(super) fn steps(&self, entries: &Entries, hardest: Grade) -> Option<Steps> {
        let mut allowed = self.allowed(entries);
        let mut steps = self.last_ones(entries, &allowed);
        if !steps.is_empty() {
            return Some(Steps { grade: Grade::LastOne, steps, needs: Vec::new() });
        }
        steps = self.forced(entries, &allowed);
        let mut grade = if steps.first().is_some_and(|it| it.why == Why::Cage) {
            Grade::Cage
        } else {
            Grade::OnlyPlace
        };
        let mut needs = Vec::new();
        for harder in [Grade::Needs, Grade::NeedsOfNeeds] {
            if steps.is_empty() && harder <= hardest {
                let lines =
                    |cage: usize| self.cages[cage].lines.iter().map(move |&line| (cage, line));
                let all = (0..self.cages.len())
                    .flat_map(lines)
                    .filter_map(|(cage, line)| self.need(entries, &allowed, cage, line));
                let new = Vec::from_iter(all);
                new.iter().for_each(|need| self.rule_out(&mut allowed, need));
                needs.extend(new);
                (grade, steps) = (harder, self.forced(entries, &allowed));
            }
        }
        (!steps.is_empty() && grade <= hardest).then_some(Steps { grade, steps, needs })
    }

    fn last_ones(&self, entries: &Entries, allowed: &[Digits]) -> Vec<Forced> {
        let lone = |squares: &mut dyn Iterator<Item = usize>| {
            let mut empty = squares.filter(|&square| entries[square] == 0);
            empty.next().filter(|_| empty.next().is_none())
        };
        let in_cages = self.cages.iter().filter_map(|cage| {
            let square = lone(&mut cage.squares.iter().copied())?;
            let place = cage.squares.iter().position(|&it| it == square)?;
            let mut fitting = cage.fitting(allowed);
            let filling = fitting.next().filter(|_| fitting.next().is_none())?;
            Some(Forced { square, digit: each_digit(filling[place]).next()?, why: Why::LastInCage })
        });
        let in_lines = Line::all(self.size).filter_map(|line| {
            let square = lone(&mut line.squares(self.size))?;
            Some(Forced {
                square,
                digit: each_digit(allowed[square]).next()?,
                why: Why::LastInLine(line),
            })
        });
        in_cages.chain(in_lines).collect()
    }

    /// The squares that their cages settle, or else the digits that have only one place.
    fn forced(&self, entries: &Entries, allowed: &[Digits]) -> Vec<Forced> {
        let mut possible = Vec::from_iter(entries.iter().map(|&entry| only(entry)));
        for cage in self.cages.iter().filter(|cage| cage.empty_squares(entries) > 0) {
            let either = |a: Filling, b: &Filling| std::array::from_fn(|at| a[at] | b[at]);
            let all = cage.fitting(allowed).fold(Filling::default(), either);
            cage.squares.iter().zip(all).for_each(|(&square, digits)| possible[square] |= digits);
        }
        let settled =
            (0..entries.len()).filter(|&it| entries[it] == 0 && possible[it].is_power_of_two());
        let by_cage = |square: usize| {
            Some(Forced { square, digit: each_digit(possible[square]).next()?, why: Why::Cage })
        };
        let steps = Vec::from_iter(settled.filter_map(by_cage));
        let possible = &possible;
        let only_places = |line: Line| {
            let count =
                |(once, twice), it: usize| (once | possible[it], twice | once & possible[it]);
            let (once, twice): (Digits, Digits) = line.squares(self.size).fold((0, 0), count);
            each_digit(once & !twice).filter_map(move |digit| {
                let square = line.squares(self.size).find(|&it| possible[it] & only(digit) != 0)?;
                (entries[square] == 0).then_some(Forced {
                    square,
                    digit,
                    why: Why::OnlyPlace(line),
                })
            })
        };
        if steps.is_empty() { Line::all(self.size).flat_map(only_places).collect() } else { steps }
    }

    fn need(&self, entries: &Entries, allowed: &[Digits], cage: usize, line: Line) -> Option<Need> {
        let squares = &self.cages[cage].squares;
        let is_open = |square: usize| entries[square] == 0 && line.has(self.size, square);
        let mask: Filling = std::array::from_fn(|at| match squares.get(at) {
            Some(&square) if is_open(square) => Digits::MAX,
            _ => 0,
        });
        mask.iter().filter(|&&it| it != 0).nth(1)?;
        let in_line =
            |filling: &Filling| (0..mask.len()).fold(0, |all, at| all | filling[at] & mask[at]);
        let digits = self.cages[cage].fitting(allowed).map(in_line).reduce(|a: Digits, b| a & b)?;
        (digits != 0).then_some(Need { cage, line, digits })
    }

    fn rule_out(&self, allowed: &mut [Digits], need: &Need) {
        let others =
            need.line.squares(self.size).filter(|it| !self.cages[need.cage].squares.contains(it));
        others.for_each(|square| allowed[square] &= !need.digits);
    }

    /// What is allowed after `needs`, each as far as it follows from those before it.
    fn after(&self, entries: &Entries, needs: &[Need]) -> (Vec<Digits>, Vec<Need>) {
        let (mut allowed, mut held) = (self.allowed(entries), Vec::new());
        for need in needs {
            held.extend(
                self.need(entries, &allowed, need.cage, need.line)
                    .inspect(|it| self.rule_out(&mut allowed, it)),
            );
        }
        (allowed, held)
    }

    /// The one of `steps` that takes the least to explain: where to look, and the reason in full.
    pub(super) fn explain(
        &self,
        entries: &Entries,
        Steps { steps, needs, .. }: Steps,
    ) -> Option<(Forced, (String, Squares))> {
        let with_fewest_needs = |step: &Forced| {
            let again = |needs: &[Need]| {
                let forced = self.forced(entries, &self.after(entries, needs).0);
                forced.into_iter().find(|it| it.square == step.square)
            };
            let mut kept = needs.clone();
            for at in (0..kept.len()).rev() {
                let without = [&kept[..at], &kept[at + 1..]].concat();
                kept = if again(&without).is_some() { without } else { kept };
            }
            (again(&kept).filter(|_| !needs.is_empty()).unwrap_or(*step), kept)
        };
        let ways = |(step, needs): &(Forced, Vec<Need>)| {
            let cage = &self.cages[self.cage_of(step.square)];
            (needs.len(), cage.fitting(&self.allowed(entries)).count())
        };
        let (step, needs) = steps.iter().map(with_fewest_needs).min_by_key(ways)?;
        let (allowed, needs) = self.after(entries, &needs);
        let need = |need: &Need| {
            let (cage, digits) =
                (self.cages[need.cage].name(self.size), list(each_digit(need.digits), "and"));
            tr!("The cage {cage} needs {digits} in {line}.", cage, digits, line = need.line)
        };
        let sentences =
            needs.iter().map(need).chain([self.reason(step, &allowed, !needs.is_empty())]);
        let needing = set_of(needs.iter().flat_map(|need| self.cages[need.cage].squares.clone()));
        Some((step, (join(sentences, " "), step.place(self).1 | needing)))
    }

    fn reason(
        &self,
        Forced { square, digit, why }: Forced,
        allowed: &[Digits],
        follows: bool,
    ) -> String {
        let (cage, here) = (&self.cages[self.cage_of(square)], Grid::name(self.size, square));
        let (name, sign) = (cage.name(self.size), cage.op.map_or('+', |op| op.sign()));
        let sum = |filling: &Filling| {
            let mut digits = Vec::from_iter(filling.iter().flat_map(|&it| each_digit(it)));
            digits.sort_unstable_by(|a, b| b.cmp(a));
            join(digits, &format!(" {sign} "))
        };
        let mut sums = Vec::from_iter(cage.fitting(allowed).map(sum));
        sums.sort_unstable();
        sums.dedup();
        let sums = list(sums, "or");
        match why {
            Why::LastInCage if cage.op.is_none() => {
                tr!("{here} is a cage by itself, so it is {digit}.", here, digit)
            }
            Why::LastInCage => tr!(
                "{here} is {digit}: the only sum that fits its cage is {sums} = {result}.",
                here,
                digit,
                sums,
                result = cage.result
            ),
            Why::LastInLine(line) => {
                tr!(
                    "The square {here} is {digit}: that is the only digit that {line} lacks.",
                    here,
                    digit,
                    line
                )
            }
            Why::Cage if follows => tr!(
                "With those and no digit twice in a row or column, the cage {name} can only be {sums}, with the {digit} at {here}.",
                name,
                sums,
                digit,
                here
            ),
            Why::Cage => tr!(
                "With no digit twice in a row or column, the cage {name} can only be {sums}, with the {digit} at {here}.",
                name,
                sums,
                digit,
                here
            ),
            Why::OnlyPlace(line) if follows => tr!(
                "So {digit} can go only at {here} in {line}: anywhere else it would repeat, or spoil a cage.",
                digit,
                here,
                line
            ),
            Why::OnlyPlace(line) => tr!(
                "{digit} can go only at {here} in {line}: anywhere else it would repeat, or spoil a cage.",
                digit,
                here,
                line
            ),
        }
    }
}

impl Forced {
    /// Where to look for it.
    pub(super) fn place(self, grid: &Caging) -> (String, Squares) {
        let cage = &grid.cages[grid.cage_of(self.square)];
        match self.why {
            Why::LastInLine(line) | Why::OnlyPlace(line) => {
                (line.to_string(), set_of(line.squares(grid.size)))
            }
            _ => {
                (tr!("the cage {cage}", cage = cage.name(grid.size)), set_of(cage.squares.clone()))
            }
        }
    }
}
