//! A row for each player, on the screen and as CSV.

use std::io::{self, Write};

use brain_games::modes::label;
use brain_games::text::{msg, named, tr, translated};

use crate::console::{Block, Table, style};
use crate::reports::stats::{GoalReport, LatestTest, Pupil};
use crate::store::export::{io_error, without_formulas};
use crate::ui::scores::out_of;

const COLUMNS: [&str; 12] = [
    "name",
    "goal",
    "by",
    "now",
    "target",
    "verdict",
    "days",
    "minutes",
    "latest_test",
    "score",
    "test_date",
    "weakest_skill",
];

pub fn family(pupils: &[Pupil]) -> Block {
    if pupils.is_empty() {
        return tr!("No players yet. To start one off: brain-games today").into();
    }
    let mut table = Table::new(&[
        msg!("Name"),
        msg!("Goal"),
        msg!("Stands at"),
        msg!("Last 7 days"),
        msg!("Latest test"),
        msg!("Weakest"),
    ]);
    for Pupil { name, goal, days, minutes, latest_test, weakest_skill } in pupils {
        let cells = [
            goal.goal.as_deref().map(named).map(|it| {
                goal.by.map_or(it.clone(), |by| tr!("{goal} by {day}", goal = it, day = by))
            }),
            standing(goal),
            (*days > 0).then(|| tr!("{days} d, {minutes} min", days, minutes)),
            latest_test.as_ref().map(test),
            weakest_skill.as_deref().map(named),
        ];
        let cells = cells.map(|cell| cell.unwrap_or_else(|| style::dim("-")));
        table.add([name.to_string()].into_iter().chain(cells));
    }
    table.into()
}

fn standing(GoalReport { now, target, verdict, .. }: &GoalReport) -> Option<String> {
    let figures =
        now.zip(*target).map(|(now, target)| tr!("{now} of {target}", now, target) + ", ");
    Some(figures.unwrap_or_default() + &translated(verdict.as_ref()?))
}

fn test(LatestTest { board, test, score, .. }: &LatestTest) -> String {
    let name = label::format(test).map_or(board.as_str(), |format| format.name);
    format!("{} {}", named(name), out_of(*score, test).unwrap_or_else(|| score.to_string()))
}

pub fn write_family(pupils: &[Pupil], out: impl Write) -> io::Result<()> {
    fn number(value: Option<impl ToString>) -> String {
        value.map(|it| it.to_string()).unwrap_or_default()
    }
    let text = |value: Option<&String>| value.map(|it| without_formulas(it)).unwrap_or_default();
    let mut writer = csv::Writer::from_writer(out);
    writer.write_record(COLUMNS).map_err(io_error)?;
    for Pupil { name, goal, days, minutes, latest_test, weakest_skill } in pupils {
        let test = latest_test.as_ref();
        let cells: [String; COLUMNS.len()] = [
            text(Some(&name.to_string())),
            text(goal.goal.as_ref()),
            number(goal.by),
            number(goal.now),
            number(goal.target),
            text(goal.verdict.as_ref()),
            days.to_string(),
            minutes.to_string(),
            text(test.map(|it| format!("{} {}", it.board, it.test)).as_ref()),
            number(test.map(|it| it.score)),
            number(test.map(|it| it.date)),
            text(weakest_skill.as_ref()),
        ];
        writer.write_record(cells).map_err(io_error)?;
    }
    writer.flush()
}
