//! The place in a game: what was dealt and the inputs so far, which are played again to go on.

use std::time::Duration;

use brain_games::engine::Session;
use brain_games::modes::{self, Seed, Setup};
use brain_games::{Entry, Settings, training};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::rows::{text, texts};
use super::{Id, Moment, day_number};
use crate::name::Name;

/// One player's place in a daily or in a game that they have left.
#[derive(Clone, Serialize, Deserialize)]
pub struct Bookmark {
    /// When the last move was made. In a daily, it is when the sitting of that move began.
    pub at: Moment,
    pub player: Name,
    /// The game's id in the sitting that began it.
    pub play: Id,
    /// Where several take turns, each has a bookmark with their place in the order, from 0.
    pub seat: u32,
    pub deal: Deal,
    #[serde(deserialize_with = "texts")]
    pub inputs: Vec<String>,
    /// The number of the last round that it has saved. A daily keeps no count.
    pub rounds: u32,
    pub done: bool,
    /// The time of all its sittings, each up to its last move.
    pub ms: u32,
}

/// What decides the questions.
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Deal {
    Daily(Day),
    Game(SavedSetup),
}

impl Deal {
    /// Nothing for the challenge, or if this version cannot play it.
    pub fn settings(&self) -> Option<Settings> {
        match self {
            Self::Daily(day) => day.settings(),
            Self::Game(saved) => saved.choice.settings(),
        }
    }
}

/// The challenge of a date, or one of its puzzles.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Day {
    pub date: Date,
    pub puzzle: bool,
    /// The game of a puzzle, unless it is the one that the date features.
    #[serde(default, skip_serializing_if = "Option::is_none", with = "puzzle_by_name")]
    pub(super) other: Option<Entry>,
}

mod puzzle_by_name {
    use brain_games::text::{quote, tr};
    use brain_games::{Entry, training};
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    pub fn serialize<S: Serializer>(game: &Option<Entry>, to: S) -> Result<S::Ok, S::Error> {
        game.map(Entry::name).serialize(to)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Entry>, D::Error> {
        let find = |name: String| {
            let unknown =
                || D::Error::custom(tr!("{name} has no daily puzzle", name = quote(&name)));
            training::daily_puzzles().find(|game| game.name() == name).ok_or_else(unknown)
        };
        Option::deserialize(from)?.map(find).transpose()
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct SavedSetup {
    #[serde(flatten)]
    pub choice: Choice,
    pub(super) seed: u64,
    pub(super) seeded: bool,
    rounds: Option<u32>,
    practice: bool,
    review: bool,
    #[serde(default)]
    pub seats: u8,
    pub(super) dealt_before: u16,
}

/// A game's settings, as they are stored.
#[derive(Clone, Serialize, Deserialize)]
pub struct Choice {
    #[serde(deserialize_with = "text")]
    pub game: String,
    #[serde(deserialize_with = "text")]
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

impl Day {
    pub fn challenge(date: Date) -> Self {
        Self { date, puzzle: false, other: None }
    }

    /// The puzzle in `game`, or else in the one that the date features. Both are then one try.
    pub fn puzzle(date: Date, game: Option<Entry>) -> Self {
        let other = game.filter(|&it| it != training::featured_puzzle(day_number(date)));
        Self { date, puzzle: true, other }
    }

    /// Nothing for the challenge.
    pub fn settings(self) -> Option<Settings> {
        let day = day_number(self.date);
        let game = self.other.unwrap_or(training::featured_puzzle(day));
        training::puzzle_settings(day, game).filter(|_| self.puzzle)
    }

    /// There is only one try, so any of `inputs` that cannot be played are passed over.
    pub fn replay(self, inputs: &[String]) -> Session {
        let mut session = modes::daily(day_number(self.date), self.settings().map(|it| it.game()));
        session.replay(inputs);
        session
    }

    /// Those of one date sort together.
    pub(super) fn slot(self) -> String {
        let game = self.other.map(|game| format!(" {}", game.name())).unwrap_or_default();
        format!("{} {}{game}", if self.puzzle { "puzzle" } else { "daily" }, self.date)
    }

    /// When a try that was finished `at` that moment counts for the streak, if it does. A past day
    /// that is played later does not, unless the night has not ended.
    pub(super) fn in_the_streak(self, at: Moment) -> Option<Moment> {
        [at, at.before_the_night()].into_iter().find(|it| it.date() == self.date)
    }
}

impl SavedSetup {
    /// Nothing for a game against the clock, which cannot be left and taken up again.
    pub fn of(setup: &Setup, session: &Session) -> Option<Self> {
        setup.time.is_none().then_some(Self {
            choice: Choice::of(&setup.settings),
            seed: setup.seed.value(),
            seeded: setup.seed.is_chosen(),
            rounds: setup.rounds,
            practice: setup.is_practice,
            review: setup.shows_review,
            seats: setup.players.try_into().ok()?,
            dealt_before: session.dealt_before().try_into().ok()?,
        })
    }

    /// Nothing if this version cannot play it.
    pub fn setup(&self) -> Option<Setup> {
        let seed = if self.seeded { Seed::Chosen(self.seed) } else { Seed::Fresh(self.seed) };
        Some(Setup {
            rounds: self.rounds,
            is_practice: self.practice,
            shows_review: self.review,
            players: self.seats.max(1).into(),
            ..Setup::new(self.choice.settings()?, seed)
        })
    }

    /// A quiz that is left has saved all of its answers, so the next of its kind for one player may
    /// take its slot. A board would be lost, so each has a slot of its own.
    fn slot(&self) -> String {
        let Choice { game, level, .. } = &self.choice;
        let mode = match self.seats {
            2.. => modes::HOT_SEAT,
            _ if self.practice => "practice",
            _ => "classic",
        };
        match brain_games::find(game).is_some_and(|game| !game.description().is_shared()) {
            true => format!("{game} {level} {mode}"),
            false => format!("{game} {level} {mode} {} {}", self.seed, self.dealt_before),
        }
    }
}

/// How far a game has come. Of two copies, the further one stands.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Progress {
    /// Copies that went different ways are compared by their rounds first, since those are saved.
    Open {
        rounds: u32,
        moves: usize,
    },
    Done,
}

impl Bookmark {
    /// The start of a game. Its first move gives it a `play`, and unless it is a daily its time.
    pub fn new(player: &Name, deal: Deal) -> Self {
        let (inputs, seat, rounds, done, ms) = Default::default();
        // Finding the time zone would hold up the first question by 2 ms.
        let (at, player) = (Moment::EPOCH, player.clone());
        Self { at, player, play: Id(0), seat, deal, inputs, rounds, done, ms }
    }

    pub fn day(&self) -> Option<Day> {
        if let Deal::Daily(day) = self.deal { Some(day) } else { None }
    }

    /// The game as it was left, unless its inputs no longer lead there.
    pub fn replay(&self) -> Option<Session> {
        let saved = match &self.deal {
            Deal::Daily(day) => return Some(day.replay(&self.inputs)),
            Deal::Game(saved) => saved,
        };
        let mut session = saved.setup()?.session();
        session.skip(saved.dealt_before.into());
        (session.replay(&self.inputs) && session.current().is_some()).then_some(session)
    }

    pub fn progress(&self) -> Progress {
        if self.done {
            Progress::Done
        } else {
            Progress::Open { rounds: self.rounds, moves: self.inputs.len() }
        }
    }

    pub fn time(&self) -> Duration {
        Duration::from_millis(self.ms.into())
    }

    pub fn is_in_streak(&self) -> bool {
        self.done && self.day().is_some_and(|day| day.in_the_streak(self.at).is_some())
    }

    /// What a player has only one of: a try at a daily, or an unfinished quiz of one kind.
    pub(super) fn slot(&self) -> String {
        match &self.deal {
            Deal::Daily(day) => day.slot(),
            Deal::Game(saved) => saved.slot(),
        }
    }
}
