//! `brain-games sprint`: as many right answers as the time allows.

use std::time::Duration;

use brain_games::modes::Exam;
use brain_games::{CATALOGUE, Entry, standard_sprint};
use clap::Args;

use super::flags::{GameFlags, Seed, Together, each_once, listed, quiz_flags, seconds, unknown};
use crate::exit::Result;

#[derive(Args, Default)]
#[command(args = quiz_flags(), after_help = "\
With no game it is the standard sprint: (2-100) + (2-100), (2-12) * (2-100), and those reversed. \
Only that, for 120 seconds, has a board.

Examples:
  brain-games sprint
  brain-games sprint prime even --time 60
  brain-games sprint calc --tables 7,8")]
pub struct SprintArgs {
    /// Quizzes to take in turn
    #[arg(value_name = "GAME", value_parser = listed(raced, raced_names()))]
    pub games: Vec<Entry>,
    #[command(flatten)]
    pub flags: GameFlags,
    #[command(flatten)]
    who: Together,
    /// The time for the whole sprint [default: 120]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub time: Option<Duration>,
    #[command(flatten)]
    pub seed: Seed,
}

fn raced(name: &str) -> Result<Entry, String> {
    let game = brain_games::find(name).filter(|game| game.description().is_raced);
    game.ok_or_else(|| unknown(name, raced_names()))
}

fn raced_names() -> impl Iterator<Item = &'static str> {
    CATALOGUE.iter().filter(|game| game.description().is_raced).map(|game| game.name())
}

pub fn chosen(args: &SprintArgs) -> Result<Exam> {
    let games = match args.games[..] {
        [] if args.flags.is_empty() => Vec::new(),
        [] => args.flags.settings_of_all(&[standard_sprint().game()])?,
        _ => args.flags.settings_of_all(&each_once(&args.games))?,
    };
    Ok(Exam::sprint(games, args.time))
}
