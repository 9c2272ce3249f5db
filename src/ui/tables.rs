//! The words around a run of learning times tables.

use brain_games::text::{count, join, list, msg, tr, translated};
use brain_games::training::facts::{Fact, Tables};

use super::Sheet;
use crate::console::{Console, style};
use crate::exit::Result;
use crate::reports::tables::Lesson;

/// More facts than this in one sentence are counted instead.
const MOST_NAMED: usize = 5;

pub fn introduce(console: &mut Console, tables: &Tables, is_first_time: bool) -> Result {
    let how = if is_first_time {
        msg!("First we find out which you know. A miss is fine: it shows what to learn.")
    } else {
        msg!("A few to learn, among some that you know. A miss is fine: it will come back.")
    };
    console.say(tr!("Let's learn {tables}.", tables = title(tables)) + "\n" + &translated(how))
}

pub fn sum_up(mut sheet: Sheet, lesson: &Lesson, grid_command: Option<String>) -> Sheet {
    let Lesson { facts, known, newly_known, next } = lesson;
    let mut lines = Vec::new();
    if !newly_known.is_empty() {
        lines.push(format!("{} {}.", style::good(tr!("Now known:")), name(newly_known)));
    }
    lines.push(match known {
        0 => tr!("A fact is known once it comes quickly. A little each day gets you there."),
        _ if known == facts => {
            tr!("You know all {facts}. Well done!", facts = count(facts, "fact"))
        }
        _ => {
            tr!("That makes {known} of {facts} known so far.", known, facts = count(facts, "fact"))
        }
    });
    sheet.next = (!next.is_empty()).then(|| tr!("Next up: {facts}.", facts = name(next)));
    sheet.details.push(lines.into());
    sheet
        .details
        .extend(grid_command.map(|it| tr!("See your grid:\n  {command}", command = it).into()));
    sheet
}

/// `the 7 times table`, or `the times tables 2 to 12`.
pub(super) fn title(tables: &Tables) -> String {
    match tables.numbers() {
        [only] => tr!("the {only} times table", only),
        _ => tr!("the times tables {tables}", tables = tables.in_words()),
    }
}

/// `6×7 and 7×8`. There are no spaces in a fact, so that no line ends in the middle of one.
pub(super) fn name(facts: &[Fact]) -> String {
    let names = facts.iter().map(|fact| fact.factors()).map(|(a, b)| format!("{a}×{b}"));
    match facts.len().saturating_sub(MOST_NAMED) {
        0 => list(names, "and"),
        more => tr!("{shown} and {more} more", more, shown = join(names.take(MOST_NAMED), ", ")),
    }
}
