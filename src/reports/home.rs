//! What is true of a player today, for the home screen.

use brain_games::Entry;
use brain_games::coach::{Goal, Records};
use brain_games::engine::Leaderboard;
use brain_games::training::puzzle_settings;
use jiff::civil::Date;

use crate::name::Name;
use crate::store::{self, Aim, Bookmark, Choice, Day, Deal, Moment, Result, Store, day_number};

/// Whoever has tried a daily puzzle within this many days probably wants today's.
const RECENT_PUZZLE_DAYS: i64 = 7;

pub struct Home {
    pub date: Date,
    pub aim: Aim,
    pub records: Records,
    pub days_in_a_row: usize,
    /// Whether today's sitting has been done.
    pub has_sat: bool,
    pub left: Option<Left>,
    /// The try at today's puzzle.
    pub puzzle: Option<Bookmark>,
    pub likes_puzzles: bool,
    pub best_sprint: Option<i32>,
    pub last_game: Option<Entry>,
}

/// A game that `resume` can go on with.
pub struct Left {
    pub game: String,
    pub moves: usize,
    pub date: Date,
}

impl Home {
    pub fn of_a_newcomer(now: Moment) -> Self {
        Self {
            date: now.date(),
            aim: Aim::default(),
            records: Records::none(Goal::NONE, now.day()),
            days_in_a_row: 0,
            has_sat: false,
            left: None,
            puzzle: None,
            likes_puzzles: false,
            best_sprint: None,
            last_game: None,
        }
    }

    pub fn read(store: &Store, player: &Name, now: Moment) -> Result<Self> {
        let aim = store.aim(player)?;
        let records = store.coach_records(player, aim, now)?;
        store.under_one_lock(|store| {
            let today = Day { date: now.date(), puzzle: true };
            let latest = store.dailies(player, RECENT_PUZZLE_DAYS + 1, today)?.into_iter().next();
            let best = store.personal_best(Leaderboard::SPRINT, Leaderboard::STANDARD, player)?;
            let choice = store.memo(player, "choice *")?.and_then(|it| it.get::<Choice>());
            Ok(Self {
                date: now.date(),
                aim,
                has_sat: store.rounds_today(player, brain_games::coach::MODE, now)?
                    >= brain_games::coach::LEAST_ROUNDS,
                records,
                days_in_a_row: store::streak(now, store.days_played(player)?),
                left: store.left(player)?.first().map(Left::of),
                likes_puzzles: latest.is_some(),
                puzzle: latest.filter(|it| it.day().is_some_and(|day| day.date == now.date())),
                best_sprint: best.map(|best| best.count),
                last_game: choice.and_then(|it| it.settings()).map(|it| it.game()),
            })
        })
    }
}

impl Left {
    pub fn of(bookmark: &Bookmark) -> Self {
        let (game, date) = match &bookmark.deal {
            Deal::Game(saved) => (saved.choice.game.as_str(), bookmark.at.date()),
            &Deal::Daily(Day { date, puzzle: true }) => {
                (puzzle_settings(day_number(date)).game().name(), date)
            }
            Deal::Daily(day) => ("daily", day.date),
        };
        Self { game: game.to_owned(), moves: bookmark.inputs.len(), date }
    }
}
