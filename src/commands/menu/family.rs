//! What a parent or a teacher does: goals, everyone's progress, and names.

use brain_games::coach::Goal;
use brain_games::text::{Language, msg, named, tr};

use super::lobby::{Page, open_one_of};
use super::{Lobby, records, steps};
use crate::commands::stats::StatsArgs;
use crate::commands::{flags, players, purpose};
use crate::console::{Console, Menu};
use crate::exit::Result;
use crate::name::Name;
use crate::store::{Memo, Moment, Store};

const ROWS: &[(char, &str, &str, Page)] = &[
    ('1', "goal", msg!("say what you are working towards"), set_goal),
    ('2', msg!("everyone"), msg!("how each player is getting on"), everyone),
    ('3', msg!("switch"), msg!("let someone else play, or add a player"), switch),
    ('4', msg!("rename"), msg!("mend a name that is spelt wrongly"), |it| {
        mend(it, players::rename)
    }),
    ('5', msg!("move"), msg!("someone played under another's name"), |it| {
        mend(it, players::move_visit)
    }),
    ('6', "undo", msg!("take back the last merge or move"), undo),
    ('7', msg!("language"), msg!("the language that you play in"), language),
];

pub fn open(lobby: &mut Lobby) -> Result {
    open_one_of(lobby, msg!("Family:"), ROWS, &[])
}

pub fn set_goal(lobby: &mut Lobby) -> Result {
    lobby.then(
        |lobby| {
            let mut goals = purpose::all(lobby.visit.player());
            goals.start_at(&lobby.visit.aim().goal.to_string());
            steps::pick(lobby.console(), goals)
        },
        |lobby, chosen| purpose::adopt(lobby.visit, chosen, ask_the_day).map(drop),
    )
}

fn ask_the_day(console: &mut Console, goal: Goal) -> Result<Option<jiff::civil::Date>> {
    if goal.is_none() {
        return Ok(None);
    }
    let advice = tr!("Type the day as YYYY-MM-DD, or just Enter.");
    let prompt =
        tr!("{goal}: by which day? (YYYY-MM-DD, or Enter):", goal = named(&goal.to_string()));
    steps::ask(console, &prompt, &advice, |reply| {
        match Some(reply.trim()).filter(|it| !it.is_empty()).map(flags::date).transpose()? {
            Some(day) if day < Moment::now().date() => Err(tr!("That day is in the past.")),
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
    let name = lobby.visit.ask_who(&tr!("Who is playing? A new name adds a player."))?;
    lobby.visit.hand_to(name)
}

/// Gives one player's records, or some of them, to the right name. `change` returns whether it did.
fn mend(lobby: &mut Lobby, change: players::Change) -> Result {
    records::with_records(lobby, |visit| {
        let (store, mut known) = (Store::open()?, Menu::new(msg!("The wrong name:"), None));
        for (key, name) in (1..).zip(store.players()?) {
            known.add(key, "", name.to_string(), name);
        }
        let wrong = steps::pick(&mut visit.console, known)?;
        let prompt = tr!("It is under {wrong}. What is the right name?", wrong);
        let right =
            steps::ask(&mut visit.console, &prompt, &tr!("Type a name."), str::parse::<Name>)?;
        if change(&mut visit.console, &store, &wrong, &right, false)? {
            let theirs = visit.players.iter_mut().filter(|it| it.key() == wrong.key());
            theirs.for_each(|it| *it = right.clone());
            visit.recorder().meet(&visit.players);
        }
        Ok(())
    })
}

pub fn language(lobby: &mut Lobby) -> Result {
    let mut menu =
        Menu::new(msg!("Language:"), Language::all().position(|it| it == Language::current()));
    for (key, language) in (1..).zip(Language::all()) {
        menu.add(key, language.code(), language.name(), language);
    }
    let language = steps::pick(lobby.console(), menu)?;
    language.choose();
    lobby.visit.keep(Memo::of_language(lobby.visit.player(), language));
    Ok(())
}

fn undo(lobby: &mut Lobby) -> Result {
    records::with_records(lobby, |visit| players::undo(&mut visit.console))
}
