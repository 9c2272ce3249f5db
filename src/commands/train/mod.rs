//! `brain-games train`: quizzes at the player's own level.

mod tables;

use brain_games::coach::Goal;
use brain_games::engine::{Dealer, Outcome, Round};
use brain_games::text::{named, quote, tr};
use brain_games::training::facts::Tables;
use brain_games::training::{self, Miss, STAPLES, SkillDrill, SkillRecord, Subject, Trainer};
use brain_games::{Entry, Question, Rng, Settings, modes};
use clap::builder::TypedValueParser;
use clap::{Arg, Args};

use super::flags::{
    GameFlags, Seed, Together, level_names, listed, quiz, quiz_flags, quiz_names, quizzes_or_all,
    rounds,
};
use super::today;
use crate::exit::{Exit, Result};
use crate::name::Name;
use crate::random;
use crate::reports::advice::skill_word;
use crate::store::{self, Bookmark, Keeper, Moment, Store};
use crate::ui::Visit;
use crate::ui::result::Sheet;
use crate::ui::train::show_changes;

#[derive(Args, Default)]
#[command(args = options(), after_help = "\
It keeps to your goal, if you have one. Otherwise it finds the level at which you get about three in \
four right. Either way it brings back what you missed.

Examples:
  brain-games train
  brain-games train --tables 2-12
  brain-games train calc gcd --rounds 40")]
pub struct TrainArgs {
    /// Quizzes to train [default: balance, calc, even, gcd, prime, progression, and any other that you have played]
    #[arg(value_name = "GAME", value_parser = listed(quiz, quiz_names()))]
    pub games: Vec<Entry>,
    /// Learn times tables fact by fact, such as 7,8 or 2-12
    #[arg(long, value_name = "LIST", conflicts_with = "level")]
    pub tables: Option<Tables>,
    /// Only questions like your misses in one skill, as stats names it
    #[arg(long, value_name = "SKILL", conflicts_with_all = ["level", "tables"])]
    pub skill: Option<String>,
    #[command(flatten)]
    flags: GameFlags,
    #[command(flatten)]
    who: Together,
    /// Where to start: 1 to 10, easy, medium or hard [default: your level, or 1]
    #[arg(long, value_name = "LEVEL", value_parser = quiz_level())]
    pub level: Option<usize>,
    /// How many questions [default: 20]
    #[arg(long, value_name = "N", value_parser = rounds())]
    pub rounds: Option<u32>,
    #[command(flatten)]
    pub seed: Seed,
}

/// The quizzes name their levels alike, so any of them can read one.
fn quiz_level() -> impl TypedValueParser<Value = usize> {
    let quiz = STAPLES[0];
    let read = move |name: &str| quiz.settings().with_level(name).map(|chosen| chosen.level());
    listed(read, level_names(quiz.description()))
}

/// Training has its own meaning for the other two.
fn options() -> impl Iterator<Item = Arg> {
    let others = quiz_flags()
        .into_iter()
        .filter(|flag| !["level", "tables"].contains(&flag.get_id().as_str()));
    others.map(|flag| flag.conflicts_with("skill"))
}

/// The games with their options, if any were given. Tables alone are taught fact by fact instead.
pub fn chosen(args: &TrainArgs) -> Result<Vec<Settings>> {
    let is_only_calc = args.games.iter().all(|&game| game == Tables::game());
    if args.flags.is_empty() && (is_only_calc || args.tables.is_none()) {
        return Ok(Vec::new());
    }
    let mut flags = args.flags.clone();
    flags.options.extend(args.tables.iter().map(|tables| ("tables", tables.to_string())));
    flags.settings_of_all(&if is_only_calc {
        vec![Tables::game()]
    } else {
        quizzes_or_all(&args.games)
    })
}

pub fn run(visit: &mut Visit, args: &TrainArgs) -> Result {
    let chosen = chosen(args)?;
    let turn = |visit: &mut Visit| {
        let (aim, seed) = (visit.aim(), random::seed(args.seed.seed)?.value());
        visit.has_school_signs = aim.goal.kind.is_for_a_child;
        let dealer = match (&args.tables, &args.skill) {
            _ if !chosen.is_empty() => {
                let games = Vec::from_iter(chosen.iter().map(Settings::game));
                let trainer = Trainer::new(&subjects(visit, &games), Vec::new(), seed);
                Some(Box::new(trainer.starting_at(args.level).with_options_of(chosen.clone())) as _)
            }
            (Some(tables), _) => return tables::learn(visit, tables, args),
            (_, Some(skill)) => Some(skill_drill(visit, skill, aim.goal, &args.games, seed)?),
            _ if aim.goal.is_none() || args.level.is_some() => None,
            _ => {
                let rounds = args.rounds.unwrap_or(modes::TRAINING_ROUNDS);
                aim.goal.dealer(&today::records(visit, aim), &args.games, rounds, seed)
            }
        };
        let Some(dealer) = dealer else { return by_level(visit, args, seed) };
        let mut session = modes::train(dealer, args.rounds);
        session.terms.shows_origins = false;
        let outcome = visit.play(&mut session, &mut Bookmark::Nowhere)?.outcome;
        Sheet::of_practice(visit, &session)
            .with_misses(&session)
            .show(&mut visit.console)
            .map(|()| outcome)
    };
    visit.one_by_one(turn).map(drop)
}

fn skill_drill(
    visit: &mut Visit,
    name: &str,
    goal: Goal,
    games: &[Entry],
    seed: u64,
) -> Result<Box<dyn Dealer>> {
    let player = visit.player().clone();
    for game in quizzes_or_all(games) {
        let mut recent = visit.read(|store, _| store.recent(&player, game)).unwrap_or_default();
        recent.retain(|past| goal.allows(&past.question));
        if let Some(skill) =
            SkillRecord::all(&recent).find(|it| skill_word(&it.name) == skill_word(name))
        {
            visit.console.say(tr!(
                "Practising {skill}, with questions like those you found hard.",
                skill = named(&skill.name)
            ))?;
            let is_allowed = Box::new(move |question: &Question| goal.allows(question));
            return Ok(Box::new(SkillDrill { skill, is_allowed, rng: Rng::new(seed) }));
        }
    }
    Err(Exit::Fault(tr!(
        "{player} has lately played nothing of the skill {name}. To see the weak ones: brain-games stats",
        player,
        name = quote(name)
    )))
}

fn by_level(visit: &mut Visit, args: &TrainArgs, seed: u64) -> Result<Outcome> {
    let player = visit.player().clone();
    let games = match args.games[..] {
        [] => {
            visit.read(|store, _| usual_games(store, &player)).unwrap_or(training::STAPLES.into())
        }
        _ => quizzes_or_all(&args.games),
    };
    let subjects = subjects(visit, &games);
    visit
        .console
        .say(tr!("The questions follow your level, so expect to miss about one in four."))?;

    let trainer = Trainer::new(&subjects, Vec::new(), seed).starting_at(args.level);
    let trainer =
        QuickStart { trainer, keeper: visit.keeper(), player, subjects: subjects.clone() };
    let mut session = modes::train(trainer, args.rounds);
    let outcome = visit.play(&mut session, &mut Bookmark::Nowhere)?.outcome;
    show_changes(visit, &subjects, &session)?;
    Ok(outcome)
}

/// The staples, and each other quiz that the player has played.
fn usual_games(store: &Store, player: &Name) -> store::Result<Vec<Entry>> {
    let mut games = Vec::new();
    for game in quizzes_or_all(&[]) {
        if training::STAPLES.contains(&game) || !store.summaries(player, game, 1)?.is_empty() {
            games.push(game);
        }
    }
    Ok(games)
}

/// The ratings are all that the first question needs.
fn subjects(visit: &mut Visit, games: &[Entry]) -> Vec<Subject> {
    let player = visit.player().clone();
    let subject = |&game| {
        let rated = visit.read(|store, _| store.rated(&player, game)).unwrap_or_default();
        Subject { game, rated, weak_skills: Vec::new() }
    };
    games.iter().map(subject).collect()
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
