//! The flags of `scores` and `stats`. Their doc comments are their help.

use std::collections::BTreeSet;

use brain_games::engine::Leaderboard;
use brain_games::modes::{EXAMS, ExamFormat};
use brain_games::training::facts::Tables;
use brain_games::{CATALOGUE, Entry};
use clap::Args;
use clap::builder::StringValueParser;

use super::Who;
use super::games::{self, unknown};
use super::listed::listed;
use crate::name::Name;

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

fn board(name: &str) -> Result<Board, String> {
    let name = brain_games::find(name).map_or(name, |game| game.name());
    let exam = super::exam::named(name);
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
    match (leaderboard, brain_games::find(leaderboard.name)) {
        (_, Some(game)) => Ok(StatsOf::Game(game)),
        (Leaderboard::SPRINT, _) => Ok(StatsOf::Sprint),
        (Leaderboard::EXAM, _) => Ok(StatsOf::Exam(exam)),
        _ => Err(format!("{name} has no stats of its own.")),
    }
}
