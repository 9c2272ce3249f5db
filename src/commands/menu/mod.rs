//! `brain-games`: the main menu. Each row's value says what it opens.

mod form;
mod levels;
mod lobby;
mod options;
mod records;
mod steps;
mod tables;
mod ways;
mod worksheet;

use brain_games::text::{Command, join};
use brain_games::{CATALOGUE, Entry};

use super::flags::PlayArgs;
use crate::commands::resume;
use crate::commands::today::{self, TodayArgs};
use crate::console::Menu;
use crate::exit::Result;
use crate::ui::Visit;
use lobby::Lobby;

/// So many games have a row of their own. With more, the menu would not fit 24 rows.
const LISTED_GAMES: usize = 8;

/// A part of the menu. It returns `Exit::Back` if the player backs out of its first step.
type Page = fn(&mut Lobby) -> Result;

#[derive(Clone, Copy)]
enum Choice {
    Game(Entry),
    Open(Page),
    Quit,
}

pub fn run(visit: &mut Visit, args: &PlayArgs) -> Result {
    let (menu, mut lobby) = (main_menu(CATALOGUE), Lobby::new(visit, args));
    loop {
        let shown = match *lobby.console().choose(&menu)? {
            Choice::Game(game) => ways::game(&mut lobby, game),
            Choice::Open(page) => page(&mut lobby),
            Choice::Quit => return Ok(()),
        };
        steps::unless_back(shown)?;
    }
}

fn main_menu(games: &[Entry]) -> Menu<Choice> {
    use Choice::{Game, Open, Quit};
    let (listed, further) = games.split_at(games.len().min(LISTED_GAMES));
    let mut menu = steps::game_list("Your choice:", listed).map(Game);
    if !further.is_empty() {
        let mut names = Vec::from_iter(further.iter().map(|game| game.name()));
        if names.len() > 5 {
            names.splice(2..names.len() - 3, ["…"]);
        }
        let names = join(names, ", ");
        menu.add_extra(LISTED_GAMES + 1, "more", names, Open(further_games));
    }
    menu.add_extra('*', "tables", "times tables", Open(tables::open));
    menu.add('s', "sprint", "against the clock", Open(ways::standard_sprint));
    menu.add('t', "train", "adapts to you", Open(ways::train));
    menu.add('d', "daily", "today's challenge", Open(|it| ways::daily(it, false)));
    menu.add_extra('a', "exam", "sit a test", Open(ways::exam));
    menu.add_extra('w', "worksheet", "questions to print", Open(worksheet::open));
    menu.add_extra('o', "other", "practice, two players, your own sprint", Open(other_ways));
    menu.add('r', "scores", "the score boards", Open(records::scores));
    menu.add('i', "stats", "your progress", Open(records::stats));
    menu.add(0, "quit", "", Quit).also(Command::Quit.spellings());
    for &game in further {
        let about = game.description();
        menu.add_unlisted(about.name, about.summary, Game(game)).also(about.aliases);
    }
    // A name that a listed row has, such as `sprint`, goes on choosing that row.
    for &(name, about, page) in OTHER_WAYS {
        menu.add_unlisted(name, about, Open(page));
    }
    menu.add_unlisted(
        "today",
        "what you need today",
        Open(|it| it.show(|visit| today::run(visit, &TodayArgs::default()))),
    );
    menu.add_unlisted("resume", "go on with your last game", Open(|it| it.show(resume::run)));
    menu.add_unlisted("puzzle", "today's puzzle", Open(|it| ways::daily(it, true)));
    steps::add_help(&mut menu, Open(|lobby| steps::help(lobby.console())));
    menu
}

const OTHER_WAYS: &[(&str, &str, Page)] = &[
    ("practice", "a miss ends nothing", ways::practice),
    ("two", "a game for two", ways::for_two),
    ("sprint", "with your own games, level and time", ways::own_sprint),
];

fn other_ways(lobby: &mut Lobby) -> Result {
    lobby.then(
        |lobby| steps::pick(lobby.console(), steps::numbered("Way to play:", OTHER_WAYS)),
        |lobby, page| page(lobby),
    )
}

fn further_games(lobby: &mut Lobby) -> Result {
    lobby.then(|lobby| steps::pick_game(lobby.console(), &CATALOGUE[LISTED_GAMES..]), ways::game)
}
