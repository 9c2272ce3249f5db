//! `today` for fun: a few ordinary games in a row, each at the player's own rung.

use brain_games::Entry;
use brain_games::engine::Outcome;
use brain_games::modes::{Setup, fun};
use brain_games::text::{join, list, named, tr};

use super::game;
use crate::console::{blocks, style};
use crate::exit::Result;
use crate::random;
use crate::store::{Habit, Moment};
use crate::ui::{Visit, coach, ladder};

pub fn sit(visit: &mut Visit, habit: Habit, seed: Option<u64>) -> Result<Outcome> {
    visit.keep(habit.memo(visit.player()));
    let (minutes, games) = (habit.minutes(), plan(visit, habit));
    visit.console.say(format!("{} {}.", coach::heading(minutes), names(&games)))?;

    let (mut won, mut gains) = (0, Vec::new());
    for (number, &game) in (1..).zip(&games) {
        let before = visit.ladder(game);
        let settings = game.settings().at_level(fun::level(game, visit.rung(&before)))?;
        let place = tr!("Game {number} of {all}", number, all = games.len());
        visit.console.say(format!(
            "\n{}  {}",
            style::bold(place),
            ladder::opening(&before.marks, settings.level())
        ))?;
        visit.show_rules(&settings)?;
        if game.description().is_drilled || game.description().is_shared() {
            // A game of slides waits for a key by itself.
            visit.console.pause_or_leave(&style::accent(tr!(
                "Press a key when you are ready, or q to leave."
            )))?;
        }

        let (setup, mut after) = (Setup::new(settings, random::seed(seed)?), Some(before.clone()));
        let (outcome, goes_on) =
            game::play_once(visit, (&setup, &mut setup.session()), Vec::new(), &mut after)?;
        if !goes_on {
            return Ok(Outcome::Quit);
        }
        won += usize::from(outcome == Outcome::Won);
        gains.extend(after.filter(|it| it.marks != before.marks).map(|_| named(game.name())));
    }

    visit.keep(Habit { done_on: Some(Moment::now().date()), ..habit }.memo(visit.player()));
    let next = tr!("Next time: {games}.", games = names(&plan(visit, habit)));
    visit.console.show(blocks![
        "",
        style::bold(tr!("That is all for today. You won {won} of {all}.", won, all = games.len())),
        gains
            .first()
            .map(|_| style::good(tr!("You moved up in {games}.", games = list(&gains, "and")))),
        visit.is_saving().then_some(next),
    ])?;
    Ok(Outcome::Completed)
}

fn plan(visit: &mut Visit, habit: Habit) -> Vec<Entry> {
    let known = visit.read(|store, player| store.fun_plan(player, habit.minutes(), Moment::now()));
    known.unwrap_or_else(|| fun::plan(habit.minutes(), |_| None))
}

fn names(games: &[Entry]) -> String {
    join(games.iter().map(|game| named(game.name())), ", ")
}
