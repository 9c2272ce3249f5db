//! Simulated players follow the coach for weeks. Each test judges the worst of them.

mod candidates;
mod misconceptions;
mod pupils;
mod standing;
mod tables;
mod teaching;
mod term;

use std::collections::HashMap;
use std::time::Duration;

use brain_games::Question;
use brain_games::coach::{Goal, Past, Records};
use brain_games::engine::{Input, Round, Session};
use brain_games::modes::Seed;
use brain_games::training::next_due;

/// As many as any goal reads, unless it reads topic by topic. The due misses come from these too.
const ROUNDS_KEPT: usize = 800;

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
            .chain(wrong)
            .chain(std::iter::once_with(|| question.slips()).flatten());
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

/// The misses that the records would give as due, the longest due first.
pub fn due_in(history: &[Past], today: i64) -> Vec<Past> {
    let mut misses = HashMap::new();
    for (at, past) in history.iter().enumerate() {
        let question = (past.asked.game.name(), &past.asked.text);
        if past.performance.correct {
            misses.entry(question).and_modify(|(_, right): &mut (_, Vec<_>)| right.push(past.day));
        } else {
            misses.insert(question, (at, Vec::new()));
        }
    }
    let with_day = |(at, right): (usize, _)| Some((next_due(history[at].day, right)?, at));
    let mut due = Vec::from_iter(misses.into_values().filter_map(with_day));
    due.retain(|&(day, _)| day <= today);
    due.sort_unstable();
    due.into_iter().map(|(_, at)| history[at].clone()).collect()
}

/// Does what `today` does, moves on to the next day, and returns the practice without any mock.
fn sit(goal: Goal, records: &mut Records, player: &mut impl Player, seed: u64) -> Vec<Round> {
    let (day, mut minutes) = (records.today, goal.usual_minutes(records));
    let seed = seed * 1000 + day as u64;
    if let Some(((_, left), (exam, _))) = goal.mock(records, minutes).zip(goal.exam()) {
        let mock = play(exam.session(Seed::Fresh(seed)), player, day);
        records.add(mock.played());
        records.scores.extend(mock.score().map(|score| (day, score.count)));
        minutes = left;
    }
    let due = due_in(&records.history, day);
    let session =
        play(goal.sitting(records, minutes, seed, || due).expect("questions"), player, day);
    records.add(session.played());
    if goal.labels().is_empty() {
        records.history.drain(..records.history.len().saturating_sub(ROUNDS_KEPT));
    }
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
