//! The flags of the ways to train. Their doc comments are their help.

use std::time::Duration;

use brain_games::Entry;
use brain_games::training::STAPLES;
use brain_games::training::facts::Tables;
use clap::builder::TypedValueParser;
use clap::{Args, value_parser};
use jiff::civil::Date;

use super::args::{rounds, seconds};
use super::games::{level_names, quiz, quiz_flags, quiz_names};
use super::listed::listed;
use super::{GameFlags, Review, Seed, Who};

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
    #[arg(value_name = "GAME", value_parser = listed(quiz, quiz_names()))]
    pub games: Vec<Entry>,
    #[command(flatten)]
    pub flags: GameFlags,
    #[command(flatten)]
    who: Who,
    /// The time for the whole sprint [default: 120]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub time: Option<Duration>,
    #[command(flatten)]
    pub seed: Seed,
}

#[derive(Args, Default)]
#[command(after_help = "\
It finds the level at which you get about three in four right, and brings back what you missed.

Examples:
  brain-games train
  brain-games train --tables 2-12
  brain-games train calc gcd --rounds 40")]
pub struct TrainArgs {
    /// Quizzes to train [default: balance, calc, even, gcd, prime, progression, and any other that you have played]
    #[arg(value_name = "GAME", value_parser = listed(quiz, quiz_names()))]
    pub games: Vec<Entry>,
    /// Learn times tables fact by fact, such as 7,8 or 2-12
    #[arg(long, value_name = "LIST", conflicts_with = "level")]
    pub tables: Option<Tables>,
    #[command(flatten)]
    who: Who,
    /// Where to start: 1 to 10, easy, medium or hard [default: your level, or 1]
    #[arg(long, value_name = "LEVEL", value_parser = quiz_level())]
    pub level: Option<usize>,
    /// How many questions [default: 20]
    #[arg(long, value_name = "N", value_parser = rounds())]
    pub rounds: Option<u32>,
    #[command(flatten)]
    pub seed: Seed,
}

#[derive(Args, Default)]
#[command(after_help = "One scored try a day. If you leave, the next run goes on from there.")]
pub struct DailyArgs {
    /// Play a past day, outside the streak
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = date)]
    pub date: Option<Date>,
    #[command(flatten)]
    who: Who,
    #[command(flatten)]
    pub review: Review,
}

#[derive(Args)]
#[command(args = quiz_flags(), override_usage = "brain-games worksheet [OPTIONS] <GAME>...
       brain-games worksheet [OPTIONS] --misses [GAME]...")]
#[command(after_help = "Examples:
  brain-games worksheet calc --tables 7,8 --html > sheet.html
  brain-games worksheet gcd prime --level 3 --rounds 30
  brain-games worksheet --misses --name Mia")]
pub struct WorksheetArgs {
    /// Quizzes to share the sheet
    #[arg(value_name = "GAME", value_parser = listed(quiz, quiz_names()), required_unless_present = "misses")]
    pub games: Vec<Entry>,
    #[command(flatten)]
    pub flags: GameFlags,
    /// How many questions, also as --count
    #[arg(long = "rounds", alias = "count", value_name = "N", default_value = "20")]
    #[arg(value_parser = value_parser!(u16).range(1..=1000))]
    pub count: u16,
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

fn date(text: &str) -> Result<Date, &'static str> {
    // jiff also reads other forms, and would drop a time of day without a word.
    let date = text.parse::<Date>().ok().filter(|date| date.to_string() == text && date.year() > 0);
    date.ok_or("There is no such date. Write it as 2026-01-19.")
}

/// The quizzes name their levels alike, so any of them can read one.
fn quiz_level() -> impl TypedValueParser<Value = usize> {
    let quiz = STAPLES[0];
    let read = move |name: &str| quiz.settings().with_level(name).map(|chosen| chosen.level());
    listed(read, level_names(quiz.description()))
}
