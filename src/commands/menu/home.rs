//! The home screen: the games, and what is true of the player today.

use brain_games::coach::Status;
use brain_games::text::{Command, count, join, labelled, msg, named, tr};
use brain_games::{CATALOGUE, Entry, training};

use super::lobby::{Page, open_one_of};
use super::{Lobby, family, homework, puzzles, records, steps, tables, ways, worksheet};
use crate::commands::resume;
use crate::commands::today::{self, TodayArgs};
use crate::console::{Menu, style};
use crate::exit::Result;
use crate::name::Name;
use crate::reports::home::{Home, LISTED_GAMES};
use crate::store::{Day, Moment, day_number};
use crate::ui::coach;

/// A game that was left for longer is probably not wanted any more.
const FRESH_DAYS: i64 = 2;

#[derive(Clone, Copy)]
pub enum Choice {
    Game(Entry),
    Open(Page),
    Quit,
}

/// What `ways` lists. Each also has its key, or else its name, on the home screen.
const WAYS: &[(char, &str, &str, Page)] = &[
    ('1', msg!("practice"), msg!("a miss ends nothing"), ways::practice),
    ('2', msg!("two"), msg!("a game for two"), ways::for_two),
    ('3', "sprint", msg!("against the clock"), ways::usual_sprint),
    ('t', msg!("train"), msg!("adapts to you"), ways::train),
    ('d', msg!("daily"), msg!("today's challenge"), |it| {
        ways::daily(it, Day::challenge(Moment::now().date()))
    }),
    ('a', "exam", msg!("sit a test"), ways::exam),
    ('w', msg!("worksheet"), msg!("questions to print"), worksheet::open),
    ('r', msg!("scores"), msg!("the score boards"), records::scores),
];

pub fn menu(home: &Home, player: &Name, is_terminal: bool) -> Menu<Choice> {
    use Choice::{Game, Open, Quit};
    let further = &CATALOGUE[LISTED_GAMES..];
    let mut menu = steps::ladder_list(msg!("Your choice:"), &home.marks, is_terminal).map(Game);
    menu.heading = heading(home, player);
    menu.add_extra(
        LISTED_GAMES + 1,
        msg!("more"),
        msg!("games of memory, logic, strategy and numbers"),
        Open(further_games),
    )
    .end_group();

    let sit: Page = |it| it.show(|visit| today::run(visit, &TodayArgs::default()));
    menu.add_extra('y', msg!("today"), sitting(home), Open(sit));
    let go_on = Open(|it| it.show(resume::run));
    match &home.left {
        Some(left) => menu.add_extra('u', msg!("resume"), resume::in_words(left, home.date), go_on),
        None => menu.add_unlisted("resume", msg!("go on with your last game"), go_on),
    };
    menu.add_extra('p', msg!("puzzles"), puzzles_done(home), Open(puzzles::open));
    let featured: Page = |it| ways::daily(it, Day::puzzle(Moment::now().date(), None));
    menu.add_unlisted(msg!("puzzle"), msg!("today's featured puzzle"), Open(featured));
    let best = home.best_sprint.filter(|_| home.aim.goal.school_year().is_none());
    let best = best.map(|best| tr!("against the clock · your best is {best}", best));
    menu.add('s', "sprint", best.unwrap_or(tr!("against the clock")), Open(ways::usual_sprint));
    menu.add_extra('*', "tables", msg!("times tables"), Open(tables::open));
    menu.add_extra('x', msg!("explain"), msg!("see how a sum is worked out"), Open(homework::open));
    menu.add_extra(
        'o',
        msg!("ways"),
        msg!("practice, two players, exams, worksheets, scores"),
        Open(ways_to_play),
    )
    .also(&["other"]);
    for &(key, name, about, page) in WAYS {
        match key {
            't' | 'd' | 'r' => menu.add(key, name, about, Open(page)).hidden(),
            'a'..='z' => menu.add_extra(key, name, about, Open(page)).hidden(),
            _ => menu.add_unlisted(name, about, Open(page)),
        };
    }
    menu.add('i', msg!("stats"), msg!("your progress"), Open(records::stats));
    menu.add_extra(
        'f',
        msg!("family"),
        msg!("goals, everyone's progress, names, language"),
        Open(family::open),
    );
    menu.add(0, "quit", "", Quit).also(Command::Quit.spellings());

    for &game in further {
        let about = game.description();
        menu.add_unlisted(about.name, about.summary, Game(game)).also(about.aliases);
    }
    menu.add_unlisted("language", msg!("the language that you play in"), Open(family::language));
    menu.add_unlisted(msg!("goal"), msg!("what to work towards"), Open(family::set_goal));
    steps::add_help(&mut menu, Open(|lobby| steps::help(lobby.console())));
    menu
}

/// The name of the row that the player most likely wants.
pub fn likeliest(home: &Home) -> &'static str {
    match &home.left {
        _ if (!home.aim.goal.is_none() || home.fun.is_some()) && !home.has_sat => "today",
        Some(left) if day_number(home.date) - day_number(left.date) <= FRESH_DAYS => "resume",
        _ if home.likes_puzzles && home.puzzles_done == 0 => "puzzles",
        _ => home.last_game.map_or("", Entry::name),
    }
}

fn heading(home: &Home, player: &Name) -> Option<String> {
    let goal = (!home.aim.goal.is_none()).then(|| coach::in_brief(home.aim, &home.records));
    let streak = (home.days_in_a_row > 0)
        .then(|| tr!("{n} day in a row" | "{n} days in a row" % home.days_in_a_row));
    let facts = join(goal.into_iter().chain(streak), " · ");
    (!facts.is_empty()).then(|| style::bold(format!("{player} · {facts}")))
}

fn sitting(Home { aim, records, has_sat, has_a_habit, fun, .. }: &Home) -> String {
    if *has_sat {
        return tr!("done today ✓");
    }
    if let Some((minutes, games)) = fun {
        let names = Vec::from_iter(games.iter().map(|game| named(game.name())));
        return labelled(&count(minutes, "minute"), &join(names.iter().take(5), ", "));
    }
    if aim.goal.is_none() && !has_a_habit {
        return tr!("a few minutes for school, for a test or for fun");
    }
    let (minutes, topics) = (aim.goal.usual_minutes(records), aim.goal.topics(records));
    let what = match aim.goal.mock(records, minutes) {
        Some(_) => Some(tr!("a mock test, then practice")),
        None => [Status::Weak, Status::New, Status::Fair]
            .into_iter()
            .find_map(|status| coach::few(&coach::with_status(&topics, status), 44)),
    };
    labelled(&count(minutes, "minute"), &what.unwrap_or(tr!("keeping it all fresh")))
}

fn puzzles_done(home: &Home) -> String {
    let all = training::daily_puzzles().count();
    match home.puzzles_done {
        0 => tr!("{all} new ones each day", all),
        done => tr!("{done} of today's {all} done", done, all),
    }
}

/// The sprint has a row on the home screen already.
fn ways_to_play(lobby: &mut Lobby) -> Result {
    open_one_of(lobby, msg!("Way to play:"), WAYS, &["sprint"])
}

fn further_games(lobby: &mut Lobby) -> Result {
    let pick = |lobby: &mut Lobby| {
        let marks = lobby.visit.marks(&CATALOGUE[LISTED_GAMES..]);
        let list = steps::ladder_list(msg!("Game:"), &marks, lobby.console().is_terminal());
        steps::pick(lobby.console(), list.in_sections(|game| game.description().genre.name()))
    };
    lobby.then(pick, ways::game)
}
