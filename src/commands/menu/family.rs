//! What a parent or a teacher does: goals, everyone's progress, and names.

use brain_games::coach::Goal;

use super::home::Page;
use super::{Lobby, records, steps};
use crate::commands::stats::StatsArgs;
use crate::commands::{flags, players, today};
use crate::console::{Console, Menu};
use crate::exit::Result;
use crate::name::Name;
use crate::store::{Aim, Moment, Store};
use crate::ui::coach;

const ROWS: &[(char, &str, &str, Page)] = &[
    ('1', "goal", "say what you are working towards", set_goal),
    ('2', "everyone", "how each player is getting on", everyone),
    ('3', "switch", "let someone else play, or add a player", switch),
    ('4', "rename", "mend a name that is spelt wrongly", |it| mend(it, players::rename)),
    ('5', "move", "someone played under another's name", |it| mend(it, players::move_visit)),
    ('6', "undo", "take back the last merge or move", undo),
];

pub fn open(lobby: &mut Lobby) -> Result {
    lobby.then(
        |lobby| steps::pick(lobby.console(), steps::keyed("Family:", ROWS)),
        |lobby, page| page(lobby),
    )
}

pub fn set_goal(lobby: &mut Lobby) -> Result {
    let menu = |lobby: &mut Lobby| today::goals(lobby.visit.player());
    lobby.then(
        |lobby| {
            let goals = menu(lobby);
            steps::pick(lobby.console(), goals)
        },
        |lobby, goal| {
            let goal = today::with_own_score(lobby.console(), goal)?;
            let aim = Aim::new(goal, ask_the_day(lobby.console(), goal)?);
            lobby.visit.set_aim(aim);
            let said = coach::goal_line(lobby.visit.player(), aim);
            lobby.console().say(said)
        },
    )
}

fn ask_the_day(console: &mut Console, goal: Goal) -> Result<Option<jiff::civil::Date>> {
    if goal.is_none() {
        return Ok(None);
    }
    let advice = "Type a day such as 2027-06-07, or just Enter.";
    steps::ask(console, "By which day? (YYYY-MM-DD, or Enter for none):", advice, |reply| {
        match Some(reply.trim()).filter(|it| !it.is_empty()).map(flags::date).transpose()? {
            Some(day) if day < Moment::now().date() => Err("That day is in the past."),
            day => Ok(day),
        }
    })
}

fn everyone(lobby: &mut Lobby) -> Result {
    let mut args = StatsArgs::default();
    args.all = true;
    records::show_stats(lobby, &args)
}

fn switch(lobby: &mut Lobby) -> Result {
    let name = lobby.visit.ask_who("Who is playing?")?;
    lobby.visit.players = vec![name];
    lobby.visit.greet()
}

/// Gives one player's records, or some of them, to the right name. `change` returns whether it did.
fn mend(lobby: &mut Lobby, change: players::Change) -> Result {
    records::with_records(lobby, |visit| {
        let (store, mut known) = (Store::open()?, Menu::new("The wrong name:", None));
        for (key, name) in (1..).zip(store.players()?) {
            known.add(key, &name, "", name.clone());
        }
        let wrong = steps::pick(&mut visit.console, known)?;
        let prompt = format!("It is under {wrong}. What is the right name?");
        let right = steps::ask(&mut visit.console, &prompt, "Type a name.", str::parse::<Name>)?;
        if change(&mut visit.console, &store, &wrong, &right, false)? {
            let theirs = visit.players.iter_mut().filter(|it| it.key() == wrong.key());
            theirs.for_each(|it| *it = right.clone());
        }
        Ok(())
    })
}

fn undo(lobby: &mut Lobby) -> Result {
    records::with_records(lobby, |visit| players::undo(&mut visit.console))
}
