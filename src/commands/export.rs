//! `brain-games export`: all the records, to stdout.

use std::io::{self, BufWriter, Write};

use crate::cli::{ExportArgs, Format};
use crate::exit::Result;
use crate::store::{Store, export};

pub fn run(args: &ExportArgs) -> Result {
    let store = Store::open()?;
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    match args.format {
        Format::Json => export::json(&store, &mut out)?,
        Format::Csv => export::csv(&store, &mut out)?,
    }
    Ok(out.flush()?)
}
