//! The table of topics, and the order in which each country teaches them.

mod phrases;
mod year1;
mod year2;
mod year3;
mod year4;
mod year5;
mod year6;

use std::collections::HashMap;
use std::sync::LazyLock;

use super::LAST_YEAR;
use super::row::{Country, Topic};

const PAGES: [&[Topic]; 6] =
    [year1::TOPICS, year2::TOPICS, year3::TOPICS, year4::TOPICS, year5::TOPICS, year6::TOPICS];
const COUNT: usize = {
    let (mut count, mut page) = (0, 0);
    while page < PAGES.len() {
        (count, page) = (count + PAGES[page].len(), page + 1);
    }
    count
};

/// Each stands after those that it needs. A question belongs to the first whose rule it keeps.
pub(crate) static TOPICS: [&Topic; COUNT] = {
    let (mut all, mut found, mut page) = ([&PAGES[0][0]; COUNT], 0, 0);
    while page < PAGES.len() {
        let mut row = 0;
        while row < PAGES[page].len() {
            all[found] = &PAGES[page][row];
            (found, row) = (found + 1, row + 1);
        }
        page += 1;
    }
    all
};

pub(super) static IDS: [&str; COUNT] = {
    let (mut ids, mut at) = ([""; COUNT], 0);
    while at < COUNT {
        ids[at] = TOPICS[at].id;
        at += 1;
    }
    ids
};

impl Country {
    /// The topics of `year` and of the years before it, in the order in which they are taught.
    pub(crate) fn topics_to(self, year: u32) -> &'static [&'static Topic] {
        static TAUGHT: LazyLock<[Vec<&Topic>; 2]> = LazyLock::new(|| {
            [Country::England, Country::France].map(|country| {
                let mut topics = TOPICS.to_vec();
                topics.retain(|topic| topic.year(country).is_some());
                topics.sort_by_key(|topic| topic.year(country));
                topics
            })
        });
        let taught = &TAUGHT[self as usize];
        &taught[..taught.partition_point(|topic| topic.year(self) <= Some(year))]
    }

    /// Where the topic with this `id` comes among the [topics to `year`](Self::topics_to).
    pub(crate) fn position(self, id: &str, year: u32) -> Option<usize> {
        type Places = HashMap<&'static str, (usize, &'static Topic)>;
        static PLACES: LazyLock<[Places; 2]> = LazyLock::new(|| {
            [Country::England, Country::France].map(|country| {
                let topics = country.topics_to(LAST_YEAR).iter().enumerate();
                topics.map(|(at, &topic)| (topic.id, (at, topic))).collect()
            })
        });
        let &(at, topic) = PLACES[self as usize].get(id)?;
        (topic.year(self) <= Some(year)).then_some(at)
    }

    /// The topics that are new in `year`.
    pub(crate) fn topics_of(self, year: u32) -> &'static [&'static Topic] {
        &self.topics_to(year)[self.topics_to(year - 1).len()..]
    }
}
