//! `brain-games`: the menu of games, and of each game's levels.

use std::collections::HashMap;

use brain_games::engine::Command;
use brain_games::modes::Course;
use brain_games::{CATALOGUE, Entry, Rng, Settings};

use super::{daily, game, scores, sprint, stats, train};
use crate::cli::{DailyArgs, PlayArgs, ScoresArgs, StatsArgs, TrainArgs};
use crate::exit::{Exit, Result};
use crate::ui::console::{Console, Menu, style};
use crate::ui::{Visit, layout};

const LONGEST_EXAMPLE: usize = 19;

enum Choice {
    Game(Entry),
    Sprint,
    Train,
    Daily,
    Scores,
    Stats,
    Quit,
}

enum LevelChoice {
    Level(Settings),
    Custom,
    Rules,
    Back,
}

pub fn run(visit: &mut Visit, args: &PlayArgs) -> Result {
    visit.greet()?;
    let menu = main_menu();
    // A game that is chosen again goes on with its plan, and so deals new questions.
    let mut plans = HashMap::new();
    loop {
        match *visit.console.choose(&menu)? {
            Choice::Game(game) => {
                let Some(settings) = choose_level(&mut visit.console, game)? else { continue };
                visit.show_rules(game.description())?;
                let key = (game.name(), settings.level(), settings.flags());
                let fresh = game::plan(settings, args, visit.players.len())?;
                game::play_until_done(visit, plans.entry(key).or_insert(fresh))?;
            }
            Choice::Sprint => {
                sprint::run(visit, &Course::new(Vec::new(), args.time), args.seed.seed)?;
                back_to_menu(visit)?;
            }
            Choice::Train => {
                let mut train = TrainArgs::default();
                (train.rounds, train.seed) = (args.rounds, args.seed);
                train::run(visit, &train)?;
                back_to_menu(visit)?;
            }
            Choice::Daily => {
                let mut daily = DailyArgs::default();
                daily.review = args.review;
                daily::run(visit, &daily)?;
                back_to_menu(visit)?;
            }
            Choice::Scores => show_records(visit, |visit| {
                scores::run(&mut visit.console, &ScoresArgs::default())
            })?,
            Choice::Stats => show_records(visit, |visit| {
                let (console, args) = (&mut visit.console, StatsArgs::default());
                visit.players.iter().try_for_each(|name| stats::run(console, Some(name), &args))
            })?,
            Choice::Quit => return Ok(()),
        }
    }
}

/// Records that cannot be read are no reason to leave the menu.
fn show_records(visit: &mut Visit, show: impl FnOnce(&mut Visit) -> Result) -> Result {
    if !visit.is_saving() {
        return visit.console.say("The records are not in use just now.");
    }
    match show(visit) {
        Err(Exit::Fault(why)) => visit.console.warn(&why),
        shown => shown?,
    }
    back_to_menu(visit)
}

/// The menu is tall enough to push what came before it off the screen.
fn back_to_menu(visit: &mut Visit) -> Result {
    visit.console.pause("Press a key for the menu.")
}

fn main_menu() -> Menu<Choice> {
    let mut menu = Menu::new("Your choice:", None);
    for (index, &game) in CATALOGUE.iter().enumerate() {
        let about = game.description();
        menu.add(index + 1, about.name, about.summary, Choice::Game(game)).also(about.aliases);
    }
    menu.add('s', "sprint", "race the clock", Choice::Sprint);
    menu.add('t', "train", "adapts to you", Choice::Train);
    menu.add('d', "daily", "today's challenge", Choice::Daily);
    menu.add('r', "scores", "the records", Choice::Scores);
    menu.add('i', "stats", "your progress", Choice::Stats);
    menu.add(0, "quit", "", Choice::Quit);
    menu
}

fn choose_level(console: &mut Console, game: Entry) -> Result<Option<Settings>> {
    let menu = level_menu(game);
    loop {
        match console.choose(&menu)? {
            LevelChoice::Level(settings) => return Ok(Some(settings.clone())),
            LevelChoice::Custom => return ask_custom_level(console, game).map(Some),
            LevelChoice::Rules => {
                let legend = game.settings().deal(&mut Rng::new(0)).legend();
                console.say(game.description().rules)?;
                console.say_all(legend.iter().map(|line| style::pegs(game.description(), line)))?;
            }
            LevelChoice::Back => return Ok(None),
        }
    }
}

fn level_menu(game: Entry) -> Menu<LevelChoice> {
    let about = game.description();
    let mut menu = Menu::new("Level:", Some(about.usual_level() - 1));
    for (level, settings) in about.levels.iter().zip(game.levels()) {
        let number = settings.level();
        let name =
            level.alias.unwrap_or(if level.name == number.to_string() { "" } else { level.name });
        let words = match level.about {
            "" => format!("like {}", example(&settings)),
            words => words.to_owned(),
        };
        menu.add(number, name, words, LevelChoice::Level(settings));
    }
    if about.options.iter().any(|option| option.replaces_level) {
        menu.add(about.levels.len() + 1, "custom", "your own size", LevelChoice::Custom);
    }
    menu.add('r', "rules", "how to play", LevelChoice::Rules).also(Command::Help.spellings());
    menu.add(0, "back", "", LevelChoice::Back).also(Command::Quit.spellings());
    menu
}

/// A taste of the level, short enough for a narrow screen.
fn example(settings: &Settings) -> String {
    layout::shortened(&settings.deal(&mut Rng::new(settings.level() as u64)), LONGEST_EXAMPLE)
}

fn ask_custom_level(console: &mut Console, game: Entry) -> Result<Settings> {
    loop {
        let mut replies = Vec::new();
        for option in game.description().options.iter().filter(|option| option.replaces_level) {
            let prompt = format!("{} ({}):", option.help, option.valid_values());
            replies.push((
                option.name,
                console.ask(&prompt, None, |reply| option.read(reply).map(|_| reply.to_owned()))?,
            ));
        }
        match game
            .settings()
            .with_options(replies.iter().map(|(name, reply)| (*name, reply.as_str())))
        {
            Ok(settings) => return Ok(settings),
            Err(reason) => console.refuse(reason)?,
        }
    }
}
