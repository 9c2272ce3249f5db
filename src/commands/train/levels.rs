//! Training at the level that a player's ratings show.

use brain_games::Entry;
use brain_games::coach::{Levels, Syllabus, weakest_skills};
use brain_games::engine::{Outcome, Session};
use brain_games::text::tr;
use brain_games::training::{STAPLES, Subject};

use crate::commands::flags::quizzes_or_all;
use crate::exit::Result;
use crate::name::Name;
use crate::store::{self, Store};
use crate::ui::Visit;
use crate::ui::train::show_changes;

/// Trains the games that were `named`, or else the usual ones.
pub fn train(
    visit: &mut Visit,
    named: &[Entry],
    start: Option<usize>,
    session: impl FnOnce(Box<dyn Syllabus>) -> Session,
) -> Result<Outcome> {
    let games = match named {
        [] => visit.read(usual_games).unwrap_or(STAPLES.into()),
        _ => quizzes_or_all(named),
    };
    let subjects = subjects(visit, &games);
    visit
        .console
        .say(tr!("The questions follow your level, so expect to miss about one in four."))?;
    let (recorder, player) = (visit.recorder(), visit.player().clone());
    let weak_skills = move |game| {
        weakest_skills(&recorder.read(|store| store.recent(&player, game)).unwrap_or_default())
    };
    let mut session =
        session(Box::new(Levels::new(&subjects, start).with_weak_skills(weak_skills)));
    session.terms.shows_origins = true;
    let outcome = visit.play(&mut session)?.outcome;
    show_changes(visit, &subjects, &session).map(|()| outcome)
}

/// The staples, and each other quiz that the player has played.
fn usual_games(store: &Store, player: &Name) -> store::Result<Vec<Entry>> {
    let mut games = Vec::new();
    for game in quizzes_or_all(&[]) {
        if STAPLES.contains(&game) || !store.summaries(player, game, 1)?.is_empty() {
            games.push(game);
        }
    }
    Ok(games)
}

pub fn subjects(visit: &mut Visit, games: &[Entry]) -> Vec<Subject> {
    let rated =
        visit.read(|store, player| games.iter().map(|&it| store.rated(player, it)).collect());
    let rated: Vec<_> = rated.unwrap_or(vec![Vec::new(); games.len()]);
    let subject = |(&game, rated)| Subject { game, rated };
    games.iter().zip(rated).map(subject).collect()
}
