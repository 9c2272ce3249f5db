//! The trainer, played by simulated people.

use std::collections::BTreeSet;
use std::time::Duration;

use brain_games::engine::{Dealer, Limits, Round, Session};
use brain_games::training::{Mark, Rating, Subject, Trainer, sheet};
use brain_games::{Kind, Origin, Question, Rng, Skill};

use crate::{deal, every_quiz, game, with_options};

fn newcomer(name: &str) -> Subject {
    Subject { game: game(name), rated: Vec::new(), weak_skills: Vec::new() }
}

fn mark(level: usize, correct: bool, seconds: u64) -> Mark {
    Mark { level: Some(level), correct, assisted: false, time: Duration::from_secs(seconds) }
}

/// Plays a run in which `is_right` decides each answer, given the rounds before it.
fn train(
    trainer: Trainer,
    rounds: u32,
    mut is_right: impl FnMut(&Question, &[Round]) -> bool,
) -> Vec<Round> {
    let mut session = Session::new(trainer, Limits::forgiving(Some(rounds)));
    while let Some(Round { question, .. }) = session.current() {
        let solution = question.solution();
        let wrong = match solution.as_str() {
            "yes" => "no",
            "no" => "yes",
            _ => "-987654321",
        };
        let answer = if is_right(question, session.played()) { &solution } else { wrong };
        session.submit(answer, Duration::ZERO);
    }
    session.played().to_vec()
}

fn is_new(round: &&Round) -> bool {
    round.question.settings().is_standard()
}

/// Someone who knows half the answers at level `ability`, and guesses the rest if they can.
#[derive(Clone, Copy, Debug)]
struct Person {
    ability: f64,
    gain_per_question: f64,
    /// In log-odds for each level. The trainer assumes 0.58, which neither person has.
    steepness: f64,
}

impl Person {
    fn chance(self, question: &Question, asked: usize) -> f64 {
        let lead = self.ability + self.gain_per_question * asked as f64
            - question.settings().level() as f64;
        let knows = 1.0 / (1.0 + (-self.steepness * lead).exp());
        if question.description().kind == Kind::YesNoQuiz { 0.5 + knows / 2.0 } else { knows }
    }

    /// The share of new questions that a hundred such people get right: in rounds 31 to 40,
    /// and in rounds 41 to 70.
    fn accuracy(self, name: &str) -> [f64; 2] {
        let (subjects, mut luck) = ([newcomer(name)], Rng::new(2026));
        let mut is_right = |question: &Question, before: &[Round]| {
            luck.chance((100.0 * self.chance(question, before.len())).round() as u8)
        };
        let run = |seed| train(Trainer::new(&subjects, Vec::new(), seed), 70, &mut is_right);
        let runs = Vec::from_iter((0..100).map(run));
        [30..40, 40..70].map(|stretch| {
            let new = || runs.iter().flat_map(|run| &run[stretch.clone()]).filter(is_new);
            new().filter(|round| round.is_won()).count() as f64 / new().count() as f64
        })
    }
}

#[test]
fn every_kind_of_player_settles_at_70_to_85_percent_within_30_questions() {
    let mut unsettled = Vec::new();
    for (name, target_odds) in [("gcd", 0.775_f64 / 0.225), ("prime", 0.275 / 0.225)] {
        for (who, level, gain_per_question) in [
            ("weak", 1.5, 0.0),
            ("middling", 5.0, 0.0),
            ("strong", 9.0, 0.0),
            ("improving", 3.0, 0.05),
        ] {
            for steepness in [0.45, 1.2] {
                let ability = level + target_odds.ln() / steepness;
                let accuracy = Person { ability, gain_per_question, steepness }.accuracy(name);
                let row = format!("{name} {who} {steepness}: {accuracy:.3?}");
                println!("{row}");
                unsettled.extend(
                    accuracy.iter().any(|share| !(0.70..=0.85).contains(share)).then_some(row),
                );
            }
        }
    }
    assert!(unsettled.is_empty(), "{unsettled:#?}");
}

#[test]
fn a_rating_weighs_each_answer_by_what_it_shows() {
    let change = |name, history: &[Mark], next| {
        let after = Rating::of(game(name), &[history, &[next]].concat());
        after.points() - Rating::of(game(name), history).points()
    };
    let first = |name, level, correct, seconds| change(name, &[], mark(level, correct, seconds));
    assert!(first("gcd", 4, true, 3) > 2 * first("gcd", 4, true, 120), "a slow answer");
    assert!(first("gcd", 4, true, 120) > 0 && first("gcd", 4, false, 3) < 0);
    assert!(first("gcd", 10, true, 3) > first("prime", 10, true, 3) + 100, "a lucky guess");
    assert_eq!(change("gcd", &[], Mark { assisted: true, ..mark(4, true, 3) }), 0);

    let long = Vec::from_iter((0..1000).map(|n| mark(4, n % 4 > 0, 3)));
    let late = change("gcd", &long, mark(4, false, 3));
    assert!(
        (first("gcd", 4, false, 3) / 2..-30).contains(&late),
        "it slows, but never stops: {late}"
    );
}

#[test]
fn weak_games_and_weak_skills_come_up_more() {
    let weak = Skill::new("subtraction with a borrow").drilled_by("--ops sub");
    let count = |subjects: &[Subject], counts: &dyn Fn(&Question) -> bool| {
        let run = |seed| train(Trainer::new(subjects, Vec::new(), seed), 8, |_, _| true);
        (0..40).flat_map(run).filter(|round| counts(&round.question)).count()
    };
    let has_skill = |question: &Question| question.skills().contains(&weak);
    let drilled = Subject { weak_skills: vec![weak.clone()], ..newcomer("calc") };
    assert!(count(&[drilled], &has_skill) > 2 * count(&[newcomer("calc")], &has_skill));

    let record = |name, correct| Subject { rated: vec![mark(5, correct, 3); 50], ..newcomer(name) };
    let is_gcd = |question: &Question| question.description().name == "gcd";
    assert!(count(&[record("gcd", false), record("calc", true)], &is_gcd) > 40 * 5);
}

#[test]
fn every_skill_deals_its_own_questions_at_each_level_that_has_it() {
    let mut rng = Rng::new(1);
    for settings in every_quiz().into_iter().filter(|it| it.origin() == Origin::Level) {
        let level = settings.game().settings().with_level(settings.level_name()).unwrap();
        let skills = BTreeSet::from_iter(deal(&settings, 100).iter().flat_map(|q| q.skills()));
        assert!(!skills.is_empty(), "{settings:?}");
        for skill in skills {
            assert_eq!(skill.drill(level.clone()).unwrap().flags(), skill.flags);
            let dealt = skill.deal(level.clone(), &mut rng);
            assert!(dealt.is_some_and(|q| q.skills().contains(&skill)), "{skill:?} {level:?}");
        }
    }
    let below_zero = Skill::new("subtraction below zero").drilled_by("--ops sub");
    let easy = game("calc").settings().with_level("easy").unwrap();
    assert_eq!(below_zero.deal(easy, &mut rng), None);
}

#[test]
fn a_miss_comes_back_in_the_same_run_until_it_is_right() {
    let subjects = [newcomer("calc"), newcomer("prime")];
    let played = train(Trainer::new(&subjects, Vec::new(), 1), 20, |_, before| {
        ![1, 5].contains(&before.len())
    });
    let asked_at = (0..20).filter(|&at| played[at].question == played[1].question);
    assert_eq!(Vec::from_iter(asked_at), [1, 5, 9]);
}

#[test]
fn due_questions_take_a_third_of_a_run_and_no_more() {
    let subjects = [newcomer("calc")];
    let due =
        Vec::from_iter((1..=50).map(|n| game("calc").parse(&format!("{n} + 100000")).unwrap()));
    for (rounds, is_right) in [(2, true), (20, true), (30, true), (30, false)] {
        let played = train(Trainer::new(&subjects, due.clone(), 1), rounds, |q, _| {
            is_right || !due.contains(q)
        });
        assert_eq!(
            played.iter().filter(|round| due.contains(&round.question)).count() as u32,
            rounds / 3
        );
    }
}

#[test]
fn a_sheet_repeats_nothing_while_it_can_and_keeps_yes_and_no_even() {
    let tables = sheet(&with_options("calc", &[("tables", "7,8")]), 30, &mut Rng::new(1));
    assert!((1..30).all(|at| !tables[..at].contains(&tables[at])));
    for level in game("prime").levels() {
        let questions = sheet(&level, 1000, &mut Rng::new(1));
        assert!((450..=550).contains(&questions.iter().filter(|q| q.solution() == "yes").count()));
    }
}

#[test]
fn a_run_is_the_same_if_the_trainer_learns_the_rest_after_its_first_question() {
    let subject = |name, correct| Subject {
        rated: vec![mark(5, correct, 3); 3],
        weak_skills: game(name).settings().deal(&mut Rng::new(0)).skills(),
        ..newcomer(name)
    };
    let subjects = [subject("calc", true), subject("gcd", false), subject("prime", true)];
    let due = vec![game("calc").parse("7 * 8").expect("a question")];
    let questions =
        |played: Vec<Round>| Vec::from_iter(played.iter().map(|r| r.question.question()));
    for seed in 0..50 {
        let mut at_first = subjects.clone();
        let first = Trainer::first_game(&subjects, seed);
        at_first.iter_mut().filter(|s| Some(s.game) != first).for_each(|s| s.weak_skills.clear());
        let mut late = Trainer::new(&at_first, Vec::new(), seed);
        let mut dealt = Vec::from_iter(late.deal(&[]));
        late.learn(subjects.to_vec(), due.clone());

        let played = train(Trainer::new(&subjects, due.clone(), seed), 12, |_, _| true);
        dealt.extend((1..played.len()).filter_map(|rounds| late.deal(&played[..rounds])));
        assert_eq!(Vec::from_iter(dealt.iter().map(|q| q.question())), questions(played));
    }
}
