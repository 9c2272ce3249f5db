//! Each step of a sudoku, in words.

use super::boxes::Boxes;
use super::search;
use super::techniques::{Open, Reason, Why};
use crate::api::Rng;
use crate::api::blocks::Grid;
use crate::grids::logic::{Logic, Single, Units, Within};
use crate::grids::puzzle::Step;
use crate::grids::units::{Digits, Entries, Squares, each, each_digit, names, set_of};
use crate::text::{capitalised, join, list, tr};

fn digits(digits: Digits, word: &str) -> String {
    list(each_digit(digits), word)
}

impl Boxes {
    pub(super) fn step(&self, entries: &Entries) -> Option<Step> {
        let open = self.open(entries);
        let Some((reasons, single)) = self.reasoning(open) else {
            return self.by_trial(entries, &open);
        };
        let Single { square, value, unit } = single;
        let (last, own) = self.conclusion(entries, single, !reasons.is_empty());
        let place = match (reasons.first(), unit) {
            (Some(reason), _) => self.place_of(reason),
            (None, Some(unit)) => (self.name(unit), self.units[unit]),
            (None, None) => (Grid::name(self.size, square), 1 << square),
        };
        let spoken_of = reasons.iter().fold(1 << square, |all, it| all | self.pattern(it, &open));
        let sentences = reasons.iter().map(|reason| self.sentence(reason)).chain([last]);
        let reason = (
            join(sentences.map(|it| capitalised(&it)), " "),
            if reasons.is_empty() { own } else { spoken_of },
        );
        Some(Step { square, value: value as u8 + 1, place, reason })
    }

    /// For a grid from elsewhere that needs more than the techniques.
    fn by_trial(&self, entries: &Entries, open: &Open) -> Option<Step> {
        let square = each(open.squares()).min_by_key(|&square| open.at(square).count_ones())?;
        let value = search::solutions(self, entries, 1, &mut Rng::new(0)).first()?[square];
        let here = Grid::name(self.size, square);
        let reason = tr!(
            "I know no short reason for any step here. {here} can be {digits}, and I tried each: only {value} leads to a full grid.",
            here,
            digits = digits(open.at(square), "or"),
            value
        );
        Some(Step { square, value, place: (here, 1 << square), reason: (reason, 1 << square) })
    }

    /// Why the `single` holds, and the squares that show it. It `follows` from other reasons, or
    /// from the entries alone.
    fn conclusion(&self, entries: &Entries, single: Single, follows: bool) -> (String, Squares) {
        let (here, digit) = (Grid::name(self.size, single.square), single.value + 1);
        let Some(unit) = single.unit else {
            let words = match follows {
                true => tr!("That leaves only {digit} for {here}.", digit, here),
                false => tr!(
                    "Every digit but {digit} is in the row, the column or the box of {here} already.",
                    digit,
                    here
                ),
            };
            return (words, self.peers[single.square] | 1 << single.square);
        };
        let (name, squares) = (self.name(unit), self.units[unit]);
        let mut rivals =
            set_of(each(squares).filter(|&it| entries[it] == 0 && it != single.square));
        let is_last = rivals == 0;
        // Only as many of the same digit are named as it takes to close the other squares.
        let mut closing: Squares = 0;
        let alike = (0..entries.len()).filter(|&it| usize::from(entries[it]) == digit);
        while let Some(best) = alike
            .clone()
            .filter(|&it| self.peers[it] & rivals != 0)
            .max_by_key(|&it| (self.peers[it] & rivals).count_ones())
        {
            (closing, rivals) = (closing | 1 << best, rivals & !self.peers[best]);
        }
        let words = match (is_last, follows) {
            (true, _) => tr!(
                "The square {here} is {digit}: that is the only digit that {line} lacks.",
                here,
                digit,
                line = name
            ),
            (_, true) => {
                tr!("That leaves only {here} for the {digit} of {name}.", here, digit, name)
            }
            _ => tr!(
                "{name} still needs its {digit}. The one at {closing} rules out each of its empty squares but {here}."
                    | "{name} still needs its {digit}. Those at {closing} rule out each of its empty squares but {here}."
                        % closing.count_ones(),
                name,
                digit,
                closing = names(self.size, closing),
                here
            ),
        };
        (words, squares | closing)
    }

    fn named(&self, units: Units) -> String {
        list(each(units.into()).map(|unit| self.name(unit)), "and")
    }

    fn place_of(&self, reason: &Reason) -> (String, Squares) {
        match reason.why {
            Why::Within(Within { value, few, .. }) => {
                let place = tr!(
                    "the places for {digit} in {units}",
                    digit = value + 1,
                    units = self.named(few)
                );
                (place, self.squares_of(few))
            }
            Why::Naked(unit, ..) | Why::Hidden(unit, ..) => (self.name(unit), self.units[unit]),
            Why::Wing(squares, _) => (names(self.size, set_of(squares)), set_of(squares)),
        }
    }

    /// The squares that make the `reason` hold.
    fn pattern(&self, reason: &Reason, open: &Open) -> Squares {
        match reason.why {
            Why::Within(Within { value, few, many }) => {
                self.squares_of(few) & self.squares_of(many) & open.0[value]
            }
            Why::Naked(_, squares, _) | Why::Hidden(_, squares, _) => squares,
            Why::Wing(squares, _) => set_of(squares),
        }
    }

    fn sentence(&self, reason: &Reason) -> String {
        let (size, all) = (self.size, |set| digits(set, "and"));
        match reason.why {
            Why::Within(Within { value, few, many }) => tr!(
                "the {digit} of {few} must be in {many}, so the rest of {many} has no {digit}."
                    | "the {digit}s of {few} take up {many}: no other {digit} can go there."
                        % few.count_ones(),
                digit = value + 1,
                few = self.named(few),
                many = self.named(many)
            ),
            Why::Naked(unit, squares, set) => tr!(
                "the squares {squares} can hold only {digits}, so the rest of {unit} cannot.",
                squares = names(size, squares),
                digits = all(set),
                unit = self.name(unit)
            ),
            Why::Hidden(unit, squares, set) => tr!(
                "in {unit}, {digits} fit only at {squares}, so nothing else goes there.",
                unit = self.name(unit),
                digits = all(set),
                squares = names(size, squares)
            ),
            Why::Wing([pivot, a, b], digit) => {
                let other_digit = |square| all(!reason.rests_on.at(square) & 0x1ff & !digit);
                tr!(
                    "the square {pivot} is {x} or {y}, {a} is {x} or {digit}, and {b} is {y} or {digit}. So {a} or {b} must be {digit}, and {others} cannot be.",
                    pivot = Grid::name(size, pivot),
                    x = other_digit(a),
                    y = other_digit(b),
                    a = Grid::name(size, a),
                    b = Grid::name(size, b),
                    digit = all(digit),
                    others = names(size, reason.removes.squares())
                )
            }
        }
    }
}
