//! `brain-games goal`: set what a player is working towards, or see where they stand.

use brain_games::coach::{Goal, kinds};
use brain_games::text::{list, tr, translated};
use clap::Args;
use jiff::civil::Date;

use super::flags::{Players, Who, any_players, date};
use super::{print_json, whose};
use crate::console::{Console, padded};
use crate::exit::{Exit, Result};
use crate::name::Name;
use crate::reports::advice::{Advice, Practice};
use crate::reports::stats::GoalReport;
use crate::store::{Aim, Moment, Store};
use crate::ui::coach;

#[derive(Args, Default)]
#[command(after_help = after_help())]
pub struct GoalArgs {
    /// The goal to set [default: show where you stand]
    #[arg(value_name = "GOAL")]
    words: Vec<String>,
    /// The day to reach it by
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = date)]
    by: Option<Date>,
    #[command(flatten)]
    who: Who,
    /// Several players at once: Ann,Bob
    #[arg(long, value_name = "NAMES", value_parser = any_players, conflicts_with = "name")]
    players: Option<Players>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

fn after_help() -> String {
    let rows = kinds().flat_map(|kind| kind.examples);
    let rows = String::from_iter(rows.map(|(goal, about)| {
        format!("  {}{}\n", padded(&translated(goal), 11), translated(about))
    }));
    tr!(
        "Goals, in which a score may be any:\n{rows}\nExample:\n  brain-games goal year 2 --name Tom",
        rows
    )
}

impl GoalArgs {
    pub fn changes_records(&self) -> bool {
        !self.words.is_empty() || self.by.is_some()
    }
}

/// Returns the advice to one player who has a goal.
pub fn run(console: &mut Console, name: Option<&Name>, args: &GoalArgs) -> Result<Option<Advice>> {
    let goal =
        (!args.words.is_empty()).then(|| args.words.join(" ").parse::<Goal>()).transpose()?;
    let now = Moment::now();
    if let Some(by) = args.by.filter(|&by| by < now.date()) {
        return Err(Exit::Usage(tr!(
            "{by} is in the past. Today is {date}.",
            by,
            date = now.date()
        )));
    }
    let players = players(console, name, args)?;
    if args.changes_records() {
        set(&players, goal, args.by)?;
    }
    let (store, mut reports, mut advice) = (Store::open()?, Vec::new(), None);
    for player in &players {
        let aim = store.aim(player)?;
        let records = store.coach_records(player, aim, now)?;
        if args.json {
            reports.push(GoalReport::of(aim, &records));
        } else if players.len() > 1 {
            console.say(coach::goal_line(player, aim))?;
        } else {
            let today = Practice::Today.advised_to(player);
            let slips = store.repeated_slips(player, aim, now)?;
            console.show(coach::goal(player, aim, &records, &slips, &today))?;
            advice = (!aim.goal.is_none()).then_some(today);
        }
    }
    match args.json {
        true if args.players.is_some() => print_json(&reports)?,
        true => print_json(&reports.pop().unwrap_or_default())?,
        false if players.is_empty() => {
            console.say_all([tr!("Nobody has a goal yet."), translated(coach::HOW_TO_SET)])?
        }
        false => {}
    }
    Ok(advice)
}

/// A goal is not set for whoever happened to play last, if there is someone to ask.
fn players(console: &mut Console, name: Option<&Name>, args: &GoalArgs) -> Result<Vec<Name>> {
    let store = Store::open()?;
    if let Some(Players(names)) = &args.players {
        return names
            .iter()
            .filter_map(|name| whose(console, &store, Some(name)).transpose())
            .collect();
    }
    let known = whose(console, &store, name)?;
    if args.changes_records() && name.is_none() && (console.is_terminal() || known.is_none()) {
        let last = known.map(|name| name.to_string());
        let asked = console.ask(&tr!("Whose goal is it?"), last.as_deref(), str::parse::<Name>);
        let unnamed = || Exit::Usage(tr!("Say whose goal it is, with --name NAME."));
        let asked =
            asked.map_err(|exit| if matches!(exit, Exit::Left) { unnamed() } else { exit })?;
        return Ok(Vec::from_iter(whose(console, &store, Some(&asked))?));
    }
    Ok(Vec::from_iter(known))
}

/// Without a `goal`, only the day of each player's own changes.
fn set(players: &[Name], goal: Option<Goal>, by: Option<Date>) -> Result {
    let (store, mut aims) = (Store::open()?, Vec::new());
    for player in players {
        aims.push((player.clone(), Aim { goal: goal.unwrap_or(store.aim(player)?.goal), by }));
    }
    let aimless = Vec::from_iter(aims.iter().filter(|(_, aim)| aim.goal.is_none()).map(|it| &it.0));
    if by.is_some() && !aimless.is_empty() {
        return Err(Exit::Usage(tr!(
            "--by needs a goal, and there is none for {aimless}.",
            aimless = list(aimless, "or")
        )));
    }
    Ok(Store::open_or_create()?.set_aims(&aims)?)
}
