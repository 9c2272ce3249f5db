//! `brain-games train`: quizzes at the player's own level.

mod levels;
mod tables;

use brain_games::coach::{Asked, Levels, OneSkill, Order, SkillRecord, Syllabus, Tutor};
use brain_games::engine::Outcome;
use brain_games::text::{named, quote, tr};
use brain_games::training::STAPLES;
use brain_games::training::facts::Tables;
use brain_games::{Entry, Settings, modes};
use clap::builder::TypedValueParser;
use clap::{Arg, Args};

use super::flags::{
    GameFlags, Seed, Together, level_names, listed, quiz, quiz_flags, quiz_names, quizzes_or_all,
    rounds,
};
use super::today;
use crate::exit::{Exit, Result};
use crate::random;
use crate::reports::advice::skill_word;
use crate::store::{Aim, Moment};
use crate::ui::Visit;
use crate::ui::result;
use levels::subjects;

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

/// What the flags ask to be trained.
pub enum Plan {
    /// The goal, or else the player's level, in these games. With none, in the usual ones.
    Games(Vec<Entry>),
    /// Games with options, at the player's level.
    Chosen(Vec<Settings>),
    /// Fact by fact.
    Tables(Tables),
    /// The skill with this name, in any of these games.
    Skill(Vec<Entry>, String),
}

impl Plan {
    /// The games whose earlier misses may come back. Those would not keep to chosen options.
    fn games_to_review(&self) -> Vec<Entry> {
        match self {
            Self::Games(games) | Self::Skill(games, _) => quizzes_or_all(games),
            Self::Tables(_) => vec![Tables::game()],
            Self::Chosen(_) => Vec::new(),
        }
    }
}

pub fn plan(args: &TrainArgs) -> Result<Plan> {
    let is_only_calc = args.games.iter().all(|&game| game == Tables::game());
    Ok(match (&args.tables, &args.skill) {
        (_, Some(skill)) => Plan::Skill(args.games.clone(), skill.clone()),
        (None, _) if args.flags.is_empty() => Plan::Games(args.games.clone()),
        (Some(tables), _) if args.flags.is_empty() && is_only_calc => Plan::Tables(tables.clone()),
        (tables, _) => {
            let mut flags = args.flags.clone();
            flags.options.extend(tables.iter().map(|tables| ("tables", tables.to_string())));
            let games =
                if is_only_calc { vec![Tables::game()] } else { quizzes_or_all(&args.games) };
            Plan::Chosen(flags.settings_of_all(&games)?)
        }
    })
}

pub fn run(visit: &mut Visit, plan: &Plan, args: &TrainArgs) -> Result {
    visit.one_by_one(|visit| turn(visit, plan, args)).map(drop)
}

fn turn(visit: &mut Visit, plan: &Plan, args: &TrainArgs) -> Result<Outcome> {
    let (aim, seed) = (visit.aim(), random::seed(args.seed.seed)?.value());
    let has_a_goal = !aim.goal.is_none();
    let due = today::due(visit, &plan.games_to_review());
    let session = |syllabus| {
        let tutor = Tutor::new(syllabus, Moment::now().day(), seed).with_due(due);
        let mut session = modes::train(tutor, args.rounds);
        session.terms.has_school_signs = has_a_goal;
        session
    };
    let syllabus = match plan {
        Plan::Tables(tables) => return tables::learn(visit, tables, session),
        Plan::Skill(games, skill) => drill(visit, skill, aim, games)?,
        Plan::Chosen(chosen) => {
            let games = Vec::from_iter(chosen.iter().map(Settings::game));
            let levels = Levels::new(&subjects(visit, &games), args.level);
            Box::new(levels.with_options_of(chosen.clone()))
        }
        Plan::Games(games) => {
            let rounds = args.rounds.unwrap_or(modes::TRAINING_ROUNDS);
            let order = Order { rounds, games, topic: None };
            let of_goal = (has_a_goal && args.level.is_none())
                .then(|| aim.goal.syllabus(&today::records(visit, aim), order));
            match of_goal.flatten() {
                Some(syllabus) => syllabus,
                None => return levels::train(visit, games, args.level, session),
            }
        }
    };
    let mut session = session(syllabus);
    let outcome = visit.play(&mut session)?.outcome;
    result::of_practice(visit, &session).with_misses(&session).show(&mut visit.console)?;
    Ok(outcome)
}

/// The syllabus for the topic of the player's goal with this `name`, or else for the skill.
fn drill(visit: &mut Visit, name: &str, aim: Aim, games: &[Entry]) -> Result<Box<dyn Syllabus>> {
    let is_named = |other: &str| skill_word(other) == skill_word(name);
    let found =
        topic_drill(visit, aim, is_named).or_else(|| skill_drill(visit, aim, games, is_named));
    let Some((name, syllabus)) = found else {
        return Err(Exit::Fault(tr!(
            "{player} has lately played nothing of the skill {name}. To see the weak ones: brain-games stats",
            player = visit.player(),
            name = quote(name)
        )));
    };
    visit.console.say(tr!(
        "Practising {skill}, with questions like those you found hard.",
        skill = named(&name)
    ))?;
    Ok(syllabus)
}

/// The full name of what is drilled, and its syllabus.
type Drill = (String, Box<dyn Syllabus>);

fn topic_drill(visit: &mut Visit, aim: Aim, is_named: impl Fn(&str) -> bool) -> Option<Drill> {
    let records = (!aim.goal.is_none()).then(|| today::records(visit, aim))?;
    let topic = aim.goal.topics(&records).into_iter().find(|topic| is_named(&topic.name))?;
    let order = Order { topic: Some(&topic.name), ..Order::default() };
    Some((topic.name.clone(), aim.goal.syllabus(&records, order)?))
}

fn skill_drill(
    visit: &mut Visit,
    Aim { goal, .. }: Aim,
    games: &[Entry],
    is_named: impl Fn(&str) -> bool,
) -> Option<Drill> {
    let skill = quizzes_or_all(games).into_iter().find_map(|game| {
        let mut recent = visit.read(|store, player| store.recent(player, game))?;
        recent.retain(|past| goal.covers(&past.asked));
        SkillRecord::all(&recent).find(|skill| is_named(&skill.name))
    })?;
    let is_allowed = Box::new(move |asked: &Asked| goal.covers(asked));
    Some((skill.name.clone(), Box::new(OneSkill { skill, is_allowed })))
}
