//! The flags of `solve`. Their doc comments are their help.

use brain_games::Game;
use brain_games::mastermind::{Mastermind, Solvable, Strategy};
use brain_games::text::{list, quote, tr};
use clap::Args;
use clap::builder::StringValueParser;

use super::SOLVERS;
use crate::commands::flags::{self, GameFlags, listed, unknown};
use crate::exit::Exit;

const STRATEGIES: [(&str, Strategy); 2] = [("best", Strategy::Best), ("knuth", Strategy::Knuth)];

#[derive(Args)]
#[command(args = size_flags(), after_help = "Examples:
  brain-games solve --level classic
  brain-games solve --level classic rrgg=1,1 rbyy=0,2
  brain-games solve bulls 1234=1,2
  brain-games solve target 952 25 50 75 100 3 6
  brain-games solve four 4453
  brain-games solve --all --strategy knuth")]
pub struct SolveArgs {
    /// mastermind (the default), bulls, target, equation, sudoku or four
    #[arg(value_parser = listed(StringValueParser::new(), solvable_names()))]
    pub(super) game: Option<String>,
    /// Each as GUESS=EXACT,MISPLACED; with none, you are asked. For target: TARGET TILE TILE. For sudoku: GRID. For four: 4453, or -
    #[arg(value_name = "CLUES")]
    pub(super) clues: Vec<String>,
    #[command(flatten)]
    pub size: GameFlags,
    /// Play every secret and count the guesses
    #[arg(long)]
    pub all: bool,
    /// With --all: best or knuth [default: best]
    #[arg(long, value_name = "WORD", requires = "all", value_parser = listed(strategy, STRATEGIES.map(|(name, _)| name)))]
    pub strategy: Option<Strategy>,
    /// With --all: open with this guess
    #[arg(long, value_name = "CODE", requires = "all")]
    pub first: Option<String>,
    /// For sudoku: show each step and its reason
    #[arg(long, conflicts_with = "json")]
    pub steps: bool,
    /// For sudoku or four, or with --all: print JSON
    #[arg(long)]
    pub json: bool,
}

impl SolveArgs {
    /// clap gives the first word to `game`, though it is a clue unless it names one.
    pub fn game_and_clues(&self) -> Result<(Solvable, Vec<&str>), Exit> {
        let named = self.game.as_deref().and_then(brain_games::find);
        let solvable = named.map_or(Ok(Solvable::ALL[0]), |game| {
            Solvable::of(game).ok_or_else(|| Exit::Usage(unknown(game.name(), solvable_names())))
        })?;
        let first_clue = self.game.as_ref().filter(|_| named.is_none());
        if let Some(word) = first_clue.filter(|word| word.chars().all(char::is_alphabetic)) {
            return Err(Exit::Usage(tr!(
                "{word} is not a clue or a game. Write a clue such as rgby=1,1 or name {solvable_names}.",
                word = quote(word),
                solvable_names = list(solvable_names(), "or")
            )));
        }
        let clues = Vec::from_iter(first_clue.into_iter().chain(&self.clues).map(String::as_str));
        if self.all && !clues.is_empty() {
            return Err(Exit::Usage(tr!(
                "Clues cannot be used with --all, which plays every secret."
            )));
        }
        let game = solvable.game;
        match self.size.options.iter().find(|(flag, _)| !flags::takes(game, flag)) {
            Some((flag, _)) => Err(Exit::Usage(tr!(
                "--{flag} cannot be used with {name}.",
                flag,
                name = game.name()
            ))),
            None => Ok((solvable, clues)),
        }
    }
}

fn solvable_names() -> Vec<&'static str> {
    let codes = Solvable::ALL.map(|solvable| solvable.game);
    codes.into_iter().chain(SOLVERS.map(|(game, _)| game)).map(|game| game.name()).collect()
}

/// The solver takes as many guesses as it needs.
fn size_flags() -> impl Iterator<Item = clap::Arg> {
    flags::flags(Mastermind::description()).filter(|flag| flag.get_id() != "guesses")
}

fn strategy(name: &str) -> Result<Strategy, String> {
    let found = STRATEGIES.into_iter().find(|&(known, _)| known == name);
    found.map(|(_, strategy)| strategy).ok_or_else(|| unknown(name, STRATEGIES.map(|it| it.0)))
}
