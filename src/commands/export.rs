//! `brain-games export`: all the records, to stdout.

use std::io::{self, IsTerminal};

use clap::{Args, ValueEnum};

use crate::exit::Result;
use crate::language;
use crate::store::{Recorder, export};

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

pub fn run(recorder: &Recorder, args: &ExportArgs) -> Result {
    let format = match args.format {
        Format::Json => export::json,
        Format::Csv => export::csv,
        Format::Excel => {
            // Its stdout is a file, but it is for the spreadsheet of whoever is at the terminal.
            if io::stdin().is_terminal() && io::stderr().is_terminal() {
                language::follow_the_player(|| recorder.peek(|store| store.language(None)));
            }
            export::excel
        }
    };
    Ok(export::write(format, &mut io::stdout().lock())?)
}
