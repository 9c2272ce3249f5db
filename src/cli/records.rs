//! The flags of `players`, `export` and `import`. Their doc comments are their help.

use std::path::PathBuf;

use clap::{Args, Subcommand, ValueEnum};

use super::Who;
use crate::name::Name;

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
    /// Rename a player. If the new name is taken, merge the two, after asking
    Rename {
        /// The name now
        old: Name,
        /// The name to have
        new: Name,
        /// Do not ask
        #[arg(long)]
        yes: bool,
    },
    /// Hand a visit that was played under the wrong name to its player
    Move {
        /// The name that was used
        from: Name,
        /// Who really played
        to: Name,
        /// Do not ask
        #[arg(long)]
        yes: bool,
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
    /// Take back the last merge, move or removal
    Undo,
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
number-guessing game, which needs --name. It only adds: nothing that is here is
renamed, replaced or removed, and importing twice changes nothing.")]
pub struct ImportArgs {
    /// The files, or - for stdin
    #[arg(required = true, value_name = "FILE")]
    pub files: Vec<PathBuf>,
    #[command(flatten)]
    pub who: Who,
}
