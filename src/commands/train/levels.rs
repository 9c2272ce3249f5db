//! Training at the level that a player's ratings show.

use brain_games::engine::{Dealer, Outcome, Round, Session};
use brain_games::text::tr;
use brain_games::training::{self, Miss, STAPLES, Subject, Trainer};
use brain_games::{Entry, Question};

use crate::commands::flags::quizzes_or_all;
use crate::exit::Result;
use crate::name::Name;
use crate::store::{self, Keeper, Moment, Store};
use crate::ui::Visit;
use crate::ui::train::show_changes;

/// Trains the games that were `named`, or else the usual ones.
pub fn train(
    visit: &mut Visit,
    named: &[Entry],
    start: Option<usize>,
    seed: u64,
    session: impl Fn(Box<dyn Dealer>) -> Session,
) -> Result<Outcome> {
    let games = match named {
        [] => visit.read(usual_games).unwrap_or(STAPLES.into()),
        _ => quizzes_or_all(named),
    };
    let subjects = subjects(visit, &games);
    visit
        .console
        .say(tr!("The questions follow your level, so expect to miss about one in four."))?;
    let trainer = Trainer::new(&subjects, Vec::new(), seed).starting_at(start);
    let (keeper, player) = (visit.keeper(), visit.player().clone());
    let mut session =
        session(Box::new(QuickStart { trainer, keeper, player, subjects: subjects.clone() }));
    session.terms.shows_origins = true;
    let outcome = visit.play(&mut session)?.outcome;
    show_changes(visit, &subjects, &session).map(|()| outcome)
}

/// The staples, and each other quiz that the player has played.
fn usual_games(store: &Store, player: &Name) -> store::Result<Vec<Entry>> {
    let mut games = Vec::new();
    for game in quizzes_or_all(&[]) {
        if STAPLES.contains(&game) || !store.summaries(player, game, 1)?.is_empty() {
            games.push(game);
        }
    }
    Ok(games)
}

/// The ratings are all that the first question needs.
pub fn subjects(visit: &mut Visit, games: &[Entry]) -> Vec<Subject> {
    let rated =
        visit.read(|store, player| games.iter().map(|&it| store.rated(player, it)).collect());
    let rated: Vec<_> = rated.unwrap_or(vec![Vec::new(); games.len()]);
    let subject = |(&game, rated)| Subject { game, rated, weak_skills: Vec::new() };
    games.iter().zip(rated).map(subject).collect()
}

/// The subjects with all their weak skills, and the questions that are due.
fn read_the_rest(
    store: &Store,
    player: &Name,
    mut subjects: Vec<Subject>,
) -> store::Result<(Vec<Subject>, Vec<Miss>)> {
    for subject in &mut subjects {
        subject.weak_skills = training::weakest_skills(&store.recent(player, subject.game)?);
    }
    let games = Vec::from_iter(subjects.iter().map(|subject| subject.game));
    Ok((subjects, store.due(player, &games, Moment::now())?))
}

/// A trainer that reads the rest of the history only for its second question, so that a long
/// history does not hold up the first.
struct QuickStart {
    trainer: Trainer,
    keeper: Keeper,
    player: Name,
    subjects: Vec<Subject>,
}

impl Dealer for QuickStart {
    fn deal(&mut self, played: &[Round]) -> Option<Question> {
        let read = |store: &Store| read_the_rest(store, &self.player, self.subjects.clone());
        if played.len() == 1
            && let Some((subjects, due)) = self.keeper.read(|store| store.under_one_lock(read))
        {
            self.trainer.learn(subjects, due);
        }
        self.trainer.deal(played)
    }
}
