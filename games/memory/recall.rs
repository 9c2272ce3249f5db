//! Setting a row that was recalled under the right one, and naming the slip.

use crate::text::{join, tr};

/// The two rows, a mark under each place that is wrong, and the slip followed by `advice`.
pub(super) fn compared(right: &[String], said: Option<&[String]>, advice: String) -> Vec<String> {
    let labels = [tr!("It was"), tr!("You said")];
    let margin = labels.iter().map(|label| label.chars().count() + 2).max().unwrap_or(0);
    let row = |label: &str, items: &[String]| format!("{label:margin$}{}", join(items, " "));
    let Some(said) = said else { return vec![row(&labels[0], right), advice] };

    let (said, slip) = aligned(right, said);
    let mark = |(at, item): (usize, &String)| {
        let mark = if right.get(at) == Some(item) { "" } else { "↑" };
        format!("{mark:0$}", item.chars().count())
    };
    let marks = row("", &Vec::from_iter(said.iter().enumerate().map(mark)));
    vec![
        row(&labels[0], right),
        row(&labels[1], &said),
        marks.trim_end().to_owned(),
        format!("{slip} {advice}"),
    ]
}

/// What was `said`, with a hole for each item that was left out, and the name of the slip.
fn aligned(right: &[String], said: &[String]) -> (Vec<String>, String) {
    let first = right.iter().zip(said).take_while(|(a, b)| a == b).count();
    let hole = "_".repeat(right[0].chars().count());
    let mut row = said.to_vec();
    if said.len() + 1 == right.len() && said[first..] == right[first + 1..] {
        row.insert(first, hole);
        return (row, tr!("You dropped one."));
    }
    row.resize(said.len().max(right.len()), hole);

    let wrong = right.iter().zip(said).filter(|(a, b)| a != b).count();
    let sorted = |items: &[String]| {
        let mut items = items.to_vec();
        items.sort();
        items
    };
    let slip = match wrong {
        _ if said.len() == right.len() + 1 && said[first + 1..] == right[first..] => {
            tr!("You put in one too many.")
        }
        _ if right.len() > 2 && said.iter().rev().eq(right) => tr!("That is the other way round."),
        2 if sorted(said) == sorted(right) => tr!("You swapped two."),
        _ if sorted(said) == sorted(right) => tr!("You had them all, but not in order."),
        1 if said.len() == right.len() => tr!("Only one was wrong."),
        _ if first == 0 => tr!("The start slipped away."),
        _ => tr!("You had the first one." | "You had the first {n}." % first),
    };
    (row, slip)
}

/// `471, 926`: groups of two or three, with `between` the items of a group.
pub(super) fn grouped(items: &[String], between: &str) -> String {
    let (mut groups, mut rest) = (Vec::new(), items);
    while !rest.is_empty() {
        // Four are two pairs, so that no item is left alone.
        let (group, later) = rest.split_at(if rest.len() == 4 { 2 } else { rest.len().min(3) });
        groups.push(group.join(between));
        rest = later;
    }
    groups.join(", ")
}
