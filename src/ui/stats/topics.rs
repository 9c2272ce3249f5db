//! The grid of pupils by school topics, on the screen and as CSV.

use std::io::{self, Write};

use brain_games::coach::SchoolTopic;
use brain_games::text::{msg, named, tr};

use crate::console::{Block, Table, blocks};
use crate::reports::stats::{Pupil, TopicReport};
use crate::store::export::{io_error, without_formulas};
use crate::ui::school;

/// Those who have a school year, and each topic that any of them has, strand by strand.
fn axes(players: &[Pupil]) -> (Vec<&Pupil>, Vec<SchoolTopic>) {
    let pupils = Vec::from_iter(players.iter().filter(|it| !it.goal.topics.is_empty()));
    let mut topics = Vec::<SchoolTopic>::new();
    for report in pupils.iter().flat_map(|pupil| &pupil.goal.topics) {
        if topics.iter().all(|topic| topic.id != report.id) {
            topics.push(report.topic);
        }
    }
    topics.sort_by_key(|topic| topic.strand);
    (pupils, topics)
}

fn cell<'p>(pupil: &'p Pupil, topic: &SchoolTopic) -> Option<&'p TopicReport> {
    pupil.goal.topics.iter().find(|report| report.id == topic.id)
}

/// The names of topics are long, so here they make the rows.
pub fn topics(players: &[Pupil]) -> Block {
    let (pupils, topics) = axes(players);
    if pupils.is_empty() {
        return tr!("Nobody has a school year yet. To set one: brain-games goal year 2").into();
    }
    let mut table = Table::new(&[msg!("Topic")]);
    topics.iter().for_each(|topic| table.add([named(topic.name)]));
    for pupil in pupils {
        let mark = |topic| cell(pupil, topic).map(|it| school::mark(it.topic.status));
        // The space keeps a name from being taken for a heading to translate.
        table.add_column(
            &format!(" {}", pupil.name),
            topics.iter().map(|it| format!(" {}", mark(it).unwrap_or_default())),
        );
    }
    blocks![table, "", school::key(), tr!("A blank is a topic of another year.")]
}

pub fn write_topics(players: &[Pupil], out: impl Write) -> io::Result<()> {
    let (pupils, topics) = axes(players);
    let mut writer = csv::Writer::from_writer(out);
    let ids = topics.iter().map(|topic| topic.id);
    writer.write_record(["name", "goal"].into_iter().chain(ids)).map_err(io_error)?;
    for pupil in pupils {
        let name = without_formulas(&pupil.name.to_string());
        let start = [&*name, pupil.goal.goal.as_deref().unwrap_or_default()];
        let standings = topics.iter().map(|topic| cell(pupil, topic).map_or("", |it| it.standing));
        writer.write_record(start.into_iter().chain(standings)).map_err(io_error)?;
    }
    writer.flush()
}
