//! `brain-games train`: quizzes at the player's own level.

use brain_games::engine::Outcome;
use brain_games::training::{self, Subject, Trainer};
use brain_games::{Entry, modes};

use crate::cli::{TrainArgs, quizzes_or_all};
use crate::exit::Result;
use crate::random;
use crate::store::Moment;
use crate::ui::Visit;
use crate::ui::train::show_changes;

pub fn run(visit: &mut Visit, args: &TrainArgs) -> Result {
    visit.one_by_one(|visit| train(visit, args)).map(drop)
}

fn train(visit: &mut Visit, args: &TrainArgs) -> Result<Outcome> {
    let (games, player) = (quizzes_or_all(&args.games), visit.player().clone());
    let subjects = Vec::from_iter(games.iter().map(|&game| subject(visit, game)));
    let due = visit.read(|store| store.due(&player, &games, Moment::now())).unwrap_or_default();
    visit.console.say("The questions follow your level, so expect to miss about one in four.")?;

    let trainer = Trainer::new(&subjects, due, random::seed(args.seed.seed)?.value());
    let mut plan = modes::train(trainer, args.rounds);
    let mut play = visit.begin(&mut plan)?;
    let outcome = visit.play(&mut play)?;
    show_changes(&mut visit.console, &subjects, &play)?;
    Ok(outcome)
}

fn subject(visit: &mut Visit, game: Entry) -> Subject {
    let player = visit.player().clone();
    let records =
        visit.read(|store| Ok((store.rated(&player, game)?, store.recent(&player, game)?)));
    let (rated, recent) = records.unwrap_or_default();
    let weak = training::weakest_skills(&recent);
    Subject { game, rated, weak_skills: weak.into_iter().map(|record| record.skill).collect() }
}
