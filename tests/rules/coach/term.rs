//! Children who work at a school year with `today`, or with a random mix of its topics.
//!
//! A child has a chance in each kind of question. Being asked it, with its explanation, makes up a
//! share of what they lack, and so does reading an example, which takes as long as a question. They
//! learn more slowly while what the topic needs is weak. A misconception holds a kind at the bottom
//! until one of those lessons happens to shift it.

use std::collections::{BTreeSet, HashMap};
use std::time::Duration;

use brain_games::coach::{Goal, Records};
use brain_games::{Question, Rng};

use super::pupils::topic_of;
use super::{Player, goal, sit, spread};
use crate::school::{FRENCH_YEARS, ROWS, row};
use crate::{deal, game, with_options};

const SECONDS: u64 = 9;
const BEST: f64 = 0.96;
const LEARNING: f64 = 0.15;
/// The share of that which is left to a child who has none of what the topic needs.
const IF_UNREADY: f64 = 0.2;
const SHIFT_PERCENT: u8 = 10;
/// A child has the year once every kind of question in it has this chance.
const KNOWN: f64 = 0.8;
const MOST_DAYS: i64 = 365;

/// Each kind of child: the years that they are behind, and how many misconceptions they have.
const CHILDREN: [(&str, u32, usize); 3] =
    [("ready", 0, 0), ("misconceptions", 0, 3), ("behind", 1, 0)];

type Kinds = HashMap<&'static str, Vec<String>>;

struct Child<'k> {
    kinds: &'k Kinds,
    own: Vec<String>,
    chances: HashMap<String, f64>,
    misconceptions: Vec<String>,
    luck: Rng,
    seconds: u64,
}

impl<'k> Child<'k> {
    fn new(
        kinds: &'k Kinds,
        (country, year): (usize, u32),
        behind: u32,
        wrong: usize,
        seed: u64,
    ) -> Self {
        let (mut luck, mut chances, mut own) = (Rng::new(seed), HashMap::new(), Vec::new());
        for row in ROWS.iter() {
            let ahead = (row.years[country].unwrap_or(9) + behind + 1).saturating_sub(year);
            // They have met some of the next year's topics in class.
            let chance = [BEST, *luck.pick(&[0.2, 0.45, 0.9]), 0.1][ahead.min(2) as usize];
            chances.extend(kinds[row.id].iter().map(|kind| (kind.clone(), chance)));
            own.extend(kinds[row.id].iter().filter(|_| row.years[country] == Some(year)).cloned());
        }
        let misconceptions = Vec::from_iter((0..wrong).map(|_| luck.pick(&own).clone()));
        chances.extend(misconceptions.iter().map(|kind| (kind.clone(), 0.05)));
        Self { kinds, own, chances, misconceptions, luck, seconds: 0 }
    }

    fn learn(&mut self, id: &str, kind: &str) {
        if self.misconceptions.iter().any(|it| it == kind) && !self.luck.chance(SHIFT_PERCENT) {
            return;
        }
        self.misconceptions.retain(|it| it != kind);
        let needed = row(id).needs.iter().flat_map(|need| &self.kinds[need]);
        let readiness = needed.map(|kind| self.chances[kind] / BEST).fold(1.0, f64::min);
        let chance = self.chances.get_mut(kind).expect("a kind");
        *chance += LEARNING * readiness.max(IF_UNREADY) * (BEST - *chance);
    }

    fn has_the_year(&self) -> bool {
        self.own.iter().all(|kind| self.chances[kind] >= KNOWN)
    }
}

impl Player for Child<'_> {
    fn answer(&mut self, question: &Question, _: i64) -> (bool, Duration) {
        let (id, kind) = topic_of(question);
        if question.example().is_some() {
            self.learn(&id, &kind);
        }
        let is_right = self.luck.chance((100.0 * self.chances[&kind]) as u8);
        self.learn(&id, &kind);
        let seconds = SECONDS * (1 + u64::from(question.example().is_some()));
        self.seconds += seconds;
        (is_right, Duration::from_secs(seconds))
    }
}

/// The days with `today`, and then those with a random mix for as many minutes a day.
fn days<'k>(goal: Goal, child: impl Fn() -> Child<'k>, seed: u64) -> (i64, i64) {
    let (mut coached, mut records) = (child(), Records::none(goal, 0));
    while !coached.has_the_year() && records.today < MOST_DAYS {
        sit(goal, &mut records, &mut coached, seed);
    }
    let (level, mut rng) = (goal.level_of(game("school")).expect("a year"), Rng::new(seed));
    let (mut drilled, daily) = (child(), coached.seconds / records.today as u64);
    while !drilled.has_the_year() && drilled.seconds < daily * MOST_DAYS as u64 {
        drilled.answer(&level.deal(&mut rng), 0);
    }
    (records.today, drilled.seconds.div_ceil(daily) as i64)
}

#[test]
#[ignore = "prints the figures of docs/school.md"]
fn the_worst_child_has_each_year_sooner_than_by_a_random_mix() {
    let kinds_of = |id| {
        let questions = deal(&with_options("school", &[("topic", id)]), 60);
        Vec::from_iter(BTreeSet::from_iter(questions.iter().map(|it| topic_of(it).1)))
    };
    let kinds = Kinds::from_iter(ROWS.iter().map(|row| (row.id, kinds_of(row.id))));
    let mut slower = Vec::new();
    for (country, year) in [0, 1].into_iter().flat_map(|it| (1..=6).map(move |year| (it, year))) {
        let name =
            [format!("year {year}"), FRENCH_YEARS[year as usize - 1].to_owned()][country].clone();
        let mut worst = (0, 0);
        print!("{name}:");
        for (kind, behind, wrong) in CHILDREN {
            let child = |seed| Child::new(&kinds, (country, year), behind, wrong, seed);
            let (today, mix): (Vec<_>, Vec<_>) =
                (0..3).map(|seed| days(goal(&name), || child(seed), seed)).unzip();
            let (today, mix) = (spread(today).1, spread(mix).1);
            print!(" {kind} {today} against {mix};");
            worst = (worst.0.max(today), worst.1.max(mix));
        }
        println!(" worst {} against {}", worst.0, worst.1);
        slower.extend((worst.0 >= worst.1).then_some(name));
    }
    assert!(slower.is_empty(), "{slower:?}");
}
