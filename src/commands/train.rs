//! `brain-games train`: quizzes at the player's own level.

use brain_games::Entry;
use brain_games::engine::{Limits, Round};
use brain_games::training::{self, Subject, Trainer};

use crate::cli::{TrainArgs, quizzes_or_all};
use crate::exit::Result;
use crate::store::{Moment, SavedRound};
use crate::ui::console::{Console, Table};
use crate::ui::{Mode, Play, Visit, second_try, seed_or_random};

const ROUNDS: u32 = 20;

pub fn run(visit: &mut Visit, args: &TrainArgs) -> Result {
    let (games, player) = (quizzes_or_all(&args.games), visit.player().clone());
    let subjects = Vec::from_iter(games.iter().map(|&game| subject(visit, game)));
    let due = visit.read(|store| store.due(&player, &games, Moment::now())).unwrap_or_default();
    visit.console.say("The questions follow your level, so expect to miss about one in four.")?;

    let mut trainer = Trainer::new(&subjects, due, seed_or_random(args.seed.seed)?);
    let limits = Limits::forgiving(args.rounds.or(Some(ROUNDS)));
    let mut play = Play::new(&mut trainer, Mode::Train, limits)?;
    let outcome = play.run(visit)?;
    visit.tally(Mode::Train, outcome);
    show_changes(&mut visit.console, &subjects, play.session.played())
}

fn subject(visit: &mut Visit, game: Entry) -> Subject {
    let player = visit.player().clone();
    let records =
        visit.read(|store| Ok((store.rated(&player, game)?, store.recent(&player, game)?)));
    let (rated, recent) = records.unwrap_or_default();
    let weak =
        training::weakest_skills(&Vec::from_iter(recent.iter().filter_map(SavedRound::past)));
    Subject { game, rated, weak_skills: weak.into_iter().map(|record| record.skill).collect() }
}

fn show_changes(console: &mut Console, subjects: &[Subject], played: &[Round]) -> Result {
    if played.is_empty() {
        return Ok(());
    }
    second_try::count_right(console, played)?;
    let mut table = Table::new(&["Game", ">Rating", ">Change", ">Level"]);
    for subject in subjects {
        let (before, after) = (subject.rating(&[]), subject.rating(played));
        let change = format!("{:+}", after.points() - before.points());
        if played.iter().any(|round| round.question.settings().game() == subject.game) {
            let game = subject.game.name().to_owned();
            table.add([game, after.points().to_string(), change, after.level().to_string()]);
        }
    }
    console.show(&table)
}
