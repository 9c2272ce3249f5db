//! Flags made from what each game says about itself.

use brain_games::text::{capitalised, join, list, quote, tr, translated};
use brain_games::{CATALOGUE, Description, Entry, GameOption, Level, Ranking, Settings, Takes};
use clap::builder::StringValueParser;
use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches};

use super::PlayArgs;
use super::listed::listed;
use crate::exit::{Exit, Result};

pub fn subcommand(game: Entry) -> Command {
    let game = game.description();
    let about = capitalised(&translated(game.summary));
    let described = game.levels.iter().filter(|level| !level.about.is_empty());
    let row = |level: &Level| {
        let names = join([level.name].into_iter().chain(level.alias), ", ");
        format!("\n  {names:17}{}", translated(level.about))
    };
    let levels = join(described.map(row), "");
    let levels = if levels.is_empty() { levels } else { format!("\n\n{}{levels}", tr!("Levels:")) };
    let aliases = match game.aliases {
        [] => String::new(),
        aliases => format!("\n\n{}", tr!("Also called {aliases}.", aliases = list(aliases, "or"))),
    };
    PlayArgs::augment_args(Command::new(game.name).args(flags(game)))
        .aliases(game.aliases)
        .about(about)
        .after_help(translated(game.rules) + &levels + &aliases)
        .mut_arg("no_review", |flag| {
            flag.hide(game.secret.is_none() && game.ranking != Ranking::FewestMoves)
        })
        .mut_arg("rounds", |flag| match game.rounds {
            3 => flag,
            rounds => flag.help(tr!("How many rounds [default: {rounds}]", rounds)),
        })
}

/// `--level` and the game's own options.
pub fn flags(game: &Description) -> impl Iterator<Item = Arg> {
    let default = &game.levels[game.usual_level() - 1];
    let last_numbered = game.levels.iter().rfind(|level| level.word() != Some(level.name));
    let range = last_numbered.map(|last| tr!("{low} to {high}", low = 1, high = last.name));
    let names = range.as_deref().into_iter().chain(game.levels.iter().filter_map(|it| it.word()));
    let help = tr!(
        "{levels} [default: {usual}]",
        levels = list(names, "or"),
        usual = default.word().unwrap_or(default.name)
    );
    let level = Arg::new("level").long("level").value_name("LEVEL").help(help);
    let level = level.value_parser(listed(StringValueParser::new(), level_names(game)));
    [level].into_iter().chain(game.options.iter().map(flag))
}

pub fn level_names(game: &Description) -> impl Iterator<Item = &'static str> {
    let aliases = game.levels.iter().filter_map(|level| level.alias);
    game.levels.iter().map(|level| level.name).chain(aliases)
}

/// `--level` and the options of every quiz, for a command that mixes quizzes.
pub fn quiz_flags() -> Vec<Arg> {
    let mut all: Vec<Arg> = Vec::new();
    for game in quizzes() {
        for flag in flags(game.description()) {
            if all.iter().all(|known| known.get_id() != flag.get_id()) {
                let is_its_own = takes(game, flag.get_id().as_str());
                let heading = tr!("For {name}", name = game.name());
                all.push(if is_its_own { flag.help_heading(heading) } else { flag });
            }
        }
    }
    all
}

fn flag(option: &GameOption) -> Arg {
    let flag = Arg::new(option.name).long(option.name).aliases(option.aliases);
    let (value_name, words) = match option.takes {
        // Its value is the empty text, so that every option is read in the same way.
        Takes::Nothing => {
            return flag
                .action(ArgAction::Set)
                .num_args(0)
                .default_missing_value("")
                .help(translated(option.help));
        }
        Takes::Number(..) => ("N", None),
        Takes::Word(words) => ("WORD", Some(words)),
        Takes::Words(words) => ("LIST", Some(words)),
        Takes::Grid => ("GRID", None),
        Takes::Ranges(..) => ("RANGES", None),
        _ => ("LIST", None),
    };
    let parser = words.map(|words| listed(StringValueParser::new(), words.iter().copied()));
    let flag = parser.into_iter().fold(flag, Arg::value_parser);
    flag.value_name(value_name).allow_hyphen_values(option.takes == Takes::Grid).help(format!(
        "{} ({})",
        translated(option.help),
        option.valid_values()
    ))
}

pub fn unknown<'a>(name: &str, valid: impl IntoIterator<Item = &'a str>) -> String {
    tr!("{name} is not one of {valid}.", name = quote(name), valid = list(valid, "or"))
}

pub fn quiz(name: &str) -> Result<Entry, String> {
    let quiz = brain_games::find(name).filter(|game| game.description().is_drilled);
    quiz.ok_or_else(|| unknown(name, quiz_names()))
}

pub fn quiz_names() -> impl Iterator<Item = &'static str> {
    quizzes().map(Entry::name)
}

fn quizzes() -> impl Iterator<Item = Entry> {
    CATALOGUE.iter().copied().filter(|game| game.description().is_drilled)
}

/// The quizzes that were `named`, each once and in their order, or all if none was.
pub fn quizzes_or_all(named: &[Entry]) -> Vec<Entry> {
    if named.is_empty() { quizzes().collect() } else { each_once(named) }
}

/// `games` in their order, without those that are named again.
pub fn each_once(games: &[Entry]) -> Vec<Entry> {
    let is_first = |(at, game): &(usize, &Entry)| !games[..*at].contains(game);
    games.iter().enumerate().filter(is_first).map(|(_, game)| *game).collect()
}

/// The level and the games' own options, as they were typed.
#[derive(Clone, Default)]
pub struct GameFlags {
    pub level: Option<String>,
    pub options: Vec<(&'static str, String)>,
}

impl GameFlags {
    pub fn is_empty(&self) -> bool {
        self.level.is_none() && self.options.is_empty()
    }

    /// The settings of each of `games`. Every option must be of use to one of them.
    pub fn settings_of_all(&self, games: &[Entry]) -> Result<Vec<Settings>> {
        match self.options.iter().find(|(name, _)| !games.iter().any(|&game| takes(game, name))) {
            None => games.iter().map(|&game| self.settings(game)).collect(),
            Some((name, _)) => {
                let owners = quizzes().filter(|&game| takes(game, name)).map(Entry::name);
                Err(Exit::Usage(tr!(
                    "--{name} is only for {owners}.",
                    name,
                    owners = list(owners, "and")
                )))
            }
        }
    }

    /// `game` at this level, with those of the options that it has.
    pub fn settings(&self, game: Entry) -> Result<Settings> {
        let settings = self
            .level
            .as_ref()
            .map_or(Ok(game.settings()), |level| game.settings().with_level(level))?;
        let options = self.options.iter().filter(|(name, _)| takes(game, name));
        Ok(settings.with_options(options.map(|(name, value)| (*name, value.as_str())))?)
    }
}

pub fn takes(game: Entry, option: &str) -> bool {
    game.description().options.iter().any(|declared| declared.name == option)
}

impl FromArgMatches for GameFlags {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let given = |name: &str| matches.try_get_one::<String>(name).ok().flatten().cloned();
        let options = CATALOGUE.iter().flat_map(|game| game.description().options);
        Ok(Self {
            level: given("level"),
            options: options
                .filter_map(|option| Some((option.name, given(option.name)?)))
                .collect(),
        })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|flags| *self = flags)
    }
}

/// Which flags these are depends on the command, so they are added where that is declared.
impl Args for GameFlags {
    fn augment_args(command: Command) -> Command {
        command
    }

    fn augment_args_for_update(command: Command) -> Command {
        command
    }
}
