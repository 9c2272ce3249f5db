//! What a school year means outside its sittings: levels, a sprint, a worksheet and a report.

use std::collections::HashSet;

use super::school::{FRANCE, Year};
use super::topics::{ByTopic, TopicList};
use super::{Goal, Records, Status, home_country};
use crate::api::{Entry, Question, Rng, Settings};
use crate::modes::Exam;
use crate::school::{Country, School, Strand};

/// How one topic stands, for a parent or a teacher.
#[derive(Clone, Copy, Debug)]
pub struct SchoolTopic {
    pub id: &'static str,
    pub name: &'static str,
    pub strand: Strand,
    pub status: Status,
}

impl Goal {
    fn year(self) -> Option<Year> {
        self.kind.country.map(|country| Year { country, number: self.number })
    }

    /// What a goal that release 2 stored means to a player of the current language. It had only
    /// England's years, and showed them in French under France's names.
    #[must_use]
    pub fn of_release_2(self) -> Self {
        let is_french = self.year().is_some() && home_country() == Country::France;
        if is_french { Self { kind: &FRANCE, ..self } } else { self }
    }

    /// Where a pupil starts in `game`. In a quiz it is the hardest level that mostly keeps to their
    /// year, or else the first.
    pub fn level_of(self, game: Entry) -> Option<Settings> {
        const SAMPLE: usize = 20;
        let Year { country, number } = self.year()?;
        if game == School::ENTRY {
            return Some(School::settings(country, number));
        }
        if !game.description().is_drilled {
            let level = game.description().usual_level().min(number.div_ceil(2) as usize);
            return Some(Settings::new(game, level));
        }
        let mut rng = Rng::new(0);
        let suits = |level: &Settings| {
            4 * (0..SAMPLE).filter(|_| self.allows(&level.deal(&mut rng))).count() >= 3 * SAMPLE
        };
        game.levels().filter(suits).last().or(game.levels().next())
    }

    /// A sprint of the sums that a pupil does in their head.
    pub fn sprint(self, time: Option<std::time::Duration>) -> Option<Exam> {
        let Year { country, number } = self.year()?;
        Some(Exam::sprint(vec![School::mental(country, number)], time))
    }

    /// `count` questions of `game` that keep to the pupil's year, none of them twice while others
    /// turn up. Nothing if the game has none.
    pub fn sheet(self, game: Entry, count: usize, rng: &mut Rng) -> Option<Vec<Question>> {
        const DRAWS_FOR_EACH: usize = 50;
        let (level, mut seen) = (self.level_of(game)?, HashSet::new());
        let draws = (0..DRAWS_FOR_EACH * count).map(|_| level.deal(rng));
        let new = draws.filter(|it| self.allows(it) && seen.insert(it.question()));
        let found = Vec::from_iter(new.take(count));
        (!found.is_empty()).then(|| found.iter().cycle().take(count).cloned().collect())
    }

    /// The year's own topics, after any earlier ones that are weak.
    pub fn school_topics(self, records: &Records) -> Vec<SchoolTopic> {
        let Some(year) = self.year() else { return Vec::new() };
        let outlooks = year.outlooks(records, &ByTopic::new(year, records).answers());
        let all = year.topics().iter().zip(outlooks.into_iter().map(|it| it.status));
        all.filter(|(topic, status)| year.is_own(topic) || *status == Status::Weak)
            .map(|(it, status)| SchoolTopic { id: it.id, name: it.name, strand: it.strand, status })
            .collect()
    }
}
