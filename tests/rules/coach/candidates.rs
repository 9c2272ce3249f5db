//! Adults who prepare for a timed test, with `today` or by sitting it again and again.

use std::collections::HashMap;
use std::time::Duration;

use brain_games::coach::{Goal, Records};
use brain_games::modes::Seed;
use brain_games::{Question, Rng};

use super::{Player, accuracy, goal, lowest, play, sit, spread};

/// Someone who is slow and unsure at some sorts of question, and gains by a power law of practice.
#[derive(Clone)]
struct Candidate {
    is_weak_at: fn(&str) -> bool,
    /// How many times as long those take at first.
    slowness: f64,
    /// The seconds that any question takes once it is fully learnt.
    best: f64,
    practice: HashMap<String, f64>,
    luck: u64,
}

impl Player for Candidate {
    fn answer(&mut self, question: &Question, _: i64) -> (bool, Duration) {
        let text = question.question();
        let signs =
            text.split(' ').filter(|word| word.len() == 1 && !word.starts_with(char::is_numeric));
        let sort = format!("{} {}", question.description().name, String::from_iter(signs));
        let practice = self.practice.entry(sort).or_default();
        *practice += 1.0;
        let at_first = if (self.is_weak_at)(&text) { self.slowness - 1.0 } else { 0.2 };
        let lack = at_first / (1.0 + *practice / 100.0).sqrt();
        self.luck += 1;
        let is_wrong = Rng::new(self.luck).chance((2.0 + 8.0 * lack) as u8);
        (!is_wrong, Duration::from_secs_f64(self.best * (1.0 + lack)))
    }
}

/// The mean score of a copy of the player, so that measuring teaches them nothing.
fn true_score(goal: Goal, player: &Candidate) -> f64 {
    let (exam, _) = goal.exam().expect("a test");
    let score = |seed| play(exam.session(Seed::Fresh(seed)), &mut player.clone(), 0).score();
    (0..4).filter_map(score).map(|score| f64::from(score.count)).sum::<f64>() / 4.0
}

type Lesson<'a> = &'a mut dyn FnMut(&mut Candidate, &mut Records, u64);

/// The days of `lesson` after which the player with this `seed` has the goal's score.
fn days_to(goal: Goal, player: &Candidate, seed: u64, lesson: Lesson) -> i64 {
    let mut player = Candidate { luck: seed << 32, ..player.clone() };
    let mut records = Records::none(goal, 0);
    let last = (0..200).find(|&day| {
        records.today = day;
        lesson(&mut player, &mut records, seed);
        true_score(goal, &player) >= f64::from(goal.score().expect("a score"))
    });
    last.map_or(200, |day| day + 1)
}

fn compare(kind: &str, name: &str, target: f64, test_minutes: i64, player: &Candidate) {
    let goal = goal(&format!("{name} {target}"));
    let days =
        |lesson: Lesson| spread((0..3).map(|seed| days_to(goal, player, seed, lesson)).collect());
    let (mut accuracies, mut seconds) = (Vec::new(), 0.0);
    let today = days(&mut |player, records, seed| {
        accuracies.push(accuracy(&sit(goal, records, player, seed)));
        let sat = records.history.iter().filter(|past| past.day + 1 == records.today);
        seconds += sat.map(|past| past.performance.time.as_secs_f64()).sum::<f64>();
    });
    let minutes = seconds / 60.0 / accuracies.len() as f64;
    let repeating = days(&mut |player, records, seed| {
        let papers = |day: i64| (minutes * day as f64) as i64 / test_minutes;
        for paper in papers(records.today)..papers(records.today + 1) {
            let (exam, _) = goal.exam().expect("a test");
            play(exam.session(Seed::Fresh(seed * 10_000 + 9 + paper as u64)), player, 0);
        }
    });
    let (start, worst) = (true_score(goal, player), lowest(accuracies));
    println!(
        "{kind}, {start:.0} to {goal}, {minutes:.1} minutes: today {today:?}, repeating {repeating:?}, worst sitting {worst:.2}"
    );
    assert!((9.0..11.0).contains(&minutes) && today.1 <= repeating.1 && worst >= 0.65, "{kind}");
}

fn candidate(is_weak_at: fn(&str) -> bool, slowness: f64, best: f64) -> Candidate {
    Candidate { is_weak_at, slowness, best, practice: HashMap::new(), luck: 0 }
}

#[test]
fn a_sprinter_gets_there_no_later_than_by_sprinting() {
    compare("slow to divide", "sprint", 50.0, 2, &candidate(|it| it.contains('/'), 4.0, 1.8));
    compare(
        "slow at * and /",
        "sprint",
        43.0,
        2,
        &candidate(|it| it.contains(['*', '/']), 3.0, 2.0),
    );
}

fn weak_at_fractions() -> Candidate {
    candidate(|text| text.split(' ').any(|word| word.len() > 1 && word.contains('/')), 4.0, 4.5)
}

fn weak_at_decimals() -> Candidate {
    candidate(|it| it.contains('.'), 3.0, 4.5)
}

#[test]
fn a_candidate_gets_there_no_later_than_by_sitting_80_in_8() {
    compare("weak at fractions", "80in8", 62.0, 8, &weak_at_fractions());
    compare("weak at decimals", "80in8", 58.0, 8, &weak_at_decimals());
}

#[test]
#[ignore = "prints the figures of docs/methods.md"]
fn many_candidates_take_at_most_23_days_on_average() {
    for (name, player) in [("80in8 62", weak_at_fractions()), ("80in8 58", weak_at_decimals())] {
        let goal = goal(name);
        let today: Lesson = &mut |player, records, seed| _ = sit(goal, records, player, seed);
        let days = Vec::from_iter((3..27).map(|seed| days_to(goal, &player, seed, today)));
        let mean = days.iter().sum::<i64>() as f64 / days.len() as f64;
        println!(
            "{name}, {} adults: mean {mean:.1}, median and worst {:?}",
            days.len(),
            spread(days)
        );
        assert!(mean <= 23.0, "{name}");
    }
}
