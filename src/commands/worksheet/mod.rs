//! `brain-games worksheet`: questions on paper.

mod html;
mod task;
mod text;

use std::io::{self, Write};

use brain_games::coach::Goal;
use brain_games::text::{msg, named, tr};
use brain_games::{
    CATALOGUE, Command, Description, Entry, Question, Rng, SCHOOL, Settings, training,
};
use clap::Args;

use super::flags::{
    GameFlags, Seed, Who, each_once, listed, quiz_flags, quiz_names, quizzes_or_all, unknown, up_to,
};
use crate::console::Console;
use crate::exit::{Exit, Result};
use crate::name::Name;
use crate::random;
use crate::store::{self, Store};
use task::{Key, Task};

const QUESTIONS: u32 = 20;
/// As many grids as fill a page.
const GRIDS: u32 = 6;
const TITLE: &str = msg!("Brain Games worksheet");
/// How far back `--misses` looks for different questions.
const MISSES_SEARCHED: usize = 5000;

#[derive(Args)]
#[command(args = quiz_flags())]
#[command(after_help = "Examples:
  brain-games worksheet calc --tables 7,8 --html > sheet.html
  brain-games worksheet gcd prime --level 3 --rounds 30
  brain-games worksheet --misses --name Mia")]
pub struct WorksheetArgs {
    /// Quizzes to share the sheet, or a grid [default: your school year]
    #[arg(value_name = "GAME", value_parser = listed(printable, printable_names()))]
    pub games: Vec<Entry>,
    #[command(flatten)]
    pub flags: GameFlags,
    /// How many questions, also as --count [default: 20, or 6 grids]
    #[arg(long = "rounds", alias = "count", value_name = "N", value_parser = up_to(1000))]
    pub count: Option<u32>,
    #[command(flatten)]
    pub seed: Seed,
    /// Make it from the player's latest misses
    #[arg(long)]
    pub misses: bool,
    #[command(flatten)]
    who: Who,
    /// Set sums out in columns, with room to work
    #[arg(long)]
    pub columns: bool,
    /// Leave out the answer key
    #[arg(long)]
    pub no_key: bool,
    /// Write a web page to print
    #[arg(long)]
    pub html: bool,
}

/// The logic grids are the games that can start again from an empty sheet.
fn is_a_grid(game: &Entry) -> bool {
    game.description().commands.contains(&Command::Restart)
}

fn printable_names() -> impl Iterator<Item = &'static str> {
    quiz_names().chain(CATALOGUE.iter().copied().filter(is_a_grid).map(Entry::name))
}

fn printable(name: &str) -> Result<Entry, String> {
    let game = brain_games::find(name).filter(|game| printable_names().any(|it| it == game.name()));
    game.ok_or_else(|| unknown(name, printable_names()))
}

struct Sheet {
    name: Option<Name>,
    sections: Vec<Section>,
    /// Where the questions came from, for the foot of the last page.
    source: String,
    /// Whether sums are set out for working by hand.
    in_columns: bool,
    has_key: bool,
}

/// One game's questions, each with its number on the sheet.
struct Section {
    game: &'static Description,
    questions: Vec<(usize, Question)>,
}

impl Sheet {
    /// `questions` has those of each game together.
    fn new(name: Option<Name>, questions: Vec<Question>, source: String) -> Self {
        let numbered = Vec::from_iter((1..).zip(questions));
        let sections = numbered
            .chunk_by(|(_, a), (_, b)| a.settings().game() == b.settings().game())
            .map(|same| Section { game: same[0].1.description(), questions: same.to_vec() });
        Self { name, sections: sections.collect(), source, in_columns: false, has_key: true }
    }

    fn answers(&self) -> impl Iterator<Item = (usize, Key)> {
        let questions = self.sections.iter().flat_map(|section| &section.questions);
        questions.map(|(number, question)| (*number, Key::of(question)))
    }

    fn has_written_sums(&self) -> bool {
        let mut tasks = self.sections.iter().flat_map(|section| section.tasks(self.in_columns));
        tasks.any(|(_, task)| matches!(task, Task::Written { .. }))
    }
}

impl Section {
    fn tasks(&self, in_columns: bool) -> Vec<(usize, Task)> {
        let task =
            |(number, question): &(usize, Question)| (*number, Task::of(question, in_columns));
        self.questions.iter().map(task).collect()
    }
}

pub fn run(console: &Console, name: Option<&Name>, args: &WorksheetArgs) -> Result {
    let sheet = if args.misses {
        from_misses(console, name, args)?
    } else {
        let is_of_grids = !args.games.is_empty() && args.games.iter().all(is_a_grid);
        let count = args.count.unwrap_or(if is_of_grids { GRIDS } else { QUESTIONS });
        from_games(console, name, args, count)?
    };
    let sheet = Sheet { in_columns: args.columns, has_key: !args.no_key, ..sheet };
    if sheet.in_columns && !sheet.has_written_sums() {
        console.warn(&tr!(
            "--columns changed nothing. It sets out sums of two whole numbers or decimals that \
 stay at zero or above, and this sheet has none."
        ));
    }
    let page = if args.html { html::page(&sheet) } else { text::page(&sheet) };
    Ok(writeln!(io::stdout(), "{page}")?)
}

/// A pupil's sheet keeps to their year, unless a level, an option or a seed says what to deal.
fn from_games(
    console: &Console,
    name: Option<&Name>,
    args: &WorksheetArgs,
    count: u32,
) -> Result<Sheet> {
    let is_left_open = args.flags.is_empty() && args.seed.seed.is_none();
    let mut pupil = None;
    if args.games.is_empty() || name.is_some() && is_left_open {
        let store = Store::open()?;
        if let Some(player) = super::whose(console, &store, name)? {
            let goal = store.aim(&player)?.goal;
            pupil = goal.school_year().map(|_| (player, goal));
        }
    }
    let games = if args.games.is_empty() { vec![SCHOOL] } else { each_once(&args.games) };
    match pupil {
        Some((player, goal)) if is_left_open => of_a_year(console, player, goal, &games, count),
        Some((player, goal)) if args.flags.is_empty() => {
            dealt(Some(&player), &Vec::from_iter(goal.level_of(SCHOOL)), count, args.seed)
        }
        None if args.games.is_empty() && args.flags.is_empty() => {
            Err(Exit::Usage(tr!("Name a GAME, such as calc, or a player who has a school year.")))
        }
        _ => dealt(name, &args.flags.settings_of_all(&games)?, count, args.seed),
    }
}

fn of_a_year(
    console: &Console,
    player: Name,
    goal: Goal,
    games: &[Entry],
    count: u32,
) -> Result<Sheet> {
    let (mut rng, mut questions) = (Rng::new(random::number()?), Vec::new());
    let year = named(&goal.to_string());
    for (at, &game) in games.iter().enumerate() {
        let share = (count as usize + games.len() - 1 - at) / games.len();
        let is_quiz = game.description().is_drilled && share > 0;
        let kept = is_quiz.then(|| goal.sheet(game, share, &mut rng));
        if matches!(kept, Some(None)) {
            console.warn(&tr!(
                "{game} has nothing for {year}, so it is at its first level.",
                game = game.name(),
                year
            ));
        }
        let level = goal.level_of(game).unwrap_or(game.settings());
        questions
            .extend(kept.flatten().unwrap_or_else(|| training::sheet(&level, share, &mut rng)));
    }
    Ok(Sheet::new(Some(player), questions, tr!("Made for {year}.", year)))
}

/// A web page to print, with `count` questions of `game` and a blank for the name.
pub fn web_page(game: Settings, count: u32, seed: Seed) -> Result<String> {
    dealt(None, &[game], count, seed).map(|sheet| html::page(&sheet))
}

fn dealt(name: Option<&Name>, games: &[Settings], count: u32, seed: Seed) -> Result<Sheet> {
    // A short seed is easy to type again.
    let seed = seed.seed.map_or_else(|| random::number().map(|seed| seed % 1_000_000), Ok)?;
    let questions = training::sheets(games, count as usize, &mut Rng::new(seed)).concat();
    Ok(Sheet::new(
        name.cloned(),
        questions,
        tr!("To make this sheet again, add --seed {seed}", seed),
    ))
}

fn from_misses(console: &Console, name: Option<&Name>, args: &WorksheetArgs) -> Result<Sheet> {
    if !args.flags.is_empty() {
        return Err(Exit::Usage(tr!(
            "--misses asks the questions as they were, so it takes no level or game option."
        )));
    }
    let store = Store::open()?;
    let player = super::whose(console, &store, name)?;
    let Some(player) = player else {
        return Err(Exit::Fault(tr!("There are no misses to make a sheet from.")));
    };
    let goal = store.aim(&player)?.goal;
    missed(&store, &player, &quizzes_or_all(&args.games), args.count.unwrap_or(QUESTIONS))?.ok_or_else(|| {
        Exit::Fault(match goal.is_none() {
            true => tr!("There are no misses by {player} to make a sheet from.", player),
            false => tr!(
                "There are no misses by {player}, within the goal {goal}, to make a sheet from.",
                player,
                goal = named(&goal.to_string())
            ),
        })
    })
}

/// A web page to print, with up to `count` of the latest misses of `player`, if there are any.
pub fn web_page_of_misses(
    store: &Store,
    player: &Name,
    count: u32,
) -> store::Result<Option<String>> {
    Ok(missed(store, player, &quizzes_or_all(&[]), count)?.as_ref().map(html::page))
}

fn missed(
    store: &Store,
    player: &Name,
    games: &[Entry],
    count: u32,
) -> store::Result<Option<Sheet>> {
    let mut questions = store.missed_questions(player, games, MISSES_SEARCHED)?;
    let goal = store.aim(player)?.goal;
    questions.retain(|question| goal.allows(question));
    questions.truncate(count as usize);
    questions
        .sort_by_key(|question| games.iter().position(|&game| game == question.settings().game()));
    let source = tr!("Made from the latest misses.");
    Ok((!questions.is_empty()).then(|| Sheet::new(Some(player.clone()), questions, source)))
}
