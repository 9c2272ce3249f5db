//! Children with a school year for their goal.

use std::collections::{BTreeSet, HashMap};
use std::time::Duration;

use brain_games::coach::{Goal, Labels, Past, Records, Status, Verdict};
use brain_games::{Question, Rng};

use super::{Player, accuracy, goal, lowest, sit, spread};
use crate::school::row;

/// The id of the topic that `question` belongs to, and the label of its kind.
pub fn topic_of(question: &Question) -> (String, String) {
    let labels = Labels::of(question);
    (labels.topic_and_kind().0.to_owned(), labels.topic.to_string())
}

/// The first year in which England asks `question`.
fn year_of(question: &Question) -> u32 {
    row(&topic_of(question).0).years[0].unwrap_or(u32::MAX)
}

/// A child who has mastered some years, and learns each further topic by being asked it.
struct Pupil {
    mastered: u32,
    /// The share of what they lack in a topic that one question makes up.
    learning: f64,
    seconds: u64,
    chances: HashMap<String, f64>,
    luck: Rng,
}

impl Pupil {
    fn new(mastered: u32, learning: f64, seconds: u64, seed: u64) -> Self {
        Self { mastered, learning, seconds, chances: HashMap::new(), luck: Rng::new(seed) }
    }
}

impl Player for Pupil {
    fn answer(&mut self, question: &Question, _: i64) -> (bool, Duration) {
        let ahead = year_of(question).saturating_sub(self.mastered);
        let at_first = [0.96, 0.45, 0.1][ahead.min(2) as usize];
        let chance = self.chances.entry(topic_of(question).0).or_insert(at_first);
        let is_right = self.luck.chance((100.0 * *chance) as u8);
        *chance += self.learning * (0.96 - *chance);
        (is_right, Duration::from_secs(self.seconds))
    }
}

#[test]
fn each_year_asks_all_of_its_topics_and_nothing_beyond() {
    for year in 1..=6 {
        let goal = goal(&format!("year {year}"));
        let (mut records, mut pupil) = (Records::none(goal, 0), Pupil::new(6, 0.0, 4, 1));
        for round in (0..6).flat_map(|_| sit(goal, &mut records, &mut pupil, 1)) {
            let question = &round.question;
            assert!(
                year_of(question) <= year && goal.allows(question),
                "year {year}: {question:?}"
            );
            assert_eq!(&question.settings().game().parse(&question.question()).unwrap(), question);
        }
        assert!(goal.topics(&records).iter().all(|it| it.status != Status::New), "year {year}");
    }
}

#[test]
fn pupils_get_three_in_four_right_from_the_first_day_and_reach_their_year() {
    follow(1);
}

#[test]
#[ignore = "prints the figures of docs/methods.md"]
fn so_do_eight_of_each_kind() {
    follow(8);
}

fn follow(children: u64) {
    for (kind, year, mastered, learning, seconds) in [
        ("new to year 2", 2, 1, 0.05, 9),
        ("new to year 4", 4, 3, 0.05, 9),
        ("new to year 6", 6, 5, 0.05, 9),
        ("two years behind", 5, 2, 0.05, 9),
        ("slow", 3, 2, 0.025, 18),
    ] {
        let (goal, mut days, mut firsts, mut alls) =
            (goal(&format!("year {year}")), vec![], vec![], vec![]);
        for seed in 0..children {
            let (mut records, mut all) = (Records::none(goal, 0), Vec::new());
            let mut pupil = Pupil::new(mastered, learning, seconds, seed);
            while goal.standing(&records, None).verdict != Verdict::There && records.today < 365 {
                let rounds = sit(goal, &mut records, &mut pupil, seed);
                let minutes = (rounds.len() as u64 * seconds) as f64 / 60.0;
                assert!((4.0..=6.5).contains(&minutes), "{kind}: {minutes}");
                firsts.extend(all.is_empty().then(|| accuracy(&rounds)));
                all.extend(rounds);
            }
            days.push(records.today);
            alls.push(accuracy(&all));
        }
        let (days, first, all) = (spread(days), lowest(firsts), lowest(alls));
        println!("{kind}: days {days:?}, lowest first day {first:.2}, lowest in all {all:.2}");
        assert!(days.1 < 365 && first >= 0.6 && all >= 0.72, "{kind}");
    }
}

#[test]
fn a_pupil_who_does_not_learn_is_kept_going_and_is_told_that_they_are_behind() {
    let goal = goal("year 3");
    for seed in 0..8 {
        let (mut records, mut pupil) = (Records::none(goal, 0), Pupil::new(1, 0.0, 9, seed));
        let all = Vec::from_iter((0..21).flat_map(|_| sit(goal, &mut records, &mut pupil, seed)));
        assert!(accuracy(&all) >= 0.7, "{}", accuracy(&all));
        assert_eq!(goal.standing(&records, Some(40)).verdict, Verdict::Behind);
    }
}

#[test]
fn after_months_away_a_year_is_reached_only_once_it_has_been_checked() {
    let goal = goal("year 2");
    let (mut records, mut pupil) = (Records::none(goal, 0), Pupil::new(6, 0.0, 4, 1));
    let is_there = |records: &Records| goal.standing(records, None).verdict == Verdict::There;
    (0..6).for_each(|_| drop(sit(goal, &mut records, &mut pupil, 1)));
    records.today += 21;
    assert!(is_there(&records));
    records.today += 60;
    assert!(!is_there(&records));
    let mut forgetful = records.clone();
    for _ in 0..2 {
        sit(goal, &mut records, &mut pupil, 1);
        sit(goal, &mut forgetful, &mut Pupil::new(1, 0.0, 4, 1), 1);
        assert!(!is_there(&forgetful));
    }
    assert!(is_there(&records));
}

#[test]
fn without_a_goal_a_child_who_has_only_added_is_asked_only_that() {
    let adding = crate::with_options("calc", &[("ops", "add"), ("add", "11-59,11-39")]);
    let mut session = brain_games::modes::Setup::new(adding, brain_games::modes::Seed::Fresh(1));
    (session.is_practice, session.rounds) = (true, Some(40));
    let mut pupil = Pupil::new(1, 0.02, 8, 1);
    let played = super::play(session.session(), &mut pupil, 0);
    let history = played.played().iter().map(|round| Past::of(round, 0)).collect();
    let mut records = Records { today: 1, history, ..Records::default() };
    let asked = sit(Goal::NONE, &mut records, &mut pupil, 1);
    assert!(asked.iter().all(|it| it.question.topic() == Some("addition")));
    assert!(BTreeSet::from_iter(asked.iter().map(|it| it.question.question())).len() > 25);
}
