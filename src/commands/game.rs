//! `brain-games GAME`: one game, as many times as the player likes, up and down its ladder.

use brain_games::engine::{Outcome, Session};
use brain_games::modes::{Attempt, Ladder, Setup};
use brain_games::text::{named, tr};
use brain_games::training::facts::Tables;
use brain_games::{Settings, Turns};

use super::flags::PlayArgs;
use crate::exit::{Exit, Result};
use crate::random;
use crate::store::{Bookmark, Deal, SavedSetup};
use crate::ui::{Visit, ending, ladder};

/// The kind of choice that times tables are remembered as, apart from their game's.
pub const TABLES: &str = "tables";

/// Whether the level may change from one game to the next.
#[derive(Clone, Copy, PartialEq)]
pub enum Level {
    /// `--level` has named it.
    Fixed,
    Free,
}

pub fn run(visit: &mut Visit, settings: Settings, level: Level, args: &PlayArgs) -> Result {
    let mut setup = setup(settings, args, visit.players.len())?;
    let ladder = match level {
        Level::Fixed => None,
        Level::Free => ladder_to_follow(visit, &setup),
    };
    if let Some(ladder) = &ladder {
        let rung = visit.rung(ladder);
        // The levels of another country's school years are on no ladder.
        let own = visit.aim().goal.level_of(setup.settings.game());
        setup.settings =
            own.filter(|it| !it.is_standard()).map_or(setup.settings.at_level(rung), Ok)?;
    }
    let mut session = setup.session();
    play_until_done(visit, (&mut setup, &mut session), ladder, Vec::new()).map(drop)
}

pub fn setup(settings: Settings, args: &PlayArgs, players: usize) -> Result<Setup> {
    let game = settings.game().description();
    if game.turns == Turns::TwoSides && players > 2 {
        return Err(Exit::Usage(tr!("{game} is for one or two players.", game = named(game.name))));
    }
    Ok(Setup {
        rounds: args.rounds,
        time: args.time,
        is_practice: args.practice,
        shows_review: !args.review.no_review,
        players,
        ..Setup::new(settings, random::seed(args.seed.seed)?)
    })
}

/// A script's lines, and a seed's questions, must be the same whatever was played before.
pub fn ladder_to_follow(visit: &Visit, setup: &Setup) -> Option<Ladder> {
    let is_open = visit.console.is_terminal() && !setup.seed.is_chosen();
    let follows = is_open && setup.players == 1 && setup.settings.is_standard();
    follows.then(|| visit.ladder(setup.settings.game()))
}

/// Without a `ladder` to follow, the level stays. `seats` has the bookmarks of the first game, if
/// it is resumed. Returns how the last one ended, and leaves its set-up and its session.
pub fn play_until_done(
    visit: &mut Visit,
    (setup, session): (&mut Setup, &mut Session),
    ladder: Option<Ladder>,
    mut seats: Vec<Bookmark>,
) -> Result<Outcome> {
    let chosen = &setup.settings;
    let is_same =
        |tables: Settings| (tables.level(), tables.flags()) == (chosen.level(), chosen.flags());
    let is_tables_alone = Tables::of(chosen).settings().is_ok_and(is_same);
    visit.remember(if is_tables_alone { TABLES } else { chosen.game().name() }, chosen);

    let mut ladder = ladder.filter(|_| setup.is_on_the_ladder());
    let climbs = ladder.is_some();
    if let Some(ladder) = &mut ladder {
        ladder.stand_on(chosen.level());
        visit.console.say(ladder::opening(&ladder.marks, chosen.level()))?;
    }
    loop {
        session.again();
        let (outcome, goes_on) =
            play_once(visit, (setup, session), std::mem::take(&mut seats), &mut ladder)?;
        let now = setup.settings.level();
        let next = ladder.as_ref().filter(|_| climbs).map_or(now, |it| it.rung(|| now));
        if let Some(ladder) = ladder.as_ref().filter(|_| climbs && goes_on) {
            visit.console.say_all(
                ladder::next(&ladder.marks, now, next)
                    .filter(|_| next != now || outcome == Outcome::Won),
            )?;
        }
        if !goes_on || !visit.console.invite(&tr!("Play again?"))? {
            return Ok(outcome);
        }
        if next != now {
            (setup.settings, setup.seed) = (setup.settings.at_level(next)?, random::seed(None)?);
            *session = setup.session();
        }
    }
}

/// Plays one game that can be resumed, and tells how it went and what that does to the `ladder`,
/// which is read if need be. Returns its outcome, and whether the player is still there.
pub fn play_once(
    visit: &mut Visit,
    (setup, session): (&Setup, &mut Session),
    mut seats: Vec<Bookmark>,
    ladder: &mut Option<Ladder>,
) -> Result<(Outcome, bool)> {
    if let Some(saved) = SavedSetup::of(setup, session).filter(|_| seats.is_empty()) {
        let start = |(seat, it)| Bookmark { seat, ..Bookmark::new(it, Deal::Game(saved.clone())) };
        seats.extend((0..).zip(&visit.players).map(start));
    }
    let ended = visit.play_kept(session, &mut seats)?;
    if ended.is_overtaken || ending::tell(visit, session, &ended)? == Outcome::Quit {
        return Ok((ended.outcome, false));
    }
    if let Some(attempt) = Attempt::of(session.played()).filter(|_| setup.is_on_the_ladder()) {
        // A ladder that is read only now has the game already, and a win counts the same twice.
        let ladder = ladder.get_or_insert_with(|| visit.ladder(setup.settings.game()));
        ladder.add(attempt);
        visit.console.show(ladder::news(&ladder.marks, &attempt))?;
    }
    Ok((ended.outcome, true))
}
