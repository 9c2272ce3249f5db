//! Asking what a player's daily sitting is for.

use brain_games::coach::{Goal, kinds};
use brain_games::text::{msg, tr, translated};
use jiff::civil::Date;

use crate::console::{Console, Menu};
use crate::exit::{Exit, Result};
use crate::name::Name;
use crate::store::{Aim, Habit, Store};
use crate::ui::{Visit, coach};

const FUN: (&str, &str) = (msg!("fun"), msg!("a few short games of numbers, memory and logic"));

#[derive(Clone, Copy)]
pub enum Purpose {
    Goal(Goal),
    Fun,
}

type Filter = fn(Goal) -> bool;

fn examples() -> impl Iterator<Item = (&'static str, &'static str, Goal)> {
    let all = kinds().flat_map(|kind| kind.examples);
    all.map(|&(name, about)| (name, about, name.parse().unwrap_or(Goal::NONE)))
}

fn goals(player: &Name, is_listed: Filter) -> Menu<Purpose> {
    let mut menu = Menu::new(tr!("Your goal:"), None);
    menu.heading = Some(tr!("What are you working towards, {player}?", player));
    for (key, (name, about, goal)) in (1..).zip(examples().filter(|it| is_listed(it.2))) {
        menu.add(key, name, translated(about), Purpose::Goal(goal));
    }
    menu
}

/// Every goal, and then fun.
pub fn all(player: &Name) -> Menu<Purpose> {
    let mut menu = goals(player, |_| true);
    menu.add_extra(examples().count() + 1, FUN.0, FUN.1, Purpose::Fun);
    menu
}

/// Asks whether it is for school, for a test or for fun, and then for which year or test.
pub fn ask(console: &mut Console, player: &Name) -> Result<Purpose> {
    let is_for_school: Filter = |goal| goal.score().is_none() && !goal.is_none();
    let mut first = Menu::<std::result::Result<Purpose, Filter>>::new(msg!("It is for:"), None);
    first.heading = Some(tr!("What are your few minutes a day for, {player}?", player));
    first.add(1, msg!("school"), msg!("a school year, or the times tables"), Err(is_for_school));
    first.add(
        2,
        msg!("test"),
        msg!("a timed test, or quicker sums"),
        Err(|goal| goal.school_year().is_none()),
    );
    first.add(3, FUN.0, FUN.1, Ok(Purpose::Fun));
    for (name, about, goal) in examples() {
        first.add_unlisted(name, about, Ok(Purpose::Goal(goal)));
    }
    loop {
        match *console.choose(&first)? {
            Ok(purpose) => return Ok(purpose),
            Err(filter) => match console.choose(&goals(player, filter)) {
                Err(Exit::Back) => {}
                chosen => return chosen.copied(),
            },
        }
    }
}

/// Keeps the `purpose` and says so. `ask_the_day` gives the date for a goal.
pub fn adopt(
    visit: &mut Visit,
    purpose: Purpose,
    ask_the_day: impl FnOnce(&mut Console, Goal) -> Result<Option<Date>>,
) -> Result<(Aim, Habit)> {
    let goal = match purpose {
        Purpose::Goal(goal) => with_own_score(&mut visit.console, goal)?,
        Purpose::Fun => Goal::NONE,
    };
    let aim = Aim { goal, by: ask_the_day(&mut visit.console, goal)? };
    let before = visit.read(Store::habit).flatten().unwrap_or_default();
    let (habit, player) =
        (Habit { is_for_fun: matches!(purpose, Purpose::Fun), ..before }, visit.player().clone());
    visit.keep(aim.memo(&player));
    if goal.is_none() {
        visit.keep(habit.memo(&player));
    }
    visit.console.say(match purpose {
        Purpose::Goal(_) => coach::goal_line(&player, aim),
        Purpose::Fun => {
            tr!("{player} plays for fun. To change that, choose family in the menu.", player)
        }
    })?;
    Ok((aim, habit))
}

/// The score in the list of goals is only an example, so a terminal asks for the player's own.
fn with_own_score(console: &mut Console, goal: Goal) -> Result<Goal> {
    let Some(usual) = goal.score().filter(|_| console.is_terminal()) else { return Ok(goal) };
    let read = |score: &str| format!("{} {score}", goal.kind.name).parse::<Goal>();
    console.ask(&tr!("The score to reach:"), Some(&usual.to_string()), read)
}
