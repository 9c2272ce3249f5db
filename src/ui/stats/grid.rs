//! The grid of times tables: drawn on a terminal, and otherwise in words.

use brain_games::text::{capitalised, count, join, labelled, msg, tr, translated};
use brain_games::training::facts::Standing;

use super::exams::in_brief;
use super::for_whom;
use crate::console::{Block, blocks, style, width_of};
use crate::reports::stats::{Exams, Grid};
use crate::ui::tables::{name, title};

const STANDINGS: [Standing; 4] =
    [Standing::Known, Standing::Slow, Standing::Shaky, Standing::NotAsked];
const USUAL_TABLES: usize = 11;
/// The title, the headings, the legend, the words below it and the shell's prompt.
const LINES_AROUND: usize = 8;
const GAP: &str = "   ";

/// A table, with each number that it is multiplied by and how that fact stands.
type Row = (i64, Vec<(i64, Standing)>);

/// How a standing is shown. The mark says all that the colour does.
struct Look {
    word: String,
    mark: char,
    paint: fn(String) -> String,
}

fn look(standing: Standing) -> Look {
    match standing {
        Standing::Known => Look { word: tr!("known"), mark: '●', paint: style::good },
        Standing::Slow => Look { word: tr!("slow"), mark: '○', paint: style::accent },
        Standing::Shaky => Look { word: tr!("shaky"), mark: '!', paint: style::notice },
        Standing::NotAsked => Look { word: tr!("not yet asked"), mark: '·', paint: style::dim },
    }
}

pub fn grid(grid: &Grid, mocks: &Exams) -> Block {
    let heading = style::bold(tr!(
        "{title}: {known} of {facts} known",
        title = for_whom(capitalised(&title(&grid.tables)), grid.player.as_ref()),
        known = grid.count(Standing::Known),
        facts = count(grid.facts.len(), "fact"),
    ));
    let (rows, week) = (rows(grid), [this_week(grid), in_brief(mocks)].concat());
    // The top of a short screen may scroll away, so there the grid goes last. With more tables than
    // usual it may scroll anyway, and that alone is no reason to fold it.
    let short = blocks![week.clone(), folded(&rows)];
    let picture = blocks![drawn(&rows), legend(grid), week.clone()]
        .if_tall(rows.len().min(USUAL_TABLES) + LINES_AROUND, short);
    let next = match &grid.next[..] {
        [] => tr!("Nothing is waiting. To keep them fresh:"),
        next => tr!("Next up: {facts}.", facts = name(next)),
    };
    let facts = picture.or_plain(blocks![in_words(grid, &rows), week]);
    blocks![heading, facts, next, format!("  {}", grid.drill)]
}

fn rows(grid: &Grid) -> Vec<Row> {
    grid.tables.numbers().iter().map(|&table| (table, grid.row(table))).collect()
}

/// Each cell has its product beside its mark, if there is room for that.
fn drawn(rows: &[Row]) -> Option<Block> {
    let (last, columns) = rows.last()?;
    let digits = |number: i64| number.to_string().len();
    let largest = columns.last().map_or(1, |&(times, _)| times);
    let (margin, wide) = (digits(*last), digits(last * largest) + " ● ".chars().count());
    let draw = |has_products: bool| {
        let (width, overhang) = if has_products { (wide, 2) } else { (digits(largest) + 1, 0) };
        let heading = |(times, _): &(i64, Standing)| {
            format!("{times:>0$}{1}", width - overhang, " ".repeat(overhang))
        };
        let headings = format!("{:>margin$}{}", "×", join(columns.iter().map(heading), ""));
        let line = |(table, row): &Row| {
            let cell = |&(times, standing): &(i64, Standing)| {
                let Look { mark, paint, .. } = look(standing);
                let text =
                    if has_products { format!("{} {mark}", table * times) } else { mark.into() };
                paint(format!("{text:>width$}"))
            };
            style::bold(format!("{table:>margin$}")) + &join(row.iter().map(cell), "")
        };
        blocks![style::bold(headings.trim_end()), Block::from_iter(rows.iter().map(line)), ""]
    };
    Some(draw(true).if_wide(margin + wide * columns.len(), draw(false)))
}

/// Marks alone, in groups under their first column, with the rows in as many stacks as fit across.
fn folded(rows: &[Row]) -> Option<Block> {
    const GROUP: usize = 4;
    let (last, columns) = rows.last()?;
    let (margin, groups) = (last.to_string().len(), columns.chunks(GROUP));
    let width = margin + columns.len() + groups.len() + GAP.len();
    let heading = |group: &[(i64, Standing)]| format!("{:<1$}", group[0].0, group.len());
    let headings = format!("{:>margin$} {}", "×", join(groups.map(heading), " "));
    let line = |(table, row): &Row| {
        let marks = row.chunks(GROUP).map(|group| join(group.iter().map(|it| mark(it.1)), ""));
        format!("{} {}", style::bold(format!("{table:>margin$}")), join(marks, " "))
    };
    let lines = Vec::from_iter(rows.iter().map(line));
    let stacks = |across: usize| {
        let height = lines.len().div_ceil(across);
        let headings = vec![headings.as_str(); lines.len().div_ceil(height)].join(GAP);
        let rows = (0..height).map(|top| join(lines[top..].iter().step_by(height), GAP));
        blocks![style::bold(headings), Block::from_iter(rows)]
    };
    let wider = |narrower, across| stacks(across).if_wide(across * width, narrower);
    let key = join(STANDINGS.map(|it| format!("{} {}", mark(it), look(it).word)), " ");
    Some(blocks![(2..=lines.len()).fold(stacks(1), wider), key])
}

fn mark(standing: Standing) -> String {
    let Look { mark, paint, .. } = look(standing);
    paint(mark.into())
}

fn legend(grid: &Grid) -> Block {
    let keys = STANDINGS.map(|it| format!("{} {} {}", mark(it), grid.count(it), look(it).word));
    let (line, halves) = (keys.join(GAP), keys.chunks(2).map(|keys| keys.join(GAP)));
    blocks![line.clone()].if_wide(width_of(&line), Block::from_iter(halves))
}

fn in_words(grid: &Grid, rows: &[Row]) -> Vec<String> {
    let line = |(table, row): &Row| {
        let group = |standing| {
            let times = Vec::from_iter(row.iter().filter(|it| it.1 == standing).map(|it| it.0));
            let word = look(standing).word;
            match times.len() {
                0 => None,
                all if all == row.len() => Some(tr!("all {word}", word)),
                _ => Some(tr!("{word} times {times}", word, times = join(times, ", "))),
            }
        };
        tr!(
            "Table of {table}: {groups}.",
            table,
            groups = join(STANDINGS.into_iter().filter_map(group), "; ")
        )
    };
    let totals = STANDINGS.map(|it| format!("{} {}", grid.count(it), look(it).word));
    rows.iter().map(line).chain([tr!("In all: {totals}.", totals = totals.join(", "))]).collect()
}

fn this_week(grid: &Grid) -> Vec<String> {
    let changes = [
        (msg!("Newly known this week"), &grid.newly_known),
        (msg!("Slipped this week"), &grid.slipped),
    ];
    let changes = changes.into_iter().filter(|(_, facts)| !facts.is_empty());
    let lines = Vec::from_iter(
        changes.map(|(change, facts)| labelled(&translated(change), &name(facts)) + "."),
    );
    let has_begun = grid.count(Standing::NotAsked) < grid.facts.len();
    if lines.is_empty() && has_begun {
        return vec![tr!("The same facts are known as a week ago.")];
    }
    lines
}
