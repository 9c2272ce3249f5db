//! What is true of a player today, for the home screen.

use brain_games::coach::{self, Goal, Records};
use brain_games::engine::Leaderboard;
use brain_games::modes::Marks;
use brain_games::{CATALOGUE, Entry};
use jiff::civil::Date;

use crate::name::Name;
use crate::store::{self, Aim, Bookmark, Choice, Day, Deal, Moment, Result, Store};

/// This many games have a row of their own. With more, the menu would not fit 24 rows.
pub const LISTED_GAMES: usize = 8;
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
    /// Whether they have said what `today` is for, if they have no goal.
    pub has_a_habit: bool,
    /// The minutes and the games of their next sitting, if that is for fun.
    pub fun: Option<(u32, Vec<Entry>)>,
    pub marks: Vec<Marks>,
    pub puzzles_done: usize,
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
            has_a_habit: false,
            fun: None,
            marks: CATALOGUE[..LISTED_GAMES].iter().map(|&it| Marks::of(it, [])).collect(),
            puzzles_done: 0,
            likes_puzzles: false,
            best_sprint: None,
            last_game: None,
        }
    }

    pub fn read(store: &Store, player: &Name, now: Moment) -> Result<Self> {
        let aim = store.aim(player)?;
        let records = store.coach_records(player, aim, now)?;
        store.under_one_lock(|store| {
            let tries =
                store.dailies(player, RECENT_PUZZLE_DAYS + 1, Day::puzzle(now.date(), None))?;
            let is_of_today =
                |it: &&Bookmark| it.done && it.day().is_some_and(|day| day.date == now.date());
            let habit = store.habit(player)?;
            let fun = habit.filter(|it| it.is_for_fun && aim.goal.is_none());
            let plan = |minutes| store.fun_plan(player, minutes, now).map(|games| (minutes, games));
            let best = store.personal_best(Leaderboard::SPRINT, Leaderboard::STANDARD, player)?;
            let choice = store.memo(player, "choice *")?.and_then(|it| it.get::<Choice>());
            Ok(Self {
                date: now.date(),
                aim,
                has_sat: match fun {
                    Some(habit) => habit.done_on == Some(now.date()),
                    None => store.rounds_today(player, coach::MODE, now)? >= coach::LEAST_ROUNDS,
                },
                records,
                days_in_a_row: store::streak(now, store.days_played(player)?),
                left: store.left(player)?.first().map(Left::of),
                has_a_habit: habit.is_some(),
                fun: fun.map(|habit| plan(habit.minutes())).transpose()?,
                marks: store.marks_in(player, &CATALOGUE[..LISTED_GAMES])?,
                likes_puzzles: !tries.is_empty(),
                puzzles_done: tries.iter().filter(is_of_today).count(),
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
            Deal::Daily(day) => (day.settings().map_or("daily", |it| it.game().name()), day.date),
        };
        Self { game: game.to_owned(), moves: bookmark.inputs.len(), date }
    }
}
