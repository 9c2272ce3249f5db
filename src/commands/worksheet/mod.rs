//! `brain-games worksheet`: questions on paper.

mod html;
mod task;
mod text;

use std::io::{self, Write};

use brain_games::text::{msg, named, tr};
use brain_games::{Description, Entry, Question, Rng, Settings, training};
use clap::Args;

use super::flags::{
    GameFlags, Seed, Who, listed, quiz, quiz_flags, quiz_names, quizzes_or_all, up_to,
};
use crate::console::Console;
use crate::exit::{Exit, Result};
use crate::name::Name;
use crate::random;
use crate::store::{self, Store};
use task::{Task, with_minus};

/// The games that are no quizzes, and yet can be done on paper.
const ALSO_PRINTED: [&str; 1] = ["cages"];
const TITLE: &str = msg!("Brain Games worksheet");
/// How far back `--misses` looks for different questions.
const MISSES_SEARCHED: usize = 5000;

#[derive(Args)]
#[command(args = quiz_flags(), override_usage = tr!("brain-games worksheet [OPTIONS] <GAME>...
       brain-games worksheet [OPTIONS] --misses [GAME]..."))]
#[command(after_help = "Examples:
  brain-games worksheet calc --tables 7,8 --html > sheet.html
  brain-games worksheet gcd prime --level 3 --rounds 30
  brain-games worksheet --misses --name Mia")]
pub struct WorksheetArgs {
    /// Quizzes to share the sheet, or cages
    #[arg(value_name = "GAME", value_parser = listed(printable, quiz_names().chain(ALSO_PRINTED)), required_unless_present = "misses")]
    pub games: Vec<Entry>,
    #[command(flatten)]
    pub flags: GameFlags,
    /// How many questions, also as --count [default: 20]
    #[arg(
        long = "rounds",
        alias = "count",
        value_name = "N",
        default_value = "20",
        hide_default_value = true
    )]
    #[arg(value_parser = up_to(1000))]
    pub count: u32,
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

fn printable(name: &str) -> Result<Entry, String> {
    let puzzle = brain_games::find(name).filter(|game| ALSO_PRINTED.contains(&game.name()));
    puzzle.map_or_else(|| quiz(name), Ok)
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

    fn answers(&self) -> impl Iterator<Item = (usize, String)> {
        let questions = self.sections.iter().flat_map(|section| &section.questions);
        questions.map(|(number, question)| {
            (*number, with_minus(question.description().shown(&question.solution())))
        })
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
        let named =
            args.games.iter().enumerate().filter(|(at, it)| !args.games[..*at].contains(it));
        let games = args.flags.settings_of_all(&Vec::from_iter(named.map(|(_, game)| *game)))?;
        dealt(name, &games, args.count, args.seed)?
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
    missed(&store, &player, &quizzes_or_all(&args.games), args.count)?.ok_or_else(|| {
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
