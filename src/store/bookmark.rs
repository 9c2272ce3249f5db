//! Keeping the place in a game: its inputs are stored, and played again to go on.

use std::cmp::Reverse;
use std::time::Duration;

use brain_games::Settings;
use brain_games::engine::{Outcome, Session};
use brain_games::modes::{Seed, Setup};
use serde::{Deserialize, Serialize};

use super::{Daily, Memo, Result, Save, Store, milliseconds};
use crate::name::Name;

/// The names of the memos of unfinished games.
const UNFINISHED: &str = "unfinished *";
/// So many fit a list whose keys are digits.
const MOST_LEFT: u32 = 9;

/// Where the place in a game is kept.
pub enum Bookmark<'a> {
    Nowhere,
    /// In a daily, on which this much time was spent in earlier sittings.
    Daily(Daily, Duration),
    /// In a memo for each of the players.
    Game(&'a Setup, Vec<Name>),
}

impl Bookmark<'_> {
    /// Brings the place up to date with `session`, and adds it to `save`.
    pub fn advance(&mut self, session: &Session, elapsed: Duration, save: &mut Save) {
        let is_done = session.outcome().is_some_and(|outcome| outcome != Outcome::Quit);
        match self {
            Self::Daily(daily, earlier) => {
                save.follows = std::mem::replace(&mut daily.moves, Daily::moves_of(session));
                (daily.done, daily.ms) = (is_done, milliseconds(*earlier + elapsed));
                save.batch.dailies.push(daily.clone());
            }
            // A game that is only looked at does not take the place of one that was begun.
            Self::Game(setup, players) if !session.inputs().is_empty() => {
                let name = UNFINISHED.replace('*', &slot(setup, session));
                let place = (!is_done).then(|| Unfinished::of(setup, players, session));
                save.batch.memos.extend(players.iter().map(|it| Memo::new(it, &name, &place)));
            }
            _ => {}
        }
    }
}

/// What tells one unfinished game from another. A quiz that is left has saved all of its answers,
/// so the next one may take its place. A board would be lost, so each has a slot of its own.
fn slot(Setup { settings, seed, .. }: &Setup, session: &Session) -> String {
    let kind =
        format!("{} {} {}", settings.game().name(), settings.level_name(), session.terms.mode);
    match settings.game().description().is_quiz() {
        true => kind,
        false => format!("{kind} {} {}", seed.value(), session.dealt_before()),
    }
}

/// Where a player has left off.
pub enum Place {
    /// The memo of an [`Unfinished`] game.
    Game(Memo),
    Daily(Daily),
}

impl Store {
    /// The games and dailies that were left most lately, the latest first.
    pub fn left(&self, player: &Name) -> Result<Vec<Place>> {
        let dailies = self.unfinished_dailies(player)?.into_iter().map(Place::Daily);
        let games = self.memos(player, UNFINISHED, MOST_LEFT)?.into_iter().map(Place::Game);
        let mut places = Vec::from_iter(dailies.chain(games));
        places.sort_by_key(|(Place::Game(Memo { at, .. }) | Place::Daily(Daily { at, .. }))| {
            Reverse(at.millisecond())
        });
        places.truncate(MOST_LEFT as usize);
        Ok(places)
    }
}

/// A game's settings, as they are stored.
#[derive(Serialize, Deserialize)]
pub struct Choice {
    pub game: String,
    level: String,
    options: String,
}

impl Choice {
    pub fn of(settings: &Settings) -> Self {
        let (game, level) = (settings.game().name().into(), settings.level_name().into());
        Self { game, level, options: settings.flags() }
    }

    /// Nothing if this version cannot play it.
    pub fn settings(&self) -> Option<Settings> {
        Settings::restore(brain_games::find(&self.game)?, &self.level, &self.options).ok()
    }
}

/// A game that was left: its set-up, its seed and its inputs.
#[derive(Serialize, Deserialize)]
pub struct Unfinished {
    #[serde(flatten)]
    pub choice: Choice,
    seed: u64,
    seeded: bool,
    rounds: Option<u32>,
    practice: bool,
    review: bool,
    /// Those who take turns, if there are several.
    pub players: Vec<Name>,
    dealt_before: u16,
    pub inputs: Vec<String>,
}

impl Unfinished {
    fn of(setup: &Setup, players: &[Name], session: &Session) -> Option<Self> {
        Some(Self {
            choice: Choice::of(&setup.settings),
            seed: setup.seed.value(),
            seeded: setup.seed.is_chosen(),
            rounds: setup.rounds,
            practice: setup.is_practice,
            review: setup.shows_review,
            players: if players.len() > 1 { players.to_vec() } else { Vec::new() },
            dealt_before: session.dealt_before().try_into().ok()?,
            inputs: session.inputs().to_vec(),
        })
    }

    /// The game as it was left, unless its inputs no longer lead there.
    pub fn replay(&self) -> Option<(Setup, Session)> {
        let seed = if self.seeded { Seed::Chosen(self.seed) } else { Seed::Fresh(self.seed) };
        let setup = Setup {
            rounds: self.rounds,
            is_practice: self.practice,
            shows_review: self.review,
            players: self.players.len().max(1),
            ..Setup::new(self.choice.settings()?, seed)
        };
        let mut session = setup.session();
        session.skip(self.dealt_before.into());
        (session.replay(&self.inputs) && session.current().is_some()).then_some((setup, session))
    }
}
