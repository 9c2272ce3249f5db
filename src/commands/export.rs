//! `brain-games export`: all the records, to stdout.

use std::io;

use clap::{Args, ValueEnum};

use crate::exit::Result;
use crate::store::export;

#[derive(Args)]
#[command(after_help = "\
json holds everything and can be imported. csv has a row for each round, and
excel is that CSV as a spreadsheet needs it.

Examples:
  brain-games export > backup.json
  brain-games export --format excel > rounds.csv")]
pub struct ExportArgs {
    /// json (the default), csv or excel
    #[arg(long, value_enum, default_value = "json", hide_default_value = true)]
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

pub fn run(args: &ExportArgs) -> Result {
    let format = match args.format {
        Format::Json => export::json,
        Format::Csv => export::csv,
        Format::Excel => export::excel,
    };
    Ok(export::write(format, &mut io::stdout().lock())?)
}
