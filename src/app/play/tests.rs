use brain_games::modes::{self, Course, EXAMS, Exam, Leaderboard, Seed, Setup};

use super::*;
use crate::store::Store;

fn at(second: u64) -> Now {
    let moment = Moment::try_from("2026-01-19T17:30:00Z".to_owned()).unwrap();
    Now { elapsed: Duration::from_secs(second), moment }
}

fn names(names: &[&str]) -> Vec<Name> {
    names.iter().map(|name| name.parse().unwrap()).collect()
}

fn setup(game: &str, rounds: u32) -> Setup {
    let settings = brain_games::find(game).unwrap().settings();
    Setup { settings, seed: Seed::Fresh(1), rounds: Some(rounds), time: None }
}

#[test]
fn a_whole_standard_sprint_reaches_its_leaderboard() {
    let store = Store::temporary("records".as_ref(), None).unwrap();
    let mut plan = Course::new(Vec::new(), None).plan(Seed::Fresh(1));
    let mut play = Play::new(&mut plan, names(&["Ann"]), PlayId(7));
    // An answer every two seconds, and every tenth one wrong.
    for answer in 1..60 {
        let solution = play.current().unwrap().question.solution();
        let typed = if answer % 10 == 0 { "-1" } else { &solution };
        let step = play.step(Input::Line(typed), at(2 * answer));
        assert!(!step.show.iter().any(|news| matches!(news, News::Explained(_))));
        store.merge(&step.save).unwrap();
    }
    assert!(play.step(Input::Tick(""), at(119)).show.is_empty());

    let end = play.step(Input::Tick(""), at(120));
    assert!(matches!(end.show[..], [News::TimeUp]));
    store.merge(&end.save).unwrap();
    let top = store.top(Leaderboard::SPRINT, Leaderboard::STANDARD).unwrap();
    assert_eq!(Vec::from_iter(top.iter().map(|top| (top.count, top.ms))), [(54, Some(120_000))]);
    assert_eq!(store.rounds_of(&top[0].player).unwrap(), 59);
}

#[test]
fn everyone_who_guessed_has_the_round_and_only_its_finder_has_won() {
    let mut plan = modes::hot_seat(setup("guess", 1), 3);
    let mut play = Play::new(&mut plan, names(&["Ann", "Bob", "Cy"]), PlayId(7));
    let secret = play.current().unwrap().question.solution();
    let wrong = if secret == "5" { "6" } else { "5" };
    play.step(Input::Line(wrong), at(1));
    let rows = play.step(Input::Line(&secret), at(2)).save.rounds;
    let told = rows.iter().map(|r| format!("{} {} {} {}", r.number, r.player, r.answer, r.correct));
    assert_eq!(
        Vec::from_iter(told),
        [format!("1 Ann {wrong} false"), format!("2 Bob {secret} true")]
    );
}

#[test]
fn a_secret_is_ranked_once_though_the_game_is_left_after_it() {
    let mut plan = modes::classic(setup("mastermind", 3));
    let mut play = Play::new(&mut plan, names(&["Ann"]), PlayId(7));
    let secret = play.current().unwrap().question.solution();
    assert_eq!(play.step(Input::Line(&secret), at(1)).save.results.len(), 1);
    assert_eq!(play.step(Input::Leave, at(2)).save.counts().total(), 0);
}

#[test]
fn a_secret_is_timed_from_when_it_was_begun() {
    let mut plan = modes::classic(setup("mastermind", 1));
    let mut play = Play::new(&mut plan, names(&["Ann"]), PlayId(7));
    let secret = play.current().unwrap().question.solution();
    play.begin_round(Duration::from_secs(30));
    assert_eq!(play.step(Input::Line(&secret), at(34)).save.results[0].ms, Some(4000));
}

#[test]
fn in_an_exam_what_is_typed_when_the_time_runs_out_is_the_answer() {
    let mut plan = Exam::named(&EXAMS[0], None).plan(Seed::Fresh(1));
    let mut play = Play::new(&mut plan, names(&["Ann"]), PlayId(7));
    assert!(matches!(play.step(Input::Line("hint"), at(1)).show[..], [News::Refused(_)]));
    assert_eq!(play.step(Input::Tick("1"), at(5)).save.counts().total(), 0);
    let mut saved = Batch::default();
    for number in 1..=25 {
        let solution = play.current().unwrap().question.solution();
        let step =
            play.step(Input::Tick(if number % 5 == 0 { "" } else { &solution }), at(6 * number));
        assert!(
            step.show.iter().all(|news| matches!(news, News::Introduced { .. } | News::Asked(_)))
        );
        saved.rounds.extend(step.save.rounds);
        saved.results.extend(step.save.results);
    }
    let result = &saved.results[0];
    assert_eq!(
        (saved.rounds.len(), &*result.level, result.count, result.ms),
        (25, "tables", 20, Some(150_000))
    );
}
