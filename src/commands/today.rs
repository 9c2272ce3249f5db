//! `brain-games today`: one sitting of whatever the player needs most.

use brain_games::coach::{Goal, KINDS, Past, Progress, Records, Test};
use brain_games::engine::Outcome;
use brain_games::text::{tr, translated};
use brain_games::{CATALOGUE, Entry};
use clap::Args;

use super::flags::{Seed, Together, up_to};
use crate::console::{Console, Menu};
use crate::exit::Result;
use crate::name::Name;
use crate::random;
use crate::reports::exam::Report;
use crate::store::{Aim, Moment, Store};
use crate::ui::result;
use crate::ui::{Ended, Visit, coach, exam};

#[derive(Args, Default)]
#[command(
    after_help = "It follows the player's goal, and asks for one the first time. See: brain-games goal --help"
)]
pub struct TodayArgs {
    /// About how long [default: 5 for a child, 10 for an adult]
    #[arg(long, value_name = "N", value_parser = up_to(120))]
    minutes: Option<u32>,
    #[command(flatten)]
    who: Together,
    #[command(flatten)]
    pub seed: Seed,
}

pub fn run(visit: &mut Visit, args: &TodayArgs) -> Result {
    visit.one_by_one(|visit| sit(visit, args)).map(drop)
}

fn sit(visit: &mut Visit, args: &TodayArgs) -> Result<Outcome> {
    let (mut aim, mut records) = records(visit);
    if aim.goal.is_none() && records.history.is_empty() {
        let goal = *visit.console.choose(&goals(visit.player()))?;
        aim = Aim { goal: with_own_score(&mut visit.console, goal)?, by: None };
        visit.keep(aim.memo(visit.player()));
        visit.console.say(coach::goal_line(visit.player(), aim))?;
        records = Records::none(aim.goal, records.today);
    }
    let (goal, seed) = (aim.goal, random::seed(args.seed.seed)?);
    let mut minutes = args.minutes.unwrap_or(goal.usual_minutes(&records));
    let (before, mock) = (goal.topics(&records), goal.mock(&records, minutes));
    visit.console.say(coach::plan(minutes, mock.map(|(test, _)| test), &before))?;
    if let Some((test, left)) = mock {
        minutes = left;
        if sit_mock(visit, goal, test, &mut records)? == Outcome::Quit {
            return Ok(Outcome::Quit);
        }
    }
    let Some(mut session) = goal.sitting(&records, minutes, seed.value(), due(visit, CATALOGUE))
    else {
        return Ok(Outcome::Quit);
    };
    let outcome = visit.play(&mut session)?.outcome;
    if !session.played().is_empty() {
        records.add(session.played());
        let progress = Progress::between(&before, &goal.topics(&records));
        let sheet = result::of_practice(visit, &session);
        coach::sum_up(sheet, &progress, aim, &records).show(&mut visit.console)?;
    }
    Ok(outcome)
}

/// The player's goal and what the coach knows of them, which is nothing if the records are not in
/// use. They are read together, since until the first save each read opens the file.
pub fn records(visit: &mut Visit) -> (Aim, Records) {
    let now = Moment::now();
    let known = visit.read(|store, player| {
        let aim = store.aim(player)?;
        Ok((aim, store.coach_records(player, aim, now)?))
    });
    known.unwrap_or_else(|| (Aim::default(), Records::none(Goal::NONE, now.day())))
}

/// Reads the player's due misses in `games`, when the tutor first wants one.
pub fn due(visit: &Visit, games: &[Entry]) -> impl FnOnce() -> Vec<Past> + use<> {
    let (recorder, player, games) = (visit.recorder(), visit.player().clone(), games.to_vec());
    let read = move |store: &Store| store.due(&player, &games, Moment::now());
    move || recorder.read(|store| store.under_one_lock(read)).unwrap_or_default()
}

pub fn goals(player: &Name) -> Menu<Goal> {
    let mut menu = Menu::new(tr!("Your goal:"), None);
    menu.heading = Some(tr!("What are you working towards, {player}?", player));
    for (key, &(name, about)) in (1..).zip(KINDS.iter().flat_map(|kind| kind.examples)) {
        menu.add(key, name, translated(about), name.parse().unwrap_or(Goal::NONE));
    }
    menu
}

/// The score in the list of goals is only an example, so a terminal asks for the player's own.
pub fn with_own_score(console: &mut Console, goal: Goal) -> Result<Goal> {
    let Some(usual) = goal.score().filter(|_| console.is_terminal()) else { return Ok(goal) };
    let read = |score: &str| format!("{} {score}", goal.kind.name).parse::<Goal>();
    console.ask(&tr!("The score to reach:"), Some(&usual.to_string()), read)
}

fn sit_mock(visit: &mut Visit, goal: Goal, test: &Test, records: &mut Records) -> Result<Outcome> {
    visit.prepare_to_save();
    visit.console.pause_or_leave(&tr!("Press a key when you are ready, or q to leave."))?;
    let mock = (test.exam)();
    // A mock is always a new paper, or its score would say nothing.
    let mut session = exam::session(visit, &mock, random::seed(None)?);
    session.terms.has_school_signs = true;
    let Ended { outcome, result, .. } = visit.play(&mut session)?;
    let Some(score) = session.score() else { return Ok(outcome) };
    let report = Report::of(&mock, &session, goal, visit.player());
    exam::sheet(visit, &mock, &session, &report, result.as_ref()).show(&mut visit.console)?;
    records.add(session.played());
    records.scores.extend((score.level == test.level).then_some((records.today, score.count)));
    visit.console.drop_late_keys()?;
    visit
        .console
        .pause_or_leave(&tr!("Press a key to go on to some practice, or q to leave."))
        .map(|()| outcome)
}
