//! Flags that several commands share, so that one idea has one flag everywhere.

mod games;
mod listed;

use std::time::Duration;

use brain_games::Refusal;
use brain_games::text::{Language, msg, tr};
use clap::Args;
use clap::builder::TypedValueParser;
use jiff::civil::Date;

use crate::name::Name;
pub use games::*;
pub use listed::listed;

pub const GENERAL: &str = msg!("General");
/// The words that stand for a value in the help.
const _: [&str; 9] = [
    msg!("GRID"),
    msg!("NAME"),
    msg!("OLD"),
    msg!("NEW"),
    msg!("FROM"),
    msg!("TO"),
    msg!("LIST"),
    msg!("WORD"),
    msg!("RANGES"),
];

#[derive(Args)]
#[command(about = None, long_about = None, next_help_heading = GENERAL)]
pub struct Everywhere {
    /// Leave the records alone: what you play is not kept
    #[arg(long, global = true, display_order = 100)]
    pub no_save: bool,
    /// Plain lines, for scripts and screen readers
    #[arg(long, global = true, display_order = 100)]
    pub plain: bool,
    /// The language, such as fr [env: BRAIN_GAMES_LANG]
    #[arg(long, global = true, display_order = 100, value_name = "CODE", value_parser = crate::language::read)]
    lang: Option<Language>,
}

/// `--name`, which is read together with the environment into the invocation.
#[derive(Args, Clone, Default)]
#[command(about = None, long_about = None)]
pub struct Who {
    /// The player [env: BRAIN_GAMES_NAME]
    #[arg(long)]
    name: Option<Name>,
}

impl Who {
    /// Whether `--name` itself was typed.
    pub fn is_typed(&self) -> bool {
        self.name.is_some()
    }
}

/// `--name` or `--players`, which are read into the invocation.
#[derive(Args, Clone, Default)]
#[command(about = None, long_about = None)]
pub struct Together {
    #[command(flatten)]
    who: Who,
    /// Take turns, 2 to 8 players: Ann,Bob
    #[arg(long, value_name = "NAMES", value_parser = players, conflicts_with = "name")]
    players: Option<Players>,
}

#[derive(Args, Clone, Copy, Default)]
#[command(about = None, long_about = None)]
pub struct Seed {
    /// Deal the same questions every time
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

#[derive(Args, Clone, Copy, Default)]
#[command(about = None, long_about = None)]
pub struct Review {
    /// Skip the review after each round
    #[arg(long)]
    pub no_review: bool,
}

#[derive(Args, Clone)]
#[command(about = None, long_about = None, next_help_heading = msg!("Ways to play"))]
pub struct PlayArgs {
    #[command(flatten)]
    who: Together,
    /// Go on after a miss, and try the misses again at the end
    #[arg(long, conflicts_with_all = ["time", "players"])]
    pub practice: bool,
    /// How many rounds [default: 3, or 10 with --practice]
    #[arg(long, value_name = "N", value_parser = rounds())]
    pub rounds: Option<u32>,
    /// The time for the whole game
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub time: Option<Duration>,
    #[command(flatten)]
    pub seed: Seed,
    #[command(flatten)]
    pub review: Review,
}

#[derive(Clone)]
pub struct Players(pub Vec<Name>);

pub fn rounds() -> impl TypedValueParser<Value = u32> {
    up_to(10_000)
}

pub fn up_to(most: u32) -> impl TypedValueParser<Value = u32> {
    move |text: &str| {
        let number = text.parse().ok().filter(|it| (1..=most).contains(it));
        number.ok_or_else(|| tr!("Give a whole number from 1 to {most}.", most))
    }
}

pub fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().filter(|seconds| (1..=86_400).contains(seconds));
    seconds
        .map(Duration::from_secs)
        .ok_or_else(|| tr!("Give a whole number of seconds from 1 to 86400."))
}

fn players(text: &str) -> Result<Players, Refusal> {
    if !(2..=8).contains(&text.split(',').count()) {
        return Err(Refusal::new(tr!("Give 2 to 8 names with commas between them.")));
    }
    any_players(text)
}

pub fn any_players(text: &str) -> Result<Players, Refusal> {
    let names: Vec<Name> = text.split(',').map(str::parse).collect::<Result<_, _>>()?;
    match (1..names.len()).find(|&at| names[..at].iter().any(|name| name.key() == names[at].key()))
    {
        Some(at) => Err(Refusal::new(tr!("{name} is named twice.", name = names[at]))),
        None => Ok(Players(names)),
    }
}

pub fn date(text: &str) -> Result<Date, String> {
    // jiff also reads other forms, and would drop a time of day without a word.
    let date = text.parse::<Date>().ok().filter(|date| date.to_string() == text && date.year() > 0);
    date.ok_or_else(|| tr!("There is no such date. Write year, month and day, as in 2026-01-19."))
}
