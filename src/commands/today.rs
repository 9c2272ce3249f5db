//! `brain-games today`: one sitting of whatever the player needs most.

use brain_games::coach::{Goal, Past, Progress, Records};
use brain_games::engine::Outcome;
use brain_games::text::tr;
use brain_games::{CATALOGUE, Entry};
use clap::Args;

use super::flags::{Seed, Together, up_to};
use super::{fun, purpose};
use crate::exit::Result;
use crate::random;
use crate::reports::exam::Report;
use crate::store::{Aim, Habit, MOST_MINUTES, Moment, Store};
use crate::ui::result;
use crate::ui::{Ended, Visit, coach, exam};

#[derive(Args, Default)]
#[command(
    after_help = "The first time, it asks whether it is for school, for a test or for fun. See also: brain-games goal --help"
)]
pub struct TodayArgs {
    /// About how long [default: 5 for a child, 10 for an adult; for fun, as last time]
    #[arg(long, value_name = "N", value_parser = up_to(MOST_MINUTES))]
    minutes: Option<u32>,
    /// A few short games for fun, whatever your goal
    #[arg(long)]
    fun: bool,
    #[command(flatten)]
    who: Together,
    #[command(flatten)]
    pub seed: Seed,
}

pub fn run(visit: &mut Visit, args: &TodayArgs) -> Result {
    visit.one_by_one(|visit| sit(visit, args)).map(drop)
}

fn sit(visit: &mut Visit, args: &TodayArgs) -> Result<Outcome> {
    let mut aim = visit.aim();
    let mut records = self::records(visit, aim);
    if aim.goal.is_none() || args.fun {
        let mut habit = visit.read(Store::habit).flatten();
        // A script that has played before is asked nothing new.
        if habit.is_none()
            && !args.fun
            && (records.history.is_empty() || visit.console.is_terminal())
        {
            let player = visit.player().clone();
            let purpose = purpose::ask(&mut visit.console, &player)?;
            let adopted = purpose::adopt(visit, purpose, |_, _| Ok(None))?;
            (aim, habit) = (adopted.0, Some(adopted.1));
            records = self::records(visit, aim);
        }
        let habit = habit.unwrap_or(Habit { is_for_fun: args.fun, ..Habit::default() });
        if args.fun || habit.is_for_fun {
            let habit = Habit { minutes: args.minutes.or(habit.minutes), ..habit };
            return fun::sit(visit, habit, args.seed.seed);
        }
    }
    let (goal, seed) = (aim.goal, random::seed(args.seed.seed)?);
    let mut minutes = args.minutes.unwrap_or(goal.usual_minutes(&records));
    let (before, mock) = (goal.topics(&records), goal.mock(&records, minutes));
    visit.console.say(coach::plan(minutes, mock.map(|(test, _)| test), &before))?;
    if let Some((_, left)) = mock {
        minutes = left;
        if sit_mock(visit, goal, &mut records)? == Outcome::Quit {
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

/// What the coach knows of the player, which is nothing if the records are not in use.
pub fn records(visit: &mut Visit, aim: Aim) -> Records {
    let now = Moment::now();
    let known = visit.read(|store, player| store.coach_records(player, aim, now));
    known.unwrap_or_else(|| Records::none(aim.goal, now.day()))
}

/// Reads the player's due misses in `games`, when the tutor first wants one.
pub fn due(visit: &Visit, games: &[Entry]) -> impl FnOnce() -> Vec<Past> + use<> {
    let (recorder, player, games) = (visit.recorder(), visit.player().clone(), games.to_vec());
    let read = move |store: &Store| store.due(&player, &games, Moment::now());
    move || recorder.read(|store| store.under_one_lock(read)).unwrap_or_default()
}

fn sit_mock(visit: &mut Visit, goal: Goal, records: &mut Records) -> Result<Outcome> {
    let Some((mock, level)) = goal.exam() else { return Ok(Outcome::Completed) };
    visit.prepare_to_save();
    visit.console.pause_or_leave(&tr!("Press a key when you are ready, or q to leave."))?;
    // A mock is always a new paper, or its score would say nothing.
    let mut session = exam::session(visit, &mock, random::seed(None)?);
    session.terms.has_school_signs = true;
    let Ended { outcome, result, .. } = visit.play(&mut session)?;
    let Some(score) = session.score() else { return Ok(outcome) };
    let report = Report::of(&mock, &session, goal, visit.player());
    exam::sheet(visit, &mock, &session, &report, result.as_ref()).show(&mut visit.console)?;
    records.add(session.played());
    records.scores.extend((score.level == level).then_some((records.today, score.count)));
    visit.console.drop_late_keys()?;
    visit
        .console
        .pause_or_leave(&tr!("Press a key to go on to some practice, or q to leave."))
        .map(|()| outcome)
}
