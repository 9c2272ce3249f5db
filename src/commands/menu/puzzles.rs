//! The daily puzzles of one date, and the way to earlier dates.

use brain_games::coach::Goal;
use brain_games::text::{labelled, msg, named, tr};
use brain_games::{Entry, training};
use jiff::ToSpan;
use jiff::civil::Date;

use super::{Lobby, steps, ways};
use crate::console::{Menu, style};
use crate::exit::Result;
use crate::store::{Bookmark, Day, Moment};
use crate::ui::ladder;

/// This many earlier days are listed. `daily --date` goes further back.
const EARLIER_DAYS: i64 = 14;
/// It needs no arithmetic, so it suits any year.
const PUPILS_PUZZLE: &str = "sudoku";

#[derive(Clone, Copy)]
enum Choice {
    Puzzle(Day),
    /// No daily, but a puzzle at the level of the player's school year.
    ForPupil(Entry),
    Earlier,
}

pub fn open(lobby: &mut Lobby) -> Result {
    of_date(lobby, Moment::now().date())
}

/// The list comes back after each puzzle, until the player goes back.
fn of_date(lobby: &mut Lobby, date: Date) -> Result {
    loop {
        let goal = lobby.visit.aim().goal;
        let list = list(date, &tries(lobby, date, 1), goal, lobby.console().is_terminal());
        let played = match steps::pick(lobby.console(), list)? {
            Choice::Puzzle(day) => ways::daily(lobby, day),
            Choice::ForPupil(game) => {
                lobby.play(goal.level_of(game).unwrap_or(game.settings()), lobby.args)
            }
            Choice::Earlier => lobby.then(|lobby| pick_a_date(lobby, date), of_date),
        };
        steps::unless_back(played)?;
    }
}

fn tries(lobby: &Lobby, last: Date, days: i64) -> Vec<Bookmark> {
    let (visit, last) = (&lobby.visit, Day::puzzle(last, None));
    visit.peek(|store| store.dailies(visit.player(), days, last).map(Some)).unwrap_or_default()
}

fn list(date: Date, tries: &[Bookmark], goal: Goal, is_terminal: bool) -> Menu<Choice> {
    let (now, mut menu) = (Moment::now(), Menu::new(msg!("Puzzle:"), None));
    let is_done = |game: Entry| {
        let is_it =
            |it: &&Bookmark| it.day().and_then(Day::settings).is_some_and(|it| it.game() == game);
        tries.iter().find(is_it).map(|it| it.done)
    };
    for (key, game) in (1..).zip(training::daily_puzzles()) {
        let day = Day::puzzle(date, Some(game));
        let level = day.settings().map(|it| ladder::level(game, it.level())).unwrap_or_default();
        let about = match (is_done(game), is_terminal) {
            (Some(true), true) => format!("✓ {level}"),
            (Some(false), true) => format!("… {level}"),
            (None, true) => format!("  {level}"),
            (Some(true), false) => tr!("done: {level}", level),
            (Some(false), false) => tr!("begun: {level}", level),
            (None, false) => level,
        };
        menu.add(key, game.name(), about, Choice::Puzzle(day));
    }
    // A script's bare Enter must mean the same whatever was played.
    let featured = Day::puzzle(date, None).settings().map(|it| it.game());
    let mut open = featured.into_iter().chain(training::daily_puzzles());
    menu.start_at(
        open.find(|&it| !is_terminal || is_done(it) != Some(true)).map_or("", Entry::name),
    );
    // The dailies are the same for everyone, so a pupil is offered a grid at their own level first.
    if let Some(level) = brain_games::find(PUPILS_PUZZLE)
        .and_then(|game| goal.level_of(game))
        .filter(|_| is_terminal)
    {
        let game = level.game();
        let about = labelled(&named(game.name()), &ladder::level(game, level.level()));
        menu.add_extra('y', msg!("yours"), format!("  {about}"), Choice::ForPupil(game));
        menu.start_at("yours");
    }
    if date == now.date() {
        let about = tr!("the puzzles of past days");
        let about = if is_terminal { format!("  {about}") } else { about };
        menu.add_extra('e', msg!("earlier"), about, Choice::Earlier);
    }
    menu.heading = Some(style::bold(match date == now.date() {
        true => tr!("Today's puzzles. Any one of them keeps your puzzle streak."),
        false => tr!("The puzzles of {day}.", day = style::day(date)),
    }));
    menu
}

fn pick_a_date(lobby: &mut Lobby, today: Date) -> Result<Date> {
    let (tries, mut menu) =
        (tries(lobby, today, EARLIER_DAYS + 1), Menu::new(msg!("Day:"), Some(0)));
    for (key, date) in (1..=EARLIER_DAYS).zip(today.series((-1).day()).skip(1)) {
        let done =
            tries.iter().filter(|it| it.done && it.day().is_some_and(|day| day.date == date));
        let done = tr!(
            "{done} of {all} done",
            done = done.count(),
            all = training::daily_puzzles().count()
        );
        menu.add(key, "", format!("{:>8}  {done}", style::day(date)), date);
    }
    steps::pick(lobby.console(), menu)
}
