//! Children with a school year for their goal.

use std::collections::{BTreeSet, HashMap};
use std::time::Duration;

use brain_games::coach::{Goal, Past, Records, Status, Verdict};
use brain_games::{Question, Rng};

use super::{Player, accuracy, goal, lowest, sit, spread};

/// The first year that asks `question`, judged from its text alone.
fn year_of(question: &Question) -> u32 {
    let (text, solution) = (question.question(), question.solution());
    let both = format!("{text} {solution}");
    let mut numbers = Vec::from_iter(both.split(' ').flat_map(str::parse::<i64>));
    numbers.sort_unstable();
    let has = |sign: &str| text.contains(sign);
    let is_tight = has(" * ") || has(" / ");
    match (question.description().name, &numbers[..]) {
        ("calc", _) if solution.contains('r') => 5,
        ("calc", [..0, ..] | [_, _, _, _, ..]) => 6,
        ("calc", &[.., most]) if !is_tight => {
            [20, 100, 1000].iter().take_while(|&&it| most > it).count() as u32 + 1
        }
        ("calc", &[a, b @ ..=12, _]) if [a, b].iter().any(|it| [2, 5, 10].contains(it)) => 2,
        ("calc", &[a, b @ ..=12, _]) => {
            if [a, b].iter().any(|it| [3, 4, 8].contains(it)) {
                3
            } else {
                4
            }
        }
        ("calc", &[..=12, b, _]) => {
            if has("/") {
                5
            } else if b < 100 {
                3
            } else {
                4
            }
        }
        ("calc", _) => {
            if has("/") {
                6
            } else {
                5
            }
        }
        ("even", _) => 2,
        ("fractions", _) if has(" of ") => {
            if text.starts_with("1/") {
                2
            } else {
                3
            }
        }
        ("fractions", _) => {
            if is_tight {
                6
            } else if has("=") {
                4
            } else {
                3
            }
        }
        ("decimals", _) => {
            if is_tight {
                5
            } else {
                4
            }
        }
        ("percent" | "prime" | "gcd", _) => 5,
        _ => u32::MAX,
    }
}

/// A child who has mastered some years, and learns each further skill by being asked it.
struct Pupil {
    mastered: u32,
    /// The share of what they lack in a skill that one question makes up.
    learning: f64,
    seconds: u64,
    chances: HashMap<(u32, String), f64>,
    luck: Rng,
}

impl Pupil {
    fn new(mastered: u32, learning: f64, seconds: u64, seed: u64) -> Self {
        Self { mastered, learning, seconds, chances: HashMap::new(), luck: Rng::new(seed) }
    }
}

impl Player for Pupil {
    fn answer(&mut self, question: &Question, _: i64) -> (bool, Duration) {
        let (year, skill) = (year_of(question), question.topic().unwrap_or_default());
        let at_first = [0.96, 0.45, 0.1][year.saturating_sub(self.mastered).min(2) as usize];
        let key = (year, format!("{} {skill}", question.description().name));
        let chance = self.chances.entry(key).or_insert(at_first);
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
    for (kind, year, mastered, learning, seconds) in [
        ("new to year 2", 2, 1, 0.05, 9),
        ("new to year 4", 4, 3, 0.05, 9),
        ("new to year 6", 6, 5, 0.05, 9),
        ("two years behind", 5, 2, 0.05, 9),
        ("slow", 3, 2, 0.025, 18),
    ] {
        let (goal, mut days, mut firsts, mut alls) =
            (goal(&format!("year {year}")), vec![], vec![], vec![]);
        for seed in 0..8 {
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
