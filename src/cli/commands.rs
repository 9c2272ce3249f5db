//! The commands other than the games. Their doc comments are their help.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::PathBuf;

use brain_games::mastermind::{Mastermind, Solvable, Strategy};
use brain_games::modes::{EXAMS, ExamFormat, Leaderboard};
use brain_games::{CATALOGUE, Entry, Game};
use clap::builder::StringValueParser;
use clap::{Args, Subcommand, ValueEnum};
use clap_complete::Shell;

use super::games::{self, unknown};
use super::listed::listed;
use super::{DailyArgs, GameFlags, SprintArgs, TrainArgs, Who, WorksheetArgs};
use crate::app::tables::Tables;
use crate::exit::Exit;
use crate::name::Name;

#[derive(Subcommand)]
pub enum Command {
    /// As many right answers as you can in two minutes
    Sprint(SprintArgs),
    /// Questions that adapt to you
    Train(TrainArgs),
    /// Today's challenge, the same for everyone
    Daily(DailyArgs),
    /// Sit the tables check, the traders' 80 in 8, or your own test
    Exam(super::ExamArgs),
    /// Questions to print, with an answer key
    Worksheet(WorksheetArgs),
    /// Work out a question that you bring
    Explain(ExplainArgs),
    /// Let the program break your code, in mastermind or bulls
    Solve(SolveArgs),
    /// The score boards
    Scores(ScoresArgs),
    /// A player's progress, weak skills and misses
    Stats(StatsArgs),
    /// List the players, or rename or remove one
    Players(PlayersArgs),
    /// Write out all records, as a backup or for a spreadsheet
    Export(ExportArgs),
    /// Add records from an export or from another computer
    Import(ImportArgs),
    /// Rebuild damaged records from all that can be read
    #[command(after_help = "The damaged file is kept. Sound records are left as they are.")]
    Repair,
    /// Write a script that completes commands in your shell
    #[command(after_help = "Example:\n  source <(brain-games completions bash)")]
    Completions {
        /// bash, zsh, fish, elvish or powershell
        shell: Shell,
    },
    /// Write the manual page
    #[command(after_help = "Example:\n  brain-games man | man -l -")]
    Man,
}

impl Command {
    pub fn changes_records(&self) -> bool {
        matches!(
            self,
            Self::Import(_) | Self::Repair | Self::Players(PlayersArgs { action: Some(_), .. })
        )
    }
}

#[derive(Args)]
#[command(after_help = "Examples:
  brain-games explain calc \"47 * 19\"
  brain-games explain calc \"1 1/2 - 3/4\"
  brain-games explain calc \"what is 15% of (2.5 + 3^2)\"
  brain-games explain calc \"7 * ? = 56\"
  brain-games explain gcd 8 24
  brain-games explain progression 7,79,..,223
  brain-games explain mastermind rgby rrgg   (the secret, then the guess)")]
pub struct ExplainArgs {
    /// A quiz, mastermind or bulls
    #[arg(value_parser = listed(explained, CATALOGUE.iter().map(|game| game.name())))]
    pub game: Entry,
    /// The question; put it in quotes if it has a *, a ?, a $ or brackets
    #[arg(required = true)]
    pub question: Vec<String>,
}

impl ExplainArgs {
    /// Puts a space before each word of a question such as `-3^2`, so that it is no flag to clap.
    ///
    /// clap's `allow_hyphen_values` would also take every flag after the question as part of it.
    pub(super) fn shield_minus_signs(arguments: &mut [OsString]) {
        let is_flag = |word: &str| match word.strip_prefix("--") {
            Some(name) => name.chars().next().is_none_or(|first| first.is_ascii_alphabetic()),
            None => word[1..].chars().all(|letter| letter.is_ascii_alphabetic()),
        };
        for argument in arguments.iter_mut().skip_while(|argument| *argument != "explain") {
            if let Some(word) =
                argument.to_str().filter(|word| word.starts_with('-') && !is_flag(word))
            {
                *argument = format!(" {word}").into();
            }
        }
    }
}

#[derive(Args)]
#[command(args = size_flags(), after_help = "Examples:
  brain-games solve --level classic
  brain-games solve --level classic rrgg=1,1 rbyy=0,2
  brain-games solve bulls 1234=1,2
  brain-games solve --all --strategy knuth")]
pub struct SolveArgs {
    /// mastermind (the default) or bulls
    #[arg(value_parser = listed(StringValueParser::new(), solvable_names()))]
    game: Option<String>,
    /// Each as GUESS=EXACT,MISPLACED; with none, you are asked
    clues: Vec<String>,
    #[command(flatten)]
    pub size: GameFlags,
    /// Play every secret and count the guesses
    #[arg(long)]
    pub all: bool,
    /// With --all: best or knuth [default: best]
    #[arg(long, requires = "all", value_parser = listed(strategy, STRATEGIES.map(|(name, _)| name)))]
    pub strategy: Option<Strategy>,
    /// With --all: open with this guess
    #[arg(long, value_name = "CODE", requires = "all")]
    pub first: Option<String>,
    /// With --all: print JSON
    #[arg(long, requires = "all")]
    pub json: bool,
}

impl SolveArgs {
    /// clap gives the first word to `game`, though it is a clue unless it names one.
    pub fn game_and_clues(&self) -> Result<(Solvable, Vec<&str>), Exit> {
        let named = self.game.as_deref().and_then(brain_games::find);
        let solvable = named.map_or(Ok(Solvable::ALL[0]), |game| {
            Solvable::of(game).ok_or_else(|| Exit::Usage(unknown(game.name(), solvable_names())))
        })?;
        let first_clue = self.game.iter().filter(|_| named.is_none());
        let clues = Vec::from_iter(first_clue.chain(&self.clues).map(String::as_str));
        if self.all && !clues.is_empty() {
            return Err(Exit::Usage(
                "Clues cannot be used with --all, which plays every secret.".into(),
            ));
        }
        let game = solvable.game;
        match self.size.options.iter().find(|(flag, _)| !games::takes(game, flag)) {
            Some((flag, _)) => {
                Err(Exit::Usage(format!("--{flag} cannot be used with {}.", game.name())))
            }
            None => Ok((solvable, clues)),
        }
    }
}

#[derive(Args, Default)]
pub struct ScoresArgs {
    /// A game, sprint, exam, tables or 80in8 [default: the leader of every board]
    #[arg(value_name = "GAME", value_parser = listed(board, board_names()))]
    pub board: Option<Board>,
    /// Only this level
    #[arg(long, value_parser = listed(StringValueParser::new(), every_level()))]
    pub level: Option<String>,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
}

#[derive(Args, Default)]
#[command(after_help = "Without a name, it shows whoever played last.")]
pub struct StatsArgs {
    /// A game, sprint, exam, tables or 80in8, with charts
    #[arg(value_name = "GAME", value_parser = listed(subject, board_names()))]
    pub subject: Option<StatsOf>,
    #[command(flatten)]
    who: Who,
    /// List the latest misses, with the right answers
    #[arg(long)]
    pub misses: bool,
    /// Draw the grid of times tables, such as 7,8 [default: 2-12]
    #[arg(long, value_name = "LIST", num_args = 0..=1, default_missing_value = "2-12")]
    #[arg(conflicts_with = "misses")]
    pub tables: Option<Tables>,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
}

/// A leaderboard, or the part of the exams' that is for one of them.
#[derive(Clone, Copy)]
pub struct Board {
    pub leaderboard: Leaderboard,
    pub exam: Option<&'static ExamFormat>,
}

/// What `stats` can be asked about.
#[derive(Clone, Copy)]
pub enum StatsOf {
    Game(Entry),
    Sprint,
    /// One named exam, or all exams.
    Exam(Option<&'static ExamFormat>),
}

#[derive(Args)]
pub struct PlayersArgs {
    #[command(subcommand)]
    pub action: Option<PlayersAction>,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
}

#[derive(Subcommand)]
pub enum PlayersAction {
    /// Rename a player, or merge them into one who has the new name
    Rename {
        /// The name now
        old: Name,
        /// The name to have
        new: Name,
    },
    /// Remove a player and all their records, after asking
    Remove {
        /// The player
        #[arg(id = "player", value_name = "NAME")]
        name: Name,
        /// Do not ask
        #[arg(long)]
        yes: bool,
    },
}

#[derive(Args)]
#[command(after_help = "\
json holds everything and can be imported. csv has a row for each round, and
excel is that CSV as a spreadsheet needs it.

Examples:
  brain-games export > backup.json
  brain-games export --format excel > rounds.csv")]
pub struct ExportArgs {
    /// json, csv or excel
    #[arg(long, value_enum, default_value = "json")]
    pub format: Format,
    /// The same as --format json
    #[arg(long, conflicts_with = "format")]
    json: bool,
}

#[derive(Clone, ValueEnum)]
pub enum Format {
    Json,
    Csv,
    Excel,
}

#[derive(Args)]
#[command(after_help = "\
It reads a JSON export, a records.db, or the scores.json of the stand-alone
number-guessing game, which needs --name. Nothing is overwritten, and importing
twice changes nothing.")]
pub struct ImportArgs {
    /// The file, or - for stdin
    pub file: PathBuf,
    #[command(flatten)]
    pub who: Who,
}

fn explained(name: &str) -> Result<Entry, String> {
    brain_games::find(name).ok_or_else(|| {
        if name.contains(|letter: char| letter.is_ascii_digit()) {
            "Name the game first, as in: brain-games explain calc \"47 * 19\"".to_owned()
        } else {
            unknown(name, CATALOGUE.iter().map(|game| game.name()))
        }
    })
}

fn solvable_names() -> [&'static str; Solvable::ALL.len()] {
    Solvable::ALL.map(|solvable| solvable.game.name())
}

/// The solver takes as many guesses as it needs.
fn size_flags() -> impl Iterator<Item = clap::Arg> {
    games::flags(Mastermind::description()).filter(|flag| flag.get_id() != "guesses")
}

fn board(name: &str) -> Result<Board, String> {
    let name = brain_games::find(name).map_or(name, |game| game.name());
    let exam = EXAMS.iter().find(|format| format.name.eq_ignore_ascii_case(name));
    let leaderboard = exam.map(|_| Leaderboard::EXAM).or_else(|| Leaderboard::named(name));
    Ok(Board { leaderboard: leaderboard.ok_or_else(|| unknown(name, board_names()))?, exam })
}

fn board_names() -> impl Iterator<Item = &'static str> {
    let exams = EXAMS.iter().map(|format| format.name);
    Leaderboard::all().map(|leaderboard| leaderboard.name).chain(exams)
}

fn every_level() -> BTreeSet<&'static str> {
    CATALOGUE.iter().flat_map(|game| games::level_names(game.description())).collect()
}

fn subject(name: &str) -> Result<StatsOf, String> {
    let Board { leaderboard, exam } =
        board(name).map_err(|unknown| match name.parse::<Name>() {
            Ok(player) => {
                format!(
                    "{unknown}\nFor a player, type: brain-games stats --name {}",
                    player.shell_word()
                )
            }
            Err(_) => unknown,
        })?;
    let mode = if leaderboard == Leaderboard::EXAM { StatsOf::Exam(exam) } else { StatsOf::Sprint };
    Ok(brain_games::find(leaderboard.name).map_or(mode, StatsOf::Game))
}

const STRATEGIES: [(&str, Strategy); 2] = [("best", Strategy::Best), ("knuth", Strategy::Knuth)];

fn strategy(name: &str) -> Result<Strategy, String> {
    let found = STRATEGIES.into_iter().find(|&(known, _)| known == name);
    found.map(|(_, strategy)| strategy).ok_or_else(|| unknown(name, STRATEGIES.map(|it| it.0)))
}
