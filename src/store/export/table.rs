//! The rounds as CSV, in which no text may run as a formula.

use std::io::{self, Write};

use brain_games::text::decimal_mark;

use super::Result;
use crate::store::SavedRound;
use crate::store::salvage::Salvage;

const COLUMNS: [&str; 13] = [
    "at", "player", "game", "level", "mode", "question", "answer", "correct", "attempts", "ms",
    "solution", "assisted", "options",
];
const BYTE_ORDER_MARK: &str = "\u{feff}";
const FORMULA_SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];
/// A spreadsheet rounds a number with more digits.
const EXACT_DIGITS: usize = 15;
/// Excel refuses a longer text in a formula.
const LONGEST_CONSTANT: usize = 255;

/// How the cells are written.
struct Dialect {
    separator: u8,
    text: fn(&str) -> String,
    is_number: fn(&str) -> bool,
}

/// For programs.
pub fn csv(records: &mut Salvage, out: &mut dyn Write) -> Result {
    let is_number = |cell: &str| cell.parse::<i64>().is_ok();
    rounds(records, &Dialect { separator: b',', text: without_formulas, is_number }, out)
}

/// For spreadsheets, which guess at the encoding and at what each cell means.
pub fn excel(records: &mut Salvage, out: &mut dyn Write) -> Result {
    out.write_all(BYTE_ORDER_MARK.as_bytes())?;
    // Where the comma is the decimal mark, they expect semicolons between the cells.
    let separator = if decimal_mark() == ',' { b';' } else { b',' };
    rounds(
        records,
        &Dialect { separator, text: pinned_as_text, is_number: is_shown_unchanged },
        out,
    )
}

fn rounds(records: &mut Salvage, dialect: &Dialect, out: &mut dyn Write) -> Result {
    let text = dialect.text;
    let number_or_text = |cell: String| if (dialect.is_number)(&cell) { cell } else { text(&cell) };
    let mut writer = csv::WriterBuilder::new().delimiter(dialect.separator).from_writer(out);
    writer.write_record(COLUMNS).map_err(io_error)?;
    records.each(|_, round: SavedRound| -> Result {
        let cells: [String; COLUMNS.len()] = [
            round.at.to_string(),
            text(&round.player.to_string()),
            text(&round.game),
            number_or_text(round.level.to_string()),
            text(&round.mode),
            number_or_text(round.question),
            number_or_text(round.answer),
            round.correct.to_string(),
            round.attempts.to_string(),
            round.ms.to_string(),
            number_or_text(round.solution),
            round.assisted.to_string(),
            text(&round.options),
        ];
        Ok(writer.write_record(cells).map_err(io_error)?)
    })?;
    Ok(writer.flush()?)
}

/// The csv crate's own conversion hides a closed pipe.
pub fn io_error(error: csv::Error) -> io::Error {
    match error.kind() {
        csv::ErrorKind::Io(cause) => io::Error::new(cause.kind(), error),
        _ => error.into(),
    }
}

/// A leading apostrophe keeps a spreadsheet from running a cell. One that expects the other
/// separator also starts a cell after each `;` or `,`, and drops the quotes there.
pub fn without_formulas(cell: &str) -> String {
    guarded(cell, &[';'])
}

fn guarded(cell: &str, separators: &[char]) -> String {
    let pieces = cell.split_inclusive(separators).enumerate().map(|(at, piece)| {
        let start = piece.trim_start_matches(|c: char| c.is_whitespace() || (at > 0 && c == '"'));
        if start.starts_with(FORMULA_SIGNS) { format!("'{piece}") } else { piece.to_owned() }
    });
    pieces.collect()
}

/// `="416 442"` shows as 416 442, where the bare text may turn into a number or a date.
fn pinned_as_text(cell: &str) -> String {
    let may_be_converted = cell.contains(char::is_numeric)
        || ["true", "false"].iter().any(|word| cell.eq_ignore_ascii_case(word));
    // Nothing that could end the constant goes into one, and nothing that is meant as a formula.
    let is_harmless = !cell.contains(['"', ';', '=', '@', '|'])
        && cell.encode_utf16().count() <= LONGEST_CONSTANT;
    let separators: &[char] = if decimal_mark() == ',' { &[';', ','] } else { &[';'] };
    if may_be_converted && is_harmless { format!("=\"{cell}\"") } else { guarded(cell, separators) }
}

/// Whether a spreadsheet shows `cell` as this very number. It would change `007`, `+5` or a long one.
fn is_shown_unchanged(cell: &str) -> bool {
    cell.len() <= EXACT_DIGITS && cell.parse::<i64>().is_ok_and(|number| number.to_string() == cell)
}
