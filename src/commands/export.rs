//! `brain-games export`: all the records, to stdout.

use std::io;

use crate::cli::{ExportArgs, Format};
use crate::exit::Result;
use crate::store::export;

pub fn run(args: &ExportArgs) -> Result {
    let format = match args.format {
        Format::Json => export::json,
        Format::Csv => export::csv,
        Format::Excel => export::excel,
    };
    Ok(export::write(format, &mut io::stdout().lock())?)
}
