//! Simulated people train, and each run is judged alone.

use brain_games::coach::{Past, weakest_skills};
use brain_games::engine::Round;
use brain_games::training::{STAPLES, Subject};
use brain_games::{Question, Rng};

use crate::training::{newcomer, train, tutor};

const PLAYERS: u64 = 100;

#[derive(Clone, Copy, Debug)]
enum Person {
    /// Knows 77.5% at this level, and loses these log-odds with each level above it.
    Slope(f64, f64),
    /// Knows 97% up to this level, and nothing above it.
    Cliff(usize),
    /// Adds and subtracts up to 20, and knows the tables of 2, 5 and 10.
    Child,
}

impl Person {
    /// Nobody learns from being shown an answer, so a second try is as hard as the first.
    fn answers(self, question: &Question, level: usize, luck: &mut Rng) -> bool {
        let knows = match self {
            Self::Slope(at, slope) => 1.0 / (1.0 + (slope * (level as f64 - at)).exp() * 0.29),
            Self::Cliff(top) => 0.97 * f64::from(level <= top),
            Self::Child => 0.97 * f64::from(child_knows(question)),
        };
        let guess = question.description().blind_chance.probability();
        luck.chance((100.0 * (knows + (1.0 - knows) * guess)).round() as u8)
    }
}

/// The child has never heard of primes, common divisors or balancing.
fn child_knows(question: &Question) -> bool {
    let text = format!("{} {}", question.question(), question.solution());
    let numbers = Vec::from_iter(text.split([' ', ',']).flat_map(str::parse::<i64>));
    let up_to = |top| numbers.iter().all(|number| (0..=top).contains(number));
    let in_tables = |a, b| [2, 5, 10].contains(&a) && b <= 12;
    match (question.description().name, question.topic(), &numbers[..]) {
        ("calc", Some("addition" | "subtraction"), _) => up_to(20),
        ("calc", Some("multiplication"), &[a, b, _]) => in_tables(a, b) || in_tables(b, a),
        ("even", _, [_]) => up_to(100),
        ("progression", _, [a, b, c, ..]) => {
            up_to(20) || (up_to(100) && [1, 2, 5, 10].contains(&(b - a).min(c - b)))
        }
        _ => false,
    }
}

/// Runs of 20 questions, each of which knows the ratings and the misses of those before.
/// The child's runs also drill weak skills, since only the child knows some skills and not others.
fn visits(person: Person, games: &[&str], seed: u64, count: u64) -> Vec<Vec<Round>> {
    let (mut runs, mut luck) = (Vec::<Vec<Round>>::new(), Rng::new(seed + 2026));
    let mut due = Vec::<Past>::new();
    for visit in 0..count {
        let mut weak = Vec::new();
        let subject = |&name: &&str| {
            let own = runs.iter().flatten().filter(|it| it.question.description().name == name);
            let past = |it: &Round| Past::of(it, 0);
            let past = Vec::from_iter(own.map(past));
            weak.extend(weakest_skills(if matches!(person, Person::Child) { &past } else { &[] }));
            Subject { rated: past.iter().map(|it| it.performance).collect(), ..newcomer(name) }
        };
        let subjects = Vec::from_iter(games.iter().map(subject));
        let tutor = tutor(&subjects, &weak, &due, seed * count + visit);
        let run = train(tutor, 20, |it, _| person.answers(it, it.settings().level(), &mut luck));
        for round in &run {
            let mut past = Past::of(round, 0);
            past.performance.level.get_or_insert(round.question.settings().level());
            due.retain(|miss| {
                (miss.asked.game, &miss.asked.text) != (past.asked.game, &past.asked.text)
            });
            due.extend((!round.is_won()).then_some(past));
        }
        runs.push(run);
    }
    runs
}

fn right(run: &[Round]) -> usize {
    run.iter().filter(|round| round.is_won()).count()
}

fn mixes() -> [Vec<&'static str>; 3] {
    [vec!["calc"], vec!["prime"], STAPLES.map(|game| game.name()).into()]
}

/// Nine in ten must get 13 of their first 20 right, and then 65% to 90% of the next 40.
fn judge(people: &[Person]) {
    let mut failed = Vec::new();
    for (&person, games) in people.iter().flat_map(|it| mixes().map(|games| (it, games))) {
        // The child can only guess at primes.
        if matches!(person, Person::Child) && games == ["prime"] {
            continue;
        }
        let players = (0..PLAYERS).map(|seed| visits(person, &games, seed, 3));
        let scores = Vec::from_iter(players.map(|runs| [0, 1, 2].map(|at| right(&runs[at]))));
        let first = scores.iter().filter(|it| it[0] >= 13).count();
        let later = scores.iter().filter(|it| (26..=36).contains(&(it[1] + it[2]))).count();
        let runs = scores.iter().flat_map(|it| &it[1..]).filter(|it| (13..=18).contains(*it));
        let runs = runs.count() / 2;
        let row = format!("{person:?} {}: {first}, {runs}, {later}", games.join("+"));
        println!("{row}");
        failed.extend((first.min(runs).min(later) < 90).then_some(row));
    }
    assert!(failed.is_empty(), "{failed:#?}");
}

#[test]
fn runs_go_well_for_players_whose_knowledge_fades() {
    let people = [(2.0, 0.45), (1.5, 1.2), (5.0, 0.45), (8.0, 1.2)];
    judge(&people.map(|(level, slope)| Person::Slope(level, slope)));
}

#[test]
fn runs_go_well_for_players_whose_knowledge_ends_at_a_cliff() {
    judge(&[Person::Cliff(1), Person::Cliff(3), Person::Cliff(7), Person::Child]);
}

#[test]
fn an_expert_is_at_level_8_within_ten_questions() {
    for games in mixes() {
        let arrives = |&seed: &u64| {
            let run = &visits(Person::Cliff(10), &games, seed, 1)[0];
            run[..10].iter().any(|round| round.question.settings().level() >= 8)
        };
        let arrived = (0..PLAYERS).filter(arrives).count();
        println!("Expert {}: {arrived}", games.join("+"));
        assert!(arrived >= 90, "{games:?}: {arrived}");
    }
}
