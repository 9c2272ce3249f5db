//! The four pictures: a number line, a bar model, a place-value table and groups of counters.

use super::formula::Values;
use super::template::{Slot, fill};
use crate::api::blocks::Op;
use crate::maths::decimal::Decimal;
use crate::maths::exact::Exact;
use crate::maths::paper::place_name;
use crate::text::{decimal_mark, join, numbers, plural};

/// A picture is never wider than this. It aims at the usual width.
const WIDEST: usize = 76;
const USUAL: usize = 48;
/// Nobody can take in more of one thing.
const MOST_ITEMS: i64 = 50;
/// The places that have names.
const PLACES: std::ops::RangeInclusive<i32> = -6..=6;

/// Each has items with spaces between them, and `;` between its rows. An item is a slot without
/// its braces. `3#a` is three of `a`, and `~a` is drawn hollow.
#[derive(Clone, Copy)]
pub(super) enum Picture {
    /// A number line with ticks, and a dot at the last item.
    Line(&'static str),
    /// A number line with a jump from each item to the next.
    Jumps(&'static str),
    /// Bars cut into lengths. A row may start with a name and a `|`.
    Bars(&'static str),
    /// Bars cut into equal pieces, with the top and the bottom of a fraction for each row.
    Shaded(&'static str),
    /// A place-value table with a row for each item.
    Places(&'static str),
    /// A group of counters for each item.
    Groups(&'static str),
}

#[derive(Clone)]
struct Item {
    value: Exact,
    label: String,
    is_hollow: bool,
}

impl Picture {
    /// Nothing if the numbers are too large to draw.
    pub(super) fn draw(self, values: &Values) -> Option<Vec<String>> {
        let rows = match self {
            Self::Line(row) => number_line(&items(row, values)?, false),
            Self::Jumps(row) => number_line(&items(row, values)?, true),
            Self::Bars(rows) => bars(rows, values),
            Self::Shaded(rows) => shaded(rows, values),
            Self::Places(row) => table(&items(row, values)?),
            Self::Groups(row) => counters(&items(row, values)?),
        }?;
        let rows = Vec::from_iter(rows.iter().map(|row| row.trim_end().to_owned()));
        rows.iter().all(|row| width(row) <= WIDEST).then_some(rows)
    }
}

fn width(text: &str) -> usize {
    text.chars().count()
}

fn size(value: Exact) -> f64 {
    value.top() as f64 / value.bottom() as f64
}

fn count(value: Exact) -> Option<usize> {
    (0..=MOST_ITEMS).contains(&value.floor()).then(|| value.floor() as usize)
}

fn items(row: &str, values: &Values) -> Option<Vec<Item>> {
    let mut items = Vec::new();
    for text in row.split_whitespace() {
        let plain = text.trim_start_matches('~');
        let (times, slot) = plain.split_once('#').unwrap_or(("1", plain));
        let slot = Slot::new(slot);
        let value = values.of(slot.formula)?;
        let item = Item { value, label: numbers(&slot.write(value)?), is_hollow: plain != text };
        items.extend(vec![item; count(values.of(times)?)?]);
    }
    Some(items)
}

/// Writes `text` over `row` from the column `at`.
fn put(row: &mut Vec<char>, at: usize, text: &str) {
    row.resize(row.len().max(at + width(text)), ' ');
    row.splice(at..at + width(text), text.chars());
}

fn number_line(stops: &[Item], has_jumps: bool) -> Option<Vec<String>> {
    let mut sorted = stops.to_vec();
    sorted.sort_by_key(|stop| stop.value);
    sorted.dedup_by_key(|stop| stop.value);
    let (low, high) = (size(sorted.first()?.value), size(sorted.last()?.value));
    let widest = stops.iter().map(|stop| width(&stop.label)).max()?;
    let least_gap = widest + if has_jumps { 5 } else { 2 };
    let (mut line, mut labels, mut columns) = (Vec::new(), Vec::new(), Vec::new());
    for stop in &sorted {
        // It is to scale, as far as the labels leave room.
        let to_scale = ((size(stop.value) - low) / (high - low) * USUAL as f64).round() as usize;
        let earliest = columns.last().map_or(0, |last| last + least_gap);
        let at = (widest / 2 + to_scale).max(earliest);
        line.resize(at, if columns.is_empty() { ' ' } else { '─' });
        line.push(if stop.value == stops.last()?.value { '●' } else { '┼' });
        put(&mut labels, at - width(&stop.label) / 2, &stop.label);
        columns.push(at);
    }
    let column = |stop: &Item| Some(columns[sorted.iter().position(|it| it.value == stop.value)?]);
    let (mut forwards, mut backwards) = (Vec::new(), Vec::new());
    for pair in stops.windows(2).filter(|pair| has_jumps && pair[0].value != pair[1].value) {
        let (from, to) = (column(&pair[0])?, column(&pair[1])?);
        let jump = numbers(&pair[1].value.apply(Op::Sub, pair[0].value).ok()?.size().as_amount());
        let length = from.abs_diff(to) - 1;
        match from < to {
            true => put(&mut forwards, from + 1, &format!("{:─^length$}▶", format!("+{jump}"))),
            false => put(&mut backwards, to, &format!("◀{:─^length$}", format!("−{jump}"))),
        }
    }
    let rows = [forwards, backwards, line, labels].into_iter().filter(|row| !row.is_empty());
    Some(rows.map(String::from_iter).collect())
}

fn bars(rows: &str, values: &Values) -> Option<Vec<String>> {
    let read = |row: &str| {
        let (name, row) = row.trim().split_once('|').unwrap_or(("", row));
        let mut lengths = items(row, values)?;
        lengths.retain(|it| it.value > 0.into());
        Some((fill(name, values)?, lengths))
    };
    let rows = rows.split(';').map(read).collect::<Option<Vec<_>>>()?;
    let total = |lengths: &[Item]| lengths.iter().map(|it| size(it.value)).sum::<f64>();
    let longest = rows.iter().map(|(_, lengths)| total(lengths)).fold(0.0, f64::max);
    let columns =
        |it: &Item| ((size(it.value) / longest * USUAL as f64) as usize).max(width(&it.label) + 2);
    let row_width = |lengths: &[Item]| lengths.iter().map(columns).sum::<usize>();
    let margin = rows.iter().map(|(name, _)| width(name) + usize::from(!name.is_empty())).max()?;
    let draw = |(name, lengths): &(String, Vec<Item>)| {
        // Bars of one length must end together, and an uncut one gives way to those in pieces.
        let is_alike =
            |other: &[Item]| other.len() > 1 && (total(other) - total(lengths)).abs() < 1e-6;
        let alike = rows.iter().filter(|(_, other)| is_alike(other));
        let wanted = alike.map(|(_, other)| row_width(other)).max().unwrap_or(row_width(lengths));
        let piece = |(at, it): (usize, &Item)| {
            let inside = match lengths.len() {
                1 => wanted - 2,
                count => columns(it) - 2 + (wanted - row_width(lengths) + at) / count,
            };
            match it.is_hollow {
                true => format!("[{:·^inside$}]", it.label),
                false => format!("[{:^inside$}]", it.label),
            }
        };
        Some(format!("{name:margin$}{}", join(lengths.iter().enumerate().map(piece), "")))
    };
    rows.iter().map(draw).collect()
}

fn shaded(rows: &str, values: &Values) -> Option<Vec<String>> {
    let read = |row| match &items(row, values)?[..] {
        [top, bottom] => count(top.value).zip(count(bottom.value).filter(|&it| it > 0)),
        _ => None,
    };
    let fractions = rows.split(';').map(read).collect::<Option<Vec<_>>>()?;
    let wholes = |&(top, bottom): &(usize, usize)| top.div_ceil(bottom).max(1);
    let finest = fractions.iter().map(|&(_, bottom)| bottom).max()?;
    let whole_width = finest * (USUAL / fractions.iter().map(wholes).max()? / finest).max(2);
    let draw = |fraction @ &(top, bottom): &(usize, usize)| {
        let piece = |at: usize| {
            let cells = (at + 1) * whole_width / bottom - at * whole_width / bottom;
            let edge = if (at + 1).is_multiple_of(bottom) { "│ " } else { "│" };
            let start = if at.is_multiple_of(bottom) { "│" } else { "" };
            format!("{start}{}{edge}", if at < top { "█" } else { "░" }.repeat(cells - 1))
        };
        let pieces = join((0..wholes(fraction) * bottom).map(piece), "");
        format!("{:>5} {pieces}", format!("{top}/{bottom}"))
    };
    Some(fractions.iter().map(draw).collect())
}

fn table(rows: &[Item]) -> Option<Vec<String>> {
    let rows = rows.iter().map(|it| Decimal::of(it.value.size())).collect::<Option<Vec<_>>>()?;
    let highest = |it: &Decimal| it.columns(0).len() as i32 - it.places - 1;
    let (high, low) = (rows.iter().map(highest).max()?, rows.iter().map(|it| -it.places).min()?);
    (PLACES.contains(&high) && PLACES.contains(&low)).then_some(())?;
    let places = Vec::from_iter((low..=high).rev());
    let mut headings = Vec::from_iter(places.iter().map(|&place| plural(place_name(place))));
    if headings.iter().map(|it| width(it) + 3).sum::<usize>() > WIDEST {
        headings = places.iter().map(|&it| numbers(&Decimal::new(1, -it).to_string())).collect();
    }
    let draw = |number: &Decimal| {
        let digits = number.columns(0);
        let cell = |(&place, heading): (&i32, &String)| {
            let digit = usize::try_from(place + number.places).ok().and_then(|at| digits.get(at));
            let edge = if place == -1 && !number.is_whole() { decimal_mark() } else { '│' };
            format!("{edge} {:^1$} ", join(digit, ""), width(heading))
        };
        String::from_iter(places.iter().zip(&headings).map(cell)) + "│"
    };
    let heading = format!("│ {} │", headings.join(" │ "));
    Some([heading].into_iter().chain(rows.iter().map(draw)).collect())
}

fn counters(groups: &[Item]) -> Option<Vec<String>> {
    let draw = |it: &Item| {
        Some(format!("({})", if it.is_hollow { "○" } else { "●" }.repeat(count(it.value)?)))
    };
    let groups = groups.iter().filter(|it| it.value > 0.into());
    let groups = groups.map(draw).collect::<Option<Vec<_>>>()?;
    let across = WIDEST / (groups.iter().map(|it| width(it)).max()? + 1);
    Some(groups.chunks(across).map(|row| row.join(" ")).collect())
}
