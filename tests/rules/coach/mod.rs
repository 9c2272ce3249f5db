//! Simulated players follow the coach for weeks. Each test judges the worst of them.

mod candidates;
mod pupils;
mod standing;
mod tables;

use std::time::Duration;

use brain_games::Question;
use brain_games::coach::{Goal, Records};
use brain_games::engine::{Input, Round, Session};
use brain_games::modes::Seed;

trait Player {
    /// Whether they are right, and how long they take.
    fn answer(&mut self, question: &Question, day: i64) -> (bool, Duration);
}

fn goal(name: &str) -> Goal {
    name.parse().expect("a goal")
}

fn play(mut session: Session, player: &mut impl Player, day: i64) -> Session {
    let mut elapsed = Duration::ZERO;
    while let Some(question) = session.current().map(|round| round.question.clone()) {
        let (is_right, time) = player.answer(&question, day);
        let wrong = ["no", "yes", "98765 r 1", "98765"].map(String::from);
        let mut inputs = question
            .choices()
            .map(|(letter, _)| letter.to_string())
            .chain([question.solution()])
            .chain(wrong);
        let is_correct = |input: &str| {
            let choice = question.choices().find(|(letter, _)| letter.to_string() == input);
            question.check_answer(choice.map_or(input, |(_, it)| it)).ok().map(|it| it.correct)
        };
        let typed = inputs.find(|input| is_correct(input) == Some(is_right)).expect("an answer");
        let limit = session.terms.each.filter(|&each| time > each);
        elapsed += limit.unwrap_or(time);
        session.step(if limit.is_some() { Input::Tick("") } else { Input::Line(&typed) }, elapsed);
    }
    session
}

/// Does what `today` does, moves on to the next day, and returns the practice without any mock.
fn sit(goal: Goal, records: &mut Records, player: &mut impl Player, seed: u64) -> Vec<Round> {
    let (day, mut minutes) = (records.today, goal.usual_minutes(records));
    let seed = seed * 1000 + day as u64;
    if let Some((test, left)) = goal.mock(records, minutes) {
        let mock = play((test.exam)().session(Seed::Fresh(seed)), player, day);
        records.add(mock.played());
        records.scores.extend(mock.score().map(|score| (day, score.count)));
        minutes = left;
    }
    let session = play(goal.sitting(records, minutes, seed).expect("questions"), player, day);
    records.add(session.played());
    records.history.drain(..records.history.len().saturating_sub(Records::ROUNDS));
    records.today = day + 1;
    session.played().to_vec()
}

fn accuracy(rounds: &[Round]) -> f64 {
    rounds.iter().filter(|round| round.is_won()).count() as f64 / rounds.len() as f64
}

fn lowest(values: impl IntoIterator<Item = f64>) -> f64 {
    values.into_iter().fold(f64::MAX, f64::min)
}

/// The median and the largest of some numbers of days.
fn spread(mut days: Vec<i64>) -> (i64, i64) {
    days.sort_unstable();
    (days[days.len() / 2], days[days.len() - 1])
}
